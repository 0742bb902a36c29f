//! The state of one board, and the one reducer that changes it.

mod answers;
mod configure;
mod games;
mod reveal;
mod review;
mod surfaces;
mod turns;

use std::rc::Rc;

pub(crate) use reveal::Reveal;
pub(crate) use review::Blunder;

use super::{
    Answer, AnswerForm, Assignment, Attribute, Attributes, Exercise, ExerciseState, InputError,
    Label, Seat, Task,
    history::History,
    line,
    oracle::{Oracle, request_in},
    setup::{SettingError, Setup},
};
use crate::{
    engine::{Move, Position, Quotient, Request, WinRule},
    text::Text,
};

#[derive(Clone, PartialEq, Debug)]
pub(crate) enum Action {
    /// The element's attributes are now these.
    Configure(Box<Attributes>),
    /// A control sets one attribute, or removes it.
    Edit(Attribute, Option<String>),
    /// A deal field sets `heap-size` or `counters`. The text is the number as the field shows it.
    SetDealField(Attribute, String),
    Play(Move),
    /// One move of a stored game. On its own turns the computer chooses afresh, whatever was stored.
    PlayOrReply(Move),
    /// The pause before the computer's move is over.
    Reply,
    Undo,
    Redo,
    /// Plays the next move of the prepared line, after taking back any moves that left it.
    FollowLine,
    Restart,
    NewDeal,
    /// Starts free play under these rules, with the same opponent and the same look.
    PlayRules(String),
    /// Brings back the game that a player's action replaced.
    TakeBack,
    /// Goes back to the position after this many moves.
    Retry(usize),
    Hint,
    /// Shows a class this much of the analysis.
    Reveal(Reveal),
    /// The student's name, for `seed="ask"`.
    Name(String),
    ChooseStarter(Seat),
    /// Fills one of the exercise's entries.
    Enter(usize, String),
    Answer(Answer),
    GiveUp,
    /// Opens an exercise that was given up.
    Reopen,
    /// The board is now this problem of a set.
    Assign(Assignment),
    /// Carries on against the computer after an exercise, or from a prepared line.
    PlayOn,
    /// The solver's answer.
    Solved(Request, Vec<u32>),
}

#[derive(Clone, PartialEq, Debug)]
pub(crate) enum Event {
    Move {
        by: Seat,
        from: String,
        to: String,
    },
    Over {
        winner: Seat,
    },
    Answer {
        task: Task,
        /// This is `None` for an answer that only a teacher marks.
        correct: Option<bool>,
        attempts: u32,
        position: String,
    },
    GiveUp {
        task: Task,
        attempts: u32,
        position: String,
    },
    Error(Text),
    /// The element should set this attribute to this value, or remove it.
    Reflect(Attribute, Option<String>),
}

pub(crate) struct Session {
    /// The attributes as the page gave them. `attributes` holds those in force, in which each
    /// invalid one has been replaced.
    requested: Attributes,
    pub(super) attributes: Attributes,
    pub setup: Setup,
    pub setting_errors: Vec<SettingError>,
    /// What the set-up form last refused.
    pub form_error: Option<SettingError>,
    /// Stands in for the seed when none is set.
    pub(super) entropy: u32,
    pub(super) deals: u32,
    pub name: Option<String>,
    /// The start is provisional until the solver has judged the deal.
    pub dealing: bool,
    pub history: History,
    pub oracle: Oracle,
    pub exercise: Option<Exercise>,
    pub assignment: Option<Assignment>,
    /// How many stages of the hint are shown.
    pub hint: u8,
    pub revealed: Reveal,
    /// Counts changes to the game, so that a pause or a drag can tell that it is stale.
    pub revision: u32,
    /// The reply that completes a refutation, after the usual pause.
    scripted: Option<Move>,
    reply_due: bool,
    /// Whether the computer waits to be told to reply, so that a solved exercise or a prepared line
    /// can be studied.
    pub(super) reply_held: bool,
    /// An answer that waits for the solver.
    pub(super) unjudged: Option<Answer>,
    /// Counts the games that have begun.
    pub games: u32,
    /// How many earlier games each seat has won.
    earlier_wins: [u32; 4],
    /// The games that a player's actions have replaced, the latest last.
    replaced: Vec<games::Replaced>,
    /// Whether two people played the finished game, if the opponent has been changed since.
    pub(super) finished_by_two: Option<bool>,
    /// What the solver must answer before the game can go on.
    pub waiting_for: Option<Request>,
    events: Vec<Event>,
}

