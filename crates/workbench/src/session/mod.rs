//! Everything that the page shows, and the one reducer that changes it.

mod action;
mod gesture;
mod keys;
mod notice;
mod opening;
mod shelf;
mod solving;
#[cfg(test)]
mod tests;
mod view;
mod watch;

pub use action::{Action, Generator, Mode, Pane, Tool};
pub use gesture::{Phase, Pointer};
pub use keys::Key;
pub use notice::{Notice, Opened, Toast};
pub use shelf::{Shelf, Storage, StorageError};
pub use solving::{Job, Solution, Solving};
pub use view::{Layer, Stamp};
pub use watch::{Hunt, Playback, Run, SPEEDS, Watch};

use std::rc::Rc;

use crate::board::{Cell, Heading, Puzzle};
use crate::editor::{Edit, Editor};
use crate::generate::Example;
use crate::scene::Viewport;
use crate::solver::{Route, cheapest_route};
use crate::text::Language;
use gesture::Gesture;

/// On larger boards, a solve for every cell that the pointer crosses would be felt.
const MAX_PREVIEW_CELLS: usize = 128 * 128;

pub struct Session {
    pub editor: Editor,
    pub solving: Solving,
    pub watch: Watch,
    pub viewport: Viewport,
    pub language: Language,
    pub mode: Mode,
    pub tool: Tool,
    /// The one in front, where there is room for only one.
    pub pane: Pane,
    /// The table's heading; `None` for each cell's best.
    pub shown: Option<Heading>,
    /// The keyboard's cursor. The inspector returns to it when the pointer leaves the grids.
    pub selected: Cell,
    pub hovered: Option<(Pane, Cell)>,
    /// The way into the selected cell that the inspector asked for.
    pub way: Option<(Heading, Option<Rc<Route>>)>,
    /// The total if the hovered cell were toggled.
    pub preview: Option<Preview>,
    pub notices: Vec<Notice>,
    pub toast: Option<Toast>,
    /// Someone's link, and the revision at which it was opened. It is not the visitor's work to save.
    pub borrowed: Option<(u64, Puzzle)>,
    gesture: Gesture,
    /// Whether a corner of the next route is to be selected.
    awaits_corner: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    pub cell: Cell,
    pub total: Option<u64>,
}

impl Session {
    pub fn new(language: Language, puzzle: Option<Puzzle>) -> Self {
        let puzzle = puzzle.unwrap_or_else(|| Puzzle::standard(Example::Official2.board()));
        let mut session = Self {
            viewport: Viewport::new(puzzle.board()),
            selected: puzzle.start(),
            editor: Editor::new(puzzle.into()),
            solving: Solving::default(),
            watch: Watch::default(),
            language,
            mode: Mode::Edit,
            tool: Tool::Walls,
            pane: Pane::Board,
            shown: None,
            hovered: None,
            way: None,
            preview: None,
            notices: Vec::new(),
            toast: None,
            borrowed: None,
            gesture: Gesture::default(),
            awaits_corner: true,
        };
        session.derive();
        session
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.editor.document().puzzle
    }

    /// The cell that the inspector shows.
    pub fn inspected(&self) -> Cell {
        self.hovered.map_or(self.selected, |(_, cell)| cell)
    }

    pub fn apply(&mut self, action: Action) {
        self.reduce(action);
        self.derive();
    }

