//! Turns a run of lines into a grid. Some choices need all the lines at once.

use racetrack_solver::board::{Cell, MAX_SIDE};

use super::scan::Line;
use crate::read::draft::{Draft, Row};
use crate::read::{Cause, Note, glyphs, row_text};

/// `lines` is not empty.
pub fn draft(lines: &[Line]) -> Draft {
    let mut draft = Draft { span: lines[0].start..lines[lines.len() - 1].end, ..Draft::default() };
    if let [only] = lines
        && let Some(rows) = rows_on_one_line(only.text)
    {
        rows.for_each(|text| draft.push(row_text::row(text)));
    } else if has_axes(lines) {
        draft.notes.push(Note::AxesDropped);
        for line in &lines[1..] {
            draft.push(row_text::row_of(row_text::fields(line.text).skip(1)));
        }
    } else if spaces_are_cells(lines) {
        let indent = |line: &Line| line.text.len() - line.text.trim_ascii_start().len();
        let margin = lines.iter().map(indent).min().unwrap_or(0);
        let width = lines.iter().map(|line| line.text.trim_end().len()).max().unwrap_or(0);
        for line in lines {
            // Editors strip the open cells at the end of a line, so those cannot be told from a
            // short row, which is an error.
            let row = line.text.get(margin..width.min(line.text.len())).unwrap_or(line.text);
            draft.push(Row::of_characters(row));
        }
    } else {
        let indents = || lines.iter().map(|line| row_text::indent(line.text));
        let margin = indents().min().unwrap_or(0);
        let sparse_row = indents().position(|indent| indent > margin);
        draft.fault = sparse_row.map(|row| Cause::EmptyCell { cell: Cell::new(row, 0) });
        for line in lines {
            draft.push(row_text::row(line.text));
        }
    }
    draft
}

/// As in `000/010/000`, `0 0 0; 0 1 0` and `[0,0,0],[0,1,0]`.
fn rows_on_one_line(line: &str) -> Option<impl Iterator<Item = &str>> {
    let is_row_end = |c: char| "/;]})".contains(c);
    let rows = line.split(is_row_end).filter(|row| row_text::fields(row).any(|f| !f.is_empty()));
    let is_wide = |row: &str| row.len() > 1 && row_text::row(row).width > 1;
    (rows.clone().nth(1).is_some() && rows.clone().take(MAX_SIDE).any(is_wide)).then_some(rows)
}

/// Whether the first row and the first column both count up, as a data frame prints them.
fn has_axes(lines: &[Line]) -> bool {
    fn counts_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
        let mut numbers = labels.map(|label| label.parse::<usize>().ok());
        let Some(Some(first @ 0..=1)) = numbers.next() else { return false };
        numbers.zip(first + 1..).all(|(number, expected)| number == Some(expected))
    }
    let (header, rows) = (&lines[0], &lines[1..]);
    rows.len() > 1
        && header.field_count > 2
        && rows.iter().all(|row| row.field_count == header.field_count + 1)
        && counts_up(row_text::fields(header.text))
        && counts_up(rows.iter().filter_map(|row| row_text::fields(row.text).next()))
}

/// A maze with no other way to draw an open cell does it with spaces.
fn spaces_are_cells(lines: &[Line]) -> bool {
    let has =
        |wanted: fn(u8) -> bool| lines.iter().any(|line| line.text.trim().bytes().any(wanted));
    let is_solid = |line: &Line| line.text.contains("##") || line.text.contains("XX");
    has(|byte| byte == b' ')
        && !has(|byte| byte.is_ascii_digit() || b",;|\t".contains(&byte))
        && (lines.iter().any(is_solid)
            || !has(|byte| {
                glyphs::is_visibly_open(byte) || byte.is_ascii_lowercase() && byte != b'x'
            }))
}
