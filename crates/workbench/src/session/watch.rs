//! Watch mode's player.

use std::rc::Rc;

use super::Session;
use crate::board::Puzzle;
use crate::lessons::{Algorithm, Frame, Judgement, Mistake, Recording, Refusal, Tally, judge};
use crate::solver::Route;

/// Steps a second.
pub const SPEEDS: [u32; 6] = [1, 2, 5, 20, 100, 1000];
/// Faster speeds take several steps at a tick.
const MAX_TICKS_A_SECOND: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    Choose(Algorithm),
    TogglePlay,
    Tick,
    Forward,
    Back,
    /// Past the end means the end.
    Seek(usize),
    /// Goes to the step at which the winning arrival was lost.
    Mistake,
    SetSpeed(usize),
    Faster,
    Slower,
    ShowComparison(bool),
    SetHunt(Hunt),
}

/// The search for a counterexample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hunt {
    Idle,
    Running,
    Failed,
}

pub struct Run {
    pub recording: Recording,
    pub judgement: Judgement,
    pub route: Option<Rc<Route>>,
}

pub struct Watch {
    pub algorithm: Algorithm,
    /// `None` until Watch mode is first shown.
    pub run: Option<Result<Run, Refusal>>,
    pub step: usize,
    /// That of `step`, with the way to the state that it took.
    pub frame: Option<(Frame, Option<Rc<Route>>)>,
    pub is_playing: bool,
    /// A position in [`SPEEDS`].
    pub speed: usize,
    pub compares: bool,
    /// For each algorithm, while it `compares`. A tally is `None` if the run is too long.
    pub comparison: Vec<Result<Option<Tally>, Refusal>>,
    pub hunt: Hunt,
    revision: u64,
}

impl Default for Watch {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::Queue,
            run: None,
            step: 0,
            frame: None,
            is_playing: false,
            speed: 1,
            compares: false,
            comparison: Vec::new(),
            hunt: Hunt::Idle,
            revision: 0,
        }
    }
}

impl Playback {
    /// By `KeyboardEvent.code`. These work wherever the focus is, since the grids use none of them.
    pub fn from_code(code: &str) -> Option<Self> {
        Some(match code {
            "KeyK" => Self::TogglePlay,
            "KeyJ" => Self::Back,
            "KeyL" => Self::Forward,
            "BracketLeft" => Self::Seek(0),
            "BracketRight" => Self::Seek(usize::MAX),
            "Comma" => Self::Slower,
            "Period" => Self::Faster,
            _ => return None,
        })
    }

    /// The usual keys of a player, for when the focused control has no use for them.
    pub fn from_spare_key(key: &str) -> Option<Self> {
        Some(match key {
            "ArrowLeft" => Self::Back,
            "ArrowRight" => Self::Forward,
            "Home" => Self::Seek(0),
            "End" => Self::Seek(usize::MAX),
            _ => return None,
        })
    }
}

impl Run {
    pub fn mistake(&self) -> Option<&Mistake> {
        if let Judgement::Wrong(mistake) = &self.judgement { Some(mistake) } else { None }
    }
}

impl Watch {
    pub fn current(&self) -> Option<&Run> {
        self.run.as_ref()?.as_ref().ok()
    }

    pub fn last_step(&self) -> usize {
        self.current().map_or(0, |run| run.recording.last_step())
    }

    pub fn tick_ms(&self) -> u32 {
        1000 / SPEEDS[self.speed].min(MAX_TICKS_A_SECOND)
    }

    /// Runs the search again after an edit. A player that was at the end stays at the end.
    pub(super) fn refresh(&mut self, puzzle: &Puzzle, revision: u64) {
        if self.run.is_none() || self.revision != revision {
            let was_at_end = self.step > 0 && self.step == self.last_step();
            let step = if was_at_end { usize::MAX } else { self.step };
            self.run = Some(Recording::new(self.algorithm, puzzle).map(|recording| Run {
                judgement: judge(&recording),
                route: recording.route().map(Rc::new),
                recording,
            }));
            self.seek(step);
            self.hunt = Hunt::Idle;
        }
        if std::mem::replace(&mut self.revision, revision) != revision {
            self.comparison.clear();
        }
        if self.compares && self.comparison.is_empty() {
            self.comparison =
                Algorithm::all().map(|algorithm| Ok(algorithm.search(puzzle)?.finish())).collect();
        }
    }

    fn seek(&mut self, step: usize) {
        self.step = step.min(self.last_step());
        self.is_playing &= self.step < self.last_step();
        self.frame = self.current().map(|Run { recording, .. }| {
            let trail =
                recording.events[self.step].node().map(|node| Rc::new(recording.route_to(node)));
            (recording.frame(self.step), trail)
        });
    }
}

impl Session {
    pub(super) fn play(&mut self, playback: Playback) {
        let (watch, puzzle) = (&mut self.watch, &self.editor.document().puzzle);
        if let Playback::Choose(algorithm) = playback {
            (watch.algorithm, watch.step, watch.run) = (algorithm, 0, None);
        }
        watch.refresh(puzzle, self.editor.revision());
        let step = match playback {
            Playback::Choose(_) => 0,
            Playback::TogglePlay if watch.step == watch.last_step() => 0,
            Playback::TogglePlay => watch.step,
            Playback::Tick if !watch.is_playing => return,
            Playback::Tick => {
                watch.step + SPEEDS[watch.speed].div_ceil(MAX_TICKS_A_SECOND) as usize
            }
            Playback::Forward => watch.step + 1,
            Playback::Back => watch.step.saturating_sub(1),
            Playback::Seek(step) => step,
            Playback::Mistake => {
                let Some(&Mistake { step, cell, .. }) = watch.current().and_then(Run::mistake)
                else {
                    return;
                };
                (self.selected, self.awaits_corner, watch.compares) = (cell, false, false);
                self.viewport.reveal(cell);
                step
            }
            Playback::SetSpeed(speed) => return watch.speed = speed.min(SPEEDS.len() - 1),
            Playback::Faster => return watch.speed = (watch.speed + 1).min(SPEEDS.len() - 1),
            Playback::Slower => return watch.speed = watch.speed.saturating_sub(1),
            Playback::ShowComparison(compares) => return watch.compares = compares,
            Playback::SetHunt(hunt) => return watch.hunt = hunt,
        };
        watch.is_playing = match playback {
            Playback::TogglePlay => !watch.is_playing,
            other => other == Playback::Tick,
        };
        watch.seek(step);
    }
}
