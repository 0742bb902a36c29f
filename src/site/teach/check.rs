//! Finds out whether the set works, by dealing it to a student.

use std::{cell::Cell, rc::Rc, time::Duration};

use yew::{
    platform::{spawn_local, time::sleep},
    prelude::*,
};

use super::Host;
use crate::{
    play::homework::{Homework, Interruption, ProblemForm, Set, SolverNeed},
    text::{Text, message},
};

/// How long slow work waits after a keystroke, in case another follows.
pub(super) const TYPING: Duration = Duration::from_millis(250);

#[derive(Clone, PartialEq)]
pub(super) enum Check {
    Running,
    /// The set works. These are the attributes of the student's boards.
    Passed(Rc<[String]>),
    Failed(Text),
}

impl Check {
    /// Why the set cannot be given out or marked yet, if it cannot.
    pub fn obstacle(&self) -> Option<Text> {
        match self {
            Self::Running => Some(message!("teach.checking")),
            Self::Passed(_) => None,
            Self::Failed(reason) => Some(reason.clone()),
        }
    }
}

/// Runs `work` whenever `inputs` change. It is given a flag that is raised when its result is no longer wanted.
#[hook]
pub(super) fn use_background<Inputs, Work, Done>(inputs: Inputs, work: Work)
where
    Inputs: PartialEq + Clone + 'static,
    Work: FnOnce(Inputs, Rc<Cell<bool>>) -> Done + 'static,
    Done: Future<Output = ()> + 'static,
{
    use_effect_with(inputs, move |inputs| {
        let is_stale = Rc::new(Cell::new(false));
        spawn_local(work(inputs.clone(), is_stale.clone()));
        move || is_stale.set(true)
    });
}

#[hook]
pub(super) fn use_check(host: &Rc<dyn Host>, set: &Rc<Set>, student: String) -> Check {
    let latest = use_state(|| None::<(Rc<Set>, Check)>);
    let (host, report) = (host.clone(), latest.setter());
    use_background((set.clone(), student), move |(set, student), is_stale| async move {
        sleep(TYPING).await;
        if is_stale.get() {
            return;
        }
        let check = deal(&*host, &set, &student).await.map_or_else(Check::Failed, Check::Passed);
        if !is_stale.get() {
            report.set(Some((set, check)));
        }
    });
    latest
        .as_ref()
        .filter(|latest| latest.0 == *set)
        .map_or(Check::Running, |latest| latest.1.clone())
}

pub(super) async fn ask_solver(
    host: &dyn Host,
    homework: &mut Homework,
    need: SolverNeed,
) -> Result<(), Text> {
    let numbers = host.solve(&need.request).await?;
    homework.learn(need, numbers);
    Ok(())
}

async fn deal(host: &dyn Host, set: &Set, student: &str) -> Result<Rc<[String]>, Text> {
    if set.problems.is_empty() {
        return Err(message!("teach.empty"));
    }
    if let Some(index) =
        set.problems.iter().position(|problem| ProblemForm(&problem.attributes).error().is_some())
    {
        return Err(message!("teach.mend", number = index + 1));
    }
    let mut homework = Homework::new(set, host.decompose()).map_err(|error| error.message())?;
    let student = homework
        .student(student)
        .or_else(|_| homework.student("A student"))
        .map_err(|error| error.message())?;
    loop {
        match homework.deal(student.clone()) {
            Ok(dealt) => {
                return Ok((0..set.problems.len())
                    .map(|index| homework.board(&dealt, index).0)
                    .collect());
            }
            Err(Interruption::NeedsSolver(need)) => ask_solver(host, &mut homework, need).await?,
            Err(Interruption::Error(error)) => return Err(error.message()),
        }
    }
}
