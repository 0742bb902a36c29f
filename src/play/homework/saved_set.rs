//! What the teacher's browser keeps of one set: the set, the form in which it was given out, and their own marks.

use std::collections::BTreeMap;

use super::{HomeworkError, Joins, Set};
use crate::play::query;

const VERSION: u32 = 1;

/// What the teacher has typed about one student's answer to one problem.
#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct Adjustment {
    /// The mark that takes the place of the automatic one, unless it is blank.
    pub points: String,
    pub comment: String,
}

/// All that the teacher adds to the hand-ins. A student goes by the spelling that their row is filed under.
#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct TeachersMarks {
    pub joins: Joins,
    /// By the student, and the problem's id.
    pub adjustments: BTreeMap<(String, u32), Adjustment>,
    /// As it was pasted.
    pub class_list: String,
    /// For a student whose name is not on that list, the line of it that the teacher says is theirs.
    pub matches: BTreeMap<String, String>,
}

#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct SavedSet {
    pub set: Set,
    pub given_out: Option<Set>,
    pub marks: TeachersMarks,
    /// When it was last changed, in minutes since 1970.
    pub changed_at: u32,
}

impl SavedSet {
    pub fn write(&self) -> String {
        let mut text = String::new();
        let mut put = |name: &str, value: &str| query::append(&mut text, name, value);
        put("grundy-teach", &VERSION.to_string());
        put("changed", &self.changed_at.to_string());
        put("set", &self.set.to_query());
        if let Some(given_out) = &self.given_out {
            put("given-out", &given_out.to_query());
        }
        put("class", &self.marks.class_list);
        for (name, pairs) in [("same-as", &self.marks.joins.0), ("listed-as", &self.marks.matches)]
        {
            for (student, other) in pairs {
                put("student", student);
                put(name, other);
            }
        }
        for ((student, problem), adjustment) in &self.marks.adjustments {
            put("student", student);
            put("problem", &problem.to_string());
            put("points", &adjustment.points);
            put("comment", &adjustment.comment);
        }
        text
    }

    pub fn read(text: &str) -> Result<Self, HomeworkError> {
        let pairs = query::read(text);
        match query::number(&pairs, "grundy-teach") {
            Some(VERSION) => Self::from_pairs(pairs).ok_or(HomeworkError::DamagedSet),
            Some(1..) => Err(HomeworkError::NewerSet),
            _ => Err(HomeworkError::DamagedSet),
        }
    }

    fn from_pairs(pairs: Vec<(String, String)>) -> Option<Self> {
        let mut saved =
            Self { set: Set::from_query(query::value(&pairs, "set")?).ok()?, ..Self::default() };
        let mut student = String::new();
        let mut problem = 0;
        for (name, value) in pairs {
            let marks = &mut saved.marks;
            match name.as_str() {
                "changed" => saved.changed_at = value.parse().ok()?,
                "given-out" => saved.given_out = Some(Set::from_query(&value).ok()?),
                "class" => marks.class_list = value,
                "student" => student = value,
                "same-as" => _ = marks.joins.0.insert(student.clone(), value),
                "listed-as" => _ = marks.matches.insert(student.clone(), value),
                "problem" => problem = value.parse().ok()?,
                "points" => {
                    marks.adjustments.entry((student.clone(), problem)).or_default().points = value
                }
                "comment" => {
                    marks.adjustments.entry((student.clone(), problem)).or_default().comment = value
                }
                _ => {}
            }
        }
        Some(saved)
    }
}
