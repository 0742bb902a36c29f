//! One `<grundy-set>`, as `static/js/classroom/set.js` sees it.

use js_sys::Object;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlTextAreaElement};
use yew::Callback;

use super::{
    error,
    homework::{result, unless_waiting},
    work_store::ScriptStore,
};
use crate::{
    embed::{
        draft::{Draft, decompose},
        language::{JsTranslation, language},
        object, request_text,
    },
    play::homework::{Homework, SetSession, SolverNeed},
    text::{Language, Text, message},
    ui::set::{SetIntent, SetScene, SetView, hand_in},
};

#[wasm_bindgen(typescript_custom_section)]
const SET_PAGE: &str = "
export interface SetPage {
  useName(name: string): void;
  changeStudent(): void;
  showProblem(index: number): void;
  copy(field: HTMLTextAreaElement, done: (isCopied: boolean) => void): void;
  download(title: string, text: string): void;
}
export interface ProblemBoard {
  setup: string; saved: string; number: number; attempts: number; showsAnswer: boolean; wasChecked: boolean;
}";

#[wasm_bindgen]
extern "C" {
    /// What the element does for the set's header and footer.
    #[wasm_bindgen(typescript_type = "SetPage")]
    pub type SetPage;
    #[wasm_bindgen(method, js_name = useName)]
    fn use_name(page: &SetPage, name: &str);
    #[wasm_bindgen(method, js_name = changeStudent)]
    fn change_student(page: &SetPage);
    #[wasm_bindgen(method, js_name = showProblem)]
    fn show_problem(page: &SetPage, index: usize);
    #[wasm_bindgen(method)]
    fn copy(page: &SetPage, field: &HtmlTextAreaElement, done: JsValue);
    #[wasm_bindgen(method)]
    fn download(page: &SetPage, title: &str, text: &str);
}

impl SetPage {
    fn act(&self, intent: SetIntent) {
        match intent {
            SetIntent::UseName(name) => self.use_name(&name),
            SetIntent::ChangeStudent => self.change_student(),
            SetIntent::ShowProblem(index) => self.show_problem(index),
            SetIntent::Copy(field, done) => self
                .copy(&field, Closure::once_into_js(move |is_copied: bool| done.emit(is_copied))),
            SetIntent::Download { title, text } => self.download(&title, &text),
        }
    }
}

#[wasm_bindgen]
pub struct MountedSet {
    view: SetView,
    language: Language,
    title: String,
    store: Option<ScriptStore>,
    /// The error is why the set cannot be made.
    session: Result<SetSession, Text>,
    need: Option<SolverNeed>,
}

impl MountedSet {
    fn fail(&mut self, message: Text) -> JsError {
        let error = error(&self.language, &message);
        self.session = Err(message);
        error
    }
}

#[wasm_bindgen]
impl MountedSet {
    /// It draws in `header` and `footer`, which stand above and below the problems.
    #[wasm_bindgen(constructor)]
    pub fn new(header: Element, footer: Element, page: SetPage) -> Self {
        Self {
            view: SetView::new(
                header,
                footer,
                Callback::from(move |intent| page.act(intent)),
                decompose,
            ),
            language: Language::default(),
            title: String::new(),
            store: None,
            session: Err(Text::default()),
            need: None,
        }
    }

    pub fn translate(&mut self, loaded: Option<JsTranslation>) {
        self.language = language(loaded);
    }

    /// Starts again with this set, and returns the student's name if it is known. `store` is `None` if
    /// the `report` attribute has an unknown value.
    pub fn open(
        &mut self,
        draft: &Draft,
        store: Option<ScriptStore>,
        report: &str,
        student: &str,
        trusts_the_books_author: bool,
    ) -> Result<Option<String>, JsError> {
        let set = draft.to_set();
        self.title.clone_from(&set.name);
        self.store.clone_from(&store);
        self.need = None;
        let store = store.ok_or_else(|| self.fail(message!("set.bad-report", text = report)))?;
        let homework =
            Homework::new(&set, decompose).map_err(|cause| self.fail(cause.message()))?;
        let platform = store.platform(report);
        let session = SetSession::new(homework, Box::new(store), platform);
        let student = session.student(trusts_the_books_author, student);
        self.session = Ok(session);
        Ok(student)
    }

    /// Deals this student's problems, and opens their stored work. It gives true when that is done.
    pub fn begin(&mut self, student: &str) -> Result<Option<bool>, JsError> {
        let Ok(session) = &mut self.session else {
            return Ok(Some(false));
        };
        let begun = unless_waiting(session.begin(student), &mut self.need);
        Ok(begun.map_err(|message| self.fail(message))?.map(|()| true))
    }

    pub fn wanted(&self) -> Option<Vec<String>> {
        self.need.as_ref().map(|need| request_text(&need.request))
    }

    pub fn learn(&mut self, numbers: Vec<u32>) {
        if let (Some(need), Ok(session)) = (self.need.take(), &mut self.session) {
            session.homework.learn(need, numbers);
        }
    }

    /// Shows why the set cannot go on, such as a solver that could not be loaded.
    pub fn stop(&mut self, message: String) {
        if self.session.is_ok() {
            self.session = Err(message.into());
        }
    }

    /// What the board of one of the student's problems must show.
    #[wasm_bindgen(unchecked_return_type = "ProblemBoard | undefined")]
    pub fn board(&self, index: usize) -> Option<Object> {
        let (assignment, setup, saved) = self.session.as_ref().ok()?.board(index)?;
        Some(object(&[
            ("setup", setup.into()),
            ("saved", saved.into()),
            ("number", assignment.number.into()),
            ("attempts", assignment.attempts.into()),
            ("showsAnswer", assignment.shows_answer.into()),
            ("wasChecked", assignment.was_checked.into()),
        ]))
    }

    /// Takes in a board's save. Gives the problems whose boards must be set up again.
    pub fn observe(&mut self, index: usize, saved: &str) -> Vec<usize> {
        self.session.as_mut().map_or_else(|_| Vec::new(), |session| session.observe(index, saved))
    }

    /// Takes in work from the store and from the platform. Gives the problems whose boards must be set up again.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) -> Vec<usize> {
        self.session.as_mut().map_or_else(|_| Vec::new(), SetSession::catch_up)
    }

    /// Sends the score to the platform again.
    pub fn report(&mut self) {
        self.session.iter_mut().for_each(SetSession::report);
    }

    pub fn result(&self) -> Option<Object> {
        let session = self.session.as_ref().ok()?;
        Some(result(&session.homework, session.dealt.as_ref()?))
    }

    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(&self) -> Option<String> {
        Some(self.language.say(&hand_in(&self.title, self.session.as_ref().ok()?.work()?)))
    }

    /// `student` is the element's attribute, and `earlier` is who was working before Change student was pressed.
    /// It returns the warning that the work may not be kept or count, which is blank if all is well.
    pub fn draw(&mut self, student: &str, earlier: Option<String>) -> String {
        let has_storage = !self.store.as_ref().is_some_and(ScriptStore::is_failing);
        let scene = SetScene::new(&self.title, student, self.session.as_ref(), has_storage);
        let warning = self.language.say(&scene.warning);
        self.view.draw(SetScene { earlier, ..scene }, self.language.clone());
        warning
    }
}
