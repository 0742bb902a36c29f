//! The teacher's side of marking: class lists, their own marks, and the files that go out.

use super::*;
use crate::{
    play::homework::{
        class_list::ClassList,
        mark_sheet::{MarkSheet, match_rows},
        saved_set::{SavedSet, TeachersMarks},
    },
    text::Language,
};

fn book_of(homework: &mut Homework, mail: &str) -> Gradebook {
    let mut book = Gradebook::default();
    for found in find_hand_ins(mail).unwrap() {
        while let Err(need) = book.enter(homework, &found, &"mail".into()) {
            solve(homework, need);
        }
    }
    book
}

pub(super) fn with_a_sheet<T>(
    homework: &Homework,
    book: &Gradebook,
    marks: &TeachersMarks,
    read: impl Fn(&MarkSheet) -> T,
) -> T {
    let list = ClassList::read(&marks.class_list, decompose).unwrap();
    read(&MarkSheet::new(homework, book, &list, marks, &match_rows(homework, book, &list, marks)))
}

/// The lines of the CSV, when these students have solved the one problem.
fn csv_for(class_list: &str, names: &[&str]) -> Vec<String> {
    let mut homework = homework(&["game=nim&task=outcome&points=2"]);
    let mail: String =
        names.iter().map(|name| write_hand_in(&solved(&mut homework, name).work)).collect();
    let book = book_of(&mut homework, &mail);
    let marks = TeachersMarks { class_list: class_list.into(), ..TeachersMarks::default() };
    let csv = with_a_sheet(&homework, &book, &marks, |sheet| {
        sheet.csv("Week 1", ',', &Language::default())
    });
    csv.trim_start_matches('\u{feff}').lines().map(|line| line.replace('"', "")).collect()
}

#[test]
fn a_moodle_export_keeps_its_id_columns_and_shows_who_is_missing() {
    let list = "\u{feff}\"First name\",\"Last name\",\"ID number\",\"Email address\",\"Course total (Real)\"\r\n\
        José,Díaz,007,j@example.org,55\r\nMei,Li,008,m@example.org,-\r\n";
    let lines = csv_for(list, &["díaz jose", "Someone Else"]);
    assert!(
        lines[0].starts_with("First name,Last name,ID number,Email address,Week 1"),
        "{lines:?}"
    );
    assert!(lines[1].starts_with("José,Díaz,007,j@example.org,2,100,"), "{lines:?}");
    assert!(lines[2].starts_with("Mei,Li,008,m@example.org,,,"), "{lines:?}");
    assert!(lines[3].starts_with("Someone Else,,,,2,100,") && lines.len() == 4, "{lines:?}");
}

#[test]
fn a_canvas_export_keeps_its_row_of_possible_points() {
    let list = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)\n    Points Possible,,,,,10\n\"Li, Mei\",41,s8,mli,A,7\n";
    let lines = csv_for(list, &["Mei Li"]);
    assert!(lines[1].starts_with("    Points Possible,,,,,2,"), "{lines:?}");
    assert!(lines[2].starts_with("Li, Mei,41,s8,mli,A,2,100,"), "{lines:?}");
}

#[test]
fn a_bare_list_of_names_with_the_surname_first_stays_one_column() {
    let lines = csv_for("Li, Mei\nRoe, Ada\nPlato", &["Mei Li"]);
    assert!(lines[0].starts_with("Student,Week 1"), "{lines:?}");
    assert!(lines[1].starts_with("Li, Mei,2,100,"), "{lines:?}");
}

#[test]
fn a_list_reads_alike_however_a_spreadsheet_gives_it() {
    for text in [
        "Mei Li\nAda Roe",
        "Li\tMei\t8\r\nRoe\tAda\t9\r\n\r\n",
        "Nom;Prénom\nLi;Mei\nRoe;Ada",
        "Li, Mei\nRoe, Ada\n",
    ] {
        let list = ClassList::read(text, decompose).unwrap();
        let found = ["ADA ROE", "li mei", "Ada"].map(|name| list.find(name, None, decompose));
        assert_eq!(found, [Some(1), Some(0), None], "{text}");
    }
    assert_eq!(
        ClassList::read("Mei Li\nLi Mei", decompose).unwrap().find("Mei Li", None, decompose),
        None
    );
}

#[test]
fn the_teacher_s_stored_marks_go_out_in_the_csv_and_the_feedback_sheet() {
    let text = include_str!("../../../../tests/data/teach-v1.txt").trim();
    let saved = SavedSet::read(text).unwrap();
    assert_eq!(saved.write(), text);
    assert_eq!(SavedSet::read(&text.replace("teach=1", "teach=2")), Err(HomeworkError::NewerSet));
    let mut homework = Homework::new(&saved.set, decompose).unwrap();
    let book =
        book_of(&mut homework, include_str!("../../../../tests/data/hand-in-v1-work-v2.txt"));
    with_a_sheet(&homework, &book, &saved.marks, |sheet| {
        let csv = sheet.csv("Week 1", ';', &Language::default());
        assert!(
            csv.contains("\"Zoé\";\"17\";12,5;93;") && csv.contains("Say why a & b pair."),
            "{csv}"
        );
        let row = sheet.lines[0].row.unwrap();
        let feedback = sheet.feedback_sheet("Week 1", "Zoé".into(), row, &Language::default());
        assert_eq!(feedback.heading, "Week 1 · Zoé · 12.5 of 13.5 points");
        let details: String = feedback.problems.iter().map(|problem| &*problem.details).collect();
        for words in ["Wrong: 99", "What went wrong: gave too high a value.", "Say why a & b pair."]
        {
            assert!(details.contains(words), "{details}");
        }
        let (mistake, students) = sheet.summary(0).commonest_mistake.unwrap();
        assert_eq!((mistake.to_string().as_str(), students), ("gave too high a value", 1));
    });
}

#[test]
fn the_notes_point_out_a_draft_to_mark_and_work_on_a_problem_that_has_changed() {
    let keyed = |first| {
        Homework::new(&Set { key: "k".into(), ..set(&[first, "task=written&key=b"]) }, decompose)
            .unwrap()
    };
    let mut before = keyed("game=nim&task=outcome&key=a");
    let mut dealt = deal(&mut before, "Ada");
    work_on(&before, &mut dealt, 0, answer);
    work_on(&before, &mut dealt, 1, |session| {
        drop(act(session, Action::Enter(0, "Never submitted".into())))
    });
    let mut after = keyed("game=kayles&task=outcome&key=a");
    let book = book_of(&mut after, &write_hand_in(&dealt.work));
    let notes = with_a_sheet(&after, &book, &TeachersMarks::default(), |sheet| {
        sheet.notes(&sheet.lines[0]).to_string()
    });
    assert!(notes.starts_with("Not marked yet: problem 2. Has work on a problem"), "{notes}");
}
