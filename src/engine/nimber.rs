//! The two operations on Grundy values.

/// The least non-negative integer that is not among `values`.
///
/// ```
/// assert_eq!(grundy_board::engine::mex(&[2, 3, 0]), 1);
/// ```
pub fn mex(values: &[u32]) -> u32 {
    let mut seen = vec![false; values.len()];
    for &value in values {
        if let Some(slot) = seen.get_mut(value as usize) {
            *slot = true;
        }
    }
    seen.iter().take_while(|&&seen| seen).count() as u32
}

/// Binary addition with no carry: the value of a sum of games.
///
/// ```
/// assert_eq!(grundy_board::engine::nim_sum(&[27, 17]), 10);
/// ```
pub fn nim_sum(values: &[u32]) -> u32 {
    values.iter().fold(0, |sum, value| sum ^ value)
}
