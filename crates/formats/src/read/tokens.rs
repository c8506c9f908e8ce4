//! Splits source code in any bracketed language just finely enough to find lists in it.

use super::glyphs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Open,
    Close,
    Number,
    Word,
    /// A string that holds only cells. Other quotes may be apostrophes, and count as symbols.
    Cells,
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    /// Without the quotes, for [`Kind::Cells`].
    pub text: &'a str,
    pub start: usize,
    pub end: usize,
}

/// Cloning one is a cheap way to look ahead.
#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    position: usize,
    /// A `/*` after this is never closed, so it begins no comment.
    last_comment_end: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, position: 0, last_comment_end: text.rfind("*/").unwrap_or(0) }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// The next character on this line that is not a space.
    pub fn peek_in_line(&self) -> Option<u8> {
        self.text[self.position..].bytes().take(40).find(|&byte| byte != b' ')
    }

    /// Takes the next tokens if they are these; `""` matches any one.
    pub fn take_all<const N: usize>(&mut self, expected: [&str; N]) -> Option<[&'a str; N]> {
        let mut ahead = self.clone();
        let mut found = [""; N];
        for (found, expected) in found.iter_mut().zip(expected) {
            *found = ahead.next().filter(|t| expected.is_empty() || t.text == expected)?.text;
        }
        *self = ahead;
        Some(found)
    }

    fn skip_blanks(&mut self) {
        loop {
            self.position = self.text.len() - self.text[self.position..].trim_ascii_start().len();
            let rest = &self.text[self.position..];
            self.position += if let Some(comment) =
                rest.strip_prefix("/*").filter(|_| self.position + 2 <= self.last_comment_end)
            {
                comment.find("*/").map_or(rest.len(), |length| length + 4)
            } else if begins_line_comment(self.text, self.position) {
                rest.find('\n').unwrap_or(rest.len())
            } else {
                return;
            };
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.skip_blanks();
        let (start, rest) = (self.position, &self.text[self.position..]);
        let first = rest.chars().next()?;
        let run = |is_part: fn(char) -> bool| {
            let tail = rest[first.len_utf8()..].trim_start_matches(is_part);
            rest.len() - tail.len()
        };
        let is_number =
            rest.strip_prefix('-').unwrap_or(rest).starts_with(|c: char| c.is_ascii_digit());
        let (kind, length) = match first {
            '[' | '{' | '(' => (Kind::Open, 1),
            ']' | '}' | ')' => (Kind::Close, 1),
            _ if is_number => (Kind::Number, run(|c| c.is_ascii_alphanumeric() || c == '.')),
            _ if first.is_alphabetic() || first == '_' => {
                (Kind::Word, run(|c| c.is_alphanumeric() || c == '_'))
            }
            '"' | '\'' => {
                quoted_cells(rest).map_or((Kind::Symbol, 1), |length| (Kind::Cells, length))
            }
            _ => (Kind::Symbol, first.len_utf8()),
        };
        self.position += length;
        let text = if kind == Kind::Cells { &rest[1..length - 1] } else { &rest[..length] };
        Some(Token { kind, text, start, end: self.position })
    }
}

/// The length of the string at the start of `text`, if it could be a cell or a row of them.
fn quoted_cells(text: &str) -> Option<usize> {
    let (quote, inside) = text.as_bytes().split_first()?;
    let is_plausible = |byte: &&u8| {
        *byte != quote
            && (byte.is_ascii_alphanumeric() || glyphs::is_known(**byte) || **byte == b'?')
    };
    let length = inside.iter().take_while(is_plausible).count();
    let known = inside[..length]
        .iter()
        .filter(|&&byte| glyphs::is_known(byte) || byte.is_ascii_digit())
        .count();
    let is_cells = length == 1 || (length > 0 && known * 3 >= length * 2);
    (is_cells && inside.get(length) == Some(quote)).then_some(length + 2)
}

fn begins_line_comment(text: &str, at: usize) -> bool {
    let (before, rest) = text.as_bytes().split_at(at);
    match (before, rest) {
        // Not in `https://`, nor in `C#`, nor in a title such as `Case #1`.
        ([.., b':'], [b'/', b'/', ..]) | ([.., b'C' | b'F'], [b'#', ..]) => false,
        ([.., letter, b' '], [b'#', digit, ..])
            if (letter.is_ascii_alphabetic() || !letter.is_ascii()) && digit.is_ascii_digit() =>
        {
            false
        }
        (_, [b'/', b'/', ..] | [b'#', ..] | [b'-', b'-', b' ', ..]) => true,
        _ => false,
    }
}

/// The text with the marks that comment out whole lines blanked. Offsets do not move.
pub fn uncommented(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let code = line.trim_start_matches([' ', '\t', '/', '*', '#', '-', '>', '%', ';']);
        plain.extend(std::iter::repeat_n(' ', line.len() - code.len()));
        plain.push_str(code);
    }
    plain
}
