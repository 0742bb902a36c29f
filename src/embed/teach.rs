//! The teacher's page, as `static/js/site/teach.js` sees it.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use js_sys::{Array, Promise, Uint32Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, HtmlTextAreaElement};
use yew::{AppHandle, Callback, Renderer};

use super::{
    draft::{Draft, decompose},
    language::{JsTranslation, language},
    request_text,
};
use crate::{
    engine::Request,
    play::homework::{
        Decompose, Set,
        editing::{Edit, SetEditor},
        feedback_sheet::{FeedbackSheet, ProblemFeedback},
        saved_set::SavedSet,
    },
    site::teach::{Change, Handout, Host, Pending, Source, Teach, TeachProps, TeachState},
};

#[wasm_bindgen(typescript_custom_section)]
const TEACH_PAGE: &str = "
export interface TeachPage {
  readonly languages: string[];
  readonly isLocal: boolean;
  readonly hasDecimalComma: boolean;
  keepSet(query: string, screen: number): void;
  keepHandIns(pasted: string, files: string[]): void;
  savedSets(): string[];
  saveSet(identity: number, text: string | undefined): void;
  date(minutes: number): string;
  translate(key: string, tag: string): Promise<string | undefined>;
  solve(request: string[]): Promise<Uint32Array>;
  preview(attributes: string, saved: string): void;
  downloadPicture(format: string): Promise<unknown>;
  snippets(draft: Draft, query: string): string[];
  showQrCode(place: Element, link: string): void;
  copy(field: HTMLTextAreaElement): Promise<boolean>;
  downloadScorm(draft: Draft): Promise<unknown>;
  downloadPage(draft: Draft): Promise<unknown>;
  print(draft: Draft, versions: number): Promise<unknown>;
  downloadEmbeddingFiles(): Promise<unknown>;
  setInMarkup(markup: string): Draft | undefined;
  chooseFiles(): void;
  downloadMarks(title: string, csv: string): void;
  downloadFeedback(title: string, sheets: FeedbackSheet[]): void;
  printFeedback(sheets: FeedbackSheet[]): void;
}

export type ProblemFeedback = [heading: string, question: string, details: string];
export type FeedbackSheet = [student: string, heading: string, problems: ProblemFeedback[]];";

#[wasm_bindgen]
extern "C" {
    /// The script's side of [`Host`]. A list of pairs is passed as one flat list.
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "TeachPage")]
    pub type TeachPage;
    #[wasm_bindgen(method, getter)]
    fn languages(page: &TeachPage) -> Vec<String>;
    #[wasm_bindgen(method, getter, js_name = isLocal)]
    fn is_local(page: &TeachPage) -> bool;
    #[wasm_bindgen(method, getter, js_name = hasDecimalComma)]
    fn has_decimal_comma(page: &TeachPage) -> bool;
    #[wasm_bindgen(method, js_name = keepSet)]
    fn keep_set(page: &TeachPage, query: &str, screen: usize);
    #[wasm_bindgen(method, js_name = keepHandIns)]
    fn keep_hand_ins(page: &TeachPage, pasted: &str, files: Vec<String>);
    #[wasm_bindgen(method, js_name = savedSets)]
    fn saved_sets(page: &TeachPage) -> Vec<String>;
    #[wasm_bindgen(method, js_name = saveSet)]
    fn save_set(page: &TeachPage, identity: u32, text: Option<&str>);
    #[wasm_bindgen(method)]
    fn date(page: &TeachPage, minutes: u32) -> String;
    #[wasm_bindgen(method)]
    fn translate(page: &TeachPage, key: &str, tag: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn solve(page: &TeachPage, request: Vec<String>) -> Promise;
    #[wasm_bindgen(method)]
    fn preview(page: &TeachPage, attributes: &str, saved: &str);
    #[wasm_bindgen(method, js_name = downloadPicture)]
    fn download_picture(page: &TeachPage, format: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn snippets(page: &TeachPage, draft: &Draft, query: &str) -> Vec<String>;
    #[wasm_bindgen(method, js_name = showQrCode)]
    fn show_qr_code(page: &TeachPage, place: &Element, link: &str);
    #[wasm_bindgen(method)]
    fn copy(page: &TeachPage, field: &HtmlTextAreaElement) -> Promise;
    #[wasm_bindgen(method, js_name = downloadScorm)]
    fn download_scorm(page: &TeachPage, draft: &Draft) -> Promise;
    #[wasm_bindgen(method, js_name = downloadPage)]
    fn download_page(page: &TeachPage, draft: &Draft) -> Promise;
    #[wasm_bindgen(method)]
    fn print(page: &TeachPage, draft: &Draft, versions: u32) -> Promise;
    #[wasm_bindgen(method, js_name = downloadEmbeddingFiles)]
    fn download_embedding_files(page: &TeachPage) -> Promise;
    #[wasm_bindgen(method, js_name = setInMarkup)]
    fn set_in_markup(page: &TeachPage, markup: &str) -> Option<Draft>;
    #[wasm_bindgen(method, js_name = chooseFiles)]
    fn choose_files(page: &TeachPage);
    #[wasm_bindgen(method, js_name = downloadMarks)]
    fn download_marks(page: &TeachPage, title: &str, csv: &str);
    #[wasm_bindgen(method, js_name = downloadFeedback)]
    fn download_feedback(page: &TeachPage, title: &str, sheets: Array);
    #[wasm_bindgen(method, js_name = printFeedback)]
    fn print_feedback(page: &TeachPage, sheets: Array);
}

fn pending<T: 'static>(promise: Promise, read: fn(JsValue) -> T) -> Pending<T> {
    let message = |error: JsValue| error.unchecked_into::<js_sys::Error>().message().into();
    Box::pin(async move { JsFuture::from(promise).await.map(read).map_err(message) })
}

