use std::{collections::BTreeSet, fs, path::Path};

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    catalogue::{CATALOGUE, FILES},
    *,
};

/// All the source under `folder`, less its tests.
fn source(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.extension() {
        _ if path.file_stem().unwrap().to_string_lossy().ends_with("tests") => String::new(),
        None => source(&path),
        Some(kind) if kind == "rs" || kind == "js" || kind == "html" => {
            fs::read_to_string(path).unwrap()
        }
        Some(_) => String::new(),
    };
    paths.map(read).collect()
}

fn marks(template: &str) -> impl Iterator<Item = &str> {
    template.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0)
}

fn without_plural(key: &str) -> &str {
    key.strip_suffix(".one")
        .or(key.strip_suffix(".other").filter(|stem| exists(&format!("{stem}.one"))))
        .unwrap_or(key)
}

#[test]
fn a_message_takes_named_arguments_and_a_plural_form() {
    let heap = |count: u32| message!("piles.piece", piece = Letter(1), count = count).to_string();
    assert_eq!([0, 1, 21].map(heap), ["Heap B: 0 tokens", "Heap B: 1 token", "Heap B: 21 tokens"]);
}

#[test]
fn an_argument_is_never_read_as_a_template() {
    let text = message!("error.unexpected", text = "{p:P} {text}");
    assert_eq!(
        Language::default().spans(&text),
        [Span::Plain("Expected a whole number, but found “{p:P} {text}”.".into())]
    );
}

#[test]
fn letters_go_on_past_z() {
    assert_eq!(
        [0, 25, 26, 27, 701, 702].map(|nth| Letter(nth).to_string()),
        ["A", "Z", "AA", "AB", "ZZ", "AAA"]
    );
}

#[test]
fn lists_have_a_word_before_their_last_item_and_long_ones_lose_their_middle() {
    let list = |count: u32| Text::either(1..=count).to_string();
    assert_eq!([1, 2, 3].map(list), ["1", "1 or 2", "1, 2 or 3"]);
    assert!(list(1000).ends_with("14, 15, … or 1000"));
}

#[test]
fn the_catalogue_has_no_repeated_key_lone_plural_or_unexplained_term() {
    let lines = FILES
        .iter()
        .flat_map(|file| file.lines())
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    assert_eq!(lines.count(), CATALOGUE.len());
    for (key, template) in CATALOGUE.iter() {
        assert!(
            key.strip_suffix(".one").is_none_or(|stem| exists(&format!("{stem}.other"))),
            "{key}"
        );
        for (term, _) in marks(template).filter_map(|mark| mark.split_once(':')) {
            assert!(exists(&format!("term.{term}")), "{key}");
        }
    }
}

/// Keys that are put together are tried by the tests that run every game, in `ui::words`.
#[test]
fn every_key_in_the_source_has_a_message_and_is_given_its_arguments() {
    let source: String = source(Path::new("src"))
        .lines()
        .filter(|line| !line.contains("///"))
        .map(str::trim)
        .collect();
    let calls: Vec<&str> = source.split("message!(\"").skip(1).collect();
    assert!(calls.len() > 200);
    for call in calls {
        let (key, rest) = call.split_once('"').unwrap();
        let mut depth = 1;
        let closes = |sign: char| {
            depth += i32::from(sign == '(') - i32::from(sign == ')');
            depth == 0
        };
        let arguments = &rest[..rest.find(closes).unwrap()];
        let forms: Vec<_> =
            CATALOGUE.iter().filter(|entry| without_plural(entry.0) == key).collect();
        assert!(!forms.is_empty(), "no message {key}");
        for name in forms.iter().flat_map(|form| marks(form.1)).filter(|mark| !mark.contains(':')) {
            assert!(arguments.contains(&format!("{name} =")), "{key} is not given {name}");
        }
    }
}

/// The text between each pair of quotes in the source that could be a key or a part of one. A hole that a
/// format string or a template fills is `*`.
fn quoted_words(source: &str) -> BTreeSet<String> {
    let with_holes = |text: &str| {
        let mut pieces = text.split('{');
        let first = pieces.next()?.to_string();
        let word =
            pieces.try_fold(first, |word, piece| Some(word + "*" + piece.split_once('}')?.1))?;
        let word = word.replace("$*", "*");
        word.chars()
            .all(|sign| sign.is_ascii_alphanumeric() || ".-*".contains(sign))
            .then_some(word)
    };
    ['"', '`'].into_iter().flat_map(|quote| source.split(quote)).filter_map(with_holes).collect()
}

