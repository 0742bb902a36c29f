//! A student's name, and the key that identifies them.

use super::HomeworkError;

pub(super) const LONGEST_NAME: usize = 100;

/// Unicode's compatibility decomposition, NFKD. The browser has its tables, so they are not repeated here.
pub(crate) type Decompose = fn(&str) -> String;

#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Student {
    /// The name as it was typed, with its white space tidied.
    pub name: String,
    /// The name reduced to a form that is the same however it is typed. Deals are seeded from it,
    /// so the way it is computed must never change.
    pub key: String,
    /// The name with only its capitals and the kind of each gap ignored. Two names with one key may belong to
    /// different people, such as Hùng and Hưng, so work is kept and marked by this.
    pub spelling: String,
}

fn spelling(decomposed: &str) -> String {
    let is_a_gap = |sign: char| {
        sign.is_whitespace()
            || sign.is_ascii_punctuation()
            || matches!(sign, '\u{2bc}' | '\u{2000}'..='\u{206f}' | '、' | '。' | '・')
    };
    let words = decomposed.split(is_a_gap).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

impl Student {
    pub fn new(name: &str, decompose: Decompose) -> Result<Self, HomeworkError> {
        let words = name.split(|sign: char| sign.is_whitespace() || sign.is_control());
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        if name.chars().count() > LONGEST_NAME {
            return Err(HomeworkError::LongName);
        }
        let decomposed = decompose(&name);
        let mut key = String::new();
        for letter in decomposed.chars().flat_map(char::to_lowercase) {
            // These have no decomposition, yet people type them in both ways.
            match letter {
                'ß' => key += "ss",
                'æ' => key += "ae",
                'œ' => key += "oe",
                'þ' => key += "th",
                'ø' => key.push('o'),
                'ł' => key.push('l'),
                'đ' | 'ð' => key.push('d'),
                'ħ' => key.push('h'),
                'ı' => key.push('i'),
                'ς' => key.push('σ'),
                // Drop modifier letters and combining accents, some of which Unicode counts as
                // alphabetic.
                '\u{2b0}'..='\u{36f}' => {}
                _ => key.extend(letter.is_alphanumeric().then_some(letter)),
            }
        }
        if key.is_empty() {
            return Err(HomeworkError::BlankName);
        }
        Ok(Self { name, key, spelling: spelling(&decomposed) })
    }
}
