//! What the text around a board says: its title, and whether it is a board at all.
//!
//! Only a bounded stretch on each side is looked at, which keeps reading linear.

use super::draft::Draft;
use super::{Cause, ParseError, ParsedBoard, answer, glyphs};

pub const REACH: usize = 200;

/// What solutions call their own lists.
const WORKING_NAMES: [&str; 27] = [
    "for",
    "starts",
    "q",
    "que",
    "queue",
    "deque",
    "dq",
    "pq",
    "heap",
    "heappush",
    "stack",
    "append",
    "push",
    "offer",
    "d",
    "dir",
    "dirs",
    "direction",
    "directions",
    "delta",
    "move",
    "moves",
    "visit",
    "visited",
    "dist",
    "cost",
    "dp",
];

/// Gives each draft its meaning, its stated answer and its title.
pub fn annotated_boards(text: &str, drafts: &[Draft]) -> Result<Vec<ParsedBoard>, ParseError> {
    let gap = |index: usize| {
        let start = index.checked_sub(1).map_or(0, |previous| drafts[previous].span.end);
        text.get(start..drafts.get(index).map_or(text.len(), |next| next.span.start)).unwrap_or("")
    };
    let answers_lead = answer::above(gap(0)).is_some();
    let annotated = |(index, draft): (usize, &Draft)| {
        let (before, after) = (gap(index), gap(index + 1));
        if let Some(offset) =
            variable(line_before(before)).and_then(|name| assignment_to(name, after))
        {
            return Err(ParseError::at(Cause::Computed, text, draft.span.end + offset));
        }
        if [".T", ".transpose", ".reverse", "[::"]
            .iter()
            .any(|turn| after.trim_start_matches(')').starts_with(turn))
        {
            return Err(ParseError::at(Cause::Computed, text, draft.span.end));
        }
        let mut board = glyphs::interpret(draft)
            .map_err(|cause| ParseError::at(cause, text, draft.span.start))?;
        board.expected = answer::stated(before, after, answers_lead);
        board.title = title(before, index == 0);
        Ok(board)
    };
    drafts.iter().enumerate().map(annotated).collect()
}

pub fn names_working_array(text: &str, at: usize) -> bool {
    words(line_before(&text[..at])).any(|word| is_among(word, &WORKING_NAMES))
}

/// Whether a row as wide as the board follows or precedes it, so that a bracket is misplaced.
pub fn has_row_outside(text: &str, draft: &Draft) -> bool {
    let is_gap = |c: char| c == ',' || c.is_whitespace();
    let is_row = |cells: Option<&str>| {
        cells.is_some_and(|cells| {
            let digits = cells.bytes().filter(u8::is_ascii_digit).count();
            digits == draft.width()
                && digits > 2
                && cells.chars().all(|c| is_gap(c) || "01".contains(c))
        })
    };
    let reach = REACH + draft.width().min(racetrack_solver::board::MAX_SIDE) * 3;
    let after = first_bytes(&text[draft.span.end..], reach).trim_start_matches(is_gap);
    let before = last_bytes(&text[..draft.span.start], reach).trim_end_matches(is_gap);
    is_row(after.trim_start_matches(['[', '{']).split([']', '}']).next())
        || is_row(before.strip_suffix([']', '}']).and_then(|rest| rest.rsplit(['[', '{']).next()))
}

/// Where a statement such as `board[1][2] = 1` changes the board before any function gets it.
fn assignment_to(name: &str, after: &str) -> Option<usize> {
    let is_function = |line: &str| {
        ["def ", "function ", "solution(", "=>"].iter().any(|mark| line.contains(mark))
    };
    let assigns = |statement: &str| {
        let target = statement.split_once('=').filter(|(_, value)| !value.starts_with('='));
        let target = target.map_or("", |(target, _)| target.trim_end());
        target.ends_with(']')
            && target.split_once('[').is_some_and(|(head, _)| words(head).next_back() == Some(name))
    };
    let mut lines = lines_with_offsets(after).take_while(|(_, line)| !is_function(line));
    lines.find(|(_, line)| line.split([';', '{', ')']).any(assigns)).map(|(offset, _)| offset)
}

/// The name that a statement assigns to.
fn variable(statement: &str) -> Option<&str> {
    let (target, _) = statement.split_once('=')?;
    words(target).rfind(|word| !word.starts_with(|c: char| c.is_ascii_digit()))
}

/// The nearest line above that reads as prose, or else the name of the board's variable.
fn title(before: &str, is_first: bool) -> Option<String> {
    let mut lines = last_bytes(before, REACH).rsplit('\n');
    let statement = lines.next()?;
    if !is_first {
        // That is the rest of the previous board's last line.
        lines.next_back();
    }
    let above = lines
        .map(|line| line.trim_matches([' ', '\t', '/', '#', '*', '`', '"', ',', ';', ':']))
        .find(|line| !line.is_empty());
    let is_prose = |line: &&str| {
        line.contains(char::is_alphabetic)
            && !line.contains(['[', '{', '\t'])
            && !line.ends_with(['=', '('])
            && answer::named(line).is_none()
    };
    above.filter(is_prose).or(variable(statement)).map(|title| title.chars().take(60).collect())
}

/// The names that lines such as `n = 25` give to one number each.
pub struct Constants<'a>(Vec<(&'a str, Option<usize>)>);

impl<'a> Constants<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut known: Vec<(&str, Option<usize>)> = Vec::new();
        for (target, value) in
            text.lines().filter_map(|line| first_bytes(line, REACH).split_once('='))
        {
            let value = value
                .trim()
                .trim_end_matches(';')
                .parse()
                .ok()
                .filter(|_| !target.contains([',', '+', '-', '*']));
            let Some(name) = words(target).next_back() else { continue };
            if let Some((_, earlier)) = known.iter_mut().find(|(known, _)| *known == name) {
                *earlier = earlier.filter(|_| *earlier == value);
            } else if known.len() < 64 {
                known.push((name, value));
            }
        }
        Self(known)
    }

    /// The value of a number or a name. One too large to hold is still too large for a board.
    pub fn value(&self, token: &str) -> Option<usize> {
        if token.bytes().all(|byte| byte.is_ascii_digit()) {
            return Some(token.parse().unwrap_or(usize::MAX));
        }
        self.0.iter().find(|(name, _)| *name == token)?.1
    }
}

pub fn lines_with_offsets(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    text.split('\n')
        .scan(0, |offset, line| Some((std::mem::replace(offset, *offset + line.len() + 1), line)))
}

pub fn last_bytes(text: &str, count: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(count))..]
}

pub fn first_bytes(text: &str, count: usize) -> &str {
    &text[..text.floor_char_boundary(count)]
}

/// The unfinished line that `before` ends with.
pub fn line_before(before: &str) -> &str {
    last_bytes(before, REACH).rsplit('\n').next().unwrap_or("")
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

pub fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| listed.eq_ignore_ascii_case(word))
}
