mod class_marks;
mod credit;
mod editing;
mod gradebook;
mod hosts;
mod session;

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::{
    engine::{Convention, Job, Outcome, Sequence, analyze, limits, rules::GAMES},
    play::{
        Action, Answer, Attributes, Seat, Session, Task,
        tests::{act, open, play},
    },
};

/// As much of NFKD as these tests need.
fn decompose(text: &str) -> String {
    text.replace('é', "e\u{301}").replace('É', "E\u{301}")
}

fn set(problems: &[&str]) -> Set {
    Set {
        name: "Week 1".into(),
        problems: problems.iter().map(|query| Attributes::from_query(query).into()).collect(),
        ..Set::default()
    }
}

fn homework(problems: &[&str]) -> Homework {
    Homework::new(&set(problems), decompose).unwrap()
}

fn solve(homework: &mut Homework, need: SolverNeed) {
    let mut job = Job::new(&need.request, limits::SEARCH_BYTES).unwrap();
    while job.advance(1000) == Ok(false) {}
    homework.learn(need, job.answer());
}

fn with_the_solver<T>(
    homework: &mut Homework,
    call: impl Fn(&mut Homework) -> Result<T, Interruption>,
) -> Result<T, HomeworkError> {
    loop {
        match call(homework) {
            Err(Interruption::NeedsSolver(need)) => solve(homework, need),
            Err(Interruption::Error(refusal)) => return Err(refusal),
            Ok(value) => return Ok(value),
        }
    }
}

fn deal(homework: &mut Homework, name: &str) -> DealtSet {
    with_the_solver(homework, |homework| homework.deal(homework.student(name)?)).unwrap()
}

fn board(homework: &Homework, dealt: &DealtSet, index: usize) -> Session {
    let (setup, saved) = homework.board(dealt, index);
    open_problem(
        homework.problems()[index].assignment_for(&dealt.work.records[index]),
        &setup,
        &saved,
    )
}

fn open_problem(assignment: Assignment, setup: &str, saved: &str) -> Session {
    let mut session = open(setup);
    session.load(saved).unwrap();
    act(&mut session, Action::Assign(assignment));
    session
}

fn wins(session: &Session) -> Vec<String> {
    let verdict = analyze(session.position(), session.setup.start_settings.convention).unwrap();
    verdict.winning_moves.iter().map(|&win| session.position().after(win).to_string()).collect()
}

/// Answers rightly, as a student would on the board.
fn answer(session: &mut Session) {
    let convention = session.setup.start_settings.convention;
    let outcome = |position: &Position| analyze(position, convention).unwrap().outcome;
    let (start, task) = (session.position().clone(), session.open_task().unwrap().name());
    let entries: Vec<String> = match task {
        "grundy-value" => vec![format!(" {}. ", start.grundy())],
        "nim-sum" => vec![start.parts().iter().fold(0, |sum, part| sum ^ part.heap()).to_string()],
        "written" => vec!["Copy each move in the other heap.".into()],
        "period" => {
            let mut sequence = Sequence::new(&start.parts()[0].rules, 2000).unwrap();
            sequence.advance(2000);
            vec![sequence.period().unwrap().length.to_string()]
        }
        "p-rule" => {
            let is_p = |heap: &u32| {
                outcome(&start.parts()[0].lone((*heap, 0)).unwrap().alone()) == Outcome::P
            };
            let length =
                (1..=30).find(|length| (0..60).all(|heap| is_p(&heap) == is_p(&(heap + length))));
            let listed = |count| {
                crate::engine::syntax::join(&(0..count).filter(is_p).collect::<Vec<_>>(), ",")
            };
            vec![length.map_or(format!("n in {{{}}}", listed(60)), |length| {
                format!("n mod {length} in {{{}}}", listed(length))
            })]
        }
        "label-values" => session.cells().iter().map(|cell| cell.grundy().to_string()).collect(),
        "label-outcomes" => {
            session.cells().iter().map(|cell| outcome(&cell.alone()).letter().into()).collect()
        }
        "outcome" => {
            return drop(act(session, Action::Answer(Answer::Outcome(outcome(&start)))));
        }
        "win" => {
            act(
                session,
                Action::ChooseStarter(if outcome(&start) == Outcome::N {
                    Seat::You
                } else {
                    Seat::Computer
                }),
            );
            while session.winner().is_none() {
                if session.awaits_reply() {
                    act(session, Action::Reply)
                } else {
                    play(session, &wins(session)[0])
                };
            }
            return;
        }
        _ => {
            for win in
                wins(session).iter().take(if task == "winning-move" { 1 } else { usize::MAX })
            {
                play(session, win);
            }
            return drop(act(session, Action::Answer(Answer::NoMore)));
        }
    };
    for (index, entry) in entries.into_iter().enumerate() {
        act(session, Action::Enter(index, entry));
    }
    act(session, Action::Answer(Answer::Entries));
}

