//! Brings the ways of writing a congruence to one form, `k ≡ 1 (mod 3)`, which is all that the parser reads.

use super::tokens::{Kind, Token};

/// The signs that end one side of a comparison, when they stand outside brackets.
const SIDE_ENDS: [&str; 13] =
    ["=", "!=", "≡", "≢", "<", "<=", ">", ">=", "divides", "in", "and", "or", "not"];

/// How many of the first tokens make up one side of a comparison, and the index of its last `mod` that is
/// outside brackets.
fn measure_side(tokens: &[Token]) -> (usize, Option<usize>) {
    let mut depth = 0;
    let mut bare_mod = None;
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Sign("(") => depth += 1,
            Kind::Sign(")") if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            Kind::Sign(")") => return (index, bare_mod),
            Kind::Sign("mod") => bare_mod = Some(index),
            _ if token.is_any_of(&SIDE_ENDS) => return (index, bare_mod),
            _ => {}
        }
    }
    (tokens.len(), bare_mod)
}

/// The index of the last `mod` that is outside brackets, in one side of a comparison.
pub(super) fn bare_mod(side: &[Token]) -> Option<usize> {
    measure_side(side).1
}

pub(super) fn has_variable(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.is_any_of(&["n", "k"]))
}

/// Whether these tokens begin with `(mod`.
pub(super) fn opens_modulus(tokens: &[Token]) -> bool {
    matches!(tokens, [open, word, ..] if open.is_any_of(&["("]) && word.is_any_of(&["mod"]))
}

/// Rewrites `k = 1 (mod 3)`, `k = 1 mod 3` and `k ≡ 1 mod 3`. With a variable before `mod`, as in
/// `k = n mod 3`, an equals sign compares with the remainder, and nothing changes.
pub(super) fn standardise(mut tokens: Vec<Token>) -> Vec<Token> {
    for index in (0..tokens.len()).rev() {
        let sign = match tokens[index].kind {
            Kind::Sign("=" | "≡") => "≡",
            Kind::Sign("!=" | "≢") => "≢",
            _ => continue,
        };
        let start = index + 1;
        let (length, bare_mod) = measure_side(&tokens[start..]);
        let side = &tokens[start..start + length];
        // In `k = 10 mod n = 1` the remainder is the middle of a chain.
        let ends_comparison =
            tokens.get(start + length).is_none_or(|next| next.is_any_of(&["and", "or", ")"]));
        let says_congruent = tokens[index].kind == Kind::Sign(sign);
        let is_modulus = |&at: &usize| {
            let has_one_term = !side[at..].iter().any(|token| token.is_any_of(&["+", "-"]));
            at > 0
                && has_one_term
                && ends_comparison
                && (says_congruent || !has_variable(&side[..at]))
        };
        if (0..length).any(|at| opens_modulus(&side[at..])) {
            tokens[index].kind = Kind::Sign(sign);
        } else if let Some(at) = bare_mod.filter(is_modulus) {
            tokens[index].kind = Kind::Sign(sign);
            put_in_brackets(&mut tokens, start + at, start + length);
        }
    }
    tokens
}

/// Puts the tokens from `start` to before `end` in brackets.
pub(super) fn put_in_brackets(tokens: &mut Vec<Token>, start: usize, end: usize) {
    let bracket = |sign, beside: &Token| Token { kind: Kind::Sign(sign), at: beside.at };
    tokens.insert(end, bracket(")", &tokens[end - 1]));
    tokens.insert(start, bracket("(", &tokens[start]));
}
