//! A condition on a heap n and an amount k. It is parsed into a tree, and never run as code.
//!
//! Arithmetic is exact, using fractions. An undefined expression, such as `n/0`, makes its
//! comparison false.

mod congruence;
mod parser;
mod tokens;

use crate::{
    engine::Error,
    text::{Text, message},
};

/// A numerator and a denominator above 0. It need not be in its lowest terms.
type Fraction = (i64, i64);

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Gcd,
}

enum Number {
    Heap,
    Amount,
    Whole(u32),
    Made(Operation, Box<[Number; 2]>),
}

#[derive(Clone, Copy, PartialEq)]
enum Relation {
    /// Whether it holds when the left side is less, equal and greater.
    Order([bool; 3]),
    Divides,
}

enum Property {
    Even,
    Odd,
    Square,
    Prime,
    In(Vec<u32>),
}

/// The number differs from one of the residues by a multiple of the modulus.
struct Congruence {
    number: Number,
    residues: Vec<Number>,
    modulus: Number,
}

enum Truth {
    /// Each number stands in its relation to the one before, as in `1 < k < n`.
    Chain(Number, Vec<(Relation, Number)>),
    Has(Property, Number),
    Congruent(Congruence),
    Not(Box<Truth>),
    And(Box<[Truth; 2]>),
    Or(Box<[Truth; 2]>),
}

pub(crate) struct Condition {
    /// The condition as the notation prints it.
    pub text: String,
    tree: Truth,
}

impl Condition {
    /// Reads folded text.
    pub fn read(text: &str) -> Result<Self, Error> {
        let tokens = congruence::standardise(tokens::read(text)?);
        let parsed = parser::parse(text, &tokens)?;
        match parsed.doubtful_remainders.first() {
            Some(remainder) => {
                let at = tokens[remainder.start].at;
                Err(tokens::error_at(text, at, message!("condition.doubtful-remainder")))
            }
            None => Ok(Self { tree: parsed.tree, text: tokens::print(&tokens) }),
        }
    }

    /// In older saved games, every `mod` in a condition was a remainder that bound as tightly as
    /// `*`. This adds the brackets that keep that meaning. A condition printed by this version is
    /// left unchanged.
    pub fn with_explicit_remainders(text: &str) -> Option<String> {
        let mut tokens = tokens::read(text).ok()?;
        while let Some(remainder) = parser::parse(text, &tokens).ok()?.doubtful_remainders.first() {
            congruence::put_in_brackets(&mut tokens, remainder.start, remainder.end);
        }
        Some(tokens::print(&tokens))
    }

    pub fn holds(&self, heap: u32, amount: u32) -> bool {
        self.tree.holds(heap.into(), amount.into())
    }

    /// Whether it depends on k. None of its words has that letter.
    pub fn mentions_amount(&self) -> bool {
        self.text.contains('k')
    }

    /// The approximate cost of one call to [`Condition::holds`], in steps.
    pub fn steps(&self) -> u64 {
        let count = |word| self.text.matches(word).count();
        (6 * self.text.len().min(200) + 40 * count("gcd") + 200 * count("prime")) as u64
    }

    pub fn in_words(&self) -> Text {
        self.tree.in_words()
    }
}

fn whole((top, bottom): Fraction) -> Option<i64> {
    (top % bottom == 0).then(|| top / bottom)
}

impl Number {
    /// The parser has checked that nothing overflows.
    fn value(&self, n: i64, k: i64) -> Option<Fraction> {
        let (operation, [left, right]) = match self {
            Self::Heap => return Some((n, 1)),
            Self::Amount => return Some((k, 1)),
            Self::Whole(number) => return Some((i64::from(*number), 1)),
            Self::Made(operation, sides) => (operation, sides.as_ref()),
        };
        let ((a, b), (c, d)) = (left.value(n, k)?, right.value(n, k)?);
        Some(match operation {
            Operation::Add => (a * d + c * b, b * d),
            Operation::Subtract => (a * d - c * b, b * d),
            Operation::Multiply => (a * c, b * d),
            Operation::Divide | Operation::Modulo if c == 0 => return None,
            Operation::Divide => (a * d * c.signum(), b * c.abs()),
            Operation::Modulo => ((a * d).rem_euclid(c * b), b * d),
            Operation::Gcd => {
                let (mut first, mut second) = (whole((a, b))?.abs(), whole((c, d))?.abs());
                while second > 0 {
                    (first, second) = (second, first % second);
                }
                (first, 1)
            }
        })
    }

    /// The number as it is written in a sentence, with brackets if it binds more loosely than `least`.
    fn printed(&self, least: u8) -> String {
        let (operation, [left, right]) = match self {
            Self::Heap => return "n".into(),
            Self::Amount => return "k".into(),
            Self::Whole(number) => return number.to_string(),
            Self::Made(operation, sides) => (operation, sides.as_ref()),
        };
        let (sign, binding) = match operation {
            Operation::Gcd => return format!("gcd({}, {})", left.printed(0), right.printed(0)),
            Operation::Add => (" + ", 0),
            Operation::Subtract => (" − ", 0),
            Operation::Multiply => ("×", 1),
            Operation::Divide => ("/", 1),
            Operation::Modulo => (" mod ", 1),
        };
        let text = format!("{}{sign}{}", left.printed(binding), right.printed(binding + 1));
        if binding < least || *operation == Operation::Modulo { format!("({text})") } else { text }
    }

