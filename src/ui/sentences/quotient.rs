//! Misère play, explained by its quotient.

use super::names::move_instruction;
use crate::{
    engine::{Move, Outcome, Position, Quotient, quotient::shown},
    play::Session,
    text::{Text, message},
};

/// The most heaps that are multiplied in one by one, and the most elements of the P-portion that are listed.
const STEPS: usize = 7;
const LISTED: usize = 12;

pub fn element(quotient: &Quotient, element: u32) -> String {
    shown(quotient.word(element))
}

/// A row for each heap: its name, what it pretends to be, and the product so far, with any relation that simplifies it.
pub fn multiplication(session: &Session, quotient: &Quotient) -> Vec<[Text; 3]> {
    let elements: Vec<u32> =
        session.position().parts().iter().map(|part| part.pretends(quotient)).collect();
    let mut rows = Vec::new();
    let mut so_far = 0;
    for index in 0..elements.len().min(STEPS) {
        let together =
            if index + 1 == STEPS { &elements[index..] } else { &elements[index..=index] };
        let factor = together.iter().fold(0, |product, &next| quotient.product(product, next));
        let word: Vec<u32> =
            quotient.word(so_far).iter().zip(quotient.word(factor)).map(|(a, b)| a + b).collect();
        so_far = quotient.product(so_far, factor);
        let mut product = shown(&word);
        if word != quotient.word(so_far) {
            product = product + " = " + &element(quotient, so_far);
        }
        let name = if together.len() > 1 {
            message!("sum.others", count = together.len())
        } else {
            // The full name, "Heap A has 8", would leave no room for the product.
            let size = session.position().parts()[index].heap();
            Text::join(&[session.history.letters()[index].into(), size.into()], " ")
        };
        rows.push([name, element(quotient, factor).into(), product.into()]);
    }
    rows
}

/// Whether the product is in the P-portion, and where the winning move `win` takes it.
pub fn by_the_quotient(session: &Session, quotient: &Quotient, win: Option<Move>) -> Text {
    let product = |position: &Position| {
        position
            .parts()
            .iter()
            .fold(0, |product, part| quotient.product(product, part.pretends(quotient)))
    };
    let now = product(session.position());
    let listed = quotient.p_portion().take(LISTED).map(|p| element(quotient, p).into());
    let portion = Text::some_of(listed.collect(), quotient.p_portion().count());
    let key = if quotient.outcome(now) == Outcome::P { "quotient.in" } else { "quotient.not-in" };
    let landing = win.map(|win| {
        let after = session.position().after(win);
        let factors = after.parts().iter().filter(|part| part.can_move());
        let factors: Vec<String> =
            factors.map(|part| element(quotient, part.pretends(quotient))).collect();
        let order = move_instruction(session, win);
        let left = element(quotient, product(&after));
        if (2..=STEPS).contains(&factors.len()) {
            message!(
                "quotient.move-factors",
                order = order,
                factors = Text::all(factors),
                product = left
            )
        } else {
            message!("quotient.move", order = order, product = left)
        }
    });
    Text::sentences(&[
        message!(key, product = element(quotient, now), portion = portion),
        landing.into(),
    ])
}