fn sheet_for_the_script(sheet: FeedbackSheet) -> Array {
    let problem = |ProblemFeedback { heading, question, details }| {
        Array::of3(&heading.into(), &question.into(), &details.into())
    };
    let problems: Array = sheet.problems.into_iter().map(problem).collect();
    Array::of3(&sheet.student.into(), &sheet.heading.into(), &problems)
}

fn pairs(flat: Vec<String>) -> Vec<(String, String)> {
    let mut items = flat.into_iter();
    std::iter::from_fn(|| Some((items.next()?, items.next()?))).collect()
}

fn sources(flat: Vec<String>) -> Vec<Source> {
    pairs(flat).into_iter().map(|(name, text)| Source { name, text }).collect()
}

struct Browser(TeachPage);

impl Host for Browser {
    fn decompose(&self) -> Decompose {
        decompose
    }

    fn languages(&self) -> Vec<(String, String)> {
        pairs(self.0.languages())
    }

    fn translate(&self, key: &str, tag: &str) -> Pending<String> {
        pending(self.0.translate(key, tag), |text| text.as_string().unwrap_or_default())
    }

    fn is_local(&self) -> bool {
        self.0.is_local()
    }

    fn has_decimal_comma(&self) -> bool {
        self.0.has_decimal_comma()
    }

    fn solve(&self, request: &Request) -> Pending<Vec<u32>> {
        pending(self.0.solve(request_text(request)), |numbers| {
            numbers.unchecked_into::<Uint32Array>().to_vec()
        })
    }

    fn date(&self, minutes: u32) -> String {
        self.0.date(minutes)
    }

    fn preview(&self, board: Option<(&str, &str)>) {
        let (attributes, saved) = board.unwrap_or_default();
        self.0.preview(attributes, saved);
    }

    fn download_picture(&self, format: &str) -> Pending<()> {
        pending(self.0.download_picture(format), drop)
    }

    fn snippets(&self, set: &Set) -> [String; 4] {
        self.0.snippets(&Draft::of(set), &set.to_query()).try_into().unwrap_or_default()
    }

    fn show_qr_code(&self, place: &Element, link: &str) {
        self.0.show_qr_code(place, link);
    }

    fn copy(&self, field: &HtmlTextAreaElement) -> Pending<bool> {
        pending(self.0.copy(field), |is_copied| is_copied.is_truthy())
    }

    fn hand_out(&self, handout: Handout, set: &Set) -> Pending<()> {
        let draft = Draft::of(set);
        let promise = match handout {
            Handout::Scorm => self.0.download_scorm(&draft),
            Handout::OneFile => self.0.download_page(&draft),
            Handout::Paper(versions) => self.0.print(&draft, versions),
            Handout::EmbeddingFiles => self.0.download_embedding_files(),
        };
        pending(promise, drop)
    }

    fn set_in_markup(&self, markup: &str) -> Option<Set> {
        self.0.set_in_markup(markup).map(|draft| draft.to_set())
    }

    fn choose_files(&self) {
        self.0.choose_files();
    }

    fn download_marks(&self, title: &str, csv: &str) {
        self.0.download_marks(title, csv);
    }

    fn download_feedback(&self, title: &str, sheets: Vec<FeedbackSheet>) {
        self.0.download_feedback(title, sheets.into_iter().map(sheet_for_the_script).collect());
    }

