//! The `.map` files of the Moving AI pathfinding benchmarks.

use racetrack_solver::board::{Board, Preset};
use racetrack_solver::prelude::*;

use super::{Cause, ParseError, ParsedBoard, glyphs};

/// Ground and swamp.
const PASSABLE: &str = ".GS";
/// Out of bounds, trees, and water, which cannot be entered from land.
const BLOCKED: &str = "@OTW";

/// `None` if the text is not such a map.
pub fn read(text: &str) -> Option<Result<ParsedBoard, ParseError>> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_marker = |line: &str| line.eq_ignore_ascii_case("map");
    let header: Vec<&str> = lines.clone().take(12).take_while(|line| !is_marker(line)).collect();
    let field = |name: &str| {
        let mut pairs = header.iter().filter_map(|line| line.split_once(char::is_whitespace));
        pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    };
    let mut rows = lines.skip(header.len());
    field("height").or(field("width")).and(rows.next().filter(|line| is_marker(line)))?;

    let stated =
        |name| field(name).and_then(|value| value.parse().ok()).ok_or(Cause::Field { name });
    let map = || {
        let size = (stated("height")?, stated("width")?);
        Board::check_size(size.0, size.1)?;
        let board = glyphs::sized_board(rows, size, PASSABLE, BLOCKED)?;
        let mut parsed = ParsedBoard::with_ends(board, [None; 2])?;
        parsed.suggested = Some(Preset::ShortestThenFewestTurns);
        Ok(parsed)
    };
    Some(map())
}
