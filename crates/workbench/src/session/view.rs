//! What the board and the table draw in each mode.

use std::rc::Rc;

use super::{Mode, Run, Session};
use crate::board::{Cell, Heading};
use crate::lessons::{Algorithm, Mistake};
use crate::scene::{Shading, Source};
use crate::solver::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// The road proper, in the colours of straights and corners.
    Road,
    /// The way that the inspector asked for, or the one to a search's present state.
    Way,
    /// A wrong algorithm's route, beside the road.
    Rival,
}

pub type Drawn = (Layer, Rc<Route>);

/// Equal stamps mean that the source, the shading and the routes are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    solved: Option<u64>,
    shades: bool,
    way: Option<(Cell, Heading)>,
    watched: Option<(u64, Algorithm, usize)>,
}

impl Session {
    pub fn stamp(&self) -> Stamp {
        let latest = self.solving.latest.as_ref();
        Stamp {
            solved: latest.map(|solution| solution.revision),
            shades: self.solving.shades
                && latest.is_some_and(|solution| solution.cheapest_cells.is_some()),
            way: self
                .way
                .as_ref()
                .and_then(|(heading, way)| way.as_ref().map(|_| (self.selected, *heading))),
            watched: (self.mode == Mode::Watch).then_some((
                self.editor.revision(),
                self.watch.algorithm,
                self.watch.step,
            )),
        }
    }

    /// Whether the solution on show is for an earlier board.
    pub fn is_stale(&self) -> bool {
        self.solving.current(self.editor.revision()).is_none()
    }

    pub fn watched(&self) -> Option<&Run> {
        self.watch.current().filter(|_| self.mode == Mode::Watch)
    }

    pub fn source(&self) -> Source<'_> {
        match (self.watched().zip(self.watch.frame.as_ref()), &self.solving.latest) {
            (Some((run, (frame, _))), _) => {
                let route =
                    run.route.as_deref().filter(|_| self.watch.step == self.watch.last_step());
                Source::Searching { recording: &run.recording, frame, step: self.watch.step, route }
            }
            (None, Some(solution)) if self.mode != Mode::Watch => {
                Source::Solved { field: &solution.field, route: solution.route.as_deref() }
            }
            _ => Source::Nothing,
        }
    }

    pub fn shading(&self) -> Shading<'_> {
        let cheapest =
            self.solving.latest.as_ref().and_then(|solution| solution.cheapest_cells.as_deref());
        match (self.source(), cheapest) {
            (Source::Searching { recording, frame, .. }, _) => Shading::of_search(recording, frame),
            (Source::Solved { field, route: None }, _) => Shading::Reachable(field),
            (Source::Solved { .. }, Some(flags)) if self.solving.shades => Shading::Cheapest(flags),
            _ => Shading::Plain,
        }
    }

    /// The mistake, while the player is on its step or at the end.
    pub fn shown_mistake(&self) -> Option<&Mistake> {
        self.watched()?
            .mistake()
            .filter(|mistake| [mistake.step, self.watch.last_step()].contains(&self.watch.step))
    }

    /// From the bottom up.
    pub fn routes(&self) -> Vec<Drawn> {
        let layered = |layers: [(Layer, Option<Rc<Route>>); 2]| {
            layers.into_iter().filter_map(|(layer, route)| Some((layer, route?))).collect()
        };
        let Some(run) = self.watched() else {
            let solution = self.solving.latest.as_ref().filter(|_| self.mode == Mode::Edit);
            let way = self
                .way
                .as_ref()
                .filter(|_| self.mode == Mode::Edit)
                .and_then(|(_, way)| way.clone());
            return layered([
                (Layer::Road, solution.and_then(|solution| solution.route.clone())),
                (Layer::Way, way),
            ]);
        };
        let trail = self.watch.frame.as_ref().and_then(|(_, trail)| trail.clone());
        let is_at_end = self.watch.step == self.watch.last_step();
        match self.shown_mistake() {
            Some(mistake) => layered([
                (Layer::Road, Some(mistake.better.clone())),
                (Layer::Rival, run.route.clone()),
            ]),
            None => layered([
                (Layer::Road, run.route.clone().filter(|_| is_at_end)),
                (Layer::Way, trail),
            ]),
        }
    }
}
