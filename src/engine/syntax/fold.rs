//! Undoes what keyboards, word processors and e-mail do to a line of text.

/// Lower-cases text and maps typographic characters to the plain ones that they stand for.
/// Quotes and runs of white space become one space, with none at either end; apostrophes and
/// invisible characters go.
pub(crate) fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    let mut after_letter = false;
    for original in text.chars() {
        let character = match original {
            '\u{ff01}'..='\u{ff5e}' => char::from((original as u32 - 0xfee0) as u8),
            other => other,
        };
        let plain = match character {
            '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{300}'
            | '\u{301}'
            | '\u{feff}' => continue,
            '\'' | '‘' | '’' | 'ʼ' | '´' | '`' | '′' if after_letter => continue,
            '\''
            | '"'
            | '`'
            | '´'
            | 'ʼ'
            | '′'
            | '″'
            | '«'
            | '»'
            | '‹'
            | '›'
            | '「'
            | '」'
            | '\u{2018}'..='\u{201f}' => ' ',
            '\u{2010}'..='\u{2015}' | '−' | '﹣' => '-',
            '·' | '•' | '․' | '⋅' | '∙' | '。' => '.',
            '…' => {
                folded.push('.');
                '.'
            }
            '、' | '،' => ',',
            '⟨' | '〈' | '【' => '(',
            '⟩' | '〉' | '】' => ')',
            '⊕' => '+',
            'è' | 'é' | 'È' | 'É' => 'e',
            _ if character.is_whitespace() => ' ',
            _ => character.to_ascii_lowercase(),
        };
        after_letter = plain.is_ascii_lowercase();
        if plain != ' ' || !matches!(folded.as_bytes().last(), None | Some(b' ')) {
            folded.push(plain);
        }
    }
    if folded.as_bytes().last() == Some(&b' ') {
        folded.pop();
    }
    folded
}
