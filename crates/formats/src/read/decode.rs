//! From bytes to text in which everything that matters to a board is ASCII.

use std::borrow::Cow;

use super::{Cause, ParseError};

/// Decodes CP949, in which Korean Windows saves text.
pub type LegacyDecoder = fn(&[u8]) -> String;

pub fn plain_text(input: &[u8], legacy: LegacyDecoder) -> Result<String, ParseError> {
    let decoded = decode(input, legacy);
    let mut text = String::with_capacity(decoded.len());
    let mut previous = ' ';
    for character in decoded.trim_end_matches(['\0', '\x1a']).chars() {
        match (previous, character) {
            (_, '\0') => return Err(Cause::NotText.into()),
            ('\r', '\n') => {}
            _ => text.extend(plain(character)),
        }
        previous = character;
    }
    Ok(text)
}

fn decode(input: &[u8], legacy: LegacyDecoder) -> Cow<'_, str> {
    let zeros =
        |first: usize| input.iter().take(512).skip(first).step_by(2).filter(|&&b| b == 0).count();
    let is_wide =
        |first| zeros(first) * 8 > input.len().min(512) && zeros(first) > zeros(1 - first);
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = input.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    if input.starts_with(&[0xff, 0xfe]) || is_wide(1) {
        Cow::Owned(utf16(u16::from_le_bytes))
    } else if input.starts_with(&[0xfe, 0xff]) || is_wide(0) {
        Cow::Owned(utf16(u16::from_be_bytes))
    } else {
        str::from_utf8(input).map_or_else(|_| Cow::Owned(legacy(input)), Cow::Borrowed)
    }
}

/// What blogs, word processors and Korean keyboards put in place of plain characters.
fn plain(character: char) -> Option<char> {
    Some(match character {
        '\r' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        ascii if ascii.is_ascii() => ascii,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{fe0f}' => return None,
        space if space.is_whitespace() => ' ',
        full_width @ '！'..='～' => char::from_u32(u32::from(full_width) - 0xfee0)?,
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '−' | '─' | '━' | '═' => '-',
        '│' | '┃' | '║' => '|',
        '┌'..='╋' | '╒'..='╰' => '+',
        '█' | '▓' | '■' | '⬛' | '◼' => '#',
        '·' | '░' | '□' | '⬜' | '◻' => '.',
        other => other,
    })
}
