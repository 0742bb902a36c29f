//! A ready-made set for each lesson of the course, in the lessons' order.

use crate::{
    play::{Attribute, Attributes},
    text::{Text, message},
};

#[derive(PartialEq, Debug)]
pub(crate) struct ReadyMade {
    /// The lesson's word in the keys of its messages.
    lesson: &'static str,
    /// Keeps the boards' feedback to what the lesson has taught.
    explain: Option<&'static str>,
    problems: &'static [&'static str],
}

impl ReadyMade {
    pub fn title_key(&self) -> String {
        format!("lesson.{}", self.lesson)
    }

    /// The key of the question that its written problem asks.
    pub fn question_key(&self) -> String {
        format!("lesson.{}.question", self.lesson)
    }

    pub fn title(&self) -> Text {
        message!(self.title_key())
    }

    /// `question` is what [`ReadyMade::question_key`] gives in the students' language.
    pub fn problems(&self, question: &str) -> impl Iterator<Item = Attributes> {
        self.problems.iter().map(move |query| {
            let mut problem = Attributes::from_query(query);
            problem.set(Attribute::Explain, self.explain);
            if problem.get(Attribute::Task) == Some("written") {
                problem.set(Attribute::Question, Some(question));
                problem.set(Attribute::Points, Some("2"));
            }
            problem
        })
    }
}