    fn reduce(&mut self, action: Action) {
        match action {
            Action::Edit(edit) => self.edit(edit),
            Action::Pointer(pointer) => self.point(pointer),
            Action::Key(key, pane) => self.press(key, pane),
            Action::ToggleWay(heading) => {
                let was_drawn = self.inspected() == self.selected
                    && matches!(self.way, Some((drawn, _)) if drawn == heading);
                self.select(self.inspected());
                self.way = (!was_drawn).then_some((heading, None));
            }
            Action::Zoom { factor, at } => self.zoom(factor, at),
            Action::Pan(by) => self.viewport.pan(by),
            Action::Fit => self.viewport.fit(),
            Action::Measured(stage) => self.viewport.set_stage(stage),
            Action::SetLanguage(language) => self.language = language,
            Action::SetMode(mode) => self.set_mode(mode),
            Action::SetTool(tool) => self.tool = tool,
            Action::SetPane(pane) => self.pane = pane,
            Action::Show(heading) => self.shown = heading,
            Action::ToggleShading => self.solving.toggle_shading(),
            Action::Solved(solution) => self.solving.receive(solution),
            Action::Playback(playback) => self.play(playback),
            Action::OpenExample(example) => self.open_example(example),
            Action::OpenStandard(board, algorithm) => self.open_standard(board, algorithm),
            Action::Generate { generator, rows, columns, seed } => {
                self.generate(generator, rows, columns, seed);
            }
            Action::OpenRead { name, read } => self.open_read(name, read),
            Action::Choose(index) => self.choose(index),
            Action::OpenLink(fragment) => self.open_link(&fragment),
            Action::OpenOwn(fragment) => self.open_own(&fragment),
            Action::Notify(notice) => self.notify(notice),
            Action::Dismiss(index) => self.dismiss(index),
            Action::Toast(toast) => self.toast = toast,
        }
    }

    fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Drag(_) | Edit::Lift | Edit::Release | Edit::Abort => {}
            Edit::Replace(_) => {
                self.solving.forget();
                (self.awaits_corner, self.way) = (true, None);
            }
            _ => self.solving.remember_total(self.editor.revision()),
        }
        if matches!(
            edit,
            Edit::Undo | Edit::Redo | Edit::Replace(_) | Edit::Clear | Edit::Resize { .. }
        ) {
            self.notices.retain(Notice::outlasts_the_board);
        }
        if let Err(error) = self.editor.apply(edit) {
            self.toast = Some(Toast::Refused(error));
        }
        let board = self.editor.document().puzzle.board();
        self.viewport.show(board);
        self.selected = board.clamp(self.selected);
        self.hovered.take_if(|(_, cell)| !board.contains(*cell));
    }

    fn select(&mut self, cell: Cell) {
        let cell = self.puzzle().board().clamp(cell);
        self.way.take_if(|_| cell != self.selected);
        (self.selected, self.hovered, self.awaits_corner) = (cell, None, false);
    }

    fn set_mode(&mut self, mode: Mode) {
        // The grid may go away under the pointer, and then no release would come.
        self.edit(Edit::Release);
        self.gesture = Gesture::default();
        (self.mode, self.watch.is_playing, self.watch.hunt) = (mode, false, Hunt::Idle);
    }

    /// Brings everything that follows from the document up to date.
    fn derive(&mut self) {
        let (puzzle, revision) = (&self.editor.document().puzzle, self.editor.revision());
        self.solving.refresh(puzzle, revision);
        if self.mode == Mode::Watch {
            self.watch.refresh(puzzle, revision);
        }
        let (has_changed, current) = (self.solving.take_change(), self.solving.current(revision));
        if let Some(solution) = current.filter(|_| self.awaits_corner) {
            (self.selected, self.awaits_corner) = (solution.telling_cell(), false);
        }
        if let Some((heading, route)) = &mut self.way
            && (has_changed || route.is_none() || current.is_none())
        {
            *route = current
                .and_then(|solution| solution.field.way_to(self.selected, *heading))
                .map(Rc::new);
        }
        let target = self.preview_target();
        if has_changed || target != self.preview.map(|preview| preview.cell) {
            self.preview = target.map(|cell| {
                let mut toggled = puzzle.clone();
                toggled.set_wall(cell, puzzle.board().is_open(cell));
                Preview { cell, total: cheapest_route(&toggled).map(|route| route.cost()) }
            });
        }
    }

    fn preview_target(&self) -> Option<Cell> {
        let (pane, cell) = self.hovered?;
        let would_toggle =
            pane == Pane::Board && self.tool == Tool::Walls && self.puzzle().end_at(cell).is_none();
        let is_wanted = self.mode == Mode::Edit && !self.editor.is_in_stroke();
        (would_toggle && is_wanted && self.puzzle().board().area() <= MAX_PREVIEW_CELLS)
            .then_some(cell)
    }
}
