//! Everything that is drawn over the board's cells: roads, ends, and a search's marks.

use yew::prelude::*;

use super::positioned;
use crate::board::{Cell, Puzzle, Window};
use crate::drawing::{
    GOAL_GLYPH, Road, START_GLYPH, UNIT, centre, chevron, cross, grid_path, start_angle, wall_path,
};
use crate::scene::Signs;
use crate::session::Layer;
use crate::solver::{Route, cheapest_route};
use crate::ui::page::Page;

impl Page<'_> {
    pub(super) fn overlay(self) -> Html {
        let (session, viewport) = (self.session, &self.session.viewport);
        let (window, pixels) = (viewport.window(), viewport.cell_pixels());
        let roads = self
            .caches
            .roads
            .get((window.clone(), pixels, session.stamp()), || self.roads(&window, pixels));
        // The road and the ends keep a least size on screen, however small the cells are.
        let style = format!("--pixel:{}e-2", viewport.in_hundredths(UNIT));
        let class = classes!(
            "drawing",
            session.is_stale().then_some("stale"),
            (pixels < 6).then_some("distant")
        );
        let drawing = html! {
            <svg {class} {style} viewBox={view_box(&window)} preserveAspectRatio="none">
                { roads }
                { ends(session.puzzle(), session.source().route()) }
                { self.search_marks() }
            </svg>
        };
        positioned("layer", viewport.place(&window), drawing)
    }

    fn roads(self, window: &Window, pixels: usize) -> Html {
        let routes = self.session.routes();
        let drawn =
            routes.iter().filter(|(_, route)| !self.is_too_winding(route)).map(|(layer, route)| {
                match layer {
                    Layer::Road if routes.len() == 1 => {
                        road(route, window, "", Signs::of(route, window, pixels))
                    }
                    Layer::Road if routes[1].0 == Layer::Way => {
                        road(route, window, "faded", Signs::default())
                    }
                    Layer::Road => road(route, window, "beside", Signs::default()),
                    Layer::Way => {
                        let Road { straights, corners, tip } = Road::of(route, window);
                        path("way", straights + &corners + &tip)
                    }
                    Layer::Rival => {
                        let Road { straights, corners, .. } = Road::of(route, window);
                        path("rival", straights + &corners)
                    }
                }
            });
        drawn.collect()
    }

    /// The state that a search has taken, and an arrow for each neighbour that it tried.
    fn search_marks(self) -> Option<Html> {
        let (recording, step) = (&self.session.watched()?.recording, self.session.watch.step);
        let ring =
            self.session.shown_mistake().map(|mistake| marker("mistake", mistake.cell, "", 0));
        let event = &recording.events[step];
        let Some(node) = event.node() else { return ring };
        let cell = recording.nodes[node].cell;
        let (mut kept, mut dropped) = (String::new(), String::new());
        for offer in event.offers() {
            if offer.is_kept {
                kept += &chevron(cell, offer.heading, 15, 3);
            } else {
                dropped += &cross(cell, offer.heading);
            }
        }
        Some(
            [path("kept", kept), path("dropped", dropped), marker("taken", cell, "", 0)]
                .into_iter()
                .chain(ring)
                .collect(),
        )
    }
}

/// A board with its cheapest route, to look at only.
pub fn still_picture(puzzle: &Puzzle, label: &'static str) -> Html {
    let (board, window) = (puzzle.board(), Window::whole(puzzle.board()));
    let route = cheapest_route(puzzle)
        .map(|route| road(&route, &window, "", Signs::of(&route, &window, 320 / board.rows())));
    html! {
        <svg class="drawing still" viewBox={view_box(&window)} role="img" aria-label={label}>
            { path("lines", grid_path(board)) }
            { path("walls", wall_path(board)) }
            { route }
            { ends(puzzle, None) }
        </svg>
    }
}

fn view_box(Window { rows, columns }: &Window) -> String {
    format!(
        "{} {} {} {}",
        columns.start * UNIT,
        rows.start * UNIT,
        columns.len() * UNIT,
        rows.len() * UNIT
    )
}

fn path(class: &'static str, data: String) -> Html {
    let test_id = class.starts_with("route-").then_some(class);
    html! { if !data.is_empty() { <path {class} data-testid={test_id} d={data} /> } }
}

fn road(route: &Route, window: &Window, class: &'static str, signs: Signs) -> Html {
    let Road { straights, corners, .. } = Road::of(route, window);
    let prices = signs.prices.into_iter().map(|price| {
        let class = if price.is_corner { "corner-price" } else { "straight-price" };
        let (x, y) = (price.cell.column * UNIT, price.cell.row * UNIT);
        html! { <text {class} x={x.to_string()} y={y.to_string()}>{ price.text }</text> }
    });
    html! {
        <g {class}>
            { path("route-straight", straights) }
            { path("route-corner", corners) }
            { path("chevrons", signs.chevrons) }
            { prices.collect::<Html>() }
        </g>
    }
}

/// The start points along its heading. It hides a turn made in it, so it takes a corner's colour.
fn ends(puzzle: &Puzzle, route: Option<&Route>) -> Html {
    let turns_at_once = route
        .and_then(|route| route.walk().next())
        .is_some_and(|step| puzzle.rules().corners(step.facing, step.heading) > 0);
    let start = marker(
        if turns_at_once { "start turning" } else { "start" },
        puzzle.start(),
        START_GLYPH,
        start_angle(puzzle),
    );
    [start, marker("goal", puzzle.goal(), GOAL_GLYPH, 0)].into_iter().collect()
}

fn marker(class: &'static str, cell: Cell, glyph: &'static str, angle: usize) -> Html {
    let (x, y) = centre(cell);
    html! {
        <g {class} transform={format!("translate({x} {y}) rotate({angle})")}>
            <g class="marker"><circle r="6" />{ path("glyph", glyph.into()) }</g>
        </g>
    }
}