pub(crate) const READY_MADE: &[ReadyMade] = &[
    ReadyMade {
        lesson: "positions",
        explain: Some("outcomes why"),
        problems: &[
            "task=label-outcomes&game=scoring(1+of+2-5)&counters=1&heap-size=13",
            "task=outcome&game=scoring(3)&counters=1&heap-size=20",
            "task=winning-move&game=scoring(4)&counters=1&heap-size=20",
            "task=win&game=scoring(3)&counters=1&heap-size=14",
            "task=p-rule&game=scoring(1+of+3-7)",
            "task=written&position=scoring(3)+12",
        ],
    },
    ReadyMade {
        lesson: "copying",
        explain: Some("outcomes why"),
        problems: &[
            "task=outcome&game=scoring&max-step=none&counters=2&heap-size=10",
            "task=winning-move&game=scoring&max-step=none&counters=2&heap-size=10",
            "task=winning-move&game=scoring&max-step=none&counters=2&heap-size=10",
            "task=win&game=scoring&max-step=none&counters=2&heap-size=10",
            "task=written&position=scoring+6+6&max-step=none",
        ],
    },
    ReadyMade {
        lesson: "nim",
        explain: Some("outcomes sum why"),
        problems: &[
            "task=nim-sum&game=nim&counters=3&heap-size=32",
            "task=outcome&game=nim&counters=3&heap-size=16",
            "task=winning-move&game=nim&counters=3&heap-size=16",
            "task=all-winning-moves&game=nim&counters=4&heap-size=16",
            "task=written&position=nim+3+5+6",
        ],
    },
    ReadyMade {
        lesson: "mex",
        explain: Some("outcomes values why mex"),
        problems: &[
            "task=label-values&game=subtraction(3+of+1-5)&counters=1&heap-size=10",
            "task=label-values&game=scoring(1+of+3-6)&counters=1&heap-size=13",
            "task=grundy-value&game=subtraction(1,3,4)&counters=1&heap-size=14",
            "task=winning-move&game=subtraction(1,4)&counters=1&heap-size=14",
            "task=written&position=subtraction(1,2,4)+7",
        ],
    },
    ReadyMade {
        lesson: "sums",
        explain: Some("outcomes values why mex sum"),
        problems: &[
            "task=grundy-value&game=scoring(7)&counters=3&heap-size=20",
            "task=winning-move&game=scoring(3)&counters=3&heap-size=16",
            "task=all-winning-moves&game=scoring(4)&counters=3&heap-size=16",
            "task=win&game=scoring(3)&counters=3&heap-size=16",
            "task=nim-sum&game=nim&counters=4&heap-size=32",
            "task=written&position=scoring(3)+5+9",
        ],
    },
    ReadyMade {
        lesson: "subtraction",
        explain: Some("outcomes values why mex sum"),
        problems: &[
            "task=label-values&game=subtraction(2+of+2-6)&counters=1&heap-size=12",
            "task=grundy-value&game=subtraction(1,3,4)&counters=1&heap-size=60",
            "task=winning-move&game=subtraction(1,3,4)&counters=3&heap-size=16",
            "task=period&game=subtraction(3+of+1-7)&heap-size=30",
            "task=p-rule&game=subtraction(2+of+1-5)&heap-size=24",
            "task=written&position=subtraction(1,3,4)+14",
        ],
    },
    ReadyMade {
        lesson: "lasker",
        explain: Some("outcomes values why mex sum table"),
        problems: &[
            "task=label-values&game=lasker&counters=1&heap-size=9",
            "task=grundy-value&game=lasker&counters=3&heap-size=13",
            "task=winning-move&game=lasker&counters=3&heap-size=13",
            "task=written&position=lasker+3",
        ],
    },
    ReadyMade {
        lesson: "misere",
        explain: Some("outcomes values why mex sum"),
        problems: &[
            "task=outcome&game=nim&misere&counters=4&heap-size=3",
            "task=winning-move&game=nim&misere&counters=5&heap-size=3",
            "task=win&game=nim&misere&counters=3&heap-size=6",
            "task=p-rule&game=scoring(1+of+3-7)&misere",
            "task=written&position=nim+1+1+5&misere",
        ],
    },
    ReadyMade {
        lesson: "breaking",
        explain: Some("outcomes values why mex sum table"),
        problems: &[
            "task=label-values&game=dawson&counters=1&heap-size=10",
            "task=label-values&game=octal(0.37)&counters=1&heap-size=8",
            "task=grundy-value&game=kayles&counters=3&heap-size=12",
            "task=winning-move&game=kayles&counters=3&heap-size=12",
            "task=period&game=octal(0.75)",
            "task=written&position=kayles+9",
        ],
    },
    ReadyMade {
        lesson: "wythoff",
        explain: Some("outcomes why"),
        problems: &[
            "task=label-outcomes&game=wythoff&counters=1&heap-size=7",
            "task=winning-move&game=wythoff&counters=1&heap-size=12",
            "task=outcome&game=wythoff&counters=1&heap-size=25",
            "task=written&position=wythoff+3+5",
        ],
    },
    ReadyMade {
        lesson: "mixing",
        explain: Some("outcomes values why mex sum table"),
        problems: &[
            "task=grundy-value&game=nim%2Bkayles&heap-size=8",
            "task=winning-move&game=lasker%2Bscoring(3)&heap-size=8",
            "task=outcome&game=nim%2Blasker%2Bkayles&heap-size=8",
            "task=written&position=nim+3+%2B+kayles+3",
        ],
    },
    ReadyMade {
        lesson: "graphs",
        explain: None,
        problems: &[
            "task=label-values&game=graph(a>b,a>c,b>c,b>d,c>e,d>e,d>f,e>f)&counters=1",
            "task=grundy-value&game=graph(a>b,a>c,b>c,b>d,c>e,d>e,d>f,e>f)&counters=3",
            "task=winning-move&game=graph(a>b,a>c,b>c,b>d,c>e,d>e,d>f,e>f)&counters=3",
            "task=written&position=graph(a>b,a>c,b>c,b>d,c>e,d>e,d>f,e>f)+a",
        ],
    },
    ReadyMade {
        lesson: "disguise",
        explain: None,
        problems: &[
            "task=grundy-value&game=silver&counters=4",
            "task=winning-move&game=silver&counters=3",
            "task=outcome&game=staircase&counters=5&heap-size=6",
            "task=winning-move&game=staircase&counters=5&heap-size=6",
            "task=written&position=staircase+2+3+2",
        ],
    },
    ReadyMade {
        lesson: "coins",
        explain: None,
        problems: &[
            "task=winning-move&game=turtles&heap-size=8",
            "task=grundy-value&game=twins&heap-size=8",
            "task=winning-move&game=mock-turtles&heap-size=6",
            "task=written&position=turtles+HHH",
        ],
    },
    ReadyMade {
        lesson: "fibonacci",
        explain: Some("outcomes values why"),
        problems: &[
            "task=outcome&game=fibonacci&heap-size=35",
            "task=winning-move&game=fibonacci&heap-size=50",
            "task=winning-move&game=chomp&counters=2&heap-size=7",
            "task=win&game=fibonacci&heap-size=20",
            "task=written&position=chomp+4x4",
        ],
    },
    ReadyMade {
        lesson: "hackenbush",
        explain: None,
        problems: &[
            "task=grundy-value&game=hackenbush&counters=1&heap-size=7",
            "task=winning-move&game=hackenbush&counters=2&heap-size=8",
            "task=outcome&game=hackenbush&counters=2&heap-size=8",
            "task=written&position=hackenbush+0-1+1-2+1-3",
        ],
    },
    ReadyMade {
        lesson: "quotients",
        explain: Some("outcomes values sum why"),
        problems: &[
            "task=outcome&game=octal(0.123)&misere&counters=3&heap-size=15",
            "task=winning-move&game=octal(0.123)&misere&counters=3&heap-size=15",
            "task=win&game=octal(0.123)&misere&counters=3&heap-size=15",
            "task=p-rule&game=octal(0.123)&misere&heap-size=20",
            "task=written&position=octal(0.123)+3+8&misere",
        ],
    },
];
