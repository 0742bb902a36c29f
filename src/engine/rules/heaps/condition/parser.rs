//! From a condition's tokens to its tree, by recursive descent. The limit on tokens bounds the depth.

use std::ops::Range;

use super::{
    Congruence, Number, Operation, Property, Relation, Truth,
    congruence::{bare_mod, has_variable, opens_modulus},
    tokens::{Kind, Token, error_at},
};
use crate::{
    engine::{Error, limits},
    text::{Text, message},
};

const RELATIONS: [(&str, Relation); 7] = [
    ("<", Relation::Order([true, false, false])),
    ("<=", Relation::Order([true, true, false])),
    ("=", Relation::Order([false, true, false])),
    ("!=", Relation::Order([true, false, true])),
    (">=", Relation::Order([false, true, true])),
    (">", Relation::Order([false, false, true])),
    ("divides", Relation::Divides),
];

/// The argument of `prime` may not be able to exceed this, so that trial division stays quick.
const LARGEST_PRIME: u64 = 1 << 28;

/// A number, and the most that its numerator and its denominator can be.
struct Bounded(Number, [u64; 2]);

/// A parsed expression. Brackets may hold either a number or a true-or-false condition.
enum Value {
    Number(Bounded),
    Truth(Truth),
}

pub(super) struct Parsed {
    pub tree: Truth,
    /// The tokens of each remainder that may have been meant to cover more: `k mod 2` in
    /// `n - k mod 2 = 0`, or `1 mod 3` in `1 mod 3 = k`.
    pub doubtful_remainders: Vec<Range<usize>>,
}

struct Parser<'a> {
    text: &'a str,
    all: &'a [Token],
    rest: &'a [Token],
    doubtful_remainders: Vec<Range<usize>>,
}

pub(super) fn parse(text: &str, tokens: &[Token]) -> Result<Parsed, Error> {
    let mut parser = Parser { text, all: tokens, rest: tokens, doubtful_remainders: Vec::new() };
    let whole = parser.disjunction()?;
    if !parser.rest.is_empty() {
        return Err(parser.error_at(message!("condition.expected-sign")));
    }
    Ok(Parsed { tree: parser.truth(whole)?, doubtful_remainders: parser.doubtful_remainders })
}

