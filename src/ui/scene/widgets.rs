//! Buttons, fields, menus and switches, as values.

use std::rc::Rc;

use crate::{
    play::{Action, Attribute},
    text::Text,
    ui::gesture::Intent,
};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Look {
    Plain,
    Primary,
    Quiet,
    /// One of several, which is chosen or not.
    Choice(bool),
}

/// A button.
#[derive(Clone, PartialEq, Debug)]
pub struct Control {
    pub label: Text,
    /// What is drawn in place of the label, which then only names the button.
    pub sign: Option<Text>,
    /// If this is `None`, the button is disabled.
    pub intent: Option<Rc<Intent>>,
    pub look: Look,
    /// Whether people press it quickly on purpose, so that a doubled press counts twice.
    pub repeats: bool,
    pub focus: Option<u32>,
}

impl Control {
    pub fn new(label: Text, intent: Intent) -> Self {
        Self {
            label,
            sign: None,
            intent: Some(Rc::new(intent)),
            look: Look::Plain,
            repeats: false,
            focus: None,
        }
    }

    pub fn act(label: Text, action: Action) -> Self {
        Self::new(label, Intent::Act(action))
    }

    pub fn only_if(self, on: bool) -> Self {
        Self { intent: self.intent.filter(|_| on), ..self }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn sign(self, sign: impl Into<Text>) -> Self {
        Self { sign: Some(sign.into()), ..self }
    }

    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }
}

/// What the text in a field is for.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Typed {
    Amount(usize),
    Setting(Attribute),
    Entry(usize),
    /// An exercise's first entry, when that is a condition or a written answer.
    Rule,
    Essay,
    Name,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Field {
    pub label: Text,
    pub value: String,
    pub typed: Typed,
    pub placeholder: Text,
    pub numeric: bool,
    pub error: Option<Text>,
    /// The buttons on either side, which lower and raise it.
    pub steps: Option<[Control; 2]>,
    /// A request for the focus, and whether to select the text.
    pub focus: Option<(u32, bool)>,
}

impl Field {
    pub fn number(label: Text, value: String, typed: Typed) -> Self {
        Self {
            label,
            value,
            typed,
            placeholder: Text::default(),
            numeric: true,
            error: None,
            steps: None,
            focus: None,
        }
    }
}

/// A choice among an attribute's words.
#[derive(Clone, PartialEq, Debug)]
pub struct Menu {
    pub label: Text,
    pub attribute: Attribute,
    pub chosen: &'static str,
    pub options: Vec<(&'static str, Text)>,
}

/// A checkbox that sets or removes a flag.
#[derive(Clone, PartialEq, Debug)]
pub struct Switch {
    pub label: Text,
    pub attribute: Attribute,
    pub on: bool,
}
