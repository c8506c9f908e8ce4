//! How the board and the table are looked at and pointed at.

use racetrack_solver::board::{Board, Cell, Heading, Puzzle};

use super::command::{Command, GridContext, Pane, Tool};
use super::cursor::Cursor;
use super::gesture::{Gesture, Pointer};
use super::keys::Key;
use crate::editor::{Edit, Editor};
use crate::scene::{Point, Viewport};
use crate::solution::Solution;

#[derive(Clone, Copy, Debug)]
pub enum GridAction {
    Pointer(Pointer),
    Key(Key, Pane),
    /// Draws or hides the way into the inspected cell.
    ToggleWay(Heading),
    /// Without a point, it closes in on the selected cell.
    Zoom {
        factor: f64,
        at: Option<Point>,
    },
    Pan(Point),
    Fit,
    /// The room that a grid has.
    Measured(Point),
    SetTool(Tool),
    BringToFront(Pane),
    ShowHeading(Option<Heading>),
}

pub struct Grids {
    viewport: Viewport,
    cursor: Cursor,
    gesture: Gesture,
    tool: Tool,
    front: Pane,
    shown_heading: Option<Heading>,
}

impl Grids {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            viewport: Viewport::new(puzzle.board()),
            cursor: Cursor::new(puzzle.start()),
            gesture: Gesture::Idle,
            tool: Tool::Walls,
            front: Pane::Board,
            shown_heading: None,
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// The pane on show, where there is room for only one.
    pub fn front(&self) -> Pane {
        self.front
    }

    /// `None` for each cell's best.
    pub fn shown_heading(&self) -> Option<Heading> {
        self.shown_heading
    }

    /// The wall that a click would build or remove.
    pub fn would_toggle(&self, puzzle: &Puzzle) -> Option<Cell> {
        let (pane, cell) = self.cursor.hovered()?;
        (pane == Pane::Board && self.tool == Tool::Walls && puzzle.end_at(cell).is_none())
            .then_some(cell)
    }

    /// Returns the edits that the action makes to the board.
    pub(crate) fn apply(&mut self, action: GridAction, editor: &Editor) -> Vec<Edit> {
        let context = GridContext {
            editor,
            viewport: &self.viewport,
            tool: self.tool,
            selected: self.cursor.selected(),
        };
        match action {
            GridAction::Pointer(pointer) => {
                let (gesture, commands) = self.gesture.next(pointer, context);
                self.gesture = gesture;
                return self.run(commands);
            }
            // Shift does not end a stroke that the pointer is drawing.
            GridAction::Key(Key::StopPainting, _)
                if matches!(self.gesture, Gesture::Drawing(_)) => {}
            GridAction::Key(key, pane) => return self.run(key.commands(pane, context)),
            GridAction::ToggleWay(heading) => self.cursor.toggle_way(heading),
            GridAction::Zoom { factor, at } => self.zoom(factor, at),
            GridAction::Pan(by) => self.viewport.pan(by),
            GridAction::Fit => self.viewport.fit(),
            GridAction::Measured(stage) => self.viewport.set_stage(stage),
            GridAction::SetTool(tool) => self.tool = tool,
            GridAction::BringToFront(pane) => self.front = pane,
            GridAction::ShowHeading(heading) => self.shown_heading = heading,
        }
        Vec::new()
    }

    /// Call after every edit, since the board's size may have changed.
    pub(crate) fn show(&mut self, board: &Board) {
        self.viewport.show(board);
        self.cursor.stay_on(board);
    }

    pub(crate) fn select_and_reveal(&mut self, cell: Cell) {
        self.cursor.select(cell);
        self.viewport.reveal(cell);
    }

    /// Lets the next route choose the selected cell.
    pub(crate) fn await_route(&mut self) {
        self.cursor.await_route();
    }

    pub(crate) fn receive_route(&mut self, solution: &Solution) {
        self.cursor.receive_route(solution);
    }

    pub(crate) fn end_gesture(&mut self) {
        self.gesture = Gesture::Idle;
    }

    fn run(&mut self, commands: Vec<Command>) -> Vec<Edit> {
        let mut edits = Vec::new();
        for command in commands {
            match command {
                Command::Edit(edit) => edits.push(edit),
                Command::Select(cell) => self.cursor.select(cell),
                Command::Hover(hovered) => self.cursor.hover(hovered),
                Command::Reveal => self.viewport.reveal(self.cursor.selected()),
                Command::HideWay => self.cursor.hide_way(),
                Command::Pan(by) => self.viewport.pan(by),
                Command::Zoom { factor, at } => self.zoom(factor, at),
                Command::Fit => self.viewport.fit(),
            }
        }
        edits
    }

    fn zoom(&mut self, factor: f64, at: Option<Point>) {
        if let Some(at) = at {
            self.viewport.zoom_by(factor, at);
            let pane = self.cursor.hovered().map(|(pane, _)| pane);
            self.cursor.hover(pane.zip(self.viewport.cell_at(at)));
        } else {
            let selected = self.cursor.selected();
            self.viewport.reveal(selected);
            self.viewport.zoom_by(factor, self.viewport.centre(selected));
            self.viewport.reveal(selected);
            self.cursor.hover(None);
        }
    }
}
