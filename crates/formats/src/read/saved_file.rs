//! Reads the file that Save writes.

use racetrack_solver::board::{Board, Cell, Heading, Puzzle, Rules};
use racetrack_solver::prelude::*;

use super::{Cause, ParseError, glyphs};
use crate::saved_file::VERSION;

/// `None` if the text is not a saved file at all.
pub fn read(text: &str) -> Option<Result<Puzzle, ParseError>> {
    let lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let mut lines = lines.skip_while(|(line, _)| !line.starts_with("racetrack-file")).peekable();
    lines.peek()?;
    Some(Fields { lines }.puzzle())
}

struct Fields<I> {
    lines: I,
}

impl<'a, I: Iterator<Item = (&'a str, usize)>> Fields<I> {
    fn puzzle(mut self) -> Result<Puzzle, ParseError> {
        let version = self.field("racetrack-file", |text| text.parse().ok().filter(|&v| v > 0))?;
        if version > VERSION {
            return Err(Cause::NewerFile { version }.into());
        }
        let size = self.field("size", pair)?;
        Board::check_size(size.row, size.column)?;
        let (start, goal) = (self.field("start", pair)?, self.field("goal", pair)?);
        let number = |text: &str| text.parse().ok();
        let rules = Rules {
            straight: self.field("straight", number)?,
            corner: self.field("corner", number)?,
            start_heading: self.field("start-heading", |name| match name {
                "none" => Some(None),
                name => Heading::from_name(name).map(Some),
            })?,
            u_turn_corners: self.field("u-turn-corners", number)?,
        };
        self.field("board", |rest| rest.is_empty().then_some(()))?;
        let rows = self.lines.map(|(line, _)| line);
        let board = glyphs::sized_board(rows, (size.row, size.column), ".", "#")?;
        Ok(Puzzle::new(board, start, goal, rules)?)
    }

    /// The next line, which must begin with `name`.
    fn field<T>(
        &mut self,
        name: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, ParseError> {
        let line = self.lines.next();
        let value = line.and_then(|(line, _)| parse(line.strip_prefix(name)?.trim()));
        value.ok_or(ParseError::new(Cause::Field { name }, line.map(|(_, number)| number)))
    }
}

fn pair(text: &str) -> Option<Cell> {
    let (row, column) = text.split_once(char::is_whitespace)?;
    Some(Cell::new(row.parse().ok()?, column.trim().parse().ok()?))
}
