//! The English messages, which are built in. The head of `en.properties` describes their format.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// The catalogue is in several files, so that a plain board downloads only its own.
pub(super) const FILES: &[&str] = &[
    include_str!("en.properties"),
    #[cfg(any(feature = "classroom", feature = "site"))]
    include_str!("en-classroom.properties"),
    #[cfg(feature = "classroom")]
    include_str!("en-puzzles.properties"),
    #[cfg(feature = "site")]
    include_str!("en-teach.properties"),
    #[cfg(feature = "site")]
    include_str!("en-site.properties"),
];

pub(super) static CATALOGUE: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let lines = FILES.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(" = ")).collect()
});

/// Whether the catalogue has this message.
pub(crate) fn exists(key: &str) -> bool {
    CATALOGUE.contains_key(key)
}

/// The message with this key, in the plural form that suits `count`.
pub(super) fn english(key: &str, count: Option<u32>) -> &'static str {
    let form = if count == Some(1) { "one" } else { "other" };
    let found = CATALOGUE.get(key).or_else(|| CATALOGUE.get(format!("{key}.{form}").as_str()));
    debug_assert!(found.is_some(), "no message {key}");
    found.copied().unwrap_or("?")
}
