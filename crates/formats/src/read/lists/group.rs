//! Sums up what stands between one pair of brackets, without keeping the tokens.

use std::ops::Range;

use crate::read::draft::{Draft, Row};
use crate::read::error::excerpt;
use crate::read::tokens::{Kind, Token};
use crate::read::{Cause, glyphs, row_text};

pub enum Shape {
    Row(Row),
    /// A row that the end of the text cut short.
    OpenRow(Row),
    Grid(Draft),
    Other,
}

impl Shape {
    /// What is left when an operator that cannot be worked out is applied.
    pub fn computed(self) -> Self {
        match self {
            Self::Grid(draft) => {
                Self::Grid(Draft { fault: Some(Cause::Computed), is_repeated: true, ..draft })
            }
            _ => Self::Other,
        }
    }

    pub fn joined(self, next: Self) -> Self {
        match (self, next) {
            (Self::Row(mut row), Self::Row(next)) => {
                row.append(&next);
                Self::Row(row)
            }
            (Self::Grid(mut draft), Self::Grid(next)) => {
                draft.append(next);
                Self::Grid(draft)
            }
            (shape, _) => shape.computed(),
        }
    }

    pub fn ending_at(mut self, end: usize) -> Self {
        if let Self::Grid(draft) = &mut self {
            draft.span.end = end;
        }
        self
    }
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "they vary independently")]
pub struct Group<'a> {
    /// False once it has shown itself to be code, or a holder of grids.
    is_list: bool,
    cells: Row,
    grid: Draft,
    /// The first word or symbol of this element. It is a type name if a bracket follows, and
    /// otherwise a bad cell.
    loose: Option<&'a str>,
    /// A `[]` or `[3]` that is a row unless a type name follows, as in Go.
    tentative: Option<Row>,
    /// Whether a `.method()` follows this element's row.
    in_method: bool,
    after_row: bool,
    has_semicolons: bool,
}

impl<'a> Group<'a> {
    pub fn new(is_list: bool) -> Self {
        Self { is_list, ..Self::default() }
    }

    pub fn give_up(&mut self) {
        *self = Self::new(false);
    }

    pub fn push(&mut self, token: Token<'a>) {
        match (token.kind, token.text) {
            _ if !self.is_list => {}
            (Kind::Symbol, ",") => self.end_element(),
            _ if self.in_method => {}
            (Kind::Symbol, ".") if self.after_row => self.in_method = true,
            (Kind::Symbol, "=" | ":") if self.loose.is_none_or(|name| name != "std") => {
                self.give_up();
            }
            (Kind::Symbol, "\\") => {}
            (Kind::Cells, text) if text.len() > 1 => {
                self.push_list(Shape::Row(row_text::quoted_row(text)));
            }
            (Kind::Word, text) if glyphs::boolean(text).is_some() => {
                self.push_cell(text);
            }
            (Kind::Number | Kind::Cells, text) => self.push_cell(text),
            (_, text) => {
                self.tentative.take_if(|_| token.kind == Kind::Word);
                self.loose.get_or_insert(text);
            }
        }
    }

    fn push_cell(&mut self, text: &str) {
        self.end_element();
        if self.grid.height > 0 && !self.has_semicolons {
            self.stray(text);
        } else {
            self.cells.push(text);
        }
    }

    pub fn push_list(&mut self, shape: Shape) {
        if !self.is_list || self.in_method {
            return;
        }
        let prefix = self.loose.take();
        match shape {
            // The `[]` of `new int[]{...}` and the `[3]` of `new int[3]{...}`.
            Shape::Other if prefix.is_some() && !self.after_row => self.loose = prefix,
            Shape::Other | Shape::Grid(_) => self.stray("[…]"),
            _ if self.cells.width > 0 => self.give_up(),
            Shape::OpenRow(row) => {
                self.end_element();
                self.grid.fault = Some(Cause::CutOff { row: self.grid.height });
                self.grid.push(row);
            }
            Shape::Row(row) => {
                self.end_element();
                if prefix == Some(".") {
                    self.stray("...");
                }
                self.after_row = true;
                if row.width <= 1 { self.tentative = Some(row) } else { self.grid.push(row) }
            }
        }
    }

    /// A `;` ends a row in MATLAB, and a statement elsewhere.
    pub fn end_row(&mut self) {
        self.end_element();
        if self.cells.width == 0 {
            return self.give_up();
        }
        self.grid.push(std::mem::take(&mut self.cells));
        self.has_semicolons = true;
    }

    fn end_element(&mut self) {
        if let Some(row) = self.tentative.take() {
            self.grid.push(row);
        }
        (self.in_method, self.after_row) = (false, false);
        if let Some(text) = self.loose.take() {
            self.push_cell(text);
            self.cells.has_word = true;
        }
    }

    fn stray(&mut self, text: &str) {
        if self.grid.height == 0 {
            return self.give_up();
        }
        self.grid
            .fault
            .get_or_insert(Cause::Stray { text: excerpt(text), row: self.grid.height - 1 });
    }

    pub fn finish(mut self, span: Range<usize>, is_closed: bool) -> Shape {
        self.end_element();
        if !self.is_list {
            return Shape::Other;
        }
        if self.grid.height == 0 {
            return if is_closed { Shape::Row(self.cells) } else { Shape::OpenRow(self.cells) };
        }
        if self.cells.width > 0 {
            self.grid.push(self.cells);
        }
        if !is_closed {
            self.grid.fault.get_or_insert(Cause::Unclosed { row: self.grid.height - 1 });
        }
        Shape::Grid(Draft { span, ..self.grid })
    }
}