    fn print_feedback(&self, sheets: Vec<FeedbackSheet>) {
        self.0.print_feedback(sheets.into_iter().map(sheet_for_the_script).collect());
    }
}

/// The state lies outside Yew, so that the script can change it too.
struct Running {
    page: TeachPage,
    props: RefCell<TeachProps>,
    app: OnceCell<RefCell<AppHandle<Teach>>>,
}

impl Running {
    fn update(&self, change: impl FnOnce(&mut TeachProps)) {
        change(&mut self.props.borrow_mut());
        let props = self.props.borrow().clone();
        if let Some(app) = self.app.get() {
            app.borrow_mut().update(props);
        }
    }

    /// Applies the change, and asks the page to store the new state so that it survives a reload.
    fn apply(&self, change: Change) {
        let is_of_hand_ins =
            matches!(change, Change::Paste(_) | Change::AddFiles(_) | Change::RemoveFiles);
        if let Change::Forget(identity) = change {
            self.page.save_set(identity, None);
        }
        self.update(|props| {
            props.state.apply(change);
            self.save(&mut props.state);
        });
        let state = self.props.borrow().state.clone();
        self.page.keep_set(&state.editor.set.trimmed().to_query(), state.screen());
        if is_of_hand_ins {
            let files = state.files.iter().flat_map(|file| [file.name.clone(), file.text.clone()]);
            self.page.keep_hand_ins(&state.pasted, files.collect());
        }
    }

    fn save(&self, state: &mut TeachState) {
        if let Some(saved) = state.save((js_sys::Date::now() / 60_000.0) as u32) {
            self.page.save_set(saved.set.identity(), Some(&saved.write()));
        }
    }
}

#[wasm_bindgen]
pub struct MountedTeach(Rc<Running>);

#[wasm_bindgen]
impl MountedTeach {
    /// Draws the page in `root`, with a blank set in the language `lang`, and the hand-ins that were kept.
    #[wasm_bindgen(constructor)]
    pub fn new(
        root: Element,
        page: TeachPage,
        lang: String,
        pasted: &str,
        files: Vec<String>,
    ) -> Self {
        let blank = Set { lang, ..Set::default() }.blank();
        let seed = format!("{} {}", js_sys::Math::random(), js_sys::Date::now());
        let state = TeachState::new(SetEditor::new(blank, &seed), pasted, sources(files));
        let running = Rc::new_cyclic(|running: &std::rc::Weak<Running>| {
            let running = running.clone();
            let change = Callback::from(move |change| {
                if let Some(running) = running.upgrade() {
                    running.apply(change);
                }
            });
            let props = TeachProps {
                state,
                change,
                host: Rc::new(Browser(page.clone())),
                language: language(None),
            };
            Running { page, props: RefCell::new(props), app: OnceCell::new() }
        });
        let props = running.props.borrow().clone();
        running
            .app
            .get_or_init(|| RefCell::new(Renderer::with_root_and_props(root, props).render()));
        Self(running)
    }

    /// Reads the sets that the browser keeps. One that cannot be read is left where it is.
    #[wasm_bindgen(js_name = readLibrary)]
    pub fn read_library(&self) {
        let sets =
            self.0.page.saved_sets().iter().filter_map(|text| SavedSet::read(text).ok()).collect();
        self.0.update(|props| props.state.apply(Change::Library(sets)));
    }

    pub fn translate(&self, loaded: Option<JsTranslation>) {
        self.0.update(|props| props.language = language(loaded));
    }

    /// Shows the set whose link has this query, on the screen with this number.
    #[wasm_bindgen(js_name = openAddress)]
    pub fn open_address(&self, query: &str, screen: usize) -> Result<(), JsError> {
        let language = self.0.props.borrow().language.clone();
        let set = Set::from_query(query)
            .map_err(|error| JsError::new(&language.say(&error.message())))?;
        self.0.update(|props| {
            props.state.apply(Change::Edit(Edit::Open(set)));
            props.state.editor.forget_undo();
            self.0.save(&mut props.state);
            props.state.apply(Change::Screen(screen));
        });
        Ok(())
    }

    #[wasm_bindgen(js_name = showScreen)]
    pub fn show_screen(&self, screen: usize) {
        self.0.apply(Change::Screen(screen));
    }

    /// Opens a set that was found in a file.
    pub fn open(&self, draft: &Draft) {
        self.0.apply(Change::Edit(Edit::Open(draft.to_set())));
    }

    /// Takes files that may hold hand-ins, as a flat list of names and texts.
    #[wasm_bindgen(js_name = addFiles)]
    pub fn add_files(&self, files: Vec<String>) {
        self.0.apply(Change::AddFiles(sources(files)));
    }
}
