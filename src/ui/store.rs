//! Holds a board's state outside Yew, so that the element's methods and the player's intents take
//! effect at once, while drawing waits for its microtask.

use std::{
    cell::{Cell, Ref, RefCell},
    rc::Rc,
};

use gloo::timers::callback::Timeout;
use yew::Callback;

use super::{
    gesture::{self, Intent},
    hand::Hand,
};
use crate::{
    engine::Request,
    play::{Action, Event, Session},
    text::Language,
};

/// Long enough to see one's own move land. It is not animation, so reduced motion keeps it.
const PAUSE_MS: u32 = 600;

/// What a board needs from its page.
pub(crate) trait Host {
    /// Hears the events of one change.
    fn tell(&self, events: Vec<Event>);
    /// Called after each drawing, with what the solver should work on now, if anything.
    fn drawn(&self, wanted: Option<Request>);
    fn toggle_full_screen(&self);
}

/// Who made the latest change, which decides how soon it must be drawn.
#[derive(Clone, Copy, PartialEq, Default)]
pub(super) enum Cause {
    /// A script may go on to read the result.
    #[default]
    Script,
    Control,
    /// A pointer's event shares its task with the frame's layout and paint.
    Pointer,
    Computer,
}

pub(crate) struct Store {
    session: RefCell<Session>,
    hand: RefCell<Hand>,
    language: RefCell<Language>,
    /// Counts the changes to the session.
    changes: Cell<u32>,
    cause: Cell<Cause>,
    subscriber: RefCell<Option<Callback<Cause>>>,
    /// The running pause before a reply, and the revision that it is for.
    pause: RefCell<Option<(u32, Timeout)>>,
    /// Whether this spell in the editor has replaced the game yet.
    edited: Cell<bool>,
    host: Box<dyn Host>,
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Store {
    pub fn new(session: Session, language: Language, host: Box<dyn Host>) -> Rc<Self> {
        Rc::new(Self {
            session: RefCell::new(session),
            hand: RefCell::default(),
            language: RefCell::new(language),
            changes: Cell::default(),
            cause: Cell::default(),
            subscriber: RefCell::default(),
            pause: RefCell::default(),
            edited: Cell::default(),
            host,
        })
    }

    pub fn session(&self) -> Ref<'_, Session> {
        self.session.borrow()
    }

    pub(super) fn hand(&self) -> Ref<'_, Hand> {
        self.hand.borrow()
    }

    pub(super) fn language(&self) -> Language {
        self.language.borrow().clone()
    }

    /// Changes the language, and drops or rewords whatever has been said in the old one.
    pub fn translate(self: &Rc<Self>, language: Language) {
        self.language.replace(language);
        self.hand.borrow_mut().notice = None;
        self.dispatch(Action::Reword);
    }

    pub(super) fn changes(&self) -> u32 {
        self.changes.get()
    }

    pub(super) fn cause(&self) -> Cause {
        self.cause.get()
    }

    pub(super) fn subscribe(&self, subscriber: Callback<Cause>) {
        self.subscriber.replace(Some(subscriber));
    }

    /// Applies a script's action.
    pub fn dispatch(self: &Rc<Self>, action: Action) {
        let _scope = self.language().enter();
        let events = self.session.borrow_mut().apply(action);
        self.publish(events, Cause::Script);
    }

    /// Applies an action that the player asked for on the page round the board. Undo takes it back.
    pub fn act_for_player(self: &Rc<Self>, action: Action) {
        self.send(Intent::Act(action));
    }

    /// Makes a script's change, which may be refused.
    pub fn attempt<E>(
        self: &Rc<Self>,
        change: impl FnOnce(&mut Session) -> Result<Vec<Event>, E>,
    ) -> Result<(), E> {
        let _scope = self.language().enter();
        let events = change(&mut self.session.borrow_mut())?;
        self.publish(events, Cause::Script);
        Ok(())
    }

    /// Does what the player means.
    pub(super) fn send(self: &Rc<Self>, intent: Intent) {
        if intent == Intent::FullScreen {
            return self.host.toggle_full_screen();
        }
        let _scope = self.language().enter();
        let cause = if intent.follows_the_pointer() { Cause::Pointer } else { Cause::Control };
        let before = self.hand().clone();
        let action = gesture::apply(&mut self.hand.borrow_mut(), &self.session(), intent);
        if let Some(action) = action {
            let events = self.act(action);
            self.publish(events, cause);
        } else if *self.hand() != before {
            self.time_reply();
            self.notify(cause);
        }
    }

    fn act(&self, action: Action) -> Vec<Event> {
        let (mut session, mut hand) = (self.session.borrow_mut(), self.hand.borrow_mut());
        // Taking back the first change of a spell leaves the game as the editor found it.
        let (games, unedits) = (session.games, action == Action::TakeBack && !session.has_drafts());
        session.form_fault = None;
        let events = match hand.panels.editing && self.edited.get() {
            true => session.apply_to_a_draft(action),
            false => session.apply_reversibly(action),
        };
        self.edited
            .set(hand.panels.editing && !unedits && (self.edited.get() || games != session.games));
        hand.follow(&session);
        gesture::note_result(&mut hand, &session);
        events
    }

    fn publish(self: &Rc<Self>, events: Vec<Event>, cause: Cause) {
        self.hand.borrow_mut().follow(&self.session());
        self.changes.set(self.changes().wrapping_add(1));
        self.time_reply();
        self.notify(cause);
        // Last, and with nothing borrowed: a listener may call straight back in.
        self.host.tell(events);
    }

    fn notify(&self, cause: Cause) {
        self.cause.set(cause);
        if !self.hand().panels.editing {
            self.edited.set(false);
            self.session.borrow_mut().forget_drafts();
        }
        if let Some(subscriber) = self.subscriber.borrow().clone() {
            subscriber.emit(cause);
        }
    }

    fn time_reply(self: &Rc<Self>) {
        let (session, mut pause) = (self.session(), self.pause.borrow_mut());
        let due =
            (session.awaits_reply() && !self.hand().panels.editing).then_some(session.revision);
        if pause.as_ref().map(|pause| pause.0) != due {
            let store = Rc::downgrade(self);
            let reply = move || {
                if let Some(store) = store.upgrade() {
                    let events = store.session.borrow_mut().apply(Action::Reply);
                    store.publish(events, Cause::Computer);
                }
            };
            *pause = due.map(|revision| (revision, Timeout::new(PAUSE_MS, reply)));
        }
    }

    /// The board has been drawn, as it stood after so many requests for the focus.
    pub(super) fn drawn(&self, focus_requests: u32) {
        // A request is good for one drawing, or it would be obeyed again much later.
        if self.hand().focus_requests == focus_requests {
            self.hand.borrow_mut().focus = None;
        }
        let wanted = self.session().oracle.wanted();
        self.host.drawn(wanted);
    }

    /// Stops the board's timers.
    pub fn stop(&self) {
        self.pause.take();
        self.subscriber.take();
    }
}
