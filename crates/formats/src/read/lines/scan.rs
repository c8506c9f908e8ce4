//! Sorts the lines of a text into rows, framed mazes and everything else.

use super::MAX_LINES;
use crate::read::context::lines_with_offsets;
use crate::read::draft::Draft;
use crate::read::{Cause, MAX_BOARDS, ParseError, frame, glyphs, row_text};

/// What lies between a row and the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Blank,
    Text,
}

/// A line that may be a row, or the numbers around a board.
pub struct Line<'a> {
    pub text: &'a str,
    pub start: usize,
    pub end: usize,
    pub gap: Gap,
    pub width: usize,
    pub field_count: usize,
    pub is_binary: bool,
    /// How many lines from this one on have its width, with no other text between.
    pub run: usize,
}

impl<'a> Line<'a> {
    fn new(text: &'a str, start: usize, end: usize, gap: Gap) -> Self {
        let (row, field_count) = (row_text::row(text), row_text::fields(text).count());
        Self {
            text,
            start,
            end,
            gap,
            width: row.width,
            field_count,
            is_binary: row.is_binary(),
            run: 1,
        }
    }

    /// Numbers that cannot be a row of a board.
    pub fn is_numbers(&self) -> bool {
        !self.is_binary && row_text::numbers(self.text).is_some()
    }

    pub fn is_lone_number(&self) -> bool {
        !self.is_binary && self.field_count == 1 && row_text::numbers(self.text).is_some()
    }
}

/// The rows outside frames, and the framed mazes.
pub fn scan(text: &str) -> Result<(Vec<Line<'_>>, Vec<Draft>), ParseError> {
    let dashes_are_cells = text.lines().any(is_dashed_row);
    let has_live_rows = text.lines().any(is_live_row);
    let (mut lines, mut mazes) = (Vec::new(), Vec::new());
    let mut gap = Gap::Text;
    let mut source = lines_with_offsets(text);
    let mut ruled_until = 0;
    while let Some((start, whole)) = source.next() {
        let line = row_text::without_remarks(whole);
        let above = lines.last().filter(|_| gap == Gap::None);
        if frame::is_edge(line) && start >= ruled_until {
            let frame: Vec<_> = source
                .clone()
                .take(MAX_LINES)
                .take_while(|(_, line)| frame::is_side(line))
                .collect();
            ruled_until = frame.last().map_or(start, |(start, line)| start + line.len());
            if let Some(maze) = framed_maze(&frame) {
                mazes.push(Draft { span: start..ruled_until, ..maze });
                source.nth(frame.len() - 1);
                gap = Gap::Text;
            }
        } else if frame::is_rule(line) && !dashes_are_cells {
            let parts_boards = !line.contains(['+', '|']);
            gap = gap.max(if parts_boards { Gap::Text } else { Gap::None });
        } else if row_text::fields(line).all(str::is_empty) && !is_open_row(line, above) {
            gap = gap.max(Gap::Blank);
        } else if has_live_rows && is_commented_out(whole) && row_text::is_row(line) {
            // It is no part of the board around it, and does not part it either.
        } else if let Some(line) =
            row_in(line, above, source.clone().next().map(|(_, below)| below))
        {
            let end = start + whole.find(line).unwrap_or(0) + line.len();
            lines.push(Line::new(line, start, end, gap));
            gap = Gap::None;
        } else {
            gap = Gap::Text;
        }
        if lines.len() > MAX_LINES || mazes.len() > MAX_BOARDS {
            return Err(ParseError::at(Cause::TooMuch, text, start));
        }
    }
    for index in (1..lines.len()).rev() {
        if lines[index].gap != Gap::Text && lines[index].width == lines[index - 1].width {
            lines[index - 1].run += lines[index].run;
        }
    }
    Ok((lines, mazes))
}

/// The part of a line that is a row, given the row `above` it and the line `below` it.
fn row_in<'a>(line: &'a str, above: Option<&Line>, below: Option<&str>) -> Option<&'a str> {
    // Above a board, a line with a word in it is a title unless a whole row hides in it.
    let is_title = above.is_none() && row_text::has_word(line);
    if (row_text::is_row(line) && !is_title) || is_open_row(line, above) {
        return Some(line).filter(|line| above.is_some() || !is_label(line));
    }
    let below =
        below.filter(|below| row_text::is_row(below)).map(|below| row_text::row(below).width);
    let above = above.map(|above| above.width);
    above
        .into_iter()
        .chain(below)
        .find_map(|width| row_text::hidden_row(line, width, above == below))
}

/// A row of nothing but open cells, in a maze that draws them as spaces.
fn is_open_row(line: &str, above: Option<&Line>) -> bool {
    let is_drawn = |text: &str| {
        !text.bytes().any(|byte| byte.is_ascii_digit() || glyphs::is_visibly_open(byte))
    };
    line.bytes().all(|byte| byte == b' ')
        && above.is_some_and(|above| above.text.len() == line.len() && is_drawn(above.text))
}

/// `frame` holds the lines under a top edge.
fn framed_maze(frame: &[(usize, &str)]) -> Option<Draft> {
    let ((_, last), inside) = frame.split_last()?;
    let inside: Vec<&str> = inside.iter().map(|&(_, line)| line).collect();
    if frame::is_edge(last) {
        return frame::maze(&inside).filter(|maze| maze.height > 0);
    }
    let maze = frame::maze(&[inside.as_slice(), &[*last]].concat())?;
    Some(Draft { fault: Some(Cause::Unclosed { row: inside.len() }), ..maze })
}

fn is_commented_out(line: &str) -> bool {
    let (line, rest) = (line.trim_start(), row_text::without_remarks(line).trim_start());
    line.starts_with("//") || (line.starts_with('#') && !rest.starts_with('#'))
}

fn is_live_row(line: &str) -> bool {
    let row = row_text::without_remarks(line);
    let is_answer = row_text::numbers(row).is_some_and(|numbers| numbers.len() == 1);
    !is_commented_out(line) && row_text::is_row(row) && !is_answer
}

/// A row of a maze that draws its open cells as `-`.
fn is_dashed_row(line: &str) -> bool {
    let is_mark =
        |byte| glyphs::is_known(byte) && !glyphs::is_visibly_open(byte) && !b" 1".contains(&byte);
    line.contains('-') && line.bytes().all(glyphs::is_known) && line.bytes().any(is_mark)
}

/// A heading that happens to be made of cells: `#1`, `2.`, `3)`, `[4]`, a date, or a spreadsheet's `A B C`.
fn is_label(line: &str) -> bool {
    let line = line.trim();
    let number = line
        .trim_start_matches(['#', ' ', '[', '(', '<'])
        .trim_end_matches(['.', ')', ':', ']', '>']);
    let is_numbered =
        number.len() < line.len() && number.len() <= 2 && number.parse::<u8>().is_ok_and(|n| n > 0);
    let is_date = matches!(line.as_bytes(), [b'2', b'0', _, _, b'-' | b'.' | b'/', ..]);
    is_numbered || is_date || row_text::fields(line).take(3).eq(["A", "B", "C"])
}
