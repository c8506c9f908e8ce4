//! A teaching algorithm's run on one board, and one step of it.

use racetrack_lessons::{Algorithm, Event, Frame, Judgement, Mistake, Recording, Refusal, judge};
use racetrack_solver::board::Puzzle;
use racetrack_solver::prelude::*;
use racetrack_solver::solver::{Route, cheapest_route};

use crate::shared::Shared;

pub struct Run {
    pub algorithm: Algorithm,
    pub recording: Recording,
    pub judgement: Judgement,
    /// The route behind its answer.
    pub route: Option<Shared<Route>>,
    /// A cheapest route, through the arrival that was lost if one was.
    pub best: Option<Shared<Route>>,
}

pub struct RunStep {
    pub run: Shared<Run>,
    pub number: usize,
    pub frame: Frame,
    /// The way to the state that the step took.
    pub way: Option<Shared<Route>>,
    /// For each cell, whether a state in it is in the frontier.
    pub is_waiting: Vec<bool>,
}

impl Run {
    pub fn new(algorithm: Algorithm, puzzle: &Puzzle) -> Result<Self, Refusal> {
        let recording = Recording::new(algorithm, puzzle)?;
        let route = recording.route().map(Shared::new);
        let judgement = judge(&recording);
        let best = match &judgement {
            Judgement::Wrong(Some(mistake)) => Some(mistake.better.clone()),
            _ => cheapest_route(puzzle),
        };
        Ok(Self { algorithm, recording, judgement, route, best: best.map(Shared::new) })
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        match &self.judgement {
            Judgement::Wrong(mistake) => mistake.as_deref(),
            Judgement::Right | Judgement::Unfinished => None,
        }
    }
}

impl RunStep {
    /// A number past the end means the end.
    pub fn new(run: Shared<Run>, number: usize) -> Self {
        let recording = &run.recording;
        let number = number.min(recording.last_step());
        let frame = recording.frame(number);
        let way = recording.events[number].node().map(|node| Shared::new(recording.route_to(node)));
        let board = recording.puzzle.board();
        let mut is_waiting = vec![false; board.area()];
        for &node in &frame.waiting {
            is_waiting[board.index(recording.nodes[node].cell)] = true;
        }
        Self { run, number, frame, way, is_waiting }
    }

    pub fn recording(&self) -> &Recording {
        &self.run.recording
    }

    pub fn event(&self) -> &Event {
        &self.recording().events[self.number]
    }

    pub fn is_last(&self) -> bool {
        self.number == self.recording().last_step()
    }

    /// The run's mistake, on its own step and at the end.
    pub fn shown_mistake(&self) -> Option<&Mistake> {
        self.run.mistake().filter(|mistake| mistake.step == self.number || self.is_last())
    }
}
