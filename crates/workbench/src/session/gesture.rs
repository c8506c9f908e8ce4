//! Turns mice, pens and fingers into strokes, pans and pinches.

use super::{Pane, Session, Tool};
use crate::board::{Cell, End};
use crate::editor::Edit;
use crate::scene::Point;

/// A press that moves less than this many pixels is a click.
const CLICK_SLOP: f64 = 5.0;
const MARKER_RADIUS: f64 = 8.0;

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    pub phase: Phase,
    pub at: Point,
    pub pane: Pane,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Press,
    /// A press of the middle button, which pans whatever the tool.
    Grab,
    Move,
    Release,
    Cancel,
    Leave,
}

#[derive(Clone, Copy)]
pub struct Contact {
    id: i32,
    at: Point,
}

#[derive(Clone, Copy, Default)]
pub enum Gesture {
    #[default]
    Idle,
    Drawing(Contact),
    /// It may yet become a pan.
    Clicking(Contact),
    Panning(Contact),
    Pinching(Contact, Contact),
}

impl Session {
    pub(super) fn point(&mut self, Pointer { id, phase, at, pane }: Pointer) {
        use Gesture::{Clicking, Drawing, Idle, Panning, Pinching};
        let (now, cell) = (Contact { id, at }, self.viewport.cell_at(at));
        self.gesture = match (self.gesture, phase) {
            // A second finger shows that the first was no stroke.
            (Drawing(first) | Clicking(first) | Panning(first), Phase::Press) if first.id != id => {
                self.edit(Edit::Abort);
                Pinching(first, now)
            }
            (Pinching(first, second), Phase::Press) if first.id != id && second.id != id => return,
            (_, Phase::Press) => self.begin(now, pane, cell),
            (_, Phase::Grab) => Panning(now),
            (Idle, Phase::Move) => return self.hovered = cell.map(|cell| (pane, cell)),
            (_, Phase::Leave) => return self.hovered = None,
            (Pinching(moved, still) | Pinching(still, moved), _) if moved.id == id => {
                self.pinch(moved, now, still, phase)
            }
            (Drawing(held) | Clicking(held) | Panning(held), _) if held.id != id => return,
            (Drawing(held), Phase::Move) => {
                self.draw(held.at, at);
                Drawing(now)
            }
            (Drawing(held), _) => {
                if phase == Phase::Release {
                    self.draw(held.at, at);
                }
                self.edit(Edit::Release);
                Idle
            }
            (Clicking(held), Phase::Move) if at.minus(held.at).length() < CLICK_SLOP => return,
            (Clicking(held) | Panning(held), Phase::Move) => {
                self.viewport.pan(at.minus(held.at));
                Panning(now)
            }
            (Clicking(_), Phase::Release) => {
                if let Some(cell) = cell {
                    self.select(cell);
                }
                Idle
            }
            (Pinching(..), _) => return,
            _ => Idle,
        };
    }

    fn begin(&mut self, contact: Contact, pane: Pane, cell: Option<Cell>) -> Gesture {
        let edit = cell.filter(|_| pane == Pane::Board).and_then(|cell| {
            match (self.tool, self.end_under(contact.at, cell)) {
                (Tool::Inspect, _) => None,
                (Tool::Place(end), _) => Some((cell, Edit::BeginMoving(end, cell))),
                (Tool::Walls, Some((end, cell))) => Some((cell, Edit::BeginMoving(end, cell))),
                (Tool::Walls, None) => Some((cell, Edit::BeginPainting(cell))),
            }
        });
        let Some((cell, edit)) = edit else { return Gesture::Clicking(contact) };
        self.select(cell);
        self.edit(edit);
        Gesture::Drawing(contact)
    }

    /// Far out, an end's marker covers many cells, and all of it can be grabbed.
    fn end_under(&self, at: Point, pressed: Cell) -> Option<(End, Cell)> {
        let ends = [(End::Goal, self.puzzle().goal()), (End::Start, self.puzzle().start())];
        let is_on_marker = |cell| {
            !self.viewport.has_elements()
                && self.viewport.centre(cell).minus(at).length() < MARKER_RADIUS
        };
        ends.into_iter().find(|&(_, cell)| cell == pressed || is_on_marker(cell))
    }

    /// A drag that crosses the edge draws up to it, and nothing along it.
    fn draw(&mut self, from: Point, to: Point) {
        let stays_inside = self.viewport.cell_at(from).and(self.viewport.cell_at(to)).is_some();
        let parts = if stays_inside { 1 } else { 256 };
        for part in 1..=parts {
            let cell = self.viewport.cell_at(from.towards(to, f64::from(part) / f64::from(parts)));
            self.edit(cell.map_or(Edit::Lift, Edit::Drag));
            if let Some(cell) = cell {
                self.select(cell);
            }
        }
    }

    fn pinch(&mut self, before: Contact, now: Contact, still: Contact, phase: Phase) -> Gesture {
        if phase != Phase::Move {
            return Gesture::Panning(still);
        }
        let spread = |moved: Contact| moved.at.minus(still.at).length().max(1.0);
        let middle = |moved: Contact| moved.at.towards(still.at, 0.5);
        self.viewport.zoom_by(spread(now) / spread(before), middle(before));
        self.viewport.pan(middle(now).minus(middle(before)));
        Gesture::Pinching(now, still)
    }

    pub(super) fn zoom(&mut self, factor: f64, at: Option<Point>) {
        if at.is_none() {
            self.viewport.reveal(self.selected);
        }
        self.viewport.zoom_by(factor, at.unwrap_or(self.viewport.centre(self.selected)));
        self.hovered = self.hovered.and_then(|(pane, _)| Some((pane, self.viewport.cell_at(at?)?)));
        if at.is_none() {
            self.viewport.reveal(self.selected);
        }
    }
}
