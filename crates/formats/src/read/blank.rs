//! Empty boards that code declares by their size, such as `new int[25][25]`.

use super::context::{self, Constants};
use super::draft::{Draft, Row};
use super::tokens::{Kind, Token, Tokens};
use super::{Cause, ParseError};

/// Words and numbers only, with `#` for the rows and then the columns.
const DECLARATIONS: [&str; 9] = [
    "zeros # #",
    "Array # IntArray #",
    "Array from length # Array # fill 0",
    "Array from Array # Array # fill 0",
    "Array # fill map Array # fill 0",
    "Array # fill 0 map Array # fill 0",
    "Array # fill Array # fill 0",
    "# vector int # 0",
    "int # #",
];

/// A declaration is one short line, so longer ones are not looked at.
const MAX_LINE: usize = 200;
/// Each may be the largest board.
const MAX_DECLARATIONS: usize = 8;

pub fn find(text: &str) -> Result<Vec<Draft>, ParseError> {
    let constants = Constants::of(text);
    let mut drafts = Vec::new();
    for (start, line) in context::lines_with_offsets(text) {
        if line.len() > MAX_LINE || !line.contains(['(', '[']) {
            continue;
        }
        if let Some((rows, columns, length)) = declared_size(line, &constants)
            && !context::names_working_array(text, start + length)
        {
            let mut draft = Draft { span: start + length..start + length, ..Draft::default() };
            draft.push(Row::of_characters("0").repeated(columns));
            drafts.push(draft.repeated(rows));
        }
        if drafts.len() > MAX_DECLARATIONS {
            return Err(ParseError::at(Cause::TooMuch, text, start));
        }
    }
    Ok(drafts)
}

/// The rows, the columns, and where in the line the declaration ends.
fn declared_size(line: &str, constants: &Constants) -> Option<(usize, usize, usize)> {
    let is_telling = |token: &Token| {
        matches!(token.kind, Kind::Word | Kind::Number)
            && !["new", "std", "_"].contains(&token.text)
    };
    let tokens: Vec<Token> = Tokens::new(line).filter(is_telling).collect();
    DECLARATIONS.iter().find_map(|declaration| {
        tokens.windows(declaration.split(' ').count()).find_map(|window| {
            let mut sizes = Vec::new();
            for (token, expected) in window.iter().zip(declaration.split(' ')) {
                match expected {
                    "#" => sizes.push(constants.value(token.text).filter(|&side| side > 0)?),
                    _ => (token.text == expected).then_some(())?,
                }
            }
            Some((*sizes.first()?, *sizes.get(1)?, window.last()?.end))
        })
    })
}
