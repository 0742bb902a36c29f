//! Scoring: slide one chip left, by at most the longest step m. g(n) = n mod (m + 1).

use super::{
    HeapRules, HeapsLeft, Listing, MisereRule, Options, Presentation, Recurrence, Rules, Surface,
    nim::Nim,
};
use crate::engine::{Error, Period, limits, syntax};
use crate::text::{Text, message};

pub(in crate::engine) const LISTING: Listing = Listing {
    name: "scoring",
    second_word: "",
    example: Some("3"),
    picture: &[2, 5, 7],
    save_version: 1,
    presentation: Presentation::Plain,
    make,
};

struct Scoring {
    longest: Option<u32>,
}

fn make(argument: Option<&str>) -> Result<Rules, Error> {
    match argument {
        None | Some("none") => Rules::scoring(None),
        Some(text) => match syntax::read_set(text)?[..] {
            // `scoring(3, 3)` is rejected: its numbers are meant as two chips, although as a set
            // they have one member.
            [step] if !text.trim_end_matches(',').contains([',', ' ', ';']) => {
                Rules::scoring(Some(step))
            }
            _ => Err(Error::BadStep),
        },
    }
}

impl Rules {
    /// Scoring, with this longest step or with none.
    ///
    /// # Errors
    /// If the step is 0, or past [`limits::HEAP`].
    pub fn scoring(longest: Option<u32>) -> Result<Self, Error> {
        match longest {
            Some(0) => Err(Error::ZeroStep),
            Some(step) if step > limits::HEAP => Err(Error::TooLarge(step.to_string())),
            _ => Ok(Self::on_heaps(Scoring { longest })),
        }
    }
}

impl HeapRules for Scoring {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn argument(&self) -> Option<String> {
        self.longest.map(|step| format!("{step}"))
    }

    fn surfaces(&self) -> &'static [Surface] {
        &[Surface::Strip, Surface::Piles]
    }

    fn rule(&self, surface: Surface) -> Text {
        match (self.longest, surface) {
            (None, _) => Nim.rule(surface),
            (Some(step), Surface::Strip) => message!("rule.slide-up-to", count = step),
            (Some(step), _) => message!("rule.take-up-to", count = step),
        }
    }

    fn options(&self, heap: u32) -> Options {
        Options::range(heap.saturating_sub(self.longest.unwrap_or(heap)), heap)
    }

    fn can_move(&self, heap: u32) -> bool {
        Nim.can_move(heap)
    }

    fn allows(&self, heap: u32, leaves: HeapsLeft) -> bool {
        Nim.allows(heap, leaves) && heap - leaves.total() <= self.longest.unwrap_or(heap)
    }

    fn recurrence(&self) -> Recurrence {
        let Some(step) = self.longest else {
            return Nim.recurrence();
        };
        let period = Period::new(0, step as usize + 1, 0);
        Recurrence::Closed((0..step + 1).collect(), period)
    }

    fn misere_rule(&self) -> MisereRule {
        MisereRule::Bouton
    }
}
