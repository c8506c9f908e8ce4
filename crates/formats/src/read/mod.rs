//! Reads boards as people write them down. Nothing is executed, and time is linear in the input.
//!
//! Formats that name themselves are tried first. Otherwise `lists` and `lines` cut [`Draft`]s out
//! of the text, `glyphs` decides what their cells mean, and `context` finds what the text around
//! them says. A draft that is plainly meant as a board and is wrong fails the whole input, since
//! passing over it would hide a mistake.

mod answer;
mod blank;
mod context;
mod decode;
mod draft;
mod error;
mod frame;
pub mod glyphs;
mod lines;
mod lists;
mod moving_ai;
mod parsed;
mod row_text;
mod saved_file;
mod table_csv;
#[cfg(test)]
mod tests;
mod tokens;
mod wording;

pub use decode::LegacyDecoder;
pub use error::{Cause, ParseError};
pub use parsed::{Note, ParsedBoard, ParsedBoardExt};
pub use table_csv::HEADER as TABLE_CSV_HEADER;
pub use wording::ParseErrorExt;

use crate::link;
use draft::Draft;

/// The most bytes that one input may have.
pub const MAX_INPUT: usize = 32 << 20;
/// The most boards that one input may hold.
pub const MAX_BOARDS: usize = 1000;

/// Finds the boards in a text or a file: nested lists in source code, rows of digits, ASCII
/// mazes, Moving AI maps, and what the Racetrack page exports. Bytes may be UTF-8, UTF-16 or CP949.
///
/// # Errors
/// If there is no board, one is malformed or ambiguous, or the input is over 32 MiB.
///
/// ```
/// use racetrack::{parse, solve};
///
/// let found = &parse("assert solution([[0, 1, 0], [0, 0, 0], [0, 0, 0]]) == 900")?[0];
/// let route = solve(found.board(), &found.options())?;
///
/// assert_eq!(route.map(|route| route.cost()), found.expected());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn parse(input: impl AsRef<[u8]>) -> Result<Vec<ParsedBoard>, ParseError> {
    read(input.as_ref(), |bytes| encoding_rs::EUC_KR.decode(bytes).0.into_owned())
}

/// [`parse`] with another CP949 decoder: a browser has its own, so the page need not carry one.
pub fn read(input: &[u8], legacy: LegacyDecoder) -> Result<Vec<ParsedBoard>, ParseError> {
    check_length(input.len())?;
    if let Some(board) = linked_board(input) {
        return Ok(vec![board?]);
    }
    let text = decode::plain_text(input, legacy)?;
    let named_format = linked_board(text.as_bytes())
        .or_else(|| saved_file::read(&text).map(|puzzle| Ok(ParsedBoard::whole(&puzzle?))))
        .or_else(|| moving_ai::read(&text))
        .or_else(|| table_csv::read(&text));
    match named_format {
        Some(board) => Ok(vec![board?]),
        None => free_text(&text),
    }
}

/// [`parse`] for what is text already, so that no decoder is linked in.
pub fn read_text(text: &str) -> Result<Vec<ParsedBoard>, ParseError> {
    read(text.as_bytes(), |bytes| String::from_utf8_lossy(bytes).into_owned())
}

/// Lets a caller refuse an input before loading it.
pub fn check_length(bytes: usize) -> Result<(), ParseError> {
    if bytes > MAX_INPUT { Err(Cause::TooLong.into()) } else { Ok(()) }
}

fn linked_board(content: &[u8]) -> Option<Result<ParsedBoard, ParseError>> {
    let link = link::decode(&link::find(content)?);
    Some(
        link.map(|link| ParsedBoard::whole(&link.puzzle))
            .map_err(|error| Cause::Link(error).into()),
    )
}

fn free_text(text: &str) -> Result<Vec<ParsedBoard>, ParseError> {
    let mut drafts = lists::find(text)?;
    if !drafts.iter().any(Draft::looks_like_board) {
        drafts.extend(lists::find(&tokens::uncommented(text))?);
    }
    let (mut drafts, doubtful): (Vec<_>, Vec<_>) =
        drafts.into_iter().partition(Draft::looks_like_board);
    if drafts.is_empty() {
        drafts = blank::find(text)?;
    }
    if drafts.is_empty() {
        drafts = lines::find(text)?;
    } else {
        add_solid_blocks(text, &mut drafts);
    }
    if drafts.is_empty() {
        // With nothing better, a list of other numbers gets an error that names the first one.
        drafts.extend(doubtful.into_iter().find(Draft::is_numeric));
    }
    match drafts.len() {
        0 => Err(Cause::NoBoard.into()),
        count if count > MAX_BOARDS => Err(Cause::TooMuch.into()),
        _ => context::annotated_boards(text, &drafts),
    }
}

/// Beside lists, a few lines of digits are more likely code than a board, so only clear ones count.
fn add_solid_blocks(text: &str, drafts: &mut Vec<Draft>) {
    let mut blocks = lines::find(text).unwrap_or_default();
    blocks.retain(|block| {
        let overlaps =
            |list: &Draft| list.span.start < block.span.end && block.span.start < list.span.end;
        block.looks_like_board() && !block.is_slight() && !drafts.iter().any(overlaps)
    });
    for block in blocks {
        drafts.insert(drafts.partition_point(|list| list.span.start < block.span.start), block);
    }
}