fn work_on(homework: &Homework, dealt: &mut DealtSet, index: usize, work: impl Fn(&mut Session)) {
    let mut session = board(homework, dealt, index);
    work(&mut session);
    dealt.work.records[index] = homework.record_after(dealt, index, &session.save()).unwrap();
}

fn solved(homework: &mut Homework, name: &str) -> DealtSet {
    let mut dealt = deal(homework, name);
    (0..dealt.starts.len()).for_each(|index| work_on(homework, &mut dealt, index, answer));
    dealt
}

fn mark(homework: &mut Homework, text: &str) -> Result<Vec<State>, HomeworkError> {
    let marked = with_the_solver(homework, |homework| homework.mark_one(text))?;
    Ok(marked.dealt.work.records.iter().map(|record| record.state).collect())
}

fn class(size: usize) -> impl Iterator<Item = String> {
    (0..size).map(|number| format!("Student {number}"))
}

/// A problem for each task that is marked automatically.
fn every_task() -> Vec<String> {
    let marked = Task::all().filter(|task| !task.is_an_essay());
    marked.map(|task| format!("game=scoring(3)&heap-size=9&task={}", task.name())).collect()
}

fn of_every_task() -> Homework {
    homework(&every_task().iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn a_name_gives_the_same_problems_however_it_is_typed_and_other_names_give_others() {
    let mut homework = homework(&["game=nim&task=outcome"; 3]);
    let starts = deal(&mut homework, "José O’Strauß-Øby").starts;
    for name in
        ["  JOSÉ  o'strauss øby ", "jose\u{301}\u{a0}Oʼstrauss\u{200b}oby", "JoseOStraussOby"]
    {
        assert_eq!(deal(&mut homework, name).starts, starts, "{name}");
    }
    let distinct: BTreeSet<String> =
        class(50).map(|name| format!("{:?}", deal(&mut homework, &name).starts)).collect();
    assert_eq!(distinct.len(), 50);
    assert_eq!(homework.student(" - "), Err(HomeworkError::BlankName));
    assert_eq!(homework.student(&"x".repeat(101)), Err(HomeworkError::LongName));
}

#[test]
fn a_students_problems_all_differ_and_their_outcomes_are_independent() {
    let mut problems = vec!["game=nim&counters=2&heap-size=7&task=outcome"; 4];
    problems.push("position=nim 2 2&task=outcome");
    let (mut homework, mut patterns) = (homework(&problems), BTreeMap::<_, u32>::new());
    for name in class(800) {
        let starts = deal(&mut homework, &name).starts;
        let sorted = |start: &Position| start.values().into_iter().collect::<BTreeSet<_>>();
        assert_eq!(starts.iter().map(sorted).collect::<BTreeSet<_>>().len(), 5, "{name}");
        *patterns
            .entry(starts[..4].iter().map(|start| start.grundy() == 0).collect::<Vec<_>>())
            .or_default() += 1;
    }
    assert!(
        patterns.len() == 16 && patterns.values().all(|count| (25..=80).contains(count)),
        "{patterns:?}"
    );
}

/// An answer that is too often right is worth a guess, and one that is too seldom right can be ruled out.
#[test]
fn no_guess_pays() {
    const STUDENTS: usize = 600;
    // A quarter, give or take three standard deviations.
    let about_a_quarter = STUDENTS / 4 - 32..=STUDENTS / 4 + 32;
    for (game, distinct_values) in [
        ("scoring", 4),
        ("nim", 16),
        ("kayles", 8),
        ("subtraction(1,3,4)", 4),
        ("lasker", 16),
        ("turtles", 15),
        ("wythoff", 16),
    ] {
        let mut homework = homework(&[
            &format!("game={game}&task=grundy-value"),
            &format!("game={game}&task=winning-move"),
        ]);
        let (mut values, mut none) = (BTreeMap::<_, usize>::new(), 0);
        for name in class(STUDENTS) {
            let starts = deal(&mut homework, &name).starts;
            *values.entry(starts[0].grundy()).or_default() += 1;
            none += usize::from(starts[1].grundy() == 0);
        }
        assert!(about_a_quarter.contains(&none), "{game}: {none} have no winning move");
        assert_eq!(values.len(), distinct_values, "{game}: {values:?}");
        let even_share = STUDENTS / distinct_values;
        let fair = even_share / 2..=(2 * even_share).min(*about_a_quarter.end());
        assert!(values.values().all(|count| fair.contains(count)), "{game}: {values:?}");
    }
}

#[test]
fn every_task_in_every_game_is_answered_stored_restored_and_marked() {
    let rules = GAMES.iter().map(|game| {
        game.example.map_or(game.name.into(), |example| format!("{}({example})", game.name))
    });
    for game in
        rules.chain(["dawson&misere".into(), "nim%2Bkayles".into(), "scoring&max-step=none".into()])
    {
        // A rule and a period can be asked for in some games only.
        let has_patterns = ["scoring", "subtraction"].iter().any(|name| game.starts_with(name))
            && !game.contains("none");
        for task in Task::names()
            .into_iter()
            .filter(|task| has_patterns || !["p-rule", "period"].contains(task))
        {
            let query = format!("game={game}&task={task}&heap-size=6&counters=2");
            let mut homework = match Homework::new(&set(&[&query]), decompose) {
                Err(HomeworkError::Setting(..))
                    if task.starts_with("label") || task == "nim-sum" =>
                {
                    continue;
                }
                homework => homework.unwrap(),
            };
            let work = solved(&mut homework, "Sam").work;
            let mut again = deal(&mut homework, "sam");
            again.work.merge(homework.read_work(&work.write()).unwrap());
            let is_an_essay = task == "written";
            assert_eq!(board(&homework, &again, 0).open_task().is_some(), is_an_essay, "{query}");
            assert_eq!(
                mark(&mut homework, &write_hand_in(&again.work)),
                Ok(vec![if is_an_essay { State::Submitted } else { State::Solved }]),
                "{query}"
            );
        }
    }
}

#[test]
fn attempts_and_give_ups_close_a_problem_for_good() {
    let mut homework = homework(&[
        "position=nim 1 2&task=grundy-value",
        "position=nim 1 2&task=outcome",
        "game=nim&task=win",
    ]);
    let mut dealt = deal(&mut homework, "Sam");
    let fresh = homework.board(&dealt, 0).1;
    for (guess, state) in [("7", State::Open), ("8", State::Open), ("9", State::Failed)] {
        work_on(&homework, &mut dealt, 0, |session| {
            act(session, Action::Enter(0, guess.into()));
            // The second press costs nothing.
            act(session, Action::Answer(Answer::Entries));
            act(session, Action::Answer(Answer::Entries));
        });
        assert_eq!(dealt.work.records[0].state, state);
        assert_eq!(homework.record_after(&dealt, 0, &fresh), None);
    }
    work_on(&homework, &mut dealt, 1, |session| {
        drop(act(session, Action::Answer(Answer::Outcome(Outcome::P))))
    });
    work_on(&homework, &mut dealt, 2, |session| drop(act(session, Action::GiveUp)));
    work_on(&homework, &mut dealt, 2, |session| drop(act(session, Action::Reopen)));
    assert_eq!(
        mark(&mut homework, &write_hand_in(&dealt.work)),
        Ok(vec![State::Failed, State::Failed, State::GivenUp])
    );
}

#[test]
fn a_board_with_another_question_is_not_believed() {
    let mut homework = homework(&["game=nim&task=outcome"]);
    let dealt = deal(&mut homework, "Sam");
    let setup = homework.board(&dealt, 0).0;
    for change in ["position=nim 1", "misere", "task=winning-move"] {
        let mut session = open(&format!("{setup}&{change}"));
        answer(&mut session);
        assert_eq!(homework.record_after(&dealt, 0, &session.save()), None, "{change}");
    }
}

#[test]
fn marking_trusts_no_claim() {
    let mut homework = of_every_task();
    let mut forged = deal(&mut homework, "Sam").work;
    forged.records.fill(Record { state: State::Solved, attempts: 1, ..Record::default() });
    assert_eq!(mark(&mut homework, &write_hand_in(&forged)), Ok(vec![State::Failed; 10]));

    let mut late = solved(&mut homework, "Sam").work;
    late.records[2].attempts = 2;
    // No set has ever allowed a second attempt at "P or N?".
    assert_eq!(mark(&mut homework, &write_hand_in(&late)).unwrap()[2], State::Failed);

    // The computer would not have left the last token.
    let mut homework = self::homework(&["position=nim 3&task=win"]);
    let mut rigged = deal(&mut homework, "Sam").work;
    let moves = crate::play::save::read_moves("0.1.0.0.0.0").unwrap();
    rigged.records[0] = Record {
        state: State::Solved,
        attempts: 1,
        starter: Some(Seat::Computer),
        moves,
        ..Record::default()
    };
    assert_eq!(mark(&mut homework, &write_hand_in(&rigged)), Ok(vec![State::Failed]));
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    text.chars()
        .collect::<Vec<_>>()
        .chunks(width)
        .map(String::from_iter)
        .collect::<Vec<_>>()
        .join(between)
}

#[test]
fn a_hand_in_survives_e_mail_and_any_change_to_it_is_noticed() {
    let mut homework = of_every_task();
    let code = write_hand_in(&solved(&mut homework, "Zoé").work);
    let right = Ok(vec![State::Solved; 10]);
    for between in ["\n", "\r\n> ", "\n> > ", "=\r\n", "=20\n", "<br>\n&gt; ", "\u{a0}\u{200b}"] {
        for width in [5, 23, 76] {
            let mail = format!("Hello [again],\n{}\nThanks: Z", wrapped(&code, width, between));
            assert_eq!(mark(&mut homework, &mail), right, "{mail}");
        }
    }
    assert_eq!(mark(&mut homework, &code.to_lowercase().replace('-', "–")), right);
    for (at, _) in code.char_indices().skip("[GRUNDY-1:".len()).filter(|sign| sign.1 != ' ') {
        let cut = format!("{}{}", &code[..at], &code[at + 1..]);
        assert!(mark(&mut homework, &cut).is_err(), "{cut}");
    }
    assert_eq!(mark(&mut homework, &code.replace("-1:", "-2:")), Err(HomeworkError::Newer));
    assert_eq!(mark(&mut homework, &code[20..]), Err(HomeworkError::Damaged));
    assert_eq!(mark(&mut homework, "Dear teacher"), Err(HomeworkError::NoHandIn));
    assert_eq!(mark(&mut self::homework(&["task=win"; 10]), &code), Err(HomeworkError::Foreign));
}

#[test]
fn a_class_is_marked_and_each_bad_hand_in_is_named() {
    let mut homework = homework(&["game=nim&task=outcome", "game=nim&task=grundy-value"]);
    let mut hand_in = |name| write_hand_in(&solved(&mut homework, name).work);
    let (formula, damaged) = (hand_in("=SUM(1;\"2\")"), hand_in("Cut Short"));
    let (ada, fresh_start) = (hand_in("Ada"), hand_in("BÉA"));
    let mut given_up = deal(&mut homework, "Béa");
    work_on(&homework, &mut given_up, 0, |session| drop(act(session, Action::GiveUp)));
    let foreign = write_hand_in(&solved(&mut self::homework(&["task=outcome"]), "Elsewhere").work);
    let mail = [
        &ada,
        &damaged[..damaged.len() - 20],
        &formula,
        &foreign,
        &write_hand_in(&given_up.work),
        &fresh_start,
        &ada,
    ];
    let mut book = Gradebook::default();
    for found in find_hand_ins(&mail.join("\n")).unwrap() {
        book.enter(&mut homework, &found, &"mail".into()).unwrap();
    }
    let refused: Vec<String> = book.refused.iter().map(ToString::to_string).collect();
    assert!(refused[0].starts_with("Cut Short (mail, line 2): The work is damaged"), "{refused:?}");
    assert!(
        refused[1].starts_with("Elsewhere (mail, line 4): The work is for another set"),
        "{refused:?}"
    );
    let csv = class_marks::with_a_sheet(&homework, &book, &Default::default(), |sheet| {
        sheet.csv("", ',', &Default::default())
    });
    let lines: Vec<&str> = csv.split("\r\n").collect();
    assert!(lines[0].starts_with("\u{feff}\"Student\",\"Score (%)\""));
    assert_eq!(lines[1], "\"Ada\",100,2,1,1,1,1,\"Repeated (mail, line 7), and counted once.\"");
    assert!(
        lines[2].starts_with("\"Béa\",50,1,0,1,0,1,\"Handed in again after a fresh start"),
        "{csv}"
    );
    assert_eq!(lines[3..], ["\"'=SUM(1;\"\"2\"\")\",100,2,1,1,1,1,\"\"", ""]);
}

#[test]
fn the_largest_set_fits_scorm_with_its_states_and_attempts() {
    let mut homework = homework(&["game=nim&heap-size=200&task=label-values"; MOST_PROBLEMS]);
    let mut dealt = deal(&mut homework, &"𠀀".repeat(100));
    work_on(&homework, &mut dealt, 0, answer);
    let record = dealt.work.records[0].clone();
    dealt.work.records.fill(record);
    let brief = dealt.work.within(4096).write();
    assert!(brief.len() <= 4096 && dealt.work.write().len() > 4096);
    assert_eq!(homework.read_work(&brief).unwrap().score(), 1.0);
}

#[test]
fn a_bad_set_is_refused_with_its_cause() {
    let refusal = |set: Set| Homework::new(&set, decompose).err().unwrap().to_string();
    assert!(refusal(set(&[])).contains("no problems"));
    assert!(refusal(set(&["task=win"; 51])).contains("The limit is 50"));
    assert!(
        refusal(set(&["task=win", "task=win&position=nim 3 five"]))
            .starts_with("Problem 2: position: ")
    );
    assert!(
        refusal(Set { attempts: "0".into(), ..set(&["task=win"]) }).starts_with("attempts: “0”")
    );
    let link = set(&["task=win&game=nim", "task=outcome"]).to_query();
    assert!(
        (0..link.len()).all(|end| Set::from_query(&link[..end]) == Err(HomeworkError::DamagedSet))
    );
    assert_eq!(Set::from_query(&link.replace("set=1", "set=3")), Err(HomeworkError::NewerSet));
    assert_eq!(
        Set::from_query(&format!("?{}).&utm_source=x", link.replace('&', "&amp;"))),
        Set::from_query(&link)
    );
}

#[test]
fn a_game_that_cannot_be_won_is_refused_and_never_dealt() {
    for query in ["position=nim 2 2&first=you", "game=nim&counters=1&first=computer"] {
        let mut homework = homework(&["task=outcome", &format!("task=win&{query}")]);
        let dealt =
            with_the_solver(&mut homework, |homework| homework.deal(homework.student("Sam")?));
        assert_eq!(dealt.err(), Some(HomeworkError::Unwinnable(2)), "{query}");
    }
    let mut homework = homework(&["task=win&game=nim&counters=2&heap-size=3&first=computer"; 5]);
    for name in class(20) {
        assert!(
            deal(&mut homework, &name).starts.iter().all(|start| start.grundy() == 0),
            "{name}"
        );
    }
}

#[test]
fn a_set_can_withhold_its_answers() {
    for (reveal, is_shown) in [("", true), ("closed", true), (" Never", false)] {
        let set = Set {
            reveal: reveal.into(),
            ..set(&["position=nim 1 2&task=grundy-value&show-grundy"])
        };
        let mut homework = Homework::new(&set, decompose).unwrap();
        let mut dealt = deal(&mut homework, "Sam");
        work_on(&homework, &mut dealt, 0, |session| {
            act(session, Action::GiveUp);
            assert_eq!(session.shows_overlay(), is_shown, "{reveal}");
        });
        assert_eq!(board(&homework, &dealt, 0).shows_overlay(), is_shown, "{reveal}");
    }
    let unknown = Set { reveal: "later".into(), ..set(&["task=win"]) };
    assert_eq!(
        Homework::new(&unknown, decompose).err(),
        Some(HomeworkError::Reveal("later".into()))
    );
}

#[test]
fn the_optional_fields_of_a_link_and_of_work_are_read() {
    let link = include_str!("../../../../tests/data/set-v1-prose.txt").trim();
    let set = Set::from_query(link).unwrap();
    assert_eq!([&set.reveal, &set.problems[1].prose, &set.outro], ["never", "Now two.", "Done."]);
    assert_eq!(set.to_query(), link);
    let text = include_str!("../../../../tests/data/work-v1-platform.txt").trim();
    let work = Work::read(text).unwrap();
    let [typed, abridged] = &work.records[..] else { panic!("{work:?}") };
    assert!(typed.was_checked && typed.edits == 4 && abridged.is_abridged);
    assert_eq!((work.author().as_str(), work.write().as_str()), ("Doe, Jo (s17)", text));
}

#[test]
fn a_set_is_the_same_however_it_is_spelt_and_another_if_a_question_changes() {
    let print = |query| homework(&[query]).fingerprint;
    let plain = print("position=nim 3 4&task=outcome");
    assert_eq!(print("position=Nim (3, 4)&task=Outcome&theme=dark&explain=sum"), plain);
    for other in [
        "position=nim 3 5&task=outcome",
        "position=nim 3 4&task=win",
        "position=nim 3 4&task=outcome&misere",
    ] {
        assert_ne!(print(other), plain, "{other}");
    }
}

#[test]
fn what_version_1_stored_still_opens_deals_and_marks() {
    let mut homework = Homework::new(
        &Set::from_query(include_str!("../../../../tests/data/set-v1.txt")).unwrap(),
        decompose,
    )
    .unwrap();
    let work =
        homework.read_work(include_str!("../../../../tests/data/work-v1.txt").trim()).unwrap();
    let states: Vec<State> = work.records.iter().map(|record| record.state).collect();
    assert_eq!(
        (work.student.as_str(), work.solved(), &states[9..]),
        ("Zoé", 9, &[State::GivenUp, State::Open][..])
    );
    assert_eq!(
        mark(&mut homework, include_str!("../../../../tests/data/hand-in-v1.txt")),
        Ok(states)
    );
    for line in include_str!("../../../../tests/data/deals-v1.tsv").lines() {
        let (name, starts) = line.split_once('\t').unwrap();
        let dealt: Vec<String> =
            deal(&mut homework, name).starts.iter().map(Position::to_string).collect();
        assert_eq!(dealt.join("\t"), starts);
    }
    let misere = deal(&mut homework, "Zoé").starts[7].clone();
    assert_eq!(
        analyze(&misere, Convention::Misere).unwrap().outcome.letter(),
        work.records[7].entries[0]
    );
}
