//! Times one sequence natively and prints the result as JSON. `scripts/bench` runs it.
//!
//! `cargo bench --no-default-features --bench sequence -- 0.16 509622`

use std::{error::Error, time::Instant};

use grundy_board::engine::Sequence;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let rules = arguments.next().unwrap_or("0.16".into()).parse()?;
    let count = arguments.next().map_or(Ok(509_622), |count| count.parse())?;

    let started = Instant::now();
    let mut sequence = Sequence::new(&rules, count)?;
    sequence.advance(count);
    let seconds = started.elapsed().as_secs_f64();

    let largest = sequence.values().max().unwrap_or(0);
    let first_at = sequence.values().take_while(|&value| value != largest).count();
    let last = sequence.get(count - 1).unwrap_or(0);
    let period = sequence.period().map_or("null".into(), |period| {
        format!(r#"{{"start":{},"length":{}}}"#, period.start, period.length)
    });
    println!(
        r#"{{"seconds":{seconds},"period":{period},"largest":{largest},"firstAt":{first_at},"last":{last}}}"#
    );
    Ok(())
}
