//! A ready-made set for each lesson of the course, in the lessons' order.

use crate::{
    play::{Attribute, Attributes},
    text::{Text, message},
};

#[derive(PartialEq, Debug)]
pub(crate) struct ReadyMade {
    /// The key of its title.
    title: &'static str,
    /// Keeps the boards' feedback to what the lesson has taught.
    explain: Option<&'static str>,
    problems: &'static [&'static str],
}

impl ReadyMade {
    pub fn title_key(&self) -> &'static str {
        self.title
    }

    pub fn title(&self) -> Text {
        message!(self.title)
    }

    pub fn problems(&self) -> impl Iterator<Item = Attributes> {
        self.problems.iter().map(|query| {
            let mut problem = Attributes::from_query(query);
            problem.set(Attribute::Explain, self.explain);
            problem
        })
    }
}

pub(crate) const READY_MADE: &[ReadyMade] = &[
    ReadyMade {
        title: "lesson.positions",
        explain: Some("outcomes why"),
        problems: &[
            "task=label-outcomes&game=scoring(4)&counters=1&heap-size=13",
            "task=outcome&game=scoring(3)&counters=1&heap-size=20",
            "task=winning-move&game=scoring(4)&counters=1&heap-size=20",
            "task=win&game=scoring(3)&counters=1&heap-size=14",
        ],
    },
    ReadyMade {
        title: "lesson.copying",
        explain: Some("outcomes why"),
        problems: &[
            "task=outcome&game=scoring&max-step=none&counters=2&heap-size=10",
            "task=winning-move&game=scoring&max-step=none&counters=2&heap-size=10",
            "task=winning-move&game=scoring&max-step=none&counters=2&heap-size=10",
            "task=win&game=scoring&max-step=none&counters=2&heap-size=10",
        ],
    },
    ReadyMade {
        title: "lesson.nim",
        explain: Some("outcomes sum why"),
        problems: &[
            "task=grundy-value&game=nim&counters=2&heap-size=32",
            "task=outcome&game=nim&counters=3&heap-size=16",
            "task=winning-move&game=nim&counters=3&heap-size=16",
            "task=all-winning-moves&game=nim&counters=4&heap-size=16",
        ],
    },
    ReadyMade {
        title: "lesson.mex",
        explain: Some("outcomes values why mex"),
        problems: &[
            "task=label-values&game=subtraction(1,2,4)&counters=1&heap-size=10",
            "task=label-values&game=scoring(4)&counters=1&heap-size=13",
            "task=grundy-value&game=subtraction(1,3,4)&counters=1&heap-size=14",
            "task=winning-move&game=subtraction(1,4)&counters=1&heap-size=14",
        ],
    },
    ReadyMade {
        title: "lesson.sums",
        explain: Some("outcomes values why mex sum"),
        problems: &[
            "task=grundy-value&game=scoring(7)&counters=3&heap-size=20",
            "task=winning-move&game=scoring(3)&counters=3&heap-size=16",
            "task=all-winning-moves&game=scoring(4)&counters=3&heap-size=16",
            "task=win&game=scoring(3)&counters=3&heap-size=16",
        ],
    },
    ReadyMade {
        title: "lesson.subtraction",
        explain: Some("outcomes values why mex sum"),
        problems: &[
            "task=label-values&game=subtraction(2,3)&counters=1&heap-size=12",
            "task=grundy-value&game=subtraction(1,3,4)&counters=1&heap-size=60",
            "task=winning-move&game=subtraction(1,3,4)&counters=3&heap-size=16",
        ],
    },
    ReadyMade {
        title: "lesson.lasker",
        explain: Some("outcomes values why mex sum table"),
        problems: &[
            "task=label-values&game=lasker&counters=1&heap-size=9",
            "task=grundy-value&game=lasker&counters=3&heap-size=13",
            "task=winning-move&game=lasker&counters=3&heap-size=13",
        ],
    },
    ReadyMade {
        title: "lesson.misere",
        explain: Some("outcomes values why mex sum"),
        problems: &[
            "task=outcome&game=nim&misere&counters=4&heap-size=3",
            "task=winning-move&game=nim&misere&counters=5&heap-size=3",
            "task=win&game=nim&misere&counters=3&heap-size=6",
        ],
    },
    ReadyMade {
        title: "lesson.breaking",
        explain: Some("outcomes values why mex sum table"),
        problems: &[
            "task=label-values&game=dawson&counters=1&heap-size=10",
            "task=label-values&game=octal(0.37)&counters=1&heap-size=8",
            "task=grundy-value&game=kayles&counters=3&heap-size=12",
            "task=winning-move&game=kayles&counters=3&heap-size=12",
        ],
    },
    ReadyMade {
        title: "lesson.wythoff",
        explain: Some("outcomes why"),
        problems: &[
            "task=label-outcomes&game=wythoff&counters=1&heap-size=7",
            "task=winning-move&game=wythoff&counters=1&heap-size=12",
            "task=outcome&game=wythoff&counters=1&heap-size=25",
        ],
    },
    ReadyMade {
        title: "lesson.mixing",
        explain: Some("outcomes values why mex sum table"),
        problems: &[
            "task=grundy-value&game=nim%2Bkayles&heap-size=8",
            "task=winning-move&game=lasker%2Bscoring(3)&heap-size=8",
            "task=outcome&game=nim%2Blasker%2Bkayles&heap-size=8",
        ],
    },
    ReadyMade {
        title: "lesson.graphs",
        explain: None,
        problems: &[
            "task=label-values&game=graph(a>b,a>c,b>c,b>d,c>e,d>e,d>f,e>f)&counters=1",
            "task=grundy-value&game=graph(a>b,a>c,b>c,b>d,c>e,d>e,d>f,e>f)&counters=3",
            "task=winning-move&game=graph(a>b,a>c,b>c,b>d,c>e,d>e,d>f,e>f)&counters=3",
        ],
    },
    ReadyMade {
        title: "lesson.disguise",
        explain: None,
        problems: &[
            "task=grundy-value&game=silver&counters=4",
            "task=winning-move&game=silver&counters=3",
            "task=outcome&game=staircase&counters=5&heap-size=6",
            "task=winning-move&game=staircase&counters=5&heap-size=6",
        ],
    },
    ReadyMade {
        title: "lesson.coins",
        explain: None,
        problems: &[
            "task=winning-move&game=turtles&heap-size=8",
            "task=grundy-value&game=twins&heap-size=8",
            "task=winning-move&game=mock-turtles&heap-size=6",
        ],
    },
    ReadyMade {
        title: "lesson.fibonacci",
        explain: Some("outcomes values why"),
        problems: &[
            "task=outcome&game=fibonacci&heap-size=35",
            "task=winning-move&game=fibonacci&heap-size=50",
            "task=winning-move&game=chomp&counters=2&heap-size=7",
            "task=win&game=fibonacci&heap-size=20",
        ],
    },
    ReadyMade {
        title: "lesson.hackenbush",
        explain: None,
        problems: &[
            "task=grundy-value&game=hackenbush&counters=1&heap-size=7",
            "task=winning-move&game=hackenbush&counters=2&heap-size=8",
            "task=outcome&game=hackenbush&counters=2&heap-size=8",
        ],
    },
];