/// Whether `pattern` gives `key` when each of its holes is filled with a digit or with one of `words`.
fn fills(pattern: &str, key: &str, words: &BTreeSet<String>) -> bool {
    let Some((before, after)) = pattern.split_once('*') else {
        return pattern == key;
    };
    let is_word = |word: &str| {
        word.parse::<u8>().is_ok()
            || words.contains(word)
            || word.rsplit_once('-').is_some_and(|(stem, end)| {
                words.contains(&format!("{stem}-*")) && words.contains(end)
            })
    };
    key.strip_prefix(before).is_some_and(|rest| {
        (1..=rest.len()).any(|end| is_word(&rest[..end]) && fills(after, &rest[end..], words))
    })
}

/// The keys that no source asks for, whole or put together from words that it has.
fn unused<'a>(keys: impl Iterator<Item = &'a str>) -> BTreeSet<&'a str> {
    let source =
        source(Path::new("src")) + &source(Path::new("static")) + &source(Path::new("scripts/lib"));
    let mut words = quoted_words(&(source + include_str!("../../index.html")));
    let terms = CATALOGUE
        .values()
        .flat_map(|template| marks(template))
        .filter_map(|mark| mark.split_once(':'));
    words.extend(terms.map(|(term, _)| term.into()));
    // `key_for` puts the name of a surface, or of a family of games, before a word.
    let shared =
        ["strip", "grid", "piles", "pins", "places", "game.coins"].map(|name| format!("{name}.*"));
    let patterns: Vec<&String> =
        words.iter().chain(&shared).filter(|word| !word.starts_with('*')).collect();
    keys.filter(|key| !patterns.iter().any(|pattern| fills(pattern, key, &words))).collect()
}

#[test]
fn every_message_is_used() {
    let strays =
        ["game.chess.title", "game.nim.motto", "strip.motto", "status.won.nobody", "term.nimber"];
    assert_eq!(
        unused(CATALOGUE.keys().map(|key| without_plural(key)).chain(strays)),
        BTreeSet::from(strays)
    );
}

fn entries(file: &str) -> Vec<(&str, &str)> {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines
        .map(|line| line.split_once(" = ").unwrap_or_else(|| panic!("no message: {line}")))
        .collect()
}

/// A message's arguments and terms. A plural form may spell its number out.
fn needs(template: &str) -> BTreeSet<&str> {
    marks(template).map(|mark| mark.split_inclusive(':').next().unwrap()).collect()
}

#[test]
fn every_language_has_the_english_keys_arguments_and_terms() {
    let english: Vec<_> = CATALOGUE.iter().collect();
    let files = fs::read_dir("src/text/languages").unwrap().map(|entry| entry.unwrap().path());
    let mut languages = 0;
    for path in files {
        let file = fs::read_to_string(&path).unwrap();
        let listed = entries(&file);
        let translated: FxHashMap<&str, &str> = listed.iter().copied().collect();
        assert_eq!(listed.len(), translated.len(), "{path:?} repeats a key");
        for &(key, template) in &english {
            let theirs =
                needs(translated.get(key).unwrap_or_else(|| panic!("{path:?} lacks {key}")));
            let spare = key.ends_with(".one").then_some("count");
            let ours = needs(template);
            assert!(
                theirs.symmetric_difference(&ours).all(|&name| Some(name) == spare),
                "{path:?}: {key}"
            );
        }
        for key in translated.keys().filter(|key| !exists(key)) {
            let (stem, form) = key.rsplit_once('.').unwrap();
            let is_form =
                ["zero", "two", "few", "many"].contains(&form) && exists(&format!("{stem}.other"));
            assert!(is_form, "{path:?} has an unknown key, {key}");
        }
        languages += 1;
    }
    assert!(languages >= 3);
}

/// Has Polish plurals, and a few messages.
struct Sparse;

impl Translation for Sparse {
    fn tag(&self) -> String {
        "pl".into()
    }

    fn template(&self, key: &str) -> Option<String> {
        let file = "piles.piece.few = {piece}: {count} żetony\npiles.piece.other = {piece}: {count} {nonsense} {\nterm.p = {p:P}";
        entries(file).into_iter().find(|entry| entry.0 == key).map(|entry| entry.1.into())
    }

    fn plural(&self, count: u32) -> String {
        if (2..=4).contains(&count) { "few" } else { "many" }.into()
    }

    fn separators(&self, _: Conjunction, items: Vec<String>) -> Vec<String> {
        vec![" i ".into(); items.len().saturating_sub(1)]
    }
}

#[test]
fn a_translation_chooses_its_own_plurals_and_lists_and_falls_back_to_english() {
    let heap = |count: u32| message!("piles.piece", piece = Letter(0), count = count);
    let polish = Language(Some(Rc::new(Sparse)));
    assert_eq!([3, 5].map(|count| polish.say(&heap(count))), ["A: 3 żetony", "A: 5 {nonsense} {"]);
    assert_eq!(polish.say(&Text::all([1_u32, 2])), "1 i 2");
    assert_eq!(polish.say(&message!("verdict.p")), "P-position: the player to move loses.");
    assert_eq!(heap(3).in_english(), "Heap A: 3 tokens");
}
