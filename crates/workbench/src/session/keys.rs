//! What each key does in a grid.

use super::gesture::Gesture;
use super::{Pane, Session, Toast, Tool};
use crate::board::{Cell, End, Heading};
use crate::editor::Edit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Move(Heading),
    Paint(Heading),
    /// Moves half of what is in view.
    Leap(Heading),
    Edge(Heading),
    /// Shift came up, or the focus left.
    StopPainting,
    UseTool,
    Place(End),
    Escape,
    ZoomIn,
    ZoomOut,
    Fit,
}

impl Key {
    /// From a `KeyboardEvent`. Letters go by `code`, which a Korean input method leaves alone.
    pub fn from_event(key: &str, code: &str, shift: bool, command: bool) -> Option<Self> {
        let arrow = key
            .strip_prefix("Arrow")
            .and_then(|name| Heading::from_name(&name.to_ascii_lowercase()));
        Some(match (arrow, key, code) {
            (Some(heading), ..) if command => Self::Leap(heading),
            (Some(heading), ..) if shift => Self::Paint(heading),
            (Some(heading), ..) => Self::Move(heading),
            (_, "Home", _) => Self::Edge(if command { Heading::Up } else { Heading::Left }),
            (_, "End", _) => Self::Edge(if command { Heading::Down } else { Heading::Right }),
            _ if command => return None,
            (_, "PageUp", _) => Self::Leap(Heading::Up),
            (_, "PageDown", _) => Self::Leap(Heading::Down),
            (_, " " | "Enter", _) => Self::UseTool,
            (_, "Escape", _) => Self::Escape,
            (_, "+" | "=", _) => Self::ZoomIn,
            (_, "-" | "_", _) => Self::ZoomOut,
            (_, "0", _) => Self::Fit,
            (_, _, "KeyS") => Self::Place(End::Start),
            (_, _, "KeyG") => Self::Place(End::Goal),
            _ => return None,
        })
    }
}

impl Session {
    pub(super) fn press(&mut self, key: Key, pane: Pane) {
        let (cell, edits) = (self.selected, pane == Pane::Board);
        let window = self.viewport.window();
        match key {
            Key::Paint(heading) if edits => {
                if !self.editor.is_in_stroke() {
                    self.edit(Edit::BeginPainting(cell));
                }
                self.walk(heading, 1);
                self.edit(Edit::Drag(self.selected));
            }
            Key::Move(heading) | Key::Paint(heading) => self.walk(heading, 1),
            Key::Leap(heading) => {
                self.walk(heading, window.rows.len().max(window.columns.len()).div_ceil(2));
            }
            Key::Edge(heading) => self.walk(heading, usize::MAX),
            Key::StopPainting if matches!(self.gesture, Gesture::Idle) => self.edit(Edit::Release),
            Key::UseTool if edits => match self.tool {
                Tool::Place(end) => self.edit(Edit::PlaceEnd(end, cell)),
                Tool::Walls | Tool::Inspect => self.toggle_selected(),
            },
            Key::Place(end) if edits => self.edit(Edit::PlaceEnd(end, cell)),
            Key::StopPainting | Key::UseTool | Key::Place(_) => {}
            Key::Escape => {
                self.edit(Edit::Abort);
                self.way = None;
            }
            Key::ZoomIn => self.zoom(2.0, None),
            Key::ZoomOut => self.zoom(0.5, None),
            Key::Fit => self.viewport.fit(),
        }
    }

    fn toggle_selected(&mut self) {
        self.viewport.reveal(self.selected);
        match self.puzzle().end_at(self.selected) {
            Some(end) => self.toast = Some(Toast::EndStaysOpen(end)),
            None => self.edit(Edit::Toggle(self.selected)),
        }
    }

    fn walk(&mut self, heading: Heading, steps: usize) {
        let Cell { row, column } = self.selected;
        self.select(match heading {
            Heading::Up => Cell::new(row.saturating_sub(steps), column),
            Heading::Down => Cell::new(row.saturating_add(steps), column),
            Heading::Left => Cell::new(row, column.saturating_sub(steps)),
            Heading::Right => Cell::new(row, column.saturating_add(steps)),
        });
        self.viewport.reveal(self.selected);
    }
}
