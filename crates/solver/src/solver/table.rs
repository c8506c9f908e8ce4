//! Expands two costs a cell into four, by sweeping each row and column both ways.
//!
//! A route that arrives rightwards either arrived rightwards in the cell before, or turned
//! right there. The cost field knows the price of that turn, so one pass along the row is enough.

use easy_ext::ext;

use super::CostField;
use crate::board::{Axis, Cell, Heading, Window};
use crate::prelude::*;

/// A cell's four costs of arrival, by [`Heading::index`].
pub type Entries = [Option<u64>; 4];

/// Stands for no arrival. It is above every cost, and far enough below overflow to add to.
const NONE: u64 = 1 << 62;

/// For each cell and heading, the lowest cost of arriving there while travelling that way.
///
/// The start holds 0 for each heading that it may start in. See [`cost_table`](crate::cost_table)
/// for an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CostTable {
    window: Window,
    costs: Vec<[u64; 4]>,
}

impl CostTable {
    /// `None` if no route arrives that way, or the cell is a wall or off the board.
    #[must_use]
    pub fn get(&self, cell: Cell, heading: Heading) -> Option<u64> {
        let cost = self.costs[self.window.index(cell)?][heading.index()];
        (cost < NONE).then_some(cost)
    }
}

#[ext(CostTableExt)]
#[doc(hidden)]
pub impl CostTable {
    fn entries(&self, cell: Cell) -> Entries {
        Heading::ALL.map(|heading| self.get(cell, heading))
    }
}

#[ext(SweepExt)]
#[doc(hidden)]
pub impl CostField {
    /// The part of the table inside a window on the board.
    fn table_in(&self, window: Window) -> CostTable {
        let mut costs = vec![[NONE; 4]; window.area()];
        let rows: Vec<usize> = window.rows.clone().collect();
        let columns: Vec<usize> = window.columns.clone().collect();
        for heading in Heading::ALL {
            self.sweep(&rows, &columns, heading, |index, cost| {
                costs[index][heading.index()] = cost;
            });
        }
        CostTable { window, costs }
    }

    /// Reports each possible arrival in `heading` where the rising lists of rows and columns
    /// cross, with its position among those cells. Each line is swept from the board's edge.
    fn sweep(
        &self,
        rows: &[usize],
        columns: &[usize],
        heading: Heading,
        mut report: impl FnMut(usize, u64),
    ) {
        let board = self.puzzle().board();
        let is_backwards = matches!(heading, Heading::Up | Heading::Left);
        let mut visit = |cell, carried: &mut u64, index: Option<usize>| {
            let arrival = self.advance(cell, heading, carried);
            if let Some(index) = index.filter(|_| arrival < NONE) {
                report(index, arrival);
            }
        };
        if heading.axis() == Axis::Vertical {
            // Columns advance side by side, so that memory is read a row at a time.
            let mut carried = vec![NONE; columns.len()];
            for (row, down) in lines_passed(rows, board.rows(), is_backwards) {
                for (across, (&column, carried)) in columns.iter().zip(&mut carried).enumerate() {
                    visit(
                        Cell::new(row, column),
                        carried,
                        down.map(|down| down * columns.len() + across),
                    );
                }
            }
        } else {
            let passed = lines_passed(columns, board.columns(), is_backwards);
            for (down, &row) in rows.iter().enumerate() {
                let mut carried = NONE;
                for &(column, across) in &passed {
                    visit(
                        Cell::new(row, column),
                        &mut carried,
                        across.map(|across| down * columns.len() + across),
                    );
                }
            }
        }
    }
}

impl CostField {
    /// The table that [`cost_table`](crate::cost_table) gives.
    #[must_use]
    pub fn table(&self) -> CostTable {
        self.table_in(Window::whole(self.puzzle().board()))
    }

    /// The cost of arriving in `cell`, given the cost `carried` in from the cell before, which
    /// it replaces with the cost for the cell after.
    #[inline]
    fn advance(&self, cell: Cell, heading: Heading, carried: &mut u64) -> u64 {
        let rules = self.puzzle().rules();
        let arrival = if cell == self.puzzle().start() && rules.may_start(heading) {
            0
        } else if self.puzzle().board().is_open(cell) {
            *carried
        } else {
            NONE
        };
        let turned = self.cheapest_turn(cell, heading).map_or(NONE, |(cost, _)| cost);
        *carried = arrival.min(turned) + u64::from(rules.straight);
        arrival
    }
}

/// The lines that a sweep passes until it has met all those `wanted`, each with its position
/// among them.
fn lines_passed(wanted: &[usize], count: usize, is_backwards: bool) -> Vec<(usize, Option<usize>)> {
    let with_position = |line| (line, wanted.binary_search(&line).ok());
    if is_backwards {
        (wanted.first().map_or(count, |&first| first)..count).rev().map(with_position).collect()
    } else {
        (0..wanted.last().map_or(0, |last| last + 1)).map(with_position).collect()
    }
}
