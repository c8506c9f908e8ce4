//! What a pointer or a key means in a grid.

use racetrack_solver::board::{Cell, End};

use crate::editor::{Edit, Editor};
use crate::scene::{Point, Viewport};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Edit(Edit),
    Select(Cell),
    Hover(Option<(Pane, Cell)>),
    /// Brings the selected cell into view.
    Reveal,
    HideWay,
    Pan(Point),
    /// Without a point, it closes in on the selected cell.
    Zoom {
        factor: f64,
        at: Option<Point>,
    },
    Fit,
}

/// What the meaning depends on.
#[derive(Clone, Copy)]
pub struct GridContext<'a> {
    pub editor: &'a Editor,
    pub viewport: &'a Viewport,
    pub tool: Tool,
    pub selected: Cell,
}

/// What a press on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Walls,
    Place(End),
    /// Selects and pans, and never edits.
    Inspect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Board,
    Table,
}
