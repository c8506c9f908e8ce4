//! Reads the board back from an exported cost table.

use super::draft::{Draft, Row};
use super::glyphs::{self, BOTH_ENDS};
use super::{Cause, ParseError, ParsedBoard};

pub const HEADER: &str = "row,column,cell,up,down,left,right";

/// `None` if the text is not such a table. A spreadsheet may have changed separators and quotes.
pub fn read(text: &str) -> Option<Result<ParsedBoard, ParseError>> {
    let mut lines = text.lines().zip(1..).filter(|(line, _)| fields(line).any(|f| !f.is_empty()));
    lines.by_ref().take(5).find(|(line, _)| fields(line).take(7).eq(HEADER.split(',')))?;
    Some(board(lines))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"']))
}

fn board<'a>(lines: impl Iterator<Item = (&'a str, usize)>) -> Result<ParsedBoard, ParseError> {
    let (mut draft, mut row) = (Draft::default(), Row::default());
    for (line, number) in lines {
        let fault = |name| ParseError::new(Cause::Field { name }, Some(number));
        let mut fields = fields(line);
        let mut index =
            |name| fields.next().and_then(|f| f.parse::<usize>().ok()).ok_or(fault(name));
        let place = (index("row")?, index("column")?);
        if place == (draft.height + 1, 0) {
            draft.push(std::mem::take(&mut row));
        }
        if place != (draft.height, row.width) {
            return Err(fault("row,column"));
        }
        row.push(match fields.next() {
            Some("open") => "0",
            Some("wall") => "1",
            Some("start") => "S",
            Some("goal") => "G",
            Some("start+goal") => BOTH_ENDS,
            _ => return Err(fault("cell")),
        });
    }
    draft.push(row);
    Ok(glyphs::interpret(&draft)?)
}
