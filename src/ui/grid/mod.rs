//! The board and the cost table: two grids over one viewport and one selection.
//!
//! Each is a stack of layers: a canvas where cells are small, elements for the cells in view, and
//! on the board one SVG for everything that crosses cells.

mod board;
mod canvas;
mod cells;
mod memo;
mod overlay;
mod stage;
mod table;

pub use overlay::still_picture;

use std::ops::Range;

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::page::Page;
use super::widgets::{Button, block, group};
use crate::board::{Cell, Heading, Window};
use crate::platform::document;
use crate::scene::{Rect, Viewport};
use crate::session::{Action, Pane, Stamp};
use memo::Memo;
use stage::Stage;

/// The layers that are slow to work out, kept while the pointer merely moves.
#[derive(Default)]
pub struct Caches {
    board_canvas: Memo<(Viewport, u64, Option<Stamp>), Html>,
    roads: Memo<(Window, usize, Stamp), Html>,
    sheet: Memo<(Window, usize, u64, Stamp, Option<Heading>), table::Visible>,
    heat: Memo<(Viewport, Stamp, Option<Heading>), table::Heat>,
}

impl Page<'_> {
    pub fn panes(self) -> Html {
        let (say, front) = (self.say, self.session.pane);
        let tab = |pane, name: &'static str| {
            Button::new(name).pressed(front == pane).on(self.on(Action::SetPane(pane)))
        };
        let tabs = group(
            "segments tabs",
            say.panes(),
            vec![tab(Pane::Board, say.route()), tab(Pane::Table, say.costs())],
        );
        block(
            if front == Pane::Board { "panes board-first" } else { "panes table-first" },
            vec![tabs, self.board_pane(), self.table_pane()],
        )
    }

    /// The cells that are elements. On a canvas that is only the cursor, for screen readers.
    fn element_window(self) -> Window {
        let viewport = &self.session.viewport;
        if viewport.has_elements() {
            viewport.window()
        } else {
            Window::single(self.session.selected)
        }
    }

    /// A grid with its axes and its selection.
    fn stage(self, pane: Pane, label: String, layers: Vec<Html>) -> Html {
        let (session, viewport) = (self.session, &self.session.viewport);
        let (window, board) = (viewport.window(), session.puzzle().board());
        let ring = |class, cell: Cell| {
            window
                .contains(cell)
                .then(|| positioned(class, viewport.place(&Window::single(cell)), Html::default()))
        };
        let rings = [
            ring("ring selected", session.selected),
            session.hovered.and_then(|(_, cell)| ring("ring hovered", cell)),
        ];
        let axes = html! { <div class="axes" aria-hidden="true">{ self.axis(window.columns.clone(), true) }{ self.axis(window.rows.clone(), false) }</div> };
        html! {
            <Stage
                {pane}
                {label}
                {axes}
                send={self.send}
                frame={viewport.frame()}
                size={(board.rows(), board.columns())}
                active={self.element_window().contains(session.selected).then(|| cells::id(pane, session.selected))}
                takes_wheel={viewport.is_worth_zooming()}
                is_zoomed={!viewport.is_fitted()}
            >
                { layers }
                { rings.map(Option::unwrap_or_default).to_vec() }
            </Stage>
        }
    }

    fn axis(self, lines: Range<usize>, is_across: bool) -> Html {
        let (viewport, inspected) = (&self.session.viewport, self.session.inspected());
        let (frame, spacing) =
            (viewport.frame(), if is_across && lines.end > 100 { 40.0 } else { 20.0 });
        let label = |line: usize| {
            let place = viewport.place(&Window::single(Cell::new(line, line)));
            let (side, at, limit, current) = if is_across {
                ("left", place.left + place.width / 2, frame.width, inspected.column)
            } else {
                ("top", place.top + place.height / 2, frame.height, inspected.row)
            };
            (0..=limit).contains(&at).then(|| html! { <span class={(line == current).then_some("current")} style={format!("{side}:{at}px")}>{ line }</span> })
        };
        block(
            if is_across { "axis across" } else { "axis down" },
            viewport.ticks(lines, spacing).filter_map(label).collect(),
        )
    }
}

/// For a button that skips to the board, or that goes away when pressed. It passes the event on.
pub fn focus_board(event: MouseEvent) -> MouseEvent {
    if let Ok(Some(board)) = document().query_selector("[data-testid=board]") {
        _ = board.unchecked_into::<HtmlElement>().focus();
    }
    event
}

fn style(Rect { left, top, width, height }: Rect) -> String {
    format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px")
}

/// A layer that is only to be looked at.
fn positioned(class: &'static str, place: Rect, content: Html) -> Html {
    html! { <div {class} style={style(place)} aria-hidden="true">{ content }</div> }
}
