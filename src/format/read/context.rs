//! What the text around a board says: its answer, its title, and whether it is a board at all.
//!
//! Only a bounded stretch on each side is looked at, which keeps reading linear.

use super::draft::Draft;
use super::{Cause, ParseError, ParsedBoard, glyphs};

const REACH: usize = 200;

const ANSWER_WORDS: [&str; 22] = [
    "answer",
    "ans",
    "expected",
    "expect",
    "want",
    "result",
    "output",
    "return",
    "returns",
    "cost",
    "be",
    "tobe",
    "toequal",
    "isequalto",
    "eq",
    "답",
    "정답",
    "결과",
    "기댓값",
    "기대값",
    "출력",
    "비용",
];

/// What solutions call their own lists.
const WORKING_NAMES: [&str; 25] = [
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
    // Answers on lines of their own stand either all above their boards, or all below.
    let answers_lead = answer_above(gap(0)).is_some();
    let changed = changed_arrays(text);
    let annotated = |(index, draft): (usize, &Draft)| {
        let (before, after) = (gap(index), gap(index + 1));
        let statement = line_before(before);
        if let Some(&(_, at)) =
            changed.iter().find(|(name, _)| words(statement).any(|word| word == *name))
        {
            return Err(ParseError::at(Cause::Computed, text, at));
        }
        let mut board = glyphs::interpret(draft)
            .map_err(|cause| ParseError::at(cause, text, draft.span.start))?;
        let nearby = if answers_lead { answer_above(before) } else { answer_below(after) };
        board.expected =
            board.expected.or(asserted_answer(statement)).or(answer_beside(after)).or(nearby);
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
    let reach = REACH + draft.width().min(crate::board::MAX_SIDE) * 3;
    let after = first_bytes(&text[draft.span.end..], reach).trim_start_matches(is_gap);
    let before = last_bytes(&text[..draft.span.start], reach).trim_end_matches(is_gap);
    is_row(after.trim_start_matches(['[', '{']).split([']', '}']).next())
        || is_row(before.strip_suffix([']', '}']).and_then(|rest| rest.rsplit(['[', '{']).next()))
}

/// The arrays that a line such as `board[1][2] = 1` builds walls in, and where it first does.
fn changed_arrays(text: &str) -> Vec<(&str, usize)> {
    let mut changed: Vec<(&str, usize)> = Vec::new();
    for (at, _) in text.match_indices("][") {
        let rest = first_bytes(&text[at + 2..], 24).split_once(']').map_or("", |(_, rest)| rest);
        let value = rest.trim_start().strip_prefix('=').unwrap_or("").trim_start();
        let builds_wall =
            value.starts_with('1') && !value[1..].starts_with(|c: char| c.is_alphanumeric());
        if builds_wall
            && let Some((target, _)) = last_bytes(&text[..at], 60).rsplit_once('[')
            && let Some(name) = words(target).next_back()
            && changed.len() < 64
            && changed.iter().all(|(known, _)| *known != name)
        {
            changed.push((name, at));
        }
    }
    changed
}

/// The `2100` of `assertEquals(2100, solution(` and of `2100 == solution(`.
fn asserted_answer(statement: &str) -> Option<u64> {
    let statement = statement.rsplit(';').next()?;
    let (head, number, tail) = first_number(statement)?;
    let is_assertion = head.trim_end().ends_with('(')
        && tail.trim_start().starts_with(',')
        && ["equal", "_eq"].iter().any(|name| head.to_ascii_lowercase().contains(name));
    (is_assertion || tail.trim_start().starts_with("==")).then_some(number)
}

/// A number on the board's own last line, after nothing but punctuation or a word for "answer".
fn answer_beside(after: &str) -> Option<u64> {
    let line = first_bytes(after, REACH).lines().next()?;
    named_answer(line).or_else(|| {
        let (head, number, tail) = first_number(line)?;
        // A small number alone in a comment more likely counts the test case.
        let is_ordinal = number < 100 && head.contains(['#', '/']);
        (words(head).next().is_none() && !is_ordinal && ends_amount(tail)).then_some(number)
    })
}

fn answer_below(after: &str) -> Option<u64> {
    let mut lines =
        first_bytes(after, REACH).lines().skip(1).filter(|line| words(line).next().is_some());
    let (first, second) = (lines.next()?, lines.next().unwrap_or("").trim());
    let is_heading = words(first).last().is_some_and(|word| is_among(word, &ANSWER_WORDS));
    let alone = |line: &str| line.trim().trim_end_matches(',').parse().ok();
    let asserted = || {
        first
            .split_once("==")
            .and_then(|(_, value)| first_number(value))
            .map(|(_, number, _)| number)
    };
    let asserted =
        asserted().filter(|_| first.contains("solution(") && !first.contains(['[', '{']));
    named_answer(first).or(asserted).or(alone(first)).or(alone(second).filter(|_| is_heading))
}

fn answer_above(before: &str) -> Option<u64> {
    let line = last_bytes(before, REACH).rsplit('\n').nth(1)?;
    named_answer(line)
        .filter(|_| !line.contains([';', '=']) && !line.trim_start().starts_with("return"))
}

/// A number right after a word for "answer".
fn named_answer(mut line: &str) -> Option<u64> {
    while let Some((head, number, tail)) = first_number(line) {
        if words(head).next_back().is_some_and(|word| is_among(word, &ANSWER_WORDS))
            && ends_amount(tail)
        {
            return Some(number);
        }
        line = tail;
    }
    None
}

/// Whether the number before `tail` is whole, unlike those of `4x4`, `1.5` and `25번`.
fn ends_amount(tail: &str) -> bool {
    let is_fraction = tail
        .strip_prefix('.')
        .is_some_and(|rest| rest.starts_with(|c: char| ('1'..='9').contains(&c)));
    !is_fraction
        && (tail.starts_with('원') || !tail.starts_with(|c: char| c.is_alphanumeric() || c == '×'))
}

/// The first unsigned number that is not part of a name, with the text on each side. It may have
/// commas between thousands.
fn first_number(text: &str) -> Option<(&str, u64, &str)> {
    let begins_number = |&(at, c): &(usize, char)| {
        c.is_ascii_digit()
            && !text[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || "_-".contains(c))
    };
    let (start, _) = text.char_indices().find(begins_number)?;
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = start + digits(start);
    let may_be_grouped = end - start <= 3;
    while may_be_grouped && text[end..].starts_with(',') && digits(end + 1) == 3 {
        end += 4;
    }
    let number =
        text[start..end].replace(',', "").parse().ok().filter(|&number| number < 1 << 53)?;
    Some((&text[..start], number, &text[end..]))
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
            && named_answer(line).is_none()
    };
    let variable =
        statement.split_once('=').and_then(|(name, _)| words(name.split('[').next()?).next_back());
    above.filter(is_prose).or(variable).map(|title| title.chars().take(60).collect())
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

fn first_bytes(text: &str, count: usize) -> &str {
    &text[..text.floor_char_boundary(count)]
}

/// The unfinished line that `before` ends with.
fn line_before(before: &str) -> &str {
    last_bytes(before, REACH).rsplit('\n').next().unwrap_or("")
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| listed.eq_ignore_ascii_case(word))
}
