//! How many values are asked for.

use crate::{
    engine::{Error, limits, syntax::fold},
    play::read_number,
};

/// Reads "100000", "100,000", "2^20" or "1e6".
pub(super) fn read_count(text: &str) -> Result<usize, Error> {
    let text = fold(text).replace("**", "^");
    let most = limits::SEQUENCE as u32;
    let number = |text: &str| read_number(text, 0, most).ok();
    let count = match (text.split_once('^'), text.split_once('e')) {
        (Some((base, power)), _) => {
            number(base).zip(number(power)).and_then(|(base, power)| base.checked_pow(power))
        }
        (_, Some((lead, power))) => number(lead)
            .zip(number(power))
            .and_then(|(lead, power)| lead.checked_mul(10_u32.checked_pow(power)?)),
        _ => number(&text),
    };
    count
        .filter(|count| (1..=most).contains(count))
        .map(|count| count as usize)
        .ok_or(Error::BadCount)
}

/// Returns the count to compute under rules that allow at most `most` values. A count that is too large
/// is an error, unless it is left over from the `previous` run. That count was not chosen for these
/// rules, so it is lowered to fit.
pub(super) fn fit_count(
    count: usize,
    most: usize,
    previous: Option<usize>,
) -> Result<usize, Error> {
    if count <= most || previous == Some(count) {
        Ok(count.min(most))
    } else {
        Err(Error::LongSequence(most))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_read_as_people_write_them_up_to_the_limit() {
        for text in ["1000000", "1,000,000", "1 000 000", "1e6", "10^6", "10 ** 6"] {
            assert_eq!(read_count(text), Ok(1_000_000), "{text}");
        }
        assert_eq!(read_count("2^25"), Ok(limits::SEQUENCE));
        for text in
            ["", "0", "-5", "2.5", "33554433", "2^26", "9^99", "1e99", "many", "1,2,3", "1 00"]
        {
            assert_eq!(read_count(text), Err(Error::BadCount), "{text}");
        }
    }

    #[test]
    fn a_count_over_the_limit_is_lowered_if_it_is_left_over_and_refused_if_it_is_new() {
        assert_eq!(fit_count(500, 100, Some(500)), Ok(100));
        assert_eq!(fit_count(500, 100, Some(50)), Err(Error::LongSequence(100)));
        assert_eq!(fit_count(500, 100, None), Err(Error::LongSequence(100)));
        assert_eq!(fit_count(100, 100, None), Ok(100));
        assert_eq!(fit_count(50, 100, Some(50)), Ok(50));
    }
}
