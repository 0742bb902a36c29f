//! Subtraction games: a move takes a member of a fixed set.

use super::{
    HeapRules, HeapsLeft, Listing, MisereRule, Options, Presentation, Recurrence, Rules, Surface,
    nim::Nim,
};
use crate::engine::{Error, limits, syntax};
use crate::text::{Text, message};

pub(in crate::engine) const LISTING: Listing = Listing {
    name: "subtraction",
    second_word: "set",
    example: Some("1,3,4"),
    picture: &[4, 7],
    save_version: 1,
    presentation: Presentation::Plain,
    make: |set| make(set.unwrap_or("")),
};

/// A set with a name, and with no largest member.
#[derive(Clone, Copy)]
pub(crate) enum EndlessSet {
    Squares,
    Primes,
    Powers(u32),
}

impl EndlessSet {
    /// The set that folded text names, if it has a word that names one.
    fn named(text: &str) -> Option<Result<Self, Error>> {
        let words = text
            .split([' ', '-', '{', '}'])
            .filter(|word| !matches!(*word, "" | "the" | "all" | "perfect" | "numbers"));
        Some(match words.collect::<Vec<_>>()[..] {
            ["squares" | "square"] => Ok(Self::Squares),
            ["primes" | "prime"] => Ok(Self::Primes),
            ["powers" | "power", "of", "two"] => Ok(Self::Powers(2)),
            ["powers" | "power", "of", base] if !text.contains("of -") => match base.parse() {
                Ok(base @ 2..=limits::HEAP) => Ok(Self::Powers(base)),
                _ => Err(Error::bad_rules(message!("game.subtraction.bad-base"))),
            },
            [first, ..]
                if first.len() > 1
                    && first.bytes().all(|byte| byte.is_ascii_lowercase())
                    && first != "and" =>
            {
                Err(Error::bad_rules(message!(
                    "game.subtraction.bad-name",
                    text = syntax::excerpt(text)
                )))
            }
            _ => return None,
        })
    }

    /// Its members up to `most`, ascending.
    pub fn up_to(self, most: u32) -> Vec<u32> {
        match self {
            Self::Squares => (1..=most.isqrt()).map(|root| root * root).collect(),
            Self::Powers(base) => {
                std::iter::successors(Some(1_u32), |power| power.checked_mul(base))
                    .take_while(|&power| power <= most)
                    .collect()
            }
            Self::Primes => {
                let mut primes = Vec::new();
                let mut is_composite = vec![false; most as usize + 1];
                for number in 2..=most as usize {
                    if !is_composite[number] {
                        primes.push(number as u32);
                        is_composite
                            .iter_mut()
                            .step_by(number)
                            .for_each(|multiple| *multiple = true);
                    }
                }
                primes
            }
        }
    }
}

fn make(text: &str) -> Result<Rules, Error> {
    match EndlessSet::named(text).transpose()? {
        Some(name) => {
            Ok(Rules::on_heaps(Subtraction { set: name.up_to(limits::HEAP), name: Some(name) }))
        }
        None => Rules::subtraction(&syntax::read_set(text)?),
    }
}

struct Subtraction {
    /// The members in ascending order. An infinite set is cut off at the largest heap.
    set: Vec<u32>,
    name: Option<EndlessSet>,
}

impl Rules {
    /// The subtraction game in which a move takes one of these amounts.
    ///
    /// # Errors
    /// If there are none or more than [`limits::SET_MEMBERS`], or one is 0 or past [`limits::HEAP`].
    pub fn subtraction(amounts: &[u32]) -> Result<Self, Error> {
        if let Some(amount) = amounts.iter().find(|&&amount| amount > limits::HEAP) {
            return Err(Error::TooLarge(amount.to_string()));
        }
        let mut set = amounts.to_vec();
        set.sort_unstable();
        set.dedup();
        match set.first() {
            _ if set.len() > limits::SET_MEMBERS => Err(Error::LargeSet),
            None => Err(Error::EmptySet),
            Some(0) => Err(Error::ZeroStep),
            Some(_) => Ok(Self::on_heaps(Subtraction { set, name: None })),
        }
    }
}

pub(super) fn options(set: &[u32], heap: u32) -> Options {
    Options::singles(set.iter().rev().filter_map(|&take| heap.checked_sub(take)).collect())
}

impl HeapRules for Subtraction {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn argument(&self) -> Option<String> {
        Some(match self.name {
            None => syntax::join(&self.set, ","),
            Some(EndlessSet::Squares) => "squares".into(),
            Some(EndlessSet::Primes) => "primes".into(),
            Some(EndlessSet::Powers(base)) => format!("powers of {base}"),
        })
    }

    fn save_version(&self) -> u32 {
        if self.name.is_some() { 2 } else { 1 }
    }

    fn surfaces(&self) -> &'static [Surface] {
        &[Surface::Strip, Surface::Piles]
    }

    fn rule(&self, surface: Surface) -> Text {
        let amounts = Text::either(self.set.iter().copied());
        let largest = self.set[self.set.len() - 1];
        let members = || {
            Text::join(
                &self.set.iter().take(4).map(|&member| member.into()).collect::<Vec<_>>(),
                ", ",
            )
        };
        let endless = self.name.map(|name| match name {
            EndlessSet::Squares => message!("rule.set.squares", members = members()),
            EndlessSet::Primes => message!("rule.set.primes", members = members()),
            EndlessSet::Powers(base) => {
                message!("rule.set.powers", base = base, members = members())
            }
        });
        match (surface, endless) {
            (Surface::Strip, Some(set)) => message!("rule.slide-endless", set = set),
            (_, Some(set)) => message!("rule.take-endless", set = set),
            (Surface::Strip, None) => {
                message!("rule.slide-set", amounts = amounts, count = largest)
            }
            _ => message!("rule.take-set", amounts = amounts, count = largest),
        }
    }

    fn options(&self, heap: u32) -> Options {
        options(&self.set, heap)
    }

    fn can_move(&self, heap: u32) -> bool {
        heap >= self.set[0]
    }

    fn allows(&self, heap: u32, leaves: HeapsLeft) -> bool {
        Nim.allows(heap, leaves) && self.set.binary_search(&(heap - leaves.total())).is_ok()
    }

    fn recurrence(&self) -> Recurrence {
        self.name.map_or_else(|| Recurrence::Subtraction(self.set.clone()), Recurrence::Endless)
    }

    fn misere_rule(&self) -> MisereRule {
        MisereRule::Bouton
    }
}
