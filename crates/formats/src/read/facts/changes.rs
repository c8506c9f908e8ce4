//! Code that changes a board after it is written down. Such a board is not what the text shows.

use super::place::{Place, begins_function, later_lines};
use crate::read::prose::{self, has_any, line_before, words};

/// The text that does so to the first of the places.
pub fn find<'a>(places: &[Place<'a>]) -> Option<&'a str> {
    let after = places[0].after.trim_start_matches(')');
    let is_turned =
        [".T", ".transpose", ".reverse", "[::"].iter().any(|turn| after.starts_with(turn));
    if is_turned || has_any(line_before(places[0].before), &["1 - np.", "1-np.", "~np."]) {
        return Some(after);
    }
    let name = places[0].name?;
    for line in later_lines(places) {
        let is_call = begins_function(line) || has_any(line, &["solution(", "=>"]);
        // From here on, the name is a function's own copy, or another board's.
        if (is_call && words(line).any(|word| word == name)) || is_given_anew(line, name) {
            return None;
        }
        if line.split([';', '{', ')']).any(|statement| changes(statement, name)) {
            return Some(line);
        }
    }
    None
}

fn is_given_anew(line: &str, name: &str) -> bool {
    prose::variable(line) == Some(name) && !line.contains(&[name, "["].concat())
}

/// As `board[1][2] = 1`, `board[1][2] += 1`, `board.append(` and `Arrays.fill(board[` do.
fn changes(statement: &str, name: &str) -> bool {
    let Some((head, rest)) = statement.split_once(['[', '.']) else { return false };
    if head.ends_with("Arrays") {
        return words(rest).take(2).eq(["fill", name]) && !rest.ends_with(" 0");
    }
    let is_assigned = rest.split_once('=').is_some_and(|(target, value)| {
        !value.starts_with('=') && target.trim_end_matches([' ', '+', '-', '^', '|']).ends_with(']')
    });
    let is_method =
        ["append(", "push(", "push_back(", "reverse("].iter().any(|call| rest.starts_with(call));
    words(head).next_back() == Some(name) && (is_assigned || is_method)
}
