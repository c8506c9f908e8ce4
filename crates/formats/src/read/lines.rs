//! Finds boards that are written a row to a line: digits, spreadsheets and ASCII mazes.

mod block;
mod scan;

use racetrack_solver::board::{Cell, MAX_SIDE};

use super::draft::Draft;
use super::{Cause, MAX_BOARDS, Note, ParseError, row_text};
use scan::{Gap, Line};

/// The most rows that all the boards of one input may have together.
pub const MAX_LINES: usize = 50_000;

pub fn find(text: &str) -> Result<Vec<Draft>, ParseError> {
    let (lines, mut drafts) = scan::scan(text)?;
    let mut rest = lines.as_slice();
    while !rest.is_empty() {
        let (draft, length) = sized(rest)
            .map_or_else(|| unsized_block(rest), |(draft, length)| (Some(draft), length));
        drafts.extend(draft);
        rest = &rest[length..];
        if drafts.len() > MAX_BOARDS {
            return Err(Cause::TooMuch.into());
        }
    }
    // Beside a real board, a lone `...` or `***` is punctuation.
    if drafts.iter().any(|draft| draft.height > 1) {
        let is_ornament =
            |draft: &Draft| draft.height == 1 && draft.cells().all(|cell| b".*#_".contains(&cell));
        drafts.retain(|draft| !is_ornament(draft));
    }
    drafts.sort_unstable_by_key(|draft| draft.span.start);
    Ok(drafts)
}

/// A board under a line that states its size, and how many lines the two take.
fn sized(lines: &[Line]) -> Option<(Draft, usize)> {
    let sizes = match *size_line(lines.first()?)?.as_slice() {
        [side] => [(side, Some(side)), (side, None)],
        [first, second] | [first, second, _] => [(first, Some(second)), (second, Some(first))],
        _ => return None,
    };
    let numbers = |index: usize, count| {
        row_text::numbers(lines.get(index)?.text).filter(|n| n.len() == count)
    };
    let on_two_lines =
        numbers(1, 2).zip(numbers(2, 2)).map(|(start, goal)| ([start, goal].concat(), 3));
    let headers = [Some((Vec::new(), 1)), on_two_lines, numbers(1, 4).map(|ends| (ends, 2))];

    headers.into_iter().flatten().find_map(|(ends, header)| {
        let (height, _) = sizes.into_iter().find(|&size| fills(&lines[header..], size))?;
        let body = &lines[header..header + height];
        // `1 1` over rows of two digits is one more row.
        if lines[0].is_binary && lines[0].width == body[0].width {
            return None;
        }
        let mut draft = block::draft(body);
        draft.span.start = lines[0].start;
        if let [start_row, start_column, goal_row, goal_column] = ends[..] {
            let first = usize::from(!ends.contains(&0));
            let cell = |row: usize, column: usize| Some(Cell::new(row - first, column - first));
            draft.ends = [cell(start_row, start_column), cell(goal_row, goal_column)];
            draft.notes.push(Note::EndsCountedFrom(first));
        }
        Some((draft, header + height))
    })
}

fn size_line(line: &Line) -> Option<Vec<usize>> {
    // A third number is some other part of the problem's input.
    row_text::numbers(line.text).filter(|sides| sides.len() <= 3 && !sides.contains(&0))
}

/// Whether `lines` begin with exactly that many rows of that width.
fn fills(lines: &[Line], (height, width): (usize, Option<usize>)) -> bool {
    let Some(first) = lines.first().filter(|first| first.gap != Gap::Text && height <= first.run)
    else {
        return false;
    };
    let goes_on = lines.get(height).is_some_and(|next| {
        next.gap == Gap::None
            && (next.is_binary && next.width == first.width
                || row_text::numbers(next.text).is_none())
    });
    let is_header = first.is_numbers() && first.width <= 4 && height > 1 && !lines[1].is_binary;
    width.is_none_or(|width| width == first.width) && !goes_on && !is_header
}

/// The rows up to the next gap. They may have a number line above, and their answer below.
fn unsized_block(lines: &[Line]) -> (Option<Draft>, usize) {
    let first = &lines[0];
    let is_count =
        size_line(first).is_some_and(|numbers| numbers.len() == 1) && sized(&lines[1..]).is_some();
    let ends_block = |index: usize| lines.get(index).is_none_or(|line| line.gap != Gap::None);
    let follows_board = first.gap == Gap::None && first.is_lone_number() && ends_block(1);
    if is_count || follows_board || (first.is_numbers() && first.field_count <= 2 && ends_block(1))
    {
        return (None, 1);
    }

    let mut length = (1..=lines.len()).find(|&index| ends_block(index)).unwrap_or(lines.len());
    // Blogs put a blank line after every row.
    let is_spaced_row = |index: usize| {
        lines.get(index).is_some_and(|line| line.gap == Gap::Blank && !line.is_lone_number())
            && ends_block(index + 1)
    };
    if length == 1 {
        length += (1..lines.len()).take_while(|&index| is_spaced_row(index)).count();
    }
    // Pieces that make a square together are one board with a stray blank line.
    let is_mended = length < first.run && first.run == first.width && !lines[length].is_numbers();
    if is_mended {
        let mut draft = block::draft(&lines[..first.run]);
        draft.notes.push(Note::BlankLinesSkipped);
        return (Some(draft), first.run);
    }
    let mut body = &lines[..length];
    if let [rows @ .., above, last] = body
        && last.is_lone_number()
        && (last.width != above.width || above.field_count > 1)
        && (!last.is_binary || (above.field_count > 1 && last.width != above.width))
    {
        body = &body[..=rows.len()];
    }
    (Some(with_stated_size(body)), length)
}

/// A size line that `sized` turned down disagrees with its board, which is an error.
fn with_stated_size(body: &[Line]) -> Draft {
    let stated = size_line(&body[0]).filter(|sides| sides.len() <= 2 && !body[0].is_binary);
    match (stated, &body[1..]) {
        (Some(sides), rows @ [first, ..])
            if body[0].width != first.width || body[0].field_count != first.field_count =>
        {
            let mut draft = block::draft(rows);
            let (stated, found) =
                ((sides[0], sides[sides.len() - 1]), (draft.height, draft.width()));
            let is_regular = draft.rows.iter().all(|row| row.width == found.1)
                && found.0.max(found.1) <= MAX_SIDE;
            if is_regular && ![stated, (stated.1, stated.0)].contains(&found) {
                draft.fault.get_or_insert(Cause::SizeMismatch { stated, found });
            }
            draft.span.start = body[0].start;
            draft
        }
        _ => block::draft(body),
    }
}
