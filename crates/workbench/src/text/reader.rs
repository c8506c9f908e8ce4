//! What the board reader says.

use std::fmt;

use super::Language;
use crate::board::{Cell, Error, MAX_SIDE};
use crate::format::link::LinkError;
use crate::format::read::{Cause, MAX_BOARDS, MAX_INPUT, Note, ParseError};

const MAX_MEBIBYTES: usize = MAX_INPUT >> 20;

messages! {
    on_line(line: usize, cause: &str) => "{cause} (See line {line}.)", "{cause} ({line}번째 줄 참고)";
    too_long() =>
        "The input is larger than the limit of {MAX_MEBIBYTES} MiB.",
        "입력이 최대 크기인 {MAX_MEBIBYTES} MiB를 넘습니다.";
    too_deep =>
        "The brackets are nested too deeply to be a board.",
        "괄호가 너무 깊게 중첩되어 보드로 읽을 수 없습니다.";
    too_much() =>
        "The input holds too much: the limits are {MAX_SIDE} rows a board, and {MAX_BOARDS} small boards or a few large ones.",
        "입력이 너무 많습니다. 보드 하나는 {MAX_SIDE}행까지, 한 번에 작은 보드 {MAX_BOARDS}개나 큰 보드 몇 개까지 읽을 수 있습니다.";
    not_text =>
        "No board found: this is not a text file. Save a spreadsheet as CSV, or copy its cells.",
        "텍스트 파일이 아니어서 보드를 찾지 못했습니다. 스프레드시트는 CSV로 저장하거나 셀을 복사해 주세요.";
    no_board =>
        "No board found. A board looks like [[0,0,0],[0,1,0],[0,0,0]], or like rows of 0 and 1.",
        "보드를 찾지 못했습니다. [[0,0,0],[0,1,0],[0,0,0]] 같은 배열이나 0과 1로 된 줄을 넣어 주세요.";
    damaged_link =>
        "The link is damaged, perhaps cut short. Ask for it again.",
        "링크가 손상되었습니다. 중간에 잘렸을 수 있으니 다시 받아 주세요.";
    newer_format(version: u32) =>
        "This comes from a newer version of Racetrack (format {version}). Reload the page, or open it where it was made.",
        "상위 버전의 Racetrack에서 만든 형식(버전 {version})입니다. 새로고침하거나, 만든 곳에서 열어 주세요.";
    bad_field(name: &str) =>
        "The file's “{name}” is missing or wrong.",
        "파일의 “{name}” 항목이 없거나 잘못되었습니다.";
    cut_off(row: usize) =>
        "The board is cut off: the text ends inside row {row}.",
        "보드가 잘렸습니다. {row}행 중간에서 텍스트가 끝납니다.";
    unclosed(row: usize) =>
        "The board is not closed: the text ends after row {row}.",
        "보드가 닫히지 않았습니다. {row}행 다음에서 텍스트가 끝납니다.";
    stray(text: &str, row: usize) =>
        "Found “{text}” after row {row}, where a row should be. Is a bracket missing?",
        "{row}행 다음에 행이 아닌 내용(“{text}”)이 있습니다. 괄호가 빠지지 않았는지 확인해 주세요.";
    row_outside =>
        "A row stands outside the board's brackets.",
        "보드의 괄호 밖에 행이 하나 있습니다.";
    computed =>
        "Code builds or changes this board, and pasted text is never run. Print the board and paste that.",
        "코드로 생성하거나 수정하는 보드는 읽을 수 없습니다. 붙여넣은 코드는 실행하지 않으니, 보드를 출력해서 붙여넣어 주세요.";
    unknown_glyph(text: &str, row: usize, column: usize) =>
        "Found “{text}” at row {row}, column {column}, which is not an open cell, a wall or an end.",
        "{row}행 {column}열의 문자(“{text}”)는 빈칸, 벽, 출발점, 도착점 중 어느 것도 아닙니다.";
    empty_cell(row: usize, column: usize) =>
        "The cell at row {row}, column {column} is empty. Write 0 in open cells.",
        "{row}행 {column}열이 비어 있습니다. 빈칸에는 0을 적어 주세요.";
    two_wall_glyphs(first: char, second: char, row: usize, column: usize) =>
        "Both “{first}” and “{second}” (row {row}, column {column}) could be walls. Use one of them.",
        "벽으로 볼 수 있는 문자가 둘입니다: “{first}”, “{second}”({row}행 {column}열). 하나만 써 주세요.";
    two_ends(end: &str, first: Cell, second: Cell) =>
        "The board has two {end}s, at {first} and {second}.",
        "{end}이 두 개입니다: {first}, {second}";
    size_mismatch(stated: &str, found: &str) =>
        "The stated size is {stated}, but the rows make {found}.",
        "적힌 크기는 {stated}인데 실제 보드는 {found}입니다.";
    no_open_cell => "Every cell is a wall.", "모든 칸이 벽입니다.";

    end_moved(end: &str, to: Cell) =>
        "The {end} would be on a wall, so it moved to the nearest open cell, {to}.",
        "{end} 자리가 벽이어서 가장 가까운 빈칸으로 옮겼습니다: {to}";
    ends_counted_from(first: usize) =>
        "The numbers under the size were read as start and goal, counted from {first}.",
        "크기 아래의 숫자는 {first}부터 세는 출발점과 도착점 좌표로 읽었습니다.";
    true_is_wall => "“true” was read as a wall.", "“true”를 벽으로 읽었습니다.";
    route_marks_are_open => "“x” was read as a drawn route, so those cells are open.", "“x”는 경로 표시로 보고 빈칸으로 읽었습니다.";
    blank_lines_skipped => "The rows on both sides of a blank line were read as one board.", "빈 줄 앞뒤의 행을 하나의 보드로 읽었습니다.";
    axes_dropped => "The row and column numbers were left out.", "행 번호와 열 번호는 빼고 읽었습니다.";
}

