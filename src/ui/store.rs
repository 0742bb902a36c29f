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
    interaction::Interaction,
    scene, sentences,
};
use crate::{
    engine::Request,
    play::{Action, Event, Session},
    text::Language,
};

/// The pause before the computer replies, so that the player sees their own move finish. It is not an
/// animation, so it also applies with reduced motion.
const PAUSE_MS: u32 = 600;

/// What a board needs from its page.
pub(crate) trait Host {
    /// Receives the events of one change.
    fn emit_events(&self, events: Vec<Event>, language: &Language);
    /// Called after each drawing, with what the solver should work on now, if anything.
    fn drawn(&self, wanted: Option<Request>);
    fn toggle_full_screen(&self);
}

/// Who made the latest change, which decides how soon it must be drawn.
#[derive(Clone, Copy, PartialEq, Default)]
pub(super) enum Cause {
    /// A script made the change, and may read the result straight afterwards.
    #[default]
    Script,
    Control,
    /// A pointer's event shares its task with the frame's layout and paint.
    Pointer,
    Computer,
}

pub(crate) struct Store {
    session: RefCell<Session>,
    interaction: RefCell<Interaction>,
    language: RefCell<Language>,
    /// Counts the changes to the session.
    changes: Cell<u32>,
    cause: Cell<Cause>,
    subscriber: RefCell<Option<Callback<Cause>>>,
    /// The running pause before a reply, and the revision that it is for.
    pause: RefCell<Option<(u32, Timeout)>>,
    /// Whether the game has been replaced since the editor was last opened.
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
            interaction: RefCell::default(),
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

    pub(super) fn interaction(&self) -> Ref<'_, Interaction> {
        self.interaction.borrow()
    }

    pub fn language(&self) -> Language {
        self.language.borrow().clone()
    }

    pub fn translate(&self, language: Language) {
        self.language.replace(language);
        self.notify(Cause::Script);
    }

    /// What the board says about the last answer.
    pub fn feedback(&self) -> String {
        let session = self.session();
        let feedback =
            session.exercise.as_ref().map(|exercise| sentences::feedback(&session, exercise));
        self.language().say(&feedback.into())
    }

    /// What the solver should work on now.
    pub fn next_request(&self) -> Option<Request> {
        scene::next_request(&self.session(), &self.interaction().panels)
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
        let events = change(&mut self.session.borrow_mut())?;
        self.publish(events, Cause::Script);
        Ok(())
    }

    /// Applies one of the player's intents.
    pub(super) fn send(self: &Rc<Self>, intent: Intent) {
        if intent == Intent::FullScreen {
            return self.host.toggle_full_screen();
        }
        let cause = if intent.follows_the_pointer() { Cause::Pointer } else { Cause::Control };
        let before = self.interaction().clone();
        let action = gesture::apply(&mut self.interaction.borrow_mut(), &self.session(), intent);
        if let Some(action) = action {
            let events = self.act(action);
            self.publish(events, cause);
        } else if *self.interaction() != before {
            self.time_reply();
            self.notify(cause);
        }
    }

    fn act(&self, action: Action) -> Vec<Event> {
        let (mut session, mut interaction) =
            (self.session.borrow_mut(), self.interaction.borrow_mut());
        // Undoing the first edit restores the game as it was when the editor was opened.
        let games = session.games;
        let unedits = action == Action::TakeBack && !session.has_drafts();
        session.form_error = None;
        let events = match interaction.panels.editing && self.edited.get() {
            true => session.apply_to_a_draft(action),
            false => session.apply_reversibly(action),
        };
        self.edited.set(
            interaction.panels.editing && !unedits && (self.edited.get() || games != session.games),
        );
        interaction.follow(&session);
        gesture::note_result(&mut interaction, &session);
        events
    }

    fn publish(self: &Rc<Self>, events: Vec<Event>, cause: Cause) {
        self.interaction.borrow_mut().follow(&self.session());
        self.changes.set(self.changes().wrapping_add(1));
        self.time_reply();
        self.notify(cause);
        // This comes last, with nothing borrowed, because a listener may call back into the store.
        self.host.emit_events(events, &self.language());
    }

    fn notify(&self, cause: Cause) {
        self.cause.set(cause);
        if !self.interaction().panels.editing {
            self.edited.set(false);
            self.session.borrow_mut().forget_drafts();
        }
        if let Some(subscriber) = self.subscriber.borrow().clone() {
            subscriber.emit(cause);
        }
    }

    fn time_reply(self: &Rc<Self>) {
        let session = self.session();
        let mut pause = self.pause.borrow_mut();
        let due = (session.awaits_reply() && !self.interaction().panels.editing)
            .then_some(session.revision);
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

    /// Called after each render. `focus_requests` is the count of focus requests that the render saw.
    pub(super) fn drawn(&self, focus_requests: u32) {
        // A focus request applies to one render only. Otherwise it would take the focus again much
        // later.
        if self.interaction().focus_requests == focus_requests {
            self.interaction.borrow_mut().focus = None;
        }
        self.host.drawn(self.next_request());
    }

    /// Stops the board's timers.
    pub fn stop(&self) {
        self.pause.take();
        self.subscriber.take();
    }
}
