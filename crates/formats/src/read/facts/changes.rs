//! Code that changes a board after it is written down. Such a board is not what the text shows.

use super::place::{Place, begins_function};
use crate::read::prose::{has_any, words};

/// The text that does so.
pub fn find<'a>(place: &Place<'a>) -> Option<&'a str> {
    let after = place.after.trim_start_matches(')');
    if [".T", ".transpose", ".reverse", "[::"].iter().any(|turn| after.starts_with(turn)) {
        return Some(after);
    }
    let name = place.name?;
    // What a function does to its own copy does not count.
    let is_call = |line: &str| begins_function(line) || has_any(line, &["solution(", "=>"]);
    let mut lines = place.after.lines().take_while(|line| !is_call(line));
    lines.find(|line| line.split([';', '{', ')']).any(|statement| assigns_into(statement, name)))
}

/// As in `board[1][2] = 1`.
fn assigns_into(statement: &str, name: &str) -> bool {
    let Some((target, value)) = statement.split_once('=') else { return false };
    let array = target.split('[').next().and_then(|head| words(head).next_back());
    !value.starts_with('=') && target.trim_end().ends_with(']') && array == Some(name)
}
