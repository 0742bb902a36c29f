//! What the teacher's page needs of the browser.

use std::pin::Pin;

use web_sys::{Element, HtmlTextAreaElement};

use crate::{
    engine::Request,
    play::homework::{Decompose, Set, feedback_sheet::FeedbackSheet},
};

/// An asynchronous browser operation that has already started. Its error is a sentence to show the
/// teacher.
pub(crate) type Pending<T> = Pin<Box<dyn Future<Output = Result<T, String>>>>;

/// A file that may hold hand-ins.
#[derive(Clone, PartialEq)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Handout {
    Scorm,
    OneFile,
    /// Worksheets in this many versions.
    Paper(u32),
    /// The files for putting boards in one's own pages. They are the same for every set.
    EmbeddingFiles,
}

pub(crate) trait Host {
    fn decompose(&self) -> Decompose;
    /// The tag and the name of each language that students can work in.
    fn languages(&self) -> Vec<(String, String)>;
    /// The message with this key in one of those languages.
    fn translate(&self, key: &str, tag: &str) -> Pending<String>;
    /// Whether a link to this copy of the site would fail for people elsewhere.
    fn is_local(&self) -> bool;
    /// Whether a comma marks decimals here, so that spreadsheets expect semicolons between cells.
    fn has_decimal_comma(&self) -> bool;
    fn solve(&self, request: &Request) -> Pending<Vec<u32>>;

    /// The day of this many minutes since 1970, in the page's language.
    fn date(&self, minutes: u32) -> String;

    /// Shows a board beside the form, or none. It has these attributes, and opens this save unless that is blank.
    fn preview(&self, board: Option<(&str, &str)>);
    fn download_picture(&self, format: &str) -> Pending<()>;

    /// The set's link, its markup, a frame that shows it, and a PreTeXt exercise that holds that frame.
    fn snippets(&self, set: &Set) -> [String; 4];
    fn show_qr_code(&self, place: &Element, link: &str);
    fn copy(&self, field: &HtmlTextAreaElement) -> Pending<bool>;
    fn hand_out(&self, handout: Handout, set: &Set) -> Pending<()>;

    fn set_in_markup(&self, markup: &str) -> Option<Set>;
    /// Opens the browser's file picker.
    fn choose_files(&self);
    fn download_marks(&self, title: &str, csv: &str);
    fn download_feedback(&self, title: &str, sheets: Vec<FeedbackSheet>);
    fn print_feedback(&self, sheets: Vec<FeedbackSheet>);
}
