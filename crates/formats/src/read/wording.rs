//! What the reader's refusals say.

use std::fmt;

use easy_ext::ext;
use racetrack_solver::board::{Cell, MAX_SIDE, bad_cell_value, end_name};
use racetrack_solver::prelude::*;
use racetrack_solver::wording;
use racetrack_solver::wording::Wording;

use super::{Cause, MAX_BOARDS, MAX_INPUT, ParseError};
use crate::link::LinkError;

const MAX_MEBIBYTES: usize = MAX_INPUT >> 20;

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.wording().english)
    }
}

impl std::error::Error for ParseError {}

#[ext(ParseErrorExt)]
#[doc(hidden)]
pub impl ParseError {
    fn wording(&self) -> Wording {
        let Wording { english, korean } = describe(&self.cause);
        match self.line {
            Some(line @ 2..) => {
                wording!("{english} (See line {line}.)", "{korean} ({line}번째 줄 참고)")
            }
            // A paste of one board needs no line number.
            _ => Wording { english, korean },
        }
    }
}

fn describe(cause: &Cause) -> Wording {
    match *cause {
        Cause::TooLong => wording!(
            "The input is larger than the limit of {MAX_MEBIBYTES} MiB.",
            "입력이 최대 크기인 {MAX_MEBIBYTES} MiB를 넘습니다.",
        ),
        Cause::TooDeep => wording!(
            "The brackets are nested too deeply to be a board.",
            "괄호가 너무 깊게 중첩되어 보드로 읽을 수 없습니다.",
        ),
        Cause::TooMuch => wording!(
            "The input holds too much: the limits are {MAX_SIDE} rows a board, and {MAX_BOARDS} small boards or a few large ones.",
            "입력이 너무 많습니다. 보드 하나는 {MAX_SIDE}행까지, 한 번에 작은 보드 {MAX_BOARDS}개나 큰 보드 몇 개까지 읽을 수 있습니다.",
        ),
        Cause::NotText => wording!(
            "No board found: this is not a text file. Save a spreadsheet as CSV, or copy its cells.",
            "텍스트 파일이 아니어서 보드를 찾지 못했습니다. 스프레드시트는 CSV로 저장하거나 셀을 복사해 주세요.",
        ),
        Cause::NoBoard => wording!(
            "No board found. A board looks like [[0,0,0],[0,1,0],[0,0,0]], or like rows of 0 and 1.",
            "보드를 찾지 못했습니다. [[0,0,0],[0,1,0],[0,0,0]] 같은 배열이나 0과 1로 된 줄을 넣어 주세요.",
        ),
        Cause::Board(ref error) => error.wording(),
        Cause::Link(error) => error.wording(),
        Cause::NewerFile { version } => LinkError::Newer { version }.wording(),
        Cause::Field { name } => wording!(
            "The file's “{name}” is missing or wrong.",
            "파일의 “{name}” 항목이 없거나 잘못되었습니다.",
        ),
        Cause::CutOff { row } => wording!(
            "The board is cut off: the text ends inside row {row}.",
            "보드가 잘렸습니다. {row}행 중간에서 텍스트가 끝납니다.",
        ),
        Cause::Unclosed { row } => wording!(
            "The board is not closed: the text ends after row {row}.",
            "보드가 닫히지 않았습니다. {row}행 다음에서 텍스트가 끝납니다.",
        ),
        Cause::Stray { ref text, row } => wording!(
            "Found “{text}” after row {row}, where a row should be. Is a bracket missing?",
            "{row}행 다음에 행이 아닌 내용(“{text}”)이 있습니다. 괄호가 빠지지 않았는지 확인해 주세요.",
        ),
        Cause::RowOutside => wording!(
            "A row stands outside the board's brackets.",
            "보드의 괄호 밖에 행이 하나 있습니다.",
        ),
        Cause::Computed => wording!(
            "Code builds or changes this board, and pasted text is never run. Print the board and paste that.",
            "코드로 생성하거나 수정하는 보드는 읽을 수 없습니다. 붙여넣은 코드는 실행하지 않으니, 보드를 출력해서 붙여넣어 주세요.",
        ),
        Cause::Digit { ref text, cell } => bad_cell_value(text, cell),
        Cause::Glyph { ref text, cell: Cell { row, column } } => wording!(
            "Found “{text}” at row {row}, column {column}, which is not an open cell, a wall or an end.",
            "{row}행 {column}열의 문자(“{text}”)는 빈칸, 벽, 출발점, 도착점 중 어느 것도 아닙니다.",
        ),
        Cause::EmptyCell { cell: Cell { row, column } } => wording!(
            "The cell at row {row}, column {column} is empty. Write 0 in open cells.",
            "{row}행 {column}열이 비어 있습니다. 빈칸에는 0을 적어 주세요.",
        ),
        Cause::TwoWallGlyphs { first, second, cell: Cell { row, column } } => wording!(
            "Both “{first}” and “{second}” (row {row}, column {column}) could be walls. Use one of them.",
            "벽으로 볼 수 있는 문자가 둘입니다: “{first}”, “{second}”({row}행 {column}열). 하나만 써 주세요.",
        ),
        Cause::TwoEnds { end, first, second } => {
            let Wording { english, korean } = end_name(end);
            wording!(
                "The board has two {english}s, at {first} and {second}.",
                "{korean}이 두 개입니다: {first}, {second}",
            )
        }
        Cause::SizeMismatch { stated, found } => {
            let [stated, found] =
                [stated, found].map(|(rows, columns)| format!("{rows}×{columns}"));
            wording!(
                "The stated size is {stated}, but the rows make {found}.",
                "적힌 크기는 {stated}인데 실제 보드는 {found}입니다.",
            )
        }
        Cause::NoOpenCell => wording!("Every cell is a wall.", "모든 칸이 벽입니다."),
    }
}
