//! Everything that the explorer says. It is a tool for teachers and researchers, and is in English alone.

use crate::engine::{Period, Rules};

pub const RULES: &str = "Rules";
pub const COUNT: &str = "Values";
pub const COMPUTE: &str = "Compute";
pub const CANCEL: &str = "Cancel";
pub const EXAMPLES: &str = "Examples";
pub const INVENT: &str = "Invent your own rules";
pub const EXPLORE: &str = "Explore these rules";
pub const PROGRESS: &str = "Progress";
pub const FINDINGS: [&str; 3] = ["Period", "Largest value", "P-positions"];
pub const NO_VALUES_YET: &str = "No values yet";
pub const PLOT: &str = "Plot of g(n) against n. Plus and minus zoom, and the arrow keys move. The table below has the same values.";
pub const PLOT_HELP: &str = "Drag to move. Pinch, or scroll with Ctrl held, to zoom. Choose a point, or a value in the table, to play that heap.";
pub const HEAP_AXIS: &str = "Heap size n";
pub const COIN_AXIS: &str = "Place n of a lone head, from 0";
pub const COINS: &str = "Here “heap n” is a lone head with n tails to its left. A row is worth the nim-sum of its heads.";
pub const MAP: &str = "The value of each pair. P-positions are filled, and larger values are greener. Choose a pair to play it.";
pub const BAND: &str = "First period";
pub const VIEWS: [&str; 5] = ["Zoom in", "Zoom out", "Left", "Right", "Whole"];
pub const EXPORTS: [(&str, &str); 3] =
    [("csv", "Export CSV"), ("b-file", "Export b-file"), ("png", "Export PNG")];
pub const TABLE: &str = "g(n), where n is the row plus the column. P-positions are filled.";
pub const GO_TO: &str = "Show from heap";
pub const EARLIER: &str = "Earlier";
pub const LATER: &str = "Later";

/// "1,048,576".
pub fn grouped(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

pub fn working(done: usize, count: usize, seconds_left: Option<f64>) -> String {
    let (amount, unit) = match seconds_left.map(|seconds| seconds.ceil() as usize) {
        None => return format!("{} of {} values…", grouped(done), grouped(count)),
        Some(seconds @ 0..120) => (seconds, "s"),
        Some(seconds @ 120..7200) => (seconds / 60, "minutes"),
        Some(seconds @ 7200..172_800) => (seconds / 3600, "hours"),
        Some(seconds) => (seconds / 86_400, "days"),
    };
    format!(
        "{} of {} values. About {} {unit} left, unless a period is proved first.",
        grouped(done),
        grouped(count),
        grouped(amount)
    )
}

pub fn finished(done: usize, count: usize) -> String {
    if done == count {
        format!("Done: {} values.", grouped(count))
    } else if done == 0 {
        "Stopped before any value was computed.".into()
    } else {
        format!("Stopped after {} of {} values.", grouped(done), grouped(count))
    }
}

/// `cause` is in the browser's words, such as "Failed to fetch".
pub fn failed(cause: &str) -> String {
    let cause = cause.trim_end_matches('.');
    format!("The solver failed ({cause}). Check your connection, and press Compute to try again.")
}

pub fn count_lowered(count: usize) -> String {
    format!("These rules allow up to {} values, so the count was lowered.", grouped(count))
}

pub fn period(period: Option<Period>, running: bool) -> String {
    match period {
        Some(Period { start, length, saltus: 0 }) => {
            format!("{} from heap {}, proved", grouped(length), grouped(start))
        }
        Some(Period { start, length, saltus }) => {
            format!("{} from heap {} with saltus {saltus}, proved", grouped(length), grouped(start))
        }
        None if running => "None proved yet".into(),
        None => "None proved by these values".into(),
    }
}

pub fn conjecture(Period { start, length, saltus }: Period) -> String {
    let saltus = if saltus == 0 { String::new() } else { format!(" with saltus {saltus}") };
    format!(
        "Conjecture: {} from heap {}{saltus}. These values fit it, but do not prove it.",
        grouped(length),
        grouped(start)
    )
}

pub fn pair((x, y): (u32, u32), value: u32) -> String {
    format!("Pair {x}, {y}: value {value}{}", if value == 0 { ", P" } else { "" })
}

pub fn largest(value: u32, heap: usize) -> String {
    format!("{}, first at heap {}", grouped(value as usize), grouped(heap))
}

/// The title of the value axis. It is the only place where an exported picture can say that its run was
/// partial.
pub fn value_axis(rules: &Rules, is_partial: bool) -> String {
    let warning = if is_partial { "Partial run. " } else { "" };
    format!("{warning}Value g(n) in {}", crate::engine::syntax::excerpt(rules.notation()))
}

pub fn go_further(count: usize) -> String {
    format!("Go further, to {} values", grouped(count))
}

pub fn exported(percent: u32, is_partial: bool) -> String {
    if percent < 100 {
        format!("Exporting: {percent}%")
    } else if is_partial {
        "Partial run exported.".into()
    } else {
        "Exported.".into()
    }
}

/// `endless` says whether there are infinitely many, if that is proved.
pub fn p_positions(first: &[usize], found: usize, heaps: usize, endless: Option<bool>) -> String {
    let listed = first.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    let more = if found > first.len() || endless == Some(true) { ", …" } else { "" };
    let (found, heaps) = (grouped(found), grouped(heaps));
    match endless {
        Some(true) => {
            format!("Infinitely many, {found} of them below heap {heaps}: {listed}{more}")
        }
        Some(false) => format!("{found} in all: {listed}{more}"),
        None => format!("{found} below heap {heaps}: {listed}{more}"),
    }
}

pub fn cell(heap: usize, value: u32) -> String {
    format!("Heap {heap}: value {value}{}", if value == 0 { ", P" } else { "" })
}

pub fn chosen(heap: usize, value: u32, largest: usize) -> String {
    let point = format!("g({}) = {value}.", grouped(heap));
    if heap > largest {
        format!("{point} Heaps over {} cannot be played.", grouped(largest))
    } else {
        point
    }
}
