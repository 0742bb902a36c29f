//! Puts a [`Text`] into words. English is built in, and any other language comes from the page.

use std::{borrow::Cow, rc::Rc};

use super::{Letter, Node, Text, catalogue, exists, message};

/// A run of text that is displayed in one style.
#[derive(Clone, PartialEq, Debug)]
pub(crate) enum Span {
    Plain(String),
    Letter(Letter),
    /// Words that show their definition when they are tapped.
    Term {
        words: String,
        definition: String,
    },
}

/// The word before the last item of a list.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Conjunction {
    And,
    Or,
}

/// A catalogue, with the grammar of its language.
pub(crate) trait Translation {
    /// As in HTML's `lang`.
    fn tag(&self) -> String;
    fn template(&self, key: &str) -> Option<String>;
    /// The name of the plural form that goes with a number, such as `one` or `few`.
    fn plural(&self, count: u32) -> String;
    /// What stands between each item of a list and the next.
    fn separators(&self, conjunction: Conjunction, items: Vec<String>) -> Vec<String>;
}

/// English, unless it holds a translation.
#[derive(Clone, Default)]
pub(crate) struct Language(pub Option<Rc<dyn Translation>>);

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        let address = |language: &Self| language.0.as_ref().map(|it| Rc::as_ptr(it).cast::<()>());
        address(self) == address(other)
    }
}

fn push_plain(spans: &mut Vec<Span>, words: &str) {
    match spans.last_mut() {
        _ if words.is_empty() => {}
        Some(Span::Plain(earlier)) => *earlier += words,
        _ => spans.push(Span::Plain(words.into())),
    }
}

impl Language {
    /// As in HTML's `lang`.
    pub fn tag(&self) -> String {
        self.0.as_ref().map_or_else(|| "en".into(), |translation| translation.tag())
    }

    /// The text as a plain string.
    pub fn say(&self, text: &Text) -> String {
        let mut said = String::new();
        for span in self.spans(text) {
            match span {
                Span::Plain(words) | Span::Term { words, .. } => said += &words,
                Span::Letter(letter) => said += &letter.to_string(),
            }
        }
        said
    }

    /// The text with its letters and its terms marked.
    pub fn spans(&self, text: &Text) -> Vec<Span> {
        let mut spans = Vec::new();
        self.write(text, &mut spans);
        spans
    }

    fn write(&self, text: &Text, spans: &mut Vec<Span>) {
        match text.0.as_deref() {
            None => {}
            Some(Node::Plain(words)) => push_plain(spans, words),
            Some(Node::Letter(letter)) => spans.push(Span::Letter(*letter)),
            Some(Node::Message { key, names, values }) => {
                self.write_message(key, names, values, spans)
            }
            Some(Node::Term { words, definition }) => {
                spans.push(Span::Term { words: self.say(words), definition: self.say(definition) });
            }
            Some(Node::Joined { items, separator }) => {
                for (index, item) in items.iter().enumerate() {
                    push_plain(spans, if index == 0 { "" } else { separator });
                    self.write(item, spans);
                }
            }
            Some(Node::List { items, conjunction }) => {
                let mut separators =
                    self.separators(items, *conjunction).into_iter().take(items.len() - 1);
                for item in items {
                    self.write(item, spans);
                    push_plain(spans, &separators.next().unwrap_or_default());
                }
            }
        }
    }

    /// What stands between each item of a list and the next.
    fn separators(&self, items: &[Text], conjunction: Conjunction) -> Vec<String> {
        if let Some(translation) = &self.0 {
            return translation
                .separators(conjunction, items.iter().map(|item| self.say(item)).collect());
        }
        let last = match conjunction {
            Conjunction::And => " and ",
            Conjunction::Or => " or ",
        };
        (2..=items.len()).map(|next| if next == items.len() { last } else { ", " }.into()).collect()
    }

    /// A message as this language has it, or else as English does.
    fn template(&self, key: &str, count: Option<u32>) -> Cow<'static, str> {
        let translated = self.0.as_ref().and_then(|translation| {
            let form = |form: &str| translation.template(&format!("{key}.{form}"));
            translation
                .template(key)
                .or_else(|| form(&translation.plural(count?)).or_else(|| form("other")))
        });
        translated.map_or_else(|| catalogue::english(key, count).into(), Cow::Owned)
    }

    fn write_message(&self, key: &str, names: &[&str], values: &[Text], spans: &mut Vec<Span>) {
        let argument = |name: &str| values.get(names.iter().position(|&given| given == name)?);
        let count = argument("count").and_then(|count| self.say(count).parse().ok());
        let template = self.template(key, count);
        let mut rest = &*template;
        while let Some((before, marked)) = rest.split_once('{')
            && let Some((inside, after)) = marked.split_once('}')
        {
            push_plain(spans, before);
            match (inside.split_once(':'), argument(inside)) {
                // A page's own catalogue may hold anything, even a definition that uses its own term.
                (Some((term, words)), _)
                    if exists(&format!("term.{term}")) && !key.starts_with("term.") =>
                {
                    self.write(&Text::term(words.into(), message!(format!("term.{term}"))), spans);
                }
                (Some((_, words)), _) => push_plain(spans, words),
                (None, Some(value)) => self.write(value, spans),
                (None, None) => {
                    debug_assert!(self.0.is_some(), "no argument {inside} for {key}");
                    push_plain(spans, &format!("{{{inside}}}"));
                }
            }
            rest = after;
        }
        push_plain(spans, rest);
    }
}