impl Parser<'_> {
    /// Where the next token begins.
    fn at(&self) -> usize {
        self.rest.first().map_or(self.text.len(), |token| token.at)
    }

    /// The index of the next token.
    fn index(&self) -> usize {
        self.all.len() - self.rest.len()
    }

    fn error_at(&self, advice: Text) -> Error {
        error_at(self.text, self.at(), advice)
    }

    fn sees(&self, sign: &'static str) -> bool {
        self.rest.first().is_some_and(|token| token.kind == Kind::Sign(sign))
    }

    fn eat(&mut self, sign: &'static str) -> bool {
        let found = self.sees(sign);
        self.rest = &self.rest[usize::from(found)..];
        found
    }

    fn expect(&mut self, sign: &'static str) -> Result<(), Error> {
        if self.eat(sign) {
            Ok(())
        } else {
            Err(self.error_at(message!("condition.expected", sign = sign)))
        }
    }

    /// Checks that the value that has just been read is a condition, and not a number.
    fn truth(&self, value: Value) -> Result<Truth, Error> {
        match value {
            Value::Truth(truth) => Ok(truth),
            Value::Number(_) => Err(self.error_at(message!("condition.expected-comparison"))),
        }
    }

    /// Checks that a value is a number. The error points at `start`, where the value began.
    fn as_number(&self, start: usize, value: Value) -> Result<Bounded, Error> {
        match value {
            Value::Number(number) => Ok(number),
            Value::Truth(_) => {
                Err(error_at(self.text, start, message!("condition.expected-number")))
            }
        }
    }

    fn number(&mut self, read: fn(&mut Self) -> Result<Value, Error>) -> Result<Bounded, Error> {
        let start = self.at();
        let value = read(self)?;
        self.as_number(start, value)
    }

    fn disjunction(&mut self) -> Result<Value, Error> {
        self.joined("or", Self::conjunction, Truth::Or)
    }

    fn conjunction(&mut self) -> Result<Value, Error> {
        self.joined("and", Self::negation, Truth::And)
    }

    fn joined(
        &mut self,
        word: &'static str,
        read: fn(&mut Self) -> Result<Value, Error>,
        join: fn(Box<[Truth; 2]>) -> Truth,
    ) -> Result<Value, Error> {
        let mut value = read(self)?;
        while self.sees(word) {
            let left = self.truth(value)?;
            self.eat(word);
            let right = read(self)?;
            value = Value::Truth(join(Box::new([left, self.truth(right)?])));
        }
        Ok(value)
    }

    fn negation(&mut self) -> Result<Value, Error> {
        if !self.eat("not") {
            return self.comparison();
        }
        let inner = self.negation()?;
        Ok(Value::Truth(Truth::Not(Box::new(self.truth(inner)?))))
    }

    fn comparison(&mut self) -> Result<Value, Error> {
        let Bounded(first, mut bounds) = match self.sum()? {
            Value::Number(number) => number,
            truth => return Ok(truth),
        };
        if self.sees("not") || self.sees("in") {
            return self.membership(first).map(Value::Truth);
        }
        if self.sees("≡") || self.sees("≢") {
            return self.congruence(Bounded(first, bounds)).map(Value::Truth);
        }
        let mut links = Vec::new();
        let mut signs = Vec::new();
        while let Some((sign, relation)) = RELATIONS.into_iter().find(|(sign, _)| self.sees(sign)) {
            signs.push((sign, self.at()));
            self.eat(sign);
            let Bounded(right, next) = self.number(Self::sum)?;
            // Two numbers are compared over a common denominator, as if one were taken from the other.
            self.bounds(Operation::Subtract, bounds, next)?;
            links.push((relation, right));
            bounds = next;
        }
        self.check_bars(&signs)?;
        Ok(if links.is_empty() {
            Value::Number(Bounded(first, bounds))
        } else {
            Value::Truth(Truth::Chain(first, links))
        })
    }

    /// Refuses a `|` that may stand for "or", as in `k = 1 | k = 2` and `k = 1 | 2`. Each of a chain's
    /// `signs` comes with its place in the text.
    fn check_bars(&self, signs: &[(&str, usize)]) -> Result<(), Error> {
        let is_doubtful = |index: usize| {
            signs[..index]
                .iter()
                .any(|(sign, _)| sign.ends_with('=') && !sign.starts_with(['<', '>']))
                || signs[index + 1..].iter().any(|&(sign, _)| sign != "divides")
        };
        let is_bar = |index: &usize| self.text[signs[*index].1..].starts_with('|');
        match (0..signs.len()).filter(is_bar).find(|&index| is_doubtful(index)) {
            Some(index) => {
                Err(error_at(self.text, signs[index].1, message!("condition.doubtful-bar")))
            }
            None => Ok(()),
        }
    }

    /// Reads `≡ 0, 2 (mod 7)`.
    fn congruence(&mut self, number: Bounded) -> Result<Truth, Error> {
        let is_negated = self.eat("≢") || !self.eat("≡");
        let mut residues = vec![self.number(Self::sum)?];
        while self.eat(",") {
            residues.push(self.number(Self::sum)?);
        }
        if !opens_modulus(self.rest) {
            return Err(self.error_at(message!("condition.expected-modulus")));
        }
        self.expect("(")?;
        let modulus = self.argument("mod")?;
        self.expect(")")?;
        for residue in &residues {
            let difference = self.bounds(Operation::Subtract, number.1, residue.1)?;
            self.bounds(Operation::Modulo, difference, modulus.1)?;
        }
        let residues = residues.into_iter().map(|residue| residue.0).collect();
        let truth = Truth::Congruent(Congruence { number: number.0, residues, modulus: modulus.0 });
        Ok(if is_negated { Truth::Not(Box::new(truth)) } else { truth })
    }

    fn membership(&mut self, number: Number) -> Result<Truth, Error> {
        let is_negated = self.eat("not");
        self.expect("in")?;
        let [Token { kind: Kind::Set(set), .. }, rest @ ..] = self.rest else {
            return Err(self.error_at(message!("condition.expected-set")));
        };
        self.rest = rest;
        let truth = Truth::Has(Property::In(set.clone()), number);
        Ok(if is_negated { Truth::Not(Box::new(truth)) } else { truth })
    }

    fn sum(&mut self) -> Result<Value, Error> {
        self.operations(&[("+", Operation::Add), ("-", Operation::Subtract)], Self::product)
    }

    fn product(&mut self) -> Result<Value, Error> {
        let start = self.index();
        let product = self.operations(
            &[("*", Operation::Multiply), ("/", Operation::Divide), ("mod", Operation::Modulo)],
            Self::factor,
        )?;
        let tokens = &self.all[start..self.index()];
        let before = start.checked_sub(1).map(|before| &self.all[before]);
        let follows = |signs| before.is_some_and(|token| token.is_any_of(signs));
        let is_in_brackets = follows(&["("]) && self.sees(")");
        let is_doubtful = |at: usize| {
            follows(&["+", "-"])
                || (follows(&["=", "!="]) && !has_variable(&tokens[..at]))
                || !(has_variable(tokens) || is_in_brackets)
        };
        if bare_mod(tokens).is_some_and(is_doubtful) {
            self.doubtful_remainders.push(start..self.index());
        }
        Ok(product)
    }

    fn operations(
        &mut self,
        signs: &[(&'static str, Operation)],
        read: fn(&mut Self) -> Result<Value, Error>,
    ) -> Result<Value, Error> {
        let start = self.at();
        let mut value = read(self)?;
        while let Some(&(_, operation)) = signs.iter().find(|(sign, _)| self.eat(sign)) {
            let left = self.as_number(start, value)?;
            // `n/2k` could be (n/2)k or n/(2k).
            if matches!(operation, Operation::Divide | Operation::Modulo) && self.sees_multiple() {
                return Err(self.error_at(message!("condition.ambiguous")));
            }
            let right = self.number(read)?;
            value = self.made(operation, left, right)?;
        }
        Ok(value)
    }

    /// Whether something like `3k` or `2(n - k)` comes next.
    fn sees_multiple(&self) -> bool {
        matches!(self.rest, [Token { kind: Kind::Whole(_), .. }, next, ..] if next.is_any_of(&["n", "k", "("]))
            && !opens_modulus(&self.rest[1..])
    }

    fn factor(&mut self) -> Result<Value, Error> {
        let is_multiple = self.sees_multiple();
        let variable = [limits::PLAIN_SEQUENCE as u64, 1];
        let whole = |number: u32| Bounded(Number::Whole(number), [number.into(), 1]);
        let expected = self.error_at(message!("condition.expected-number"));
        let Some((token, rest)) = self.rest.split_first() else {
            return Err(expected);
        };
        self.rest = rest;
        match token.kind {
            Kind::Whole(number) if is_multiple => {
                let multiplied = self.number(Self::factor)?;
                self.made(Operation::Multiply, whole(number), multiplied)
            }
            Kind::Whole(number) => Ok(Value::Number(whole(number))),
            Kind::Sign("n") => Ok(Value::Number(Bounded(Number::Heap, variable))),
            Kind::Sign("k") => Ok(Value::Number(Bounded(Number::Amount, variable))),
            Kind::Sign("-") => {
                let negated = self.number(Self::factor)?;
                self.made(Operation::Subtract, whole(0), negated)
            }
            Kind::Sign("(") => {
                let inner = self.disjunction()?;
                self.expect(")").map(|()| inner)
            }
            Kind::Sign("gcd") => {
                let (left, right) = (self.argument("(")?, self.argument(",")?);
                self.expect(")")?;
                self.made(Operation::Gcd, left, right)
            }
            Kind::Sign("even") => self.property(Property::Even),
            Kind::Sign("odd") => self.property(Property::Odd),
            Kind::Sign("square") => self.property(Property::Square),
            Kind::Sign("prime") => self.property(Property::Prime),
            _ => Err(expected),
        }
    }

    fn argument(&mut self, after: &'static str) -> Result<Bounded, Error> {
        self.expect(after)?;
        self.number(Self::sum)
    }

    fn property(&mut self, property: Property) -> Result<Value, Error> {
        let Bounded(number, [most, _]) = self.argument("(")?;
        if matches!(property, Property::Prime) && most > LARGEST_PRIME {
            return Err(self.error_at(message!("condition.too-large")));
        }
        self.expect(")").map(|()| Value::Truth(Truth::Has(property, number)))
    }

    fn made(&self, operation: Operation, left: Bounded, right: Bounded) -> Result<Value, Error> {
        let bounds = self.bounds(operation, left.1, right.1)?;
        Ok(Value::Number(Bounded(Number::Made(operation, Box::new([left.0, right.0])), bounds)))
    }

    /// The bounds of a result, which is refused if it could overflow.
    fn bounds(
        &self,
        operation: Operation,
        [a, b]: [u64; 2],
        [c, d]: [u64; 2],
    ) -> Result<[u64; 2], Error> {
        let times = u64::saturating_mul;
        let bounds = match operation {
            Operation::Multiply => [times(a, c), times(b, d)],
            Operation::Divide => [times(a, d), times(b, c)],
            Operation::Gcd => [a.max(c), 1],
            _ => [times(a, d).saturating_add(times(c, b)), times(b, d)],
        };
        match bounds.iter().all(|&bound| i64::try_from(bound).is_ok()) {
            true => Ok(bounds),
            false => Err(self.error_at(message!("condition.too-large"))),
        }
    }
}
