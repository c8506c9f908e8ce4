//! The editable grid.

use yew::prelude::*;

use super::cells::{self, Look};
use super::{canvas, positioned};
use crate::board::Window;
use crate::platform::theme_colour;
use crate::scene::{Raster, Shading, Tint};
use crate::session::{Action, Mode, Pane, Tool};
use crate::solver::Route;
use crate::ui::edit::signed;
use crate::ui::icons::Icon;
use crate::ui::page::Page;
use crate::ui::widgets::{Button, block, heading, section, span, swatch};

/// A road with more corners than this in view is painted on the canvas.
const MAX_DRAWN_CORNERS: usize = 10_000;

impl Page<'_> {
    pub(super) fn board_pane(self) -> Html {
        let (say, session) = (self.say, self.session);
        let (board, shading) = (session.puzzle().board(), session.shading());
        let rows = cells::rows(&self.element_window(), &|cell| {
            let tint = shading.tint(board, cell);
            Look { class: tint.name(), is_wall: tint == Tint::Wall, figures: Vec::new() }
        });
        let is_on_route = session
            .source()
            .route()
            .is_some_and(|route| route.cells().any(|cell| cell == session.selected));
        let class = if session.viewport.has_elements() { "cells" } else { "cells cursor-only" };
        let layers = vec![
            self.board_canvas(&shading),
            self.cells(Pane::Board, class, &rows, self.cell_kind(session.selected, is_on_route)),
            self.overlay(),
            self.preview().unwrap_or_default(),
        ];
        let stage = self.stage(Pane::Board, say.board_label(board.rows(), board.columns()), layers);
        let keys = html! { <p id="board-keys" hidden=true>{ say.board_keys() }</p> };
        let class =
            if session.tool == Tool::Inspect { "pane board inspecting" } else { "pane board" };
        section(class, say.route(), vec![self.board_heading(), stage, keys])
    }

    fn board_heading(self) -> Html {
        let (say, session, viewport) = (self.say, self.session, &self.session.viewport);
        let zoom = |icon, name, factor, can: bool| {
            Button::of_icon(icon, name).idle(!can).on(self.on(Action::Zoom { factor, at: None }))
        };
        let mut parts = vec![heading(say.route())];
        if session.mode == Mode::Watch {
            parts.push(self.search_legend());
        } else {
            let shade = Button::new(say.shade_cheapest())
                .label(say.shade_cheapest())
                .icon(Icon::Shade)
                .class("switch")
                .pressed(session.solving.shades);
            let hint = match session.tool {
                Tool::Walls => say.walls_hint().into(),
                Tool::Place(end) => say.place_hint(say.end(end)),
                Tool::Inspect => say.inspect_hint().into(),
            };
            parts.extend([span("hint", hint), shade.on(self.on(Action::ToggleShading))]);
        }
        parts.extend([
            zoom(Icon::ZoomOut, say.zoom_out(), 0.5, !viewport.is_fitted()),
            zoom(Icon::ZoomIn, say.zoom_in(), 2.0, viewport.can_zoom_in()),
            Button::of_icon(Icon::Fit, say.fit())
                .idle(viewport.is_fitted())
                .on(self.on(Action::Fit)),
        ]);
        block("pane-heading", parts)
    }

    fn search_legend(self) -> Html {
        let say = self.say;
        let keys = if self.session.shown_mistake().is_some() {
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

    pub(super) fn is_too_winding(self, route: &Route) -> bool {
        route.corners().min(self.session.viewport.window().area()) > MAX_DRAWN_CORNERS
    }

    fn board_canvas(self, shading: &Shading) -> Html {
        let (session, viewport) = (self.session, &self.session.viewport);
        if viewport.has_elements() {
            return Html::default();
        }
        let winding = session.source().route().filter(|route| self.is_too_winding(route));
        // A plain board need not be painted again when its solution arrives.
        let stamp =
            (winding.is_some() || !matches!(shading, Shading::Plain)).then(|| session.stamp());
        self.caches.board_canvas.get((*viewport, session.editor.revision(), stamp), || {
            let mut raster = Raster::new(viewport, 1.0);
            raster.paint_board(
                session.puzzle().board(),
                shading,
                &Tint::ALL.map(|tint| theme_colour(tint.name())),
            );
            winding.inspect(|route| {
                raster.paint_route(route, theme_colour("straight"), theme_colour("corner"));
            });
            canvas::layer(raster, viewport)
        })
    }

    /// What toggling the hovered cell would do to the total.
    fn preview(self) -> Option<Html> {
        let (preview, viewport) = (self.session.preview?, &self.session.viewport);
        let (class, text) = match (self.session.solving.latest.as_ref()?.total(), preview.total) {
            (Some(before), Some(after)) => signed(before, after),
            (None, Some(after)) => ("change cheaper", self.say.amount(after)),
            (_, None) => ("change dearer", self.say.no_route().into()),
        };
        let (place, frame) = (viewport.place(&Window::single(preview.cell)), viewport.frame());
        let side = match (place.top < 28, place.left * 2 < frame.width) {
            (true, true) => "preview below from-left",
            (true, false) => "preview below",
            (false, true) => "preview from-left",
            (false, false) => "preview",
        };
        Some(positioned(side, place, span(class, text)))
    }
}
