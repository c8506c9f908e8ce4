//! Mazes inside a drawn `+-|` frame, which is dropped.

use super::draft::{Draft, Row};
use super::{Note, glyphs, row_text};

/// A line such as `+---+` or `|---|:-:|`, which holds no cells.
pub fn is_rule(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 3
        && line.contains(['-', '='])
        && line.bytes().all(|byte| b"+-=|: ".contains(&byte))
}

pub fn is_edge(line: &str) -> bool {
    line.trim().starts_with('+') && line.trim().ends_with('+') && is_rule(line)
}

pub fn is_side(line: &str) -> bool {
    line.trim_start().starts_with(['|', '+'])
}

/// The maze between the top and bottom edges. `None` if it is a ruled table of digits or glyphs,
/// which reads as plain rows.
pub fn maze(inside: &[&str]) -> Option<Draft> {
    let rows: Vec<&str> = inside.iter().map(|line| without_sides(line)).collect();
    let has = |wanted: fn(u8) -> bool| rows.iter().any(|row| row.bytes().any(wanted));
    if has(|byte| byte.is_ascii_digit())
        || has(|byte| byte != b'-' && glyphs::is_visibly_open(byte))
    {
        return None;
    }
    // Pathfinding libraries draw their route with `x`, on a ground of spaces.
    let has_route =
        has(|byte| byte == b'x') && (has(|byte| byte == b'#') || has(|byte| byte == b's'));
    let mut draft = Draft::default();
    draft.notes.extend(has_route.then_some(Note::RouteMarksAreOpen));
    for text in rows {
        let mut row: Row = row_text::quoted_row(&text.replace(['+', '-', '|'], "#"));
        row.cells
            .iter_mut()
            .filter(|cell| has_route && **cell == b'x')
            .for_each(|cell| *cell = b' ');
        draft.push(row);
    }
    Some(draft)
}

fn without_sides(line: &str) -> &str {
    let line = line.trim();
    let line = line.strip_prefix(['|', '+']).unwrap_or(line);
    line.strip_suffix(['|', '+']).unwrap_or(line)
}
