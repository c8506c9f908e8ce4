//! Everything that the board and the table draw, as one value that is cheap to compare.

use racetrack_solver::solver::Route;

use super::{Shading, Source};
use crate::editor::Snapshot;
use crate::run::RunStep;
use crate::shared::Shared;
use crate::solution::Solution;

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub board: Snapshot,
    pub source: Source,
    pub shading: Shading,
    pub routes: Routes,
    /// The solution on show is for an earlier board.
    pub is_stale: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct Routes {
    /// The road proper, in the colours of straights and corners.
    pub road: Option<Shared<Route>>,
    /// The way that the inspector asked for, or the one to a search's present state.
    pub way: Option<Shared<Route>>,
    /// A wrong algorithm's route, beside the road.
    pub rival: Option<Shared<Route>>,
}

impl Scene {
    pub fn unsolved(board: Snapshot, is_stale: bool) -> Self {
        let source = Source::Unsolved(board.clone());
        Self { board, source, shading: Shading::Plain, routes: Routes::default(), is_stale }
    }

    pub fn solved(
        board: Snapshot,
        solution: &Shared<Solution>,
        shades_cheapest: bool,
        way: Option<Shared<Route>>,
    ) -> Self {
        let shading = if solution.route.is_none() {
            Shading::Reachable(solution.clone())
        } else if shades_cheapest {
            Shading::Cheapest(solution.clone())
        } else {
            Shading::Plain
        };
        Self {
            is_stale: solution.revision != board.revision,
            board,
            source: Source::Solved(solution.clone()),
            shading,
            routes: Routes { road: solution.route.clone(), way, rival: None },
        }
    }

    pub fn searching(board: Snapshot, step: &Shared<RunStep>) -> Self {
        let source = Source::Searching(step.clone());
        let routes = if step.shown_mistake().is_some() {
            Routes { road: step.run.best.clone(), way: None, rival: step.run.route.clone() }
        } else {
            Routes { road: source.route().cloned(), way: step.way.clone(), rival: None }
        };
        Self { board, source, shading: Shading::Search(step.clone()), routes, is_stale: false }
    }
}