impl Language {
    pub fn parse_error(self, error: &ParseError) -> String {
        let cause = self.cause(&error.cause);
        // A paste of one board needs no line number.
        error.line.filter(|&line| line > 1).map_or(cause.clone(), |line| self.on_line(line, &cause))
    }

    fn cause(self, cause: &Cause) -> String {
        let size = |(rows, columns): (usize, usize)| format!("{rows}×{columns}");
        match *cause {
            Cause::TooLong => self.too_long(),
            Cause::TooDeep => self.too_deep().into(),
            Cause::TooMuch => self.too_much(),
            Cause::NotText => self.not_text().into(),
            Cause::NoBoard => self.no_board().into(),
            Cause::Board(ref error) => self.error(error),
            Cause::Link(error) => self.link_error(error),
            Cause::NewerFile { version } => self.newer_format(version),
            Cause::Field { name } => self.bad_field(name),
            Cause::CutOff { row } => self.cut_off(row),
            Cause::Unclosed { row } => self.unclosed(row),
            Cause::Stray { ref text, row } => self.stray(text, row),
            Cause::RowOutside => self.row_outside().into(),
            Cause::Computed => self.computed().into(),
            Cause::Digit { ref text, cell } => self.bad_cell_value(text, cell.row, cell.column),
            Cause::Glyph { ref text, cell } => self.unknown_glyph(text, cell.row, cell.column),
            Cause::EmptyCell { cell } => self.empty_cell(cell.row, cell.column),
            Cause::TwoWallGlyphs { first, second, cell } => {
                self.two_wall_glyphs(first, second, cell.row, cell.column)
            }
            Cause::TwoEnds { end, first, second } => self.two_ends(self.end(end), first, second),
            Cause::SizeMismatch { stated, found } => {
                self.size_mismatch(&size(stated), &size(found))
            }
            Cause::NoOpenCell => self.no_open_cell().into(),
        }
    }

    pub fn link_error(self, error: LinkError) -> String {
        match error {
            LinkError::Damaged => self.damaged_link().into(),
            LinkError::Newer { version } => self.newer_format(version),
            LinkError::Size { rows, columns } => self.error(&Error::Size { rows, columns }),
        }
    }

    pub fn note(self, note: Note) -> String {
        match note {
            Note::EndMoved { end, to } => self.end_moved(self.end(end), to),
            Note::EndsCountedFrom(first) => self.ends_counted_from(first),
            Note::TrueIsWall => self.true_is_wall().into(),
            Note::RouteMarksAreOpen => self.route_marks_are_open().into(),
            Note::AxesDropped => self.axes_dropped().into(),
            Note::BlankLinesSkipped => self.blank_lines_skipped().into(),
        }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Language::English.parse_error(self))
    }
}

impl std::error::Error for ParseError {}
