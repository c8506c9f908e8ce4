//! The cells that lie on some cheapest route.

use easy_ext::ext;

use super::CostField;
use crate::board::Heading;
use crate::prelude::*;

#[ext(CheapestCellsExt)]
pub impl CostField {
    /// A flag for each cell, row by row. It floods backwards from the goal over every step that
    /// accounts for the whole difference between two entries of the table.
    fn cheapest_cells(&self) -> Vec<bool> {
        let (puzzle, table) = (self.puzzle(), self.table());
        let (board, rules) = (puzzle.board(), puzzle.rules());
        let mut seen = vec![[false; 4]; board.area()];
        let mut pending = Vec::new();
        if let Some(total) = self.cost_to(puzzle.goal()) {
            pending.extend(Heading::ALL.map(|heading| (puzzle.goal(), heading, total)));
        }
        while let Some((cell, heading, cost)) = pending.pop() {
            let seen = &mut seen[board.index(cell)][heading.index()];
            if *seen || table.get(cell, heading) != Some(cost) {
                continue;
            }
            *seen = true;
            if let Some(from) = board.open_neighbour(cell, heading.reversed()) {
                pending.extend(Heading::ALL.into_iter().filter_map(|facing| {
                    Some((from, facing, cost.checked_sub(rules.step_cost(Some(facing), heading))?))
                }));
            }
        }
        seen.iter().map(|headings| headings.contains(&true)).collect()
    }
}
