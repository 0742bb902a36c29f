//! One mounted board, as the custom element in `static/js/board/element.js` sees it.

use std::{cell::RefCell, rc::Rc};

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::{
    language::{JsTranslation, language},
    object,
};
use crate::{
    engine::Request,
    play::{Action, Assignment, Attributes, Event, InputError, Keyword, Mark, Seat, Session},
    text::Language,
    ui::{Host, Mount, Store},
};

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = "
export interface Page {
  emit(type: string, detail: object): void;
  reflect(name: string, value: string | undefined): void;
  changed(): void;
  drawn(wanted: string[] | undefined): void;
  toggleFullScreen(): void;
}";

#[wasm_bindgen]
extern "C" {
    /// The callbacks that the custom element gives to the board.
    #[wasm_bindgen(typescript_type = "Page")]
    pub type Page;
    #[wasm_bindgen(method)]
    fn emit(page: &Page, kind: &str, detail: &Object);
    #[wasm_bindgen(method)]
    fn reflect(page: &Page, name: &str, value: Option<&str>);
    #[wasm_bindgen(method)]
    fn changed(page: &Page);
    #[wasm_bindgen(method, js_name = drawn)]
    fn report_drawn(page: &Page, wanted: Option<Vec<String>>);
    #[wasm_bindgen(method, js_name = toggleFullScreen)]
    fn toggle(page: &Page);
}

fn seat(seat: Option<Seat>) -> JsValue {
    seat.map_or(JsValue::NULL, |seat| seat.word().into())
}

impl Host for Page {
    fn emit_events(&self, events: Vec<Event>, language: &Language) {
        for event in events {
            let (kind, detail) = match event {
                Event::Move { by, from, to } => (
                    "grundy-move",
                    object(&[("by", seat(Some(by))), ("from", from.into()), ("to", to.into())]),
                ),
                Event::Over { winner } => {
                    ("grundy-over", object(&[("winner", seat(Some(winner)))]))
                }
                Event::Answer { task, correct, attempts, position } => (
                    "grundy-answer",
                    object(&[
                        ("task", task.name().into()),
                        ("correct", correct.map_or(JsValue::NULL, JsValue::from)),
                        ("attempts", attempts.into()),
                        ("position", position.into()),
                    ]),
                ),
                Event::GiveUp { task, attempts, position } => (
                    "grundy-give-up",
                    object(&[
                        ("task", task.name().into()),
                        ("attempts", attempts.into()),
                        ("position", position.into()),
                    ]),
                ),
                Event::Error(message) => {
                    ("grundy-error", object(&[("message", language.say(&message).into())]))
                }
                Event::Reflect(attribute, value) => {
                    self.reflect(attribute.name(), value.as_deref());
                    continue;
                }
            };
            self.emit(kind, &detail);
        }
        self.changed();
    }

    fn drawn(&self, wanted: Option<Request>) {
        self.report_drawn(wanted.as_ref().map(super::request_text));
    }

    fn toggle_full_screen(&self) {
        self.toggle();
    }
}

/// Reads a flat list of names and values.
fn read_tag(flat: &Array) -> (Attributes, bool) {
    let text = |index: u32| flat.get(index).as_string().unwrap_or_default();
    let pairs: Vec<_> =
        (0..flat.length() / 2).map(|pair| (text(2 * pair), text(2 * pair + 1))).collect();
    Attributes::from_tag(&pairs)
}

/// A running board. Its methods take `&self`, as a page's listener may call one from within another.
#[wasm_bindgen]
pub struct Mounted {
    store: Rc<Store>,
    mount: RefCell<Option<Mount>>,
}

impl Mounted {
    fn error(&self, error: &InputError) -> js_sys::Error {
        js_sys::Error::new(&self.store.language().say(&error.message()))
    }
}

#[wasm_bindgen]
impl Mounted {
    /// Makes a board from a flat list of attribute names and values. It sends no event before the
    /// first [`Mounted::configure`].
    #[wasm_bindgen(constructor)]
    pub fn new(
        attributes: &Array,
        entropy: u32,
        page: Page,
        loaded: Option<JsTranslation>,
    ) -> Self {
        let language = language(loaded);
        let store =
            Store::new(Session::new(read_tag(attributes).0, entropy), language, Box::new(page));
        Self { mount: RefCell::new(Mount::new(store.clone())), store }
    }

    /// The element that the board is drawn in, for the caller to place.
    pub fn frame(&self) -> Option<web_sys::Element> {
        self.mount.borrow().as_ref().map(|mount| mount.frame.clone())
    }

    /// Applies the element's attributes. Returns true if curly quotes in the markup may have caused a
    /// number of the position to be lost.
    pub fn configure(&self, attributes: &Array) -> bool {
        let (attributes, doubtful) = read_tag(attributes);
        self.store.dispatch(Action::Configure(attributes.into()));
        doubtful
    }

