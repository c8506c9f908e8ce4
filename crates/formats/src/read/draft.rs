//! A grid cut out of the text, before its cells are given a meaning.

use std::ops::Range;

use racetrack_solver::board::{Cell, MAX_SIDE};

use super::error::excerpt;
use super::{Cause, Note, glyphs};

/// Stands for a cell that is not one ASCII character.
pub const ODD: u8 = b'?';

/// One byte a cell. Past the limit cells are counted but not kept, so memory is bounded.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub cells: Vec<u8>,
    pub width: usize,
    /// How the first [`ODD`] cell was written.
    pub odd: Option<String>,
    pub has_negative: bool,
    pub has_word: bool,
    pub has_boolean: bool,
}

impl Row {
    /// A cell for each character.
    pub fn of_characters(text: &str) -> Self {
        let mut row = Self::default();
        for character in text.chars() {
            row.push(character.encode_utf8(&mut [0; 4]));
        }
        row
    }

    pub fn push(&mut self, text: &str) {
        let cell = match text.as_bytes() {
            &[single] if single != ODD => single,
            _ => self.spelled_out(text),
        };
        self.has_word |= text.starts_with(char::is_alphabetic) && !glyphs::is_known(cell);
        self.width += 1;
        if self.width <= MAX_SIDE {
            self.cells.push(cell);
        }
    }

    fn spelled_out(&mut self, text: &str) -> u8 {
        if let Some(digit) = glyphs::boolean(text) {
            self.has_boolean = true;
            return digit;
        }
        match text.as_bytes() {
            // As in `1.0`, `0,00`, `1.000e+00`, `0u8` and `1L`.
            [digit @ (b'0' | b'1'), b'.' | b',' | b'e' | b'E', rest @ ..]
                if rest.iter().all(|byte| b"0eE+f".contains(byte)) =>
            {
                *digit
            }
            [digit @ (b'0' | b'1'), b'u' | b'i' | b'L' | b'f' | b'n', ..] => *digit,
            _ => {
                self.has_negative |= text.starts_with('-');
                self.odd.get_or_insert_with(|| excerpt(text));
                ODD
            }
        }
    }

    pub fn append(&mut self, other: &Self) {
        self.cells.extend(other.cells.iter().take(MAX_SIDE - self.cells.len()));
        self.width = self.width.saturating_add(other.width);
        self.odd = self.odd.take().or_else(|| other.odd.clone());
        self.has_negative |= other.has_negative;
        self.has_word |= other.has_word;
        self.has_boolean |= other.has_boolean;
    }

    pub fn repeated(&self, times: usize) -> Self {
        let width = self.width.saturating_mul(times);
        let cells = self.cells.iter().copied().cycle().take(width.min(MAX_SIDE)).collect();
        Self { cells, width, odd: self.odd.clone(), ..*self }
    }

    pub fn is_binary(&self) -> bool {
        self.cells.iter().all(|cell| b"01".contains(cell))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// Past the limit rows are counted in `height` but not kept.
    pub rows: Vec<Row>,
    pub height: usize,
    /// Where it stands in the text.
    pub span: Range<usize>,
    /// A fault found while cutting it out. It is raised only if the draft is taken for a board.
    pub fault: Option<Cause>,
    /// Ends that the text gives as coordinates.
    pub ends: [Option<Cell>; 2],
    /// Whether code builds it by repetition, as it does its own working arrays.
    pub is_repeated: bool,
    pub notes: Vec<Note>,
}

impl Draft {
    pub fn push(&mut self, row: Row) {
        self.height = self.height.saturating_add(1);
        if self.height <= MAX_SIDE {
            self.rows.push(row);
        }
    }

    pub fn append(&mut self, other: Self) {
        self.rows.extend(other.rows.into_iter().take(MAX_SIDE - self.rows.len()));
        self.height = self.height.saturating_add(other.height);
        self.fault = self.fault.take().or(other.fault);
    }

    pub fn repeated(self, times: usize) -> Self {
        let height = self.height.saturating_mul(times);
        // One that is too high is refused for its size alone, so one copy of it is enough.
        let kept = if height > MAX_SIDE { self.rows.len() } else { height };
        let rows = self.rows.iter().cycle().take(kept).cloned().collect();
        Self { rows, height, is_repeated: true, ..self }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.width).max().unwrap_or(0)
    }

    pub fn cells(&self) -> impl Iterator<Item = u8> {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    pub fn stored_cells(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).sum()
    }

    /// Most cells are open or walls, and it is not a table of directions.
    pub fn looks_like_board(&self) -> bool {
        let plain = self.cells().filter(|&cell| glyphs::is_known(cell)).count();
        let is_directions = self.width() <= 3 && self.rows.iter().any(|row| row.has_negative);
        let is_code = self.is_slight() && self.rows.iter().any(|row| row.has_word);
        plain * 3 > self.stored_cells() * 2 && !is_directions && !is_code
    }

    pub fn is_numeric(&self) -> bool {
        self.height > 1 && self.width() > 1 && !self.rows.iter().any(|row| row.has_word)
    }

    /// Small enough to turn up by accident.
    pub fn is_slight(&self) -> bool {
        self.height < 3 || self.width() < 3
    }
}