impl Session {
    /// Applies an action. One that does not fit the state does nothing.
    pub fn apply(&mut self, action: Action) -> Vec<Event> {
        match action {
            Action::Configure(attributes) => self.configure(*attributes),
            Action::Edit(attribute, value) => self.edit(attribute, value.as_deref()),
            Action::SetDealField(attribute, text) => match self.deal_field(attribute).read(&text) {
                Ok(value) => self.edit(attribute, Some(&value)),
                Err(error) => self.refuse(attribute, error),
            },
            Action::PlayOrReply(_) if self.awaits_reply() => self.reply_due = true,
            Action::Play(made) | Action::PlayOrReply(made) => _ = self.play(made),
            Action::Reply => self.reply_due = self.awaits_reply(),
            Action::Undo => self.seek(self.undo_target()),
            Action::Redo => self.seek(self.redo_target()),
            Action::Restart => {
                self.abandon_game();
                self.restart();
            }
            Action::NewDeal => {
                self.abandon_game();
                self.new_deal();
            }
            Action::FollowLine => self.follow_line(),
            Action::PlayRules(rules) => self.play_rules(&rules),
            Action::TakeBack => self.take_back(),
            Action::Retry(ply) if self.can_review() => self.seek(Some(ply)),
            Action::Hint if self.can_hint() => self.hint = (self.hint + 1).min(3),
            Action::Name(name) if self.awaits_name() && !name.is_empty() => {
                self.name = Some(name);
                self.begin();
            }
            Action::ChooseStarter(seat) => self.choose_starter(seat),
            Action::Enter(index, text) => self.enter(index, text),
            Action::Answer(answer) => self.answer(answer),
            Action::Reveal(step) if self.can_reveal() => self.revealed = step,
            Action::GiveUp => self.give_up(),
            Action::Reopen => self.reopen(),
            Action::Assign(assignment) => self.assign(assignment),
            Action::PlayOn => self.reply_held = false,
            Action::Solved(request, numbers) => self.oracle.learn(request, numbers),
            Action::Retry(_) | Action::Hint | Action::Reveal(_) | Action::Name(_) => {}
        }
        self.settle()
    }

    /// Plays the move that leads to the position in `text`.
    pub fn play_to(&mut self, text: &str) -> Result<Vec<Event>, InputError> {
        let from = if self.is_refuting() { self.history.start() } else { self.position() };
        if from.is_over() {
            return Err(InputError::GameOver);
        }
        let made = line::move_to(from, text, self.oracle.convention())?;
        if self.is_refuting() && self.answers_by_moving() {
            self.restart();
        }
        self.play(made)?;
        Ok(self.settle())
    }

    /// Continues any pending deal, answer or reply as far as it can without the solver, and returns
    /// the events so far.
    pub fn settle(&mut self) -> Vec<Event> {
        self.waiting_for = self.finish_deal().err();
        if !self.dealing {
            let for_the_task = self.prepare_task();
            let for_an_answer = self.judge().err();
            let for_a_reply = self.reply().err();
            let for_the_position = self.request_for_the_position();
            self.waiting_for = for_the_task.or(for_the_position).or(for_an_answer).or(for_a_reply);
        }
        std::mem::take(&mut self.events)
    }

    /// The solver starts on the position at once, so that it works while the player thinks, and so that the
    /// board can say when a position is too hard for it.
    fn request_for_the_position(&self) -> Option<Request> {
        request_in(self.oracle.has_values(self.history.start())).or_else(|| {
            match self.open_form() {
                Some(AnswerForm::Labels(Label::Outcome)) => {
                    request_in(self.oracle.lone_outcomes(&self.cells()))
                }
                Some(AnswerForm::Labels(Label::Value) | AnswerForm::Pattern(_)) => None,
                _ => request_in(self.oracle.outcome(self.position())),
            }
        })
    }

    /// Whether the deal, or the question itself, still waits for the solver.
    pub fn is_being_set_up(&self) -> bool {
        self.dealing
            || self.open_task().is_some_and(|task| request_in(task.prepare(self)).is_some())
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// The task, until it is solved or given up.
    pub fn open_task(&self) -> Option<Task> {
        self.exercise
            .as_ref()
            .filter(|exercise| exercise.state == ExerciseState::Open)
            .map(|exercise| exercise.task)
    }

    /// The way in which the open task is answered.
    pub fn open_form(&self) -> Option<AnswerForm> {
        self.open_task().map(|task| task.answer_form())
    }

    pub fn shows_overlay(&self) -> bool {
        (self.setup.show_grundy || self.revealed != Reveal::Nothing)
            && self.open_task().is_none()
            && self.has_values()
    }

    /// Whether the nim-sum of the values says who wins, if need be with Bouton's exception.
    pub fn is_decided_by_values(&self) -> bool {
        matches!(
            WinRule::of(self.position_that_sets_the_rule(), self.oracle.convention()),
            Some(WinRule::NimSum | WinRule::Bouton)
        )
    }

    /// The misère quotient by which the overlay explains the position, where the values cannot.
    pub fn quotient(&self) -> Option<Rc<Quotient>> {
        (!self.is_decided_by_values()).then(|| self.position_that_sets_the_rule().quotient())?
    }

    /// A finished position fits every rule, so it is explained by the rule of the game that led to it.
    fn position_that_sets_the_rule(&self) -> &Position {
        if self.position().is_over() { self.history.start() } else { self.position() }
    }

    /// False while the solver works out the Grundy values, which nothing may read until then.
    pub fn has_values(&self) -> bool {
        self.oracle.has_values(self.history.start()).is_ok()
    }

    /// Notes a change to the game, which cancels whatever was about to happen.
    fn note_change(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        self.hint = 0;
        self.revealed = Reveal::Nothing;
        self.reply_due = false;
        self.scripted = None;
        self.unjudged = None;
    }
}
