//! `p-rule`: describe the P-positions of one heap by a condition on its size.

use super::{AnswerForm, Explainer, Feedback, InASet, Judgement, Label, Mark, OnPaper, TaskRules};
use crate::{
    engine::{
        Convention, Error, Outcome, Part, State,
        rules::{Condition, MisereRule},
        syntax,
    },
    play::{Answer, Attempt, Exercise, InputError, Session, Unknown, setup::Start},
    text::{Text, message},
};

/// The largest heap that is checked under misère play, and the same in a game that splits heaps and has no rule.
const LARGEST_MISERE: u32 = 1000;
const LARGEST_SEARCHED: u32 = 60;
/// How many P-positions the solution lists.
const LISTED: usize = 12;

pub(super) struct PRule;

fn heap(session: &Session, size: usize) -> Part {
    session.history.start().parts()[0].with(State::One(size as u32))
}

/// Whether each heap is P, from 0 to the largest that is checked.
fn p_heaps(session: &Session) -> Result<Vec<bool>, Unknown> {
    let rules = &session.history.start().parts()[0].rules;
    let heaps = rules.game().heaps().ok_or(Unknown::TooHard)?;
    if session.oracle.convention() == Convention::Normal {
        let largest = heaps.rules.largest_heap();
        session.oracle.has_values(&heap(session, largest as usize).alone())?;
        return Ok(heaps.values(largest)[..=largest as usize].iter().map(|&g| g == 0).collect());
    }
    let is_hard = heaps.can_split() && heaps.rules.misere_rule() == MisereRule::Unknown;
    let largest = if is_hard { LARGEST_SEARCHED } else { LARGEST_MISERE };
    let parts: Vec<Part> = (0..=largest as usize).map(|size| heap(session, size)).collect();
    let outcomes = session.oracle.lone_outcomes(&parts)?;
    let is_p: Vec<bool> = outcomes.iter().map(|&outcome| outcome == Outcome::P).collect();
    if is_p.is_empty() { Err(Unknown::TooHard) } else { Ok(is_p) }
}

/// Reads a condition, with a few phrases that students use. The error says why the text is not a condition on n.
fn read_rule(text: &str) -> Result<Condition, Text> {
    syntax::check_length(text).map_err(|error| error.message())?;
    let mut folded = syntax::fold(text)
        .replace("n is a multiple of", "n = 0 mod")
        .replace("multiples of", "n = 0 mod")
        .replace(" is in ", " in ");
    for word in ["even", "odd", "prime", "square"] {
        folded = folded.replace(&format!("n is {word}"), &format!("{word}(n)"));
    }
    if folded.is_empty() {
        return Err(message!("feedback.no-rule"));
    }
    let rule = Condition::read(&with_lists_of_residues(&folded)).map_err(|error: Error| {
        Text::sentences(&[error.message(), message!("feedback.no-rule")])
    })?;
    if rule.mentions_amount() { Err(message!("feedback.no-rule")) } else { Ok(rule) }
}

/// Turns `n ≡ 0 or 2 (mod 7)` into `n ≡ 0, 2 (mod 7)`. A bare number after "or" could mean nothing else.
fn with_lists_of_residues(text: &str) -> String {
    let mut pieces = text.split(" or ");
    let mut listed = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|sign: char| sign.is_ascii_digit());
        let is_a_residue =
            rest != piece && (rest.is_empty() || rest.trim_start().starts_with("(mod"));
        listed += if is_a_residue { ", " } else { " or " };
        listed += piece;
    }
    listed
}

fn first_counterexample(rule: &Condition, is_p: &[bool]) -> Option<usize> {
    (0..is_p.len()).find(|&size| rule.holds(size as u32, 0) != is_p[size])
}

/// A right answer of the form `n mod 7 in {0,2}`, if there is a short one.
fn by_remainders(is_p: &[bool]) -> Option<String> {
    let repeats_after = |&length: &usize| is_p[length..] == is_p[..is_p.len() - length];
    let length = (2..=is_p.len().min(200) / 4).find(repeats_after)?;
    let remainders: Vec<u32> = (0..length as u32).filter(|&size| is_p[size as usize]).collect();
    (!remainders.is_empty())
        .then(|| format!("n mod {length} in {{{}}}", syntax::join(&remainders, ",")))
}

impl TaskRules for PRule {
    fn name(&self) -> &'static str {
        "p-rule"
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::Pattern(Label::Outcome)
    }

    fn save_version(&self) -> u32 {
        3
    }

    fn check(&self, start: &Start) -> Result<(), InputError> {
        super::check_one_game_on_heaps(start)
    }

    fn prepare(&self, session: &Session) -> Result<Option<InputError>, Unknown> {
        p_heaps(session).map(|_| None)
    }

    fn question(&self, explainer: &Explainer) -> Text {
        let note = explainer.if_misere(message!("task.misere-outcomes"));
        let subject = super::what_n_means(explainer.session);
        Text::sentences(&[subject, message!("task.p-rule"), note, message!("task.table-helps")])
    }

    fn judge(
        &self,
        session: &Session,
        exercise: &Exercise,
        _: &Answer,
    ) -> Result<Judgement, Unknown> {
        let rule = match read_rule(exercise.entry(0)) {
            Ok(rule) => rule,
            Err(reason) => return Ok(Feedback::not_counted(reason).into()),
        };
        let is_p = p_heaps(session)?;
        let Some(size) = first_counterexample(&rule, &is_p) else {
            let largest = is_p.len() - 1;
            let words = move |_: &Explainer| message!("feedback.rule-holds", largest = largest);
            return Ok(Feedback::new(Mark::Right, words).into());
        };
        let key = if is_p[size] { "feedback.rule-misses" } else { "feedback.rule-takes" };
        let mut feedback = Feedback::wrong(move |Explainer { session, phrases }| {
            let reason = phrases.why_it_has_its_outcome(session, &heap(session, size));
            message!(key, heap = size, reason = reason)
        });
        feedback.wrong_cell = Some(size);
        feedback.counterexample = Some(heap(session, size).alone());
        Ok(feedback.into())
    }

    fn solution(&self, explainer: &Explainer) -> Result<Text, Unknown> {
        let is_p = p_heaps(explainer.session)?;
        let sizes = || (0..is_p.len()).filter(|&size| is_p[size]);
        let listed = match sizes().count() {
            0 => message!("list.none"),
            count => Text::some_of(sizes().take(LISTED).map(Text::from).collect(), count),
        };
        Ok(Text::sentences(&[
            message!("solution.p-heaps", largest = is_p.len() - 1, heaps = listed),
            by_remainders(&is_p).map(|rule| message!("solution.rule", rule = rule)).into(),
        ]))
    }
}

impl InASet for PRule {
    fn on_paper(&self, explainer: &Explainer) -> Result<OnPaper, Unknown> {
        let letter = |&is_p: &bool| Outcome::p_if(is_p).letter().into();
        Ok(OnPaper {
            question: self.question(explainer),
            answer: self.solution(explainer)?,
            labels: p_heaps(explainer.session)?.iter().map(letter).collect(),
            ..OnPaper::default()
        })
    }

    fn diagnose(&self, session: &Session, mistake: &Attempt) -> Result<Text, Unknown> {
        let is_p = p_heaps(session)?;
        let rule = read_rule(mistake.entry(0)).ok();
        let size = rule.and_then(|rule| first_counterexample(&rule, &is_p));
        Ok(size.map(|size| message!("mistake.rule", heap = size)).into())
    }
}
