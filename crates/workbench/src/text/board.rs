//! The model's own words, and its errors.

use std::fmt;

use super::{Grouped, Language};
use crate::board::{Cell, End, Error, Heading, MAX_PRICE, MAX_SIDE};

messages! {
    size_out_of_range(rows: usize, columns: usize) =>
        "A board has 1 to {MAX_SIDE} rows and columns, but this one has {rows}×{columns}.",
        "보드의 행과 열은 1~{MAX_SIDE}개여야 하는데, 이 보드는 {rows}×{columns}입니다.";
    ragged(row: usize, cells: &str, expected: usize) =>
        "The rows differ in length: row {row} has {cells}, the others {expected}.",
        "행의 길이가 다릅니다. {row}행은 {cells}, 나머지 행은 {expected}칸입니다.";
    wrong_cell_count(length: usize, expected: usize) =>
        "The walls have length {length}, but rows × columns is {expected}.",
        "행 × 열은 {expected}칸인데 주어진 값은 {length}개입니다.";
    bad_cell_value(value: &str, row: usize, column: usize) =>
        "Found {value} at row {row}, column {column}, but a cell is 0 (open) or 1 (wall).",
        "{row}행 {column}열의 값이 {value}입니다. 칸은 0(빈칸) 또는 1(벽)이어야 합니다.";
    end_outside(end: &str, cell: Cell, last: Cell) =>
        "The {end} {cell} is off the board, whose last cell is {last}.",
        "{end} {cell}의 위치가 보드 밖입니다. 마지막 칸은 {last}입니다.";
    end_on_wall(end: &str, cell: Cell) =>
        "The {end} {cell} is on a wall.",
        "{end} {cell}의 위치에 벽이 있습니다.";
    price_out_of_range(rule: &str, value: &str, highest: Grouped) =>
        "The {rule} cost must be a whole number from 0 to {highest}, not {value}.",
        "{rule} 비용은 0~{highest} 사이의 정수여야 합니다. 입력한 값: {value}";
    no_cost =>
        "The straight and corner costs cannot both be 0.",
        "직선 도로와 코너의 비용이 모두 0일 수는 없습니다.";
    u_turn_out_of_range(value: u32) =>
        "A U-turn counts as 0, 1 or 2 corners (uTurnCorners), not {value}.",
        "유턴은 코너 0, 1, 2개 중 하나로 세야 합니다. 입력한 값: {value}";
    straight => "straight", "직선 도로";
    corner => "corner", "코너";
}

impl Language {
    pub fn end(self, end: End) -> &'static str {
        match end {
            End::Start => self.pick("start", "출발점"),
            End::Goal => self.pick("goal", "도착점"),
        }
    }

    pub fn heading(self, heading: Heading) -> &'static str {
        self.pick(heading.name(), ["위쪽", "아래쪽", "왼쪽", "오른쪽"][heading.index()])
    }

    pub fn bad_price(self, rule: &str, value: &str) -> String {
        self.price_out_of_range(rule, value, MAX_PRICE.into())
    }

    pub fn error(self, error: &Error) -> String {
        match *error {
            Error::Size { rows, columns } => self.size_out_of_range(rows, columns),
            Error::Ragged { row, length, expected } => self.ragged(
                row,
                &self.pick(self.counted(length, "cell", ""), format!("{length}칸")),
                expected,
            ),
            Error::CellCount { length, expected } => self.wrong_cell_count(length, expected),
            Error::CellValue { cell, value } => {
                self.bad_cell_value(&value.to_string(), cell.row, cell.column)
            }
            Error::EndOutside { end, cell, last } => self.end_outside(self.end(end), cell, last),
            Error::EndOnWall { end, cell } => self.end_on_wall(self.end(end), cell),
            Error::Straight(price) => self.bad_price(self.straight(), &price.to_string()),
            Error::Corner(price) => self.bad_price(self.corner(), &price.to_string()),
            Error::NoCost => self.no_cost().to_owned(),
            Error::UTurnCorners(count) => self.u_turn_out_of_range(count),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Language::English.error(self))
    }
}

impl std::error::Error for Error {}
