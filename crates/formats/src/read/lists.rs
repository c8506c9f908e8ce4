//! Finds nested lists in source code, whatever the language.
//!
//! Any brackets around cells are a row, and any brackets around rows are a grid. Words before a
//! bracket, as in `new int[]{`, `vec![` and `arrayOf(`, are passed over. Repetition by `*`, `;`
//! and `for _ in range(n)` is worked out; other code is not.

mod group;

use super::context::{self, Constants};
use super::draft::{Draft, Row};
use super::tokens::{Kind, Token, Tokens};
use super::{Cause, MAX_BOARDS, MAX_INPUT, ParseError};
use group::{Group, Shape};

const MAX_DEPTH: usize = 64;

pub fn find(text: &str) -> Result<Vec<Draft>, ParseError> {
    let mut finder = Finder {
        text,
        tokens: Tokens::new(text),
        constants: Constants::of(text),
        drafts: Vec::new(),
        cells_left: MAX_INPUT,
    };
    match finder.group(None, 0) {
        Ok(_) => Ok(finder.drafts),
        Err(cause) => Err(ParseError::at(cause, text, finder.tokens.position())),
    }
}

struct Finder<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    constants: Constants<'a>,
    drafts: Vec<Draft>,
    /// Repetition may build no more cells than the longest input could spell out.
    cells_left: usize,
}

impl<'a> Finder<'a> {
    /// Reads on to the bracket that closes `open`; with none, to the end of the text.
    fn group(&mut self, open: Option<Token<'a>>, depth: usize) -> Result<Shape, Cause> {
        if depth > MAX_DEPTH {
            return Err(Cause::TooDeep);
        }
        let mut group = Group::new(open.is_some_and(|open| self.opens_list(open)));
        let mut is_closed = false;
        while let Some(token) = self.tokens.next() {
            match (token.kind, token.text) {
                (Kind::Close, _) if open.is_some() => {
                    is_closed = true;
                    break;
                }
                (Kind::Open, _) => {
                    let inner = self.group(Some(token), depth + 1)?;
                    match self.operated_on(inner, depth)? {
                        Shape::Grid(draft) => {
                            group.give_up();
                            self.keep(draft)?;
                        }
                        shape => group.push_list(shape),
                    }
                }
                (Kind::Word, "for") | (Kind::Symbol, ";") => match self.closing_count(token) {
                    Some(times) => {
                        return self.repeated(group.finish(self.span(open), true), times);
                    }
                    None if token.text == ";" => group.end_row(),
                    None => group.give_up(),
                },
                _ => group.push(token),
            }
        }
        Ok(group.finish(self.span(open), is_closed))
    }

    fn span(&self, open: Option<Token>) -> std::ops::Range<usize> {
        open.map_or(0, |open| open.start)..self.tokens.position()
    }

    /// Whether a bracket begins a list, rather than a subscript or the arguments of a call.
    fn opens_list(&self, open: Token) -> bool {
        let before = context::last_bytes(&self.text[..open.start], 40);
        let name =
            &before[before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len()..];
        let name = name.to_ascii_lowercase();
        match open.text {
            "(" => {
                name.is_empty()
                    || ["array", "list", "vec", "of", "seq", "tuple"]
                        .iter()
                        .any(|kind| name.contains(kind))
            }
            "[" => !name.ends_with(|c: char| c.is_ascii()),
            _ => true,
        }
    }

    /// Takes the `5]` after a `;`, or the `_ in range(5)]` after a `for`.
    fn closing_count(&mut self, keyword: Token) -> Option<usize> {
        let mut ahead = self.tokens.clone();
        let count = match keyword.text {
            "for" => ahead.take_all(["", "in", "range", "(", "", ")", "]"])?[4],
            _ => ahead.take_all(["", "]"])?[0],
        };
        // In MATLAB, `[0; 1]` is a column.
        let times =
            self.constants.value(count).filter(|&times| times > 1 || keyword.text == "for")?;
        self.tokens = ahead;
        Some(times)
    }

    /// Applies each `* n` and `+ [...]` that follows a list.
    fn operated_on(&mut self, mut shape: Shape, depth: usize) -> Result<Shape, Cause> {
        shape = self.multiplied(shape)?;
        while self.tokens.peek_in_line() == Some(b'+') && !matches!(shape, Shape::Other) {
            self.tokens.next();
            let open = self.tokens.clone().next().filter(|token| token.text == "[");
            let Some(open) = open else { return Ok(shape.computed()) };
            self.tokens.next();
            let next = self.group(Some(open), depth + 1)?;
            shape = shape.joined(self.multiplied(next)?);
        }
        Ok(shape.ending_at(self.tokens.position()))
    }

    fn multiplied(&mut self, mut shape: Shape) -> Result<Shape, Cause> {
        while self.tokens.peek_in_line() == Some(b'*') && !matches!(shape, Shape::Other) {
            let mut ahead = self.tokens.clone();
            // Markdown's `**` multiplies nothing.
            let Some([_, count]) = ahead.take_all(["*", ""]).filter(|[_, count]| *count != "*")
            else {
                break;
            };
            let Some(times) = self.constants.value(count) else { return Ok(shape.computed()) };
            self.tokens = ahead;
            shape = self.repeated(shape, times)?;
        }
        Ok(shape)
    }

    fn repeated(&mut self, shape: Shape, times: usize) -> Result<Shape, Cause> {
        let (shape, built) = match shape {
            Shape::Row(row) => {
                let row: Row = row.repeated(times);
                let built = row.cells.len();
                (Shape::Row(row), built)
            }
            Shape::Grid(draft) => {
                let draft = draft.repeated(times);
                // A row takes memory even when it is empty.
                let built = draft.stored_cells() + draft.rows.len() * size_of::<Row>();
                (Shape::Grid(draft), built)
            }
            other => (other, 0),
        };
        self.cells_left = self.cells_left.checked_sub(built).ok_or(Cause::TooMuch)?;
        Ok(shape)
    }

    fn keep(&mut self, mut draft: Draft) -> Result<(), Cause> {
        let is_working_array = (draft.is_slight() || draft.is_repeated)
            && context::names_working_array(self.text, draft.span.start);
        let is_doubtful = !draft.looks_like_board();
        // Of the lists that are not boards, only the first is ever quoted.
        if is_working_array || (is_doubtful && (!draft.is_numeric() || !self.drafts.is_empty())) {
            return Ok(());
        }
        if context::has_row_outside(self.text, &draft) {
            draft.fault.get_or_insert(Cause::RowOutside);
        }
        self.drafts.push(draft);
        let rows: usize = self.drafts.iter().map(|draft| draft.rows.len()).sum();
        if self.drafts.len() > MAX_BOARDS || rows > super::lines::MAX_LINES {
            return Err(Cause::TooMuch);
        }
        Ok(())
    }
}
