//! A set as the teacher wrote it, and as a link's query.

use super::HomeworkError;
use crate::{
    engine::syntax::fold,
    play::{Attribute, Attributes, query},
    text::{Text, message},
};

const LATEST_VERSION: u32 = 2;
/// The longest query that is read, in bytes. It is far more than a browser allows in an address.
const LONGEST: usize = 4 << 20;

/// A set of problems, which may be incomplete or invalid. [`Homework::new`](super::Homework::new)
/// checks it.
#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct Set {
    pub name: String,
    /// Its lasting identity, which may be blank. See `keys.rs`.
    pub key: String,
    /// What an unsolved problem can earn: `all` for all or nothing, `partial`, or blank for the first of those.
    pub credit: String,
    pub attempts: String,
    /// What the teacher says above the problems.
    pub intro: String,
    pub lang: String,
    /// When answers are shown: `closed`, `never`, or blank for the first of those.
    pub reveal: String,
    pub problems: Vec<WrittenProblem>,
    /// What the teacher says below the problems.
    pub outro: String,
}

#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct WrittenProblem {
    /// What the teacher says just above it.
    pub prose: String,
    pub attributes: Attributes,
}

impl From<Attributes> for WrittenProblem {
    fn from(attributes: Attributes) -> Self {
        Self { prose: String::new(), attributes }
    }
}

impl Set {
    /// A new set in the same language.
    pub fn blank(&self) -> Self {
        Self { attempts: "3".into(), lang: self.lang.clone(), ..Self::default() }
    }

    /// Whether a problem shows its answer once it is closed.
    pub fn shows_answers(&self) -> Result<bool, HomeworkError> {
        match fold(&self.reveal).as_str() {
            "" | "closed" => Ok(true),
            "never" => Ok(false),
            _ => Err(HomeworkError::Reveal(self.reveal.clone())),
        }
    }

    pub fn gives_partial_credit(&self) -> Result<bool, HomeworkError> {
        match fold(&self.credit).as_str() {
            "" | "all" => Ok(false),
            "partial" => Ok(true),
            _ => Err(HomeworkError::Credit(self.credit.clone())),
        }
    }

    /// A release that reads only version 1 would deal or score the set wrongly, if it has any of these.
    fn version(&self) -> u32 {
        let has_points =
            |problem: &WrittenProblem| problem.attributes.get(Attribute::Points).is_some();
        if self.has_a_key() || !self.credit.is_empty() || self.problems.iter().any(has_points) {
            2
        } else {
            1
        }
    }

    /// Each `task` begins a problem. The count at the end shows that nothing was cut off.
    pub fn to_query(&self) -> String {
        let mut text = String::new();
        query::append(&mut text, "set", &self.version().to_string());
        let head = [
            ("name", &self.name),
            ("key", &self.key),
            ("attempts", &self.attempts),
            ("credit", &self.credit),
            ("lang", &self.lang),
            ("reveal", &self.reveal),
            ("intro", &self.intro),
            ("outro", &self.outro),
        ];
        for (name, value) in head.into_iter().filter(|field| !field.1.is_empty()) {
            query::append(&mut text, name, value);
        }
        for WrittenProblem { prose, attributes: problem } in &self.problems {
            query::append(&mut text, "task", problem.get(Attribute::Task).unwrap_or(""));
            for (attribute, name) in Attribute::ALL {
                if let Some(value) = problem.get(attribute).filter(|_| attribute != Attribute::Task)
                {
                    query::append(&mut text, name, value);
                }
            }
            if !prose.is_empty() {
                query::append(&mut text, "prose", prose);
            }
        }
        query::append(&mut text, "end", &self.problems.len().to_string());
        text
    }

    /// The set without the spaces that may have been typed round its fields.
    pub fn trimmed(&self) -> Self {
        let trimmed = |WrittenProblem { prose, attributes: problem }: &WrittenProblem| {
            let mut tidy = Attributes::default();
            Attribute::ALL.iter().for_each(|&(attribute, _)| {
                tidy.set(attribute, problem.get(attribute).map(str::trim))
            });
            WrittenProblem { prose: prose.trim().into(), attributes: tidy }
        };
        Self {
            name: self.name.trim().into(),
            attempts: self.attempts.trim().into(),
            intro: self.intro.trim().into(),
            outro: self.outro.trim().into(),
            problems: self.problems.iter().map(trimmed).collect(),
            ..self.clone()
        }
    }

    /// Finds a set's link in a text such as an e-mail, where it may be wrapped and quoted.
    pub fn find_in(text: &str) -> Result<Self, HomeworkError> {
        // A link holds no space or ">" of its own, so those come from wrapping and quoting.
        let mut link: String = text
            .replace("&gt;", "")
            .split(|sign: char| sign.is_whitespace() || sign == '>')
            .collect();
        if !link.contains("#set=") {
            // A mail filter may have wrapped the link in a redirect, as one of its parameters.
            let inner = query::read(&link)
                .into_iter()
                .map(|pair| pair.1)
                .find(|value| value.contains("#set="));
            link = inner.unwrap_or(link);
        }
        let is_followed_by_a_digit = |&(at, word): &(usize, &str)| {
            link[at + word.len()..].starts_with(|next: char| next.is_ascii_digit())
        };
        let (start, _) =
            link.match_indices("set=").find(is_followed_by_a_digit).ok_or(HomeworkError::NoSet)?;
        let is_the_count = |found: &(usize, &str)| {
            found.0 > start
                && link[..found.0].ends_with(['&', ';'])
                && is_followed_by_a_digit(found)
        };
        let end = link.match_indices("end=").find(is_the_count).map_or(link.len(), |(at, word)| {
            at + word.len() + link[at + word.len()..].bytes().take_while(u8::is_ascii_digit).count()
        });
        Self::from_query(&link[start..end])
    }

    pub fn from_query(text: &str) -> Result<Self, HomeworkError> {
        let pairs = if text.len() <= LONGEST { query::read(text) } else { Vec::new() };
        match query::number(&pairs, "set") {
            Some(1..=LATEST_VERSION) => {}
            Some(1..) => return Err(HomeworkError::NewerSet),
            _ => return Err(HomeworkError::DamagedSet),
        }
        let mut problems: Vec<WrittenProblem> = Vec::new();
        for (name, value) in pairs.iter().take_while(|pair| pair.0 != "end") {
            problems.extend((name == "task").then(WrittenProblem::default));
            match (problems.last_mut(), Attribute::named(name)) {
                (Some(problem), Some(attribute)) => problem.attributes.set(attribute, Some(value)),
                (Some(problem), None) if name == "prose" => problem.prose.clone_from(value),
                _ => {}
            }
        }
        // A full stop or a bracket after a link often becomes part of it.
        let count = query::value(&pairs, "end")
            .map(|count| count.trim_end_matches(|sign: char| !sign.is_ascii_digit()));
        if count != Some(&problems.len().to_string()) {
            return Err(HomeworkError::DamagedSet);
        }
        let field = |name| query::value(&pairs, name).unwrap_or("").to_owned();
        // A problem has a key too.
        let head = pairs.split(|pair| pair.0 == "task").next().unwrap_or_default();
        Ok(Self {
            name: field("name"),
            key: query::value(head, "key").unwrap_or("").into(),
            credit: field("credit"),
            attempts: field("attempts"),
            intro: field("intro"),
            outro: field("outro"),
            lang: field("lang"),
            reveal: field("reveal"),
            problems,
        })
    }
}

/// A set's title, or the words that stand for a missing one.
pub(crate) fn shown_title(title: &str) -> Text {
    if title.is_empty() { message!("set.untitled") } else { title.into() }
}
