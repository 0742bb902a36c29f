//! The settings that are one of a few words.

/// A value that attributes and events spell as one word.
pub(crate) trait Keyword: Copy + 'static {
    /// In the order of the variants.
    const WORDS: &'static [&'static str];
    const VALUES: &'static [Self];

    fn word(self) -> &'static str;
}

macro_rules! keywords {
    ($name:ident { $($variant:ident = $word:literal),+ }) => {
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        pub(crate) enum $name { $($variant),+ }

        impl Keyword for $name {
            const WORDS: &'static [&'static str] = &[$($word),+];
            const VALUES: &'static [Self] = &[$(Self::$variant),+];

            fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }
    };
}

keywords!(Opponent { Perfect = "perfect", Strong = "strong", Casual = "casual", Human = "human" });
keywords!(Seat { You = "you", Computer = "computer", First = "first", Second = "second" });
keywords!(Controls { None = "none", Minimal = "minimal", Full = "full" });
keywords!(Theme { Auto = "auto", Light = "light", Dark = "dark" });
keywords!(HeapView { Strip = "strip", Heaps = "heaps" });
keywords!(Topic {
    Outcomes = "outcomes",
    Values = "values",
    Sum = "sum",
    Why = "why",
    Mex = "mex",
    Table = "table",
    Graph = "graph"
});