    /// Changes the board's language.
    pub fn translate(&self, loaded: Option<JsTranslation>) {
        self.store.translate(language(loaded));
    }

    /// Makes the board problem `number` of a set. The problem closes after `attempts` wrong answers.
    pub fn assign(&self, number: u32, attempts: u32, shows_answer: bool, was_checked: bool) {
        self.store.dispatch(Action::Assign(Assignment {
            number,
            attempts,
            shows_answer,
            was_checked,
        }));
    }

    /// `{ position, turn, winner }`.
    pub fn state(&self) -> Object {
        let session = self.store.session();
        object(&[
            ("position", session.position().print().0.into()),
            ("turn", seat(session.turn())),
            ("winner", seat(session.winner())),
        ])
    }

    /// Whether the deal, or the question itself, still waits for the solver.
    pub fn dealing(&self) -> bool {
        self.store.session().is_being_set_up()
    }

    /// Submits an answer as if it had been typed. [`Mounted::verdict`] then tells how it went.
    pub fn answer(&self, text: &str) -> Result<(), js_sys::Error> {
        self.store
            .attempt(|session| session.answer_in_words(text).map_err(|error| self.error(&error)))
    }

    /// Whether the last answer was right, `null` if only a teacher can say, or `undefined` while it waits for the
    /// solver. The error says why it was not judged.
    #[wasm_bindgen(unchecked_return_type = "boolean | null | undefined")]
    pub fn verdict(&self) -> Result<JsValue, js_sys::Error> {
        let session = self.store.session();
        match session.exercise.as_ref().and_then(|exercise| Some(exercise.feedback.as_ref()?.mark))
        {
            _ if session.is_checking() => Ok(JsValue::UNDEFINED),
            Some(Mark::Right) => Ok(true.into()),
            Some(Mark::Wrong | Mark::Repeated) => Ok(false.into()),
            Some(Mark::Submitted) => Ok(JsValue::NULL),
            Some(Mark::NotCounted) => Err(js_sys::Error::new(&self.store.feedback())),
            // The last attempt closes the problem, which clears its feedback.
            None if session.attempts_left() == Some(0) => Ok(false.into()),
            None => Err(self.error(&InputError::NoTypedAnswer)),
        }
    }

    /// Plays the move that leads to `position`.
    pub fn play(&self, position: &str) -> Result<(), js_sys::Error> {
        self.store.attempt(|session| session.play_to(position).map_err(|error| self.error(&error)))
    }

    /// Does `undo`, `redo`, `restart` or `deal`.
    pub fn command(&self, name: &str) {
        self.store.dispatch(match name {
            "undo" => Action::Undo,
            "redo" => Action::Redo,
            "restart" => Action::Restart,
            _ => Action::NewDeal,
        });
    }

    /// Starts free play under these rules. Undo brings back the game that this replaces.
    #[wasm_bindgen(js_name = playRules)]
    pub fn play_rules(&self, rules: String) {
        self.store.act_for_player(Action::PlayRules(rules));
    }

    /// Shows the next step of the hint.
    pub fn hint(&self) {
        self.store.act_for_player(Action::Hint);
    }

    /// Takes a finished game back to the position after this many moves.
    pub fn retry(&self, moves: usize) {
        self.store.dispatch(Action::Retry(moves));
    }

    /// Plays the next move of the prepared line.
    #[wasm_bindgen(js_name = followLine)]
    pub fn follow_line(&self) {
        self.store.dispatch(Action::FollowLine);
    }

    /// The query of a link to this game.
    pub fn link(&self) -> String {
        self.store.session().link()
    }

    /// Applies a link's query.
    pub fn open(&self, query: &str) {
        _ = self.store.attempt(|session| Ok::<_, ()>(session.open_link(query)));
    }

    /// The game in its saved form.
    pub fn save(&self) -> String {
        self.store.session().save()
    }

    /// Opens a saved game, or changes nothing.
    pub fn load(&self, saved: &str) -> Result<(), js_sys::Error> {
        let refuse = |cause| {
            let error = self.error(&cause);
            if cause == InputError::NewerSave {
                error.set_name("VersionError");
            }
            error
        };
        self.store.attempt(|session| session.load(saved).map_err(refuse))
    }

    /// Takes the solver's answer to a request, unless that is no longer wanted.
    pub fn solved(&self, request: Vec<String>, numbers: Vec<u32>) {
        let wanted = self.store.next_request();
        if let Some(wanted) = wanted.filter(|wanted| super::request_text(wanted) == request) {
            self.store.dispatch(Action::Solved(wanted, numbers));
        }
    }

    /// Stops the board and removes what it drew.
    pub fn destroy(&self) {
        self.store.stop();
        if let Some(mount) = self.mount.take() {
            mount.release();
        }
    }
}
