//! A class list, as a spreadsheet copies it or a learning platform exports it.

use super::{Decompose, Student};
use crate::{
    engine::syntax::fold,
    text::{Text, message},
};

const MOST_MEMBERS: usize = 5000;

/// The headings of columns that hold a name or a part of one, folded, in the site's four languages.
const NAME_HEADINGS: &[&str] = &[
    "name",
    "names",
    "full name",
    "fullname",
    "student",
    "students",
    "student name",
    "first name",
    "firstname",
    "given name",
    "forename",
    "last name",
    "lastname",
    "surname",
    "family name",
    "nombre",
    "nombre completo",
    "apellido",
    "apellidos",
    "apellido(s)",
    "estudiante",
    "nom",
    "nom de famille",
    "nom complet",
    "prenom",
    "eleve",
    "etudiant",
    "vorname",
    "nachname",
    "vollstandiger name",
];
/// Words that show a heading to be that of earlier marks. Importing those again could overwrite newer ones.
const MARK_WORDS: &[&str] = &["(", ":", "total", "score", "points", "grade", "downloaded"];

#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Member {
    /// The cells of the columns that say who this is, unchanged.
    pub cells: Vec<String>,
    pub name: String,
    /// The words of the name in alphabetical order: as they are spelt, and without their accents.
    words: [Vec<String>; 2],
}

impl Member {
    /// Tells this line from all others of the list.
    pub fn line(&self) -> String {
        self.cells.iter().filter(|cell| !cell.is_empty()).cloned().collect::<Vec<_>>().join(", ")
    }
}

#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct ClassList {
    /// It is empty if the list has no row of headings.
    pub headings: Vec<String>,
    /// Canvas has a row that says what each assignment is worth, and this is its first cell.
    pub points_possible: Option<String>,
    pub members: Vec<Member>,
}

/// Whether this looks like an id or an e-mail address, and not like a name.
fn is_an_id(text: &str) -> bool {
    text.contains(|sign: char| sign == '@' || sign.is_ascii_digit())
}

fn sorted_words(name: &str, decompose: Decompose) -> [Vec<String>; 2] {
    let spelling =
        Student::new(name, decompose).map(|student| student.spelling).unwrap_or_default();
    let spelt: Vec<String> = spelling.split(' ').map(String::from).collect();
    let plain =
        spelt.iter().filter_map(|word| Some(Student::new(word, decompose).ok()?.key)).collect();
    [spelt, plain].map(|mut words| {
        words.sort();
        words
    })
}

fn rows_of(text: &str) -> Vec<Vec<String>> {
    let text = text.trim_start_matches(['\u{feff}', '\r', '\n']);
    let first_line = text.lines().next().unwrap_or("");
    let separator = [b'\t', b';'].into_iter().find(|&sign| first_line.contains(char::from(sign)));
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator.unwrap_or(b','));
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.map(|record| record.iter().map(String::from).collect::<Vec<_>>());
    rows.filter(|row| row.iter().any(|cell| !cell.trim().is_empty()))
        .take(MOST_MEMBERS + 3)
        .collect()
}

impl ClassList {
    pub fn read(text: &str, decompose: Decompose) -> Result<Self, Text> {
        let mut rows = rows_of(text);
        let is_a_name = |heading: &str| NAME_HEADINGS.contains(&&*fold(heading).replace('_', " "));
        let has_headings = rows.first().is_some_and(|row| row.iter().any(|cell| is_a_name(cell)));
        // In a bare list of names such as "Lee, Ann", the comma does not part two columns.
        let is_surname_first = |row: &Vec<String>| {
            row.iter().skip(1).all(|cell| cell.starts_with(' '))
                && !row.iter().any(|cell| is_an_id(cell))
        };
        if !has_headings && rows.iter().all(is_surname_first) {
            rows = rows.iter().map(|row| vec![row.join(",")]).collect();
        }
        let headings = if has_headings { rows.remove(0) } else { Vec::new() };
        let width = rows.iter().map(Vec::len).max().unwrap_or(0).max(headings.len());
        let heading = |column: usize| headings.get(column).map_or("", String::as_str);
        let holds_marks = |&column: &usize| {
            !is_a_name(heading(column))
                && MARK_WORDS.iter().any(|word| fold(heading(column)).contains(word))
        };
        let kept: Vec<usize> = (0..width).filter(|column| !holds_marks(column)).collect();
        let mut list = Self::default();
        if has_headings {
            list.headings = kept.iter().map(|&column| heading(column).into()).collect();
        }
        for row in rows {
            let cell = |column: usize| row.get(column).cloned().unwrap_or_default();
            if fold(&cell(0)) == "points possible" {
                list.points_possible = Some(cell(0));
                continue;
            }
            // With no headings, any cell that does not look like an id or an address is part of the name.
            let is_of_the_name = |&column: &usize| match has_headings {
                true => is_a_name(heading(column)),
                false => width == 1 || !is_an_id(&cell(column)),
            };
            let name = (0..width).filter(is_of_the_name).map(cell).collect::<Vec<_>>().join(" ");
            let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
            let cells: Vec<String> = kept.iter().map(|&column| cell(column)).collect();
            if cells.iter().any(|cell| !cell.trim().is_empty()) {
                list.members.push(Member { cells, words: sorted_words(&name, decompose), name });
            }
        }
        if list.members.len() > MOST_MEMBERS {
            return Err(message!("marking.long-list", limit = MOST_MEMBERS));
        }
        Ok(list)
    }

    /// The one member with this id, address or name, whatever the order of its words. An exact spelling comes
    /// before one that differs in its accents, and a name that two members could have matches neither.
    pub fn find(
        &self,
        student: &str,
        full_name: Option<&str>,
        decompose: Decompose,
    ) -> Option<usize> {
        let words = sorted_words(full_name.unwrap_or(student), decompose);
        let has_the_id = |member: &Member| {
            member.cells.iter().any(|cell| cell.trim().eq_ignore_ascii_case(student))
        };
        let tests: [&dyn Fn(&Member) -> bool; 3] = [
            &|member| has_the_id(member) && (full_name.is_some() || is_an_id(student)),
            &|member| member.words[0] == words[0],
            &|member| member.words[1] == words[1],
        ];
        let passing = |test: &dyn Fn(&Member) -> bool| {
            (0..self.members.len()).filter(|&index| test(&self.members[index])).collect::<Vec<_>>()
        };
        let found = tests.into_iter().map(passing).find(|found| !found.is_empty())?;
        (found.len() == 1).then(|| found[0])
    }

    /// Whether this student's name is spelt just as that member's is.
    pub fn is_spelt_alike(&self, index: usize, student: &str, decompose: Decompose) -> bool {
        self.members[index].words[0] == sorted_words(student, decompose)[0]
    }
}
