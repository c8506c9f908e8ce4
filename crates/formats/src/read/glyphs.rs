//! What the characters of a grid mean.

use racetrack_solver::board::{Board, Cell, End, Preset};
use racetrack_solver::prelude::*;

use super::draft::{Draft, ODD, Row};
use super::{Cause, Note, ParsedBoard};

const OPEN: &[u8] = b"0. _-oO";
const WALLS: &[u8] = b"1#*xX@T";
const STARTS: &[u8] = b"SsA";
const GOALS: &[u8] = b"EeGgBF";
/// Baekjoon 6087 marks both ends with it. The first is the start.
const EITHER_END: u8 = b'C';
/// A start that is also the goal.
pub const BOTH_ENDS: &str = "&";
const START_AND_GOAL: u8 = BOTH_ENDS.as_bytes()[0];

pub fn is_known(glyph: u8) -> bool {
    is_terrain(glyph)
        || STARTS.contains(&glyph)
        || GOALS.contains(&glyph)
        || [EITHER_END, START_AND_GOAL].contains(&glyph)
}

/// The digit that `true` or `false` stands for, in any case.
pub fn boolean(word: &str) -> Option<u8> {
    let spellings = [("false", b'0'), ("true", b'1')];
    spellings.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, digit)| digit)
}

pub fn is_terrain(glyph: u8) -> bool {
    OPEN.contains(&glyph) || WALLS.contains(&glyph)
}

/// Whether it draws an open cell, other than by leaving a space.
pub fn is_visibly_open(glyph: u8) -> bool {
    glyph != b' ' && OPEN.contains(&glyph)
}

pub fn interpret(draft: &Draft) -> Result<ParsedBoard, Cause> {
    if let Some(fault) = &draft.fault {
        return Err(fault.clone());
    }
    let columns = common_width(draft)?;
    let mut legend = Legend::of(draft);
    let mut walls = Vec::with_capacity(draft.height * columns);
    for (row, cells) in draft.rows.iter().enumerate() {
        for (column, &glyph) in cells.cells.iter().enumerate() {
            walls.push(legend.is_wall(glyph, Cell::new(row, column), cells)?);
        }
    }
    let mut parsed =
        ParsedBoard::with_ends(Board::from_walls(draft.height, columns, walls)?, legend.ends)?;
    parsed.suggested = legend.suggested_preset();
    parsed.notes.extend(&draft.notes);
    parsed.notes.extend(draft.rows.iter().any(|row| row.has_boolean).then_some(Note::TrueIsWall));
    Ok(parsed)
}

/// A board whose format states its size and fixes its characters.
pub fn sized_board<'a>(
    lines: impl Iterator<Item = &'a str>,
    stated: (usize, usize),
    open: &str,
    walls: &str,
) -> Result<Board, Cause> {
    let mut draft = Draft::default();
    lines.for_each(|line| draft.push(Row::of_characters(line)));
    let found = (draft.height, if draft.height == 0 { 0 } else { common_width(&draft)? });
    if found != stated {
        return Err(Cause::SizeMismatch { stated, found });
    }
    let mut cells = Vec::with_capacity(stated.0 * stated.1);
    for (row, line) in draft.rows.iter().enumerate() {
        for (column, glyph) in line.cells.iter().enumerate() {
            let is_wall = walls.as_bytes().contains(glyph);
            if !is_wall && !open.as_bytes().contains(glyph) {
                return Err(Cause::Glyph {
                    text: spelling(*glyph, line),
                    cell: Cell::new(row, column),
                });
            }
            cells.push(is_wall);
        }
    }
    Ok(Board::from_walls(stated.0, stated.1, cells)?)
}

fn common_width(draft: &Draft) -> Result<usize, Cause> {
    Board::check_size(draft.height, draft.width())?;
    Ok(Board::common_length(&draft.rows.iter().map(|row| row.width).collect::<Vec<_>>())?)
}

fn spelling(glyph: u8, row: &Row) -> String {
    row.odd.clone().filter(|_| glyph == ODD).unwrap_or_else(|| char::from(glyph).to_string())
}

/// The characters that one board uses. It has one for walls: a second might as well be a route.
struct Legend {
    counts: [usize; 256],
    is_digits: bool,
    wall: Option<u8>,
    ends: [Option<Cell>; 2],
}

impl Legend {
    fn of(draft: &Draft) -> Self {
        let mut counts = [0; 256];
        draft.cells().for_each(|glyph| counts[usize::from(glyph)] += 1);
        let count = |glyphs: &[u8]| glyphs.iter().map(|&g| counts[usize::from(g)]).sum::<usize>();
        let is_digits = count(b"01") * 2 >= count(OPEN) + count(WALLS);
        Self { counts, is_digits, wall: None, ends: draft.ends }
    }

    fn count(&self, glyph: u8) -> usize {
        self.counts[usize::from(glyph)]
    }

    fn is_wall(&mut self, glyph: u8, cell: Cell, row: &Row) -> Result<bool, Cause> {
        // A `T` is a tree on a game map, and a target when it answers an `S`.
        let is_target = glyph == b'T'
            && self.count(b'T') == 1
            && self.count(b'S') == 1
            && self.count(b'@') == 0;
        match glyph {
            b'0' | b'1' if self.is_digits => return Ok(glyph == b'1'),
            START_AND_GOAL => {
                self.mark(End::Start, cell)?;
                self.mark(End::Goal, cell)?;
            }
            EITHER_END if self.ends[0].is_none() => self.mark(End::Start, cell)?,
            _ if STARTS.contains(&glyph) => self.mark(End::Start, cell)?,
            _ if GOALS.contains(&glyph) || glyph == EITHER_END || is_target => {
                self.mark(End::Goal, cell)?;
            }
            ODD if row.odd.as_deref() == Some("") => return Err(Cause::EmptyCell { cell }),
            _ if self.is_digits => return Err(Cause::Digit { text: spelling(glyph, row), cell }),
            // Beside dots, an `O` may be a rock as well as a route.
            b'o' | b'O' if self.count(b'.') > 0 => {
                return Err(Cause::Glyph { text: spelling(glyph, row), cell });
            }
            _ if OPEN.contains(&glyph) => {}
            _ if WALLS.contains(&glyph) => return self.use_as_wall(glyph, cell).map(|()| true),
            _ => return Err(Cause::Glyph { text: spelling(glyph, row), cell }),
        }
        Ok(false)
    }

    fn mark(&mut self, end: End, second: Cell) -> Result<(), Cause> {
        match self.ends[end as usize].replace(second) {
            Some(first) if first != second => Err(Cause::TwoEnds { end, first, second }),
            _ => Ok(()),
        }
    }

    fn use_as_wall(&mut self, glyph: u8, cell: Cell) -> Result<(), Cause> {
        let kind = |glyph: u8| if glyph == b'T' { b'@' } else { glyph.to_ascii_lowercase() };
        let first = *self.wall.get_or_insert(glyph);
        if kind(first) == kind(glyph) {
            return Ok(());
        }
        Err(Cause::TwoWallGlyphs { first: first.into(), second: glyph.into(), cell })
    }

    fn suggested_preset(&self) -> Option<Preset> {
        let has = |glyphs: &[u8]| glyphs.iter().all(|&glyph| self.count(glyph) > 0);
        if has(b"C") || has(b"AB") {
            Some(Preset::FewestTurns)
        } else {
            has(b"SE#").then_some(Preset::ReindeerMaze)
        }
    }
}
