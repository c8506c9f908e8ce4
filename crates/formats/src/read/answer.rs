//! Finds the answer that is stated beside a board. When in doubt there is none.

use super::context::{REACH, first_bytes, is_among, last_bytes, line_before, words};

/// These name the right answer.
const SURE_WORDS: [&str; 10] = [
    "expected",
    "expect",
    "want",
    "tobe",
    "toequal",
    "isequalto",
    "eq",
    "정답",
    "기댓값",
    "기대값",
];
/// These may name the user's own wrong one, so they count only in the absence of those.
const LIKELY_WORDS: [&str; 10] =
    ["answer", "ans", "result", "output", "returns", "cost", "답", "결과", "출력", "비용"];

/// `before` and `after` are the text up to the neighbouring boards. Answers on lines of their own
/// stand either all above their boards, if `answers_lead`, or all below.
pub fn stated(before: &str, after: &str, answers_lead: bool) -> Option<u64> {
    let statement = line_before(before)
        .rsplit([';', '{'])
        .find(|part| words(part).next().is_some())
        .unwrap_or("");
    let mut lines = own_record(first_bytes(after, REACH)).lines();
    let beside = lines.next().unwrap_or("");
    let below: Vec<&str> =
        lines.filter(|line| !answers_lead && words(line).next().is_some()).take(3).collect();
    let sure = [beside].iter().chain(&below).find_map(|line| after_word(line, &SURE_WORDS));
    (asserted(statement).or(named(statement)))
        .or(sure)
        .or(after_word(beside, &LIKELY_WORDS))
        .or(bare(beside))
        .or_else(|| if answers_lead { above(before) } else { on_next_line(&below) })
}

pub fn above(before: &str) -> Option<u64> {
    named(last_bytes(before, REACH).rsplit('\n').nth(1).filter(|line| !line.contains([';', '=']))?)
}

pub fn named(line: &str) -> Option<u64> {
    after_word(line, &SURE_WORDS).or(after_word(line, &LIKELY_WORDS))
}

/// The text up to the next test case, or to a pair of coordinates.
fn own_record(after: &str) -> &str {
    let begins_next = |&(at, _): &(usize, &str)| after[..at].trim_end().ends_with(',');
    after.match_indices(['(', '[', '{']).find(begins_next).map_or(after, |(at, _)| &after[..at])
}

/// The `2100` of `assertEquals(2100, solution(`, of `2100 == solution(`, and of a table's
/// first column.
fn asserted(statement: &str) -> Option<u64> {
    let (head, number, tail) = first_number(statement)?;
    let is_assertion = head.trim_end().ends_with('(')
        && tail.trim_start().starts_with(',')
        && ["equal", "_eq"].iter().any(|name| head.to_ascii_lowercase().contains(name));
    let is_column = head.is_empty() && tail == "\t" && number >= 100;
    (is_assertion || is_column || tail.trim_start().starts_with("==")).then_some(number)
}

/// A number with only punctuation around it. A small one is more likely a size or a case's number.
fn bare(line: &str) -> Option<u64> {
    let (head, number, tail) = first_number(line)?;
    let is_alone = words(head).next().is_none()
        && (tail.starts_with('원')
            || words(tail.split(['#', '/', '"', '\t']).next()?).next().is_none());
    (is_alone && (number >= 100 || head.contains(['\t', '=', '|'])) && is_amount(head, tail))
        .then_some(number)
}

fn on_next_line(lines: &[&str]) -> Option<u64> {
    let (first, alone) =
        (*lines.first()?, |line: &str| line.trim().trim_end_matches(',').parse().ok());
    let is_heading = words(first)
        .next_back()
        .is_some_and(|word| is_among(word, &SURE_WORDS) || is_among(word, &LIKELY_WORDS));
    let compared = first
        .split_once("solution(")
        .filter(|(_, rest)| rest.contains("==") && !rest.contains(['[', '{']));
    // Code starts its own `answer` at nothing or at infinity.
    let is_plausible = |number: &u64| !first.contains('=') || (1..100_000_000).contains(number);
    (after_word(first, &LIKELY_WORDS).filter(is_plausible))
        .or_else(|| Some(first_number(compared?.1)?.1))
        .or(alone(first))
        .or_else(|| alone(lines.get(1).filter(|_| is_heading)?))
}

fn after_word(mut line: &str, names: &[&str]) -> Option<u64> {
    while let Some((head, number, tail)) = first_number(line) {
        if words(head).next_back().is_some_and(|word| is_among(word, names))
            && is_amount(head, tail)
        {
            return Some(number);
        }
        line = tail;
    }
    None
}

/// Whether the number between these is whole and affirmed, unlike those of `4x4`, `1.5`, `25번`,
/// `4*100` and `!= 900`.
fn is_amount(head: &str, tail: &str) -> bool {
    let is_fraction = tail
        .strip_prefix('.')
        .is_some_and(|rest| rest.starts_with(|c: char| ('1'..='9').contains(&c)));
    let is_term =
        tail.trim_start().starts_with(['*', '+', '×']) && !tail.trim_start().starts_with("*/");
    let is_denied = head.contains("!=") || head.contains(".not");
    !is_fraction
        && !is_term
        && !is_denied
        && (tail.starts_with('원') || !tail.starts_with(char::is_alphanumeric))
}

/// The first unsigned number that is not part of a name, with the text on each side. It may have
/// commas or underscores between thousands.
fn first_number(text: &str) -> Option<(&str, u64, &str)> {
    let begins_number = |&(at, c): &(usize, char)| {
        c.is_ascii_digit()
            && !text[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || "_-".contains(c))
    };
    let (start, _) = text.char_indices().find(begins_number)?;
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = start + digits(start);
    let may_be_grouped = end - start <= 3;
    while may_be_grouped && text[end..].starts_with([',', '_']) && digits(end + 1) == 3 {
        end += 4;
    }
    let number =
        text[start..end].replace([',', '_'], "").parse().ok().filter(|&number| number < 1 << 53)?;
    let tail =
        text[end..].strip_prefix(".0").filter(|_| digits(end + 1) == 1).unwrap_or(&text[end..]);
    Some((&text[..start], number, tail))
}
