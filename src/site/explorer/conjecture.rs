//! A period that the values seem to have, where none is proved.

use crate::engine::Period;

/// A pattern must be seen this many times in the later half of the values.
const REPEATS: usize = 3;
const FEWEST_VALUES: usize = 24;

/// The least period, with its saltus, that the whole later half of `values` has. The first of them is that of heap
/// `first_heap`.
pub(super) fn apparent_period(values: &[u32], first_heap: usize) -> Option<Period> {
    if values.len() < FEWEST_VALUES {
        return None;
    }
    // Values that repeat with a saltus have steps that repeat exactly.
    let steps: Vec<u32> = values.windows(2).map(|pair| pair[1].wrapping_sub(pair[0])).collect();
    let later = &steps[steps.len() / 2..];
    let length = least_period(later);
    let last = values.len() - 1;
    let saltus = values[last].checked_sub(values[last - length])?;
    let differs = |&heap: &usize| values[heap].wrapping_add(saltus) != values[heap + length];
    let start = (0..=last - length).rfind(differs).map_or(0, |heap| heap + 1);
    (REPEATS * length <= later.len()).then(|| Period::new(first_heap + start, length, saltus))
}

/// It is the length, less that of the longest ending that is also a beginning (Knuth, Morris and Pratt).
fn least_period(items: &[u32]) -> usize {
    let mut overlaps = vec![0; items.len()];
    for index in 1..items.len() {
        let mut overlap = overlaps[index - 1];
        while overlap > 0 && items[index] != items[overlap] {
            overlap = overlaps[overlap - 1];
        }
        overlaps[index] = overlap + usize::from(items[index] == items[overlap]);
    }
    items.len() - overlaps[items.len() - 1]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Sequence;

    fn conjecture(rules: &str, count: usize) -> Option<Period> {
        let mut sequence = Sequence::new(&rules.parse().unwrap(), count).unwrap();
        sequence.advance(count);
        apparent_period(&(0..count).map(|heap| sequence.get(heap).unwrap()).collect::<Vec<_>>(), 0)
    }

    #[test]
    fn a_period_is_conjectured_only_where_the_values_show_one() {
        assert_eq!(conjecture("kayles", 160), Some(Period::new(71, 12, 0)));
        assert_eq!(conjecture("lasker", 60), Some(Period::new(1, 4, 4)));
        assert_eq!(conjecture("take(k = 1 or k = 2)", 60), Some(Period::new(0, 3, 0)));
        for (rules, count) in
            [("kayles", 100), ("grundy", 5000), ("subtraction(squares)", 5000), ("nim", 5)]
        {
            assert_eq!(conjecture(rules, count), None, "{rules}");
        }
    }
}
