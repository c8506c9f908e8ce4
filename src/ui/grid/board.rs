//! The editable grid.

use racetrack_solver::board::Window;
use racetrack_solver::solver::Route;
use racetrack_workbench::action::Action;
use racetrack_workbench::editor::Snapshot;
use racetrack_workbench::scene::{Palette, Raster, Scene, Shading, Tint, Viewport, is_too_winding};
use racetrack_workbench::shared::Shared;
use racetrack_workbench::state::{Cursor, GridAction, Pane, Preview, Tool};
use racetrack_workbench::text::Language;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::canvas::Canvas;
use super::cells;
use super::cells::{Cells, Look};
use super::layer::positioned;
use super::overlay::Overlay;
use super::stage::Stage;
use crate::platform::browser::document;
use crate::ui::dispatch::Dispatch;
use crate::ui::icons::Icon;
use crate::ui::widgets::{Button, block, heading, section, signed, span, swatch};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub say: Language,
    pub send: Dispatch,
    pub scene: Scene,
    pub viewport: Viewport,
    pub cursor: Cursor,
    pub palette: Palette,
    pub tool: Tool,
    pub is_watching: bool,
    pub shades_cheapest: bool,
    pub preview: Option<Preview>,
}

#[component]
pub fn BoardPane(props: &Props) -> Html {
    let &Props { say, ref send, ref scene, viewport, cursor, palette, .. } = props;
    let (puzzle, selected, route) = (&scene.board.puzzle, cursor.selected(), scene.source.route());
    let size = (puzzle.board().rows(), puzzle.board().columns());
    let rows = use_memo(
        (scene.board.clone(), scene.shading.clone(), viewport.element_window(selected)),
        |(board, shading, window)| {
            cells::rows(window, &|cell| {
                let tint = shading.tint(board.puzzle.board(), cell);
                Look { class: tint.name(), is_wall: tint == Tint::Wall, figures: Vec::new() }
            })
        },
    );
    let is_on_route = use_memo((route.cloned(), selected), |(route, selected)| {
        route.as_ref().is_some_and(|route| route.cells().any(|cell| cell == *selected))
    });
    let description = say.cell_kind(puzzle, selected, *is_on_route);
    let class = if viewport.has_elements() { "cells" } else { "cells cursor-only" };
    let stage = html! {
        <Stage {send} pane={Pane::Board} label={say.board_label(size.0, size.1)} {viewport} {cursor} {size}>
            if !viewport.has_elements() {
                <BoardCanvas
                    {viewport}
                    {palette}
                    board={scene.board.clone()}
                    shading={scene.shading.clone()}
                    route={route.filter(|route| is_too_winding(route, &viewport.window())).cloned()}
                />
            }
            <Cells {say} pane={Pane::Board} {class} {rows} {viewport} {selected} {description} />
            <Overlay scene={scene.clone()} {viewport} />
            if let Some(preview) = props.preview {
                { preview_label(say, &viewport, preview) }
            }
        </Stage>
    };
    let keys = html! { <p id="board-keys" hidden=true>{ say.board_keys() }</p> };
    let class = if props.tool == Tool::Inspect { "pane board inspecting" } else { "pane board" };
    section(class, say.route(), vec![pane_heading(props), stage, keys])
}

/// For a button that skips to the board, or that goes away when pressed. It passes the event on.
pub fn focus_board(event: MouseEvent) -> MouseEvent {
    if let Ok(Some(board)) = document().query_selector("[data-testid=board]") {
        _ = board.unchecked_into::<HtmlElement>().focus();
    }
    event
}

fn pane_heading(props: &Props) -> Html {
    let &Props { say, ref send, viewport, .. } = props;
    let zoom = |icon, name, factor, can: bool| {
        Button::of_icon(icon, name).idle(!can).on(send.on(GridAction::Zoom { factor, at: None }))
    };
    let mut parts = vec![heading(say.route())];
    if props.is_watching {
        parts.push(search_legend(say, &props.scene));
    } else {
        let shade = Button::new(say.shade_cheapest())
            .label(say.shade_cheapest())
            .icon(Icon::Shade)
            .class("switch")
            .pressed(props.shades_cheapest);
        let hint = match props.tool {
            Tool::Walls => say.walls_hint().into(),
            Tool::Place(end) => say.place_hint(say.end(end)),
            Tool::Inspect => say.inspect_hint().into(),
        };
        parts.extend([span("hint", hint), shade.on(send.on(Action::ToggleShading))]);
    }
    parts.extend([
        zoom(Icon::ZoomOut, say.zoom_out(), 0.5, !viewport.is_fitted()),
        zoom(Icon::ZoomIn, say.zoom_in(), 2.0, viewport.can_zoom_in()),
        Button::of_icon(Icon::Fit, say.fit())
            .idle(viewport.is_fitted())
            .on(send.on(GridAction::Fit)),
    ]);
    block("pane-heading", parts)
}

fn search_legend(say: Language, scene: &Scene) -> Html {
    let keys = if scene.source.step().is_some_and(|step| step.shown_mistake().is_some()) {
        vec![
            swatch("straight", say.best_route()),
            swatch("rival", say.their_route()),
            swatch("lost", say.lost_here()),
        ]
    } else {
        vec![swatch("square waiting", say.waiting()), swatch("square reached", say.visited())]
    };
    block("hint", keys)
}

/// What toggling the hovered cell would do to the total.
fn preview_label(say: Language, viewport: &Viewport, preview: Preview) -> Html {
    let (class, text) = match (preview.before, preview.after) {
        (Some(before), Some(after)) => signed(before, after),
        (None, Some(after)) => ("change cheaper", say.amount(after)),
        (_, None) => ("change dearer", say.no_route().into()),
    };
    let (place, frame) = (viewport.place(&Window::single(preview.cell)), viewport.frame());
    let side = match (place.top < 28, place.left * 2 < frame.width) {
        (true, true) => "preview below from-left",
        (true, false) => "preview below",
        (false, true) => "preview from-left",
        (false, false) => "preview",
    };
    positioned(side, place, span(class, text))
}

#[derive(Properties, PartialEq)]
struct CanvasProps {
    board: Snapshot,
    shading: Shading,
    /// Only a road that is too winding for the overlay.
    route: Option<Shared<Route>>,
    viewport: Viewport,
    palette: Palette,
}

#[component]
fn BoardCanvas(CanvasProps { board, shading, route, viewport, palette }: &CanvasProps) -> Html {
    let mut raster = Raster::new(viewport, 1.0);
    raster.paint_board(board.puzzle.board(), shading, palette);
    if let Some(route) = route {
        raster.paint_route(route, palette);
    }
    html! { <Canvas raster={Shared::new(raster)} viewport={*viewport} /> }
}
