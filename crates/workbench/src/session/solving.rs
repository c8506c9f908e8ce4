//! Keeps the solution in step with the document: at once if the board is small, and otherwise by
//! offering a job for a worker.

use std::rc::Rc;

use crate::board::{Cell, Puzzle};
use crate::solver::{CostField, Route};

/// This many cells take a few milliseconds.
const MAX_INSTANT_CELLS: usize = 256 * 256;

#[derive(Clone)]
pub struct Job {
    pub puzzle: Puzzle,
    pub revision: u64,
    pub wants_cheapest_cells: bool,
}

pub struct Solution {
    pub revision: u64,
    pub field: CostField,
    pub route: Option<Rc<Route>>,
    pub cheapest_cells: Option<Vec<bool>>,
}

impl Job {
    pub fn solve(&self) -> Solution {
        let field = CostField::of(&self.puzzle);
        let cheapest_cells = self.wants_cheapest_cells.then(|| field.cheapest_cells());
        Solution {
            revision: self.revision,
            route: field.route().map(Rc::new),
            cheapest_cells,
            field,
        }
    }
}

impl Solution {
    pub fn total(&self) -> Option<u64> {
        self.route.as_ref().map(|route| route.cost())
    }

    /// A corner from the middle of the route, to show the inspector off.
    pub(super) fn telling_cell(&self) -> Cell {
        let corner = self.route.as_ref().and_then(|route| {
            let mut turns = route.walk().filter(|step| step.turned_from().is_some());
            turns.nth(route.corners() / 2).map(|step| step.from)
        });
        corner.unwrap_or(self.field.puzzle().goal())
    }
}

#[derive(Default)]
pub struct Solving {
    /// It may be for an earlier revision, but it is always for a board of the present size.
    pub latest: Option<Rc<Solution>>,
    /// Work for a worker, while the latest solution will not do.
    pub pending: Option<Job>,
    pub shades: bool,
    /// The total before the last edit, if that was a known route.
    total_before: Option<u64>,
    has_changed: bool,
}

impl Solving {
    pub fn current(&self, revision: u64) -> Option<&Rc<Solution>> {
        self.latest.as_ref().filter(|solution| solution.revision == revision)
    }

    /// The totals before and after the last edit, if both are routes.
    pub fn change(&self, revision: u64) -> Option<(u64, u64)> {
        Some((self.total_before?, self.current(revision)?.total()?))
    }

    pub(super) fn remember_total(&mut self, revision: u64) {
        self.total_before = self.current(revision).and_then(|solution| solution.total());
    }

    /// Another board has nothing to do with the last one's total.
    pub(super) fn forget(&mut self) {
        (self.latest, self.total_before) = (None, None);
    }

    pub(super) fn toggle_shading(&mut self) {
        self.shades = !self.shades;
    }

    pub(super) fn receive(&mut self, solution: Rc<Solution>) {
        if self.latest.as_ref().is_none_or(|latest| latest.revision <= solution.revision) {
            (self.latest, self.has_changed) = (Some(solution), true);
        }
    }

    pub(super) fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub(super) fn refresh(&mut self, puzzle: &Puzzle, revision: u64) {
        self.latest.take_if(|latest| {
            latest.field.puzzle().board().last_cell() != puzzle.board().last_cell()
        });
        let will_do = self
            .current(revision)
            .is_some_and(|current| !self.shades || current.cheapest_cells.is_some());
        self.pending = (!will_do).then(|| Job {
            puzzle: puzzle.clone(),
            revision,
            wants_cheapest_cells: self.shades,
        });
        if let Some(job) =
            self.pending.take_if(|job| job.puzzle.board().area() <= MAX_INSTANT_CELLS)
        {
            self.receive(Rc::new(job.solve()));
        }
    }
}