    /// The number as one side of a comparison. A remainder is spelt out, so that no one takes it for a congruence.
    fn in_words(&self) -> Text {
        match self {
            Self::Made(Operation::Modulo, sides) => message!(
                "condition.remainder",
                number = sides[0].printed(1),
                divisor = sides[1].printed(2)
            ),
            _ => self.printed(0).into(),
        }
    }
}

impl Congruence {
    fn holds(&self, n: i64, k: i64) -> bool {
        let matches = |residue: &Number| {
            let ((a, b), (c, d)) = (self.number.value(n, k)?, residue.value(n, k)?);
            Some(Relation::Divides.holds(self.modulus.value(n, k)?, (a * d - c * b, b * d)))
        };
        self.residues.iter().any(|residue| matches(residue) == Some(true))
    }

    fn in_words(&self) -> Text {
        message!(
            "condition.congruent",
            number = self.number.printed(0),
            residues = Text::either(self.residues.iter().map(|residue| residue.printed(0))),
            modulus = self.modulus.printed(0)
        )
    }
}

impl Relation {
    fn holds(self, (a, b): Fraction, (c, d): Fraction) -> bool {
        let (left, right) = (a * d, c * b);
        match self {
            Self::Order(holds) => holds[(left.cmp(&right) as i8 + 1) as usize],
            Self::Divides => right.checked_rem(left).unwrap_or(right) == 0,
        }
    }

    fn word(self) -> &'static str {
        match self {
            Self::Divides => "divides",
            Self::Order([true, false, false]) => "less",
            Self::Order([true, true, _]) => "at-most",
            Self::Order([true, false, true]) => "unequal",
            Self::Order([false, true, false]) => "equal",
            Self::Order([false, true, true]) => "at-least",
            Self::Order([false, false, _]) => "more",
        }
    }
}

impl Property {
    fn holds(&self, number: i64) -> bool {
        match self {
            Self::Even => number % 2 == 0,
            Self::Odd => number % 2 != 0,
            Self::Square => number.checked_isqrt().is_some_and(|root| root * root == number),
            Self::Prime => u32::try_from(number).is_ok_and(|number| {
                number > 1 && (2..number.isqrt() + 1).all(|factor| number % factor != 0)
            }),
            Self::In(set) => {
                u32::try_from(number).is_ok_and(|number| set.binary_search(&number).is_ok())
            }
        }
    }
}

impl Truth {
    fn holds(&self, n: i64, k: i64) -> bool {
        match self {
            Self::Chain(first, links) => {
                let link = |left, (relation, right): &(Relation, Number)| {
                    right.value(n, k).filter(|&right| relation.holds(left, right))
                };
                first.value(n, k).and_then(|first| links.iter().try_fold(first, link)).is_some()
            }
            Self::Has(property, number) => {
                number.value(n, k).and_then(whole).is_some_and(|number| property.holds(number))
            }
            Self::Congruent(congruence) => congruence.holds(n, k),
            Self::Not(inner) => !inner.holds(n, k),
            Self::And(both) => both[0].holds(n, k) && both[1].holds(n, k),
            Self::Or(either) => either[0].holds(n, k) || either[1].holds(n, k),
        }
    }

    fn in_words(&self) -> Text {
        // Brackets go wherever words alone could be read two ways.
        let inner = |truth: &Self| match (self, truth) {
            (Self::And(_), Self::And(_)) | (Self::Or(_), Self::Or(_)) => truth.in_words(),
            (_, Self::And(_) | Self::Or(_)) | (Self::And(_) | Self::Or(_), Self::Not(_)) => {
                message!("condition.brackets", inner = truth.in_words())
            }
            (_, Self::Chain(_, links)) if links.len() > 1 => {
                message!("condition.brackets", inner = truth.in_words())
            }
            _ => truth.in_words(),
        };
        let and = |left, right| message!("condition.and", left = left, right = right);
        match self {
            Self::Chain(first, links) => {
                let lefts = [first].into_iter().chain(links.iter().map(|link| &link.1));
                let clause = |(left, (relation, right)): (&Number, &(Relation, Number))| {
                    message!(
                        format!("condition.is.{}", relation.word()),
                        left = left.in_words(),
                        right = right.in_words()
                    )
                };
                lefts.zip(links).map(clause).reduce(and).unwrap_or_default()
            }
            Self::Has(property, number) => {
                let number = number.in_words();
                match property {
                    Property::Even => message!("condition.even", number = number),
                    Property::Odd => message!("condition.odd", number = number),
                    Property::Square => message!("condition.square", number = number),
                    Property::Prime => message!("condition.prime", number = number),
                    Property::In(set) => message!(
                        "condition.in",
                        number = number,
                        set = Text::either(set.iter().copied())
                    ),
                }
            }
            Self::Congruent(congruence) => congruence.in_words(),
            Self::Not(truth) => message!("condition.not", inner = inner(truth)),
            Self::And(both) => and(inner(&both[0]), inner(&both[1])),
            Self::Or(either) => {
                message!("condition.or", left = inner(&either[0]), right = inner(&either[1]))
            }
        }
    }
}
