//! From a gesture to the move that it means, given the legal moves as data.

use crate::{
    engine::{Leaves, Options},
    play::read_number,
    ui::markup::number,
};

/// The move `steps` along from `aim`, in the order that arrow keys follow: single heaps upwards,
/// then each split from left to right. With no aim it is the smallest take.
pub(super) fn step(options: &Options, aim: Option<Leaves>, steps: i32) -> Option<Leaves> {
    let mut all: Vec<Leaves> = options.singles.iter().map(|&heap| Leaves(heap, 0)).collect();
    for &total in options.splits.iter().rev() {
        all.extend(
            (1..total)
                .map(|left| Leaves(left, total - left))
                .filter(|&leaves| options.allows(leaves)),
        );
    }
    let aim = aim.map(|aim| if aim.is_split() { aim } else { aim.sorted() });
    let index = match all.iter().position(|&leaves| Some(leaves) == aim) {
        Some(index) => index.saturating_add_signed(steps as isize).min(all.len() - 1),
        None => options.singles.len().saturating_sub(1),
    };
    all.get(index).copied()
}

/// The shortest legal run of a row that covers the tokens `from..to`.
pub(super) fn run(options: &Options, heap: u32, from: u32, to: u32) -> Option<Leaves> {
    let longest = crate::engine::limits::OCTAL_DIGITS as u32;
    for length in to - from..heap.min(longest) + 1 {
        for left in (to.saturating_sub(length)..from.min(heap - length) + 1).rev() {
            let leaves = Leaves(left, heap - length - left);
            if options.allows(leaves) {
                return Some(leaves);
            }
        }
    }
    None
}

/// The split that takes nothing, as near as can be to after `left` tokens.
pub(super) fn cut(heap: u32, left: u32) -> Option<Leaves> {
    let left = left.min(heap.checked_sub(1)?).max(1);
    Some(Leaves(left, heap - left))
}

/// The text of the move bar's two fields: how many go, and how many stay to their left.
pub(in crate::ui) fn amounts(heap: u32, aim: Option<Leaves>) -> [String; 2] {
    let Some(leaves) = aim else {
        return Default::default();
    };
    [
        number(heap.saturating_sub(leaves.total())),
        if leaves.is_split() { number(leaves.0) } else { String::new() },
    ]
}

pub(super) fn typed(heap: u32, [take, left]: &[String; 2]) -> Option<Leaves> {
    let read = |text: &str, most: u32, blank: u32| match text.trim_ascii() {
        "" => Some(blank),
        text => read_number(text, 0, most).ok(),
    };
    let rest = heap - read(take, heap, 0)?;
    let left = read(left, rest, rest)?;
    Some(Leaves(left, rest - left))
}
