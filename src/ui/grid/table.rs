//! The per-direction cost table.

use yew::prelude::*;

use super::canvas;
use super::cells::{self, Look, Rows};
use crate::board::Heading;
use crate::platform::theme_colour;
use crate::scene::{Detail, HeatRange, Raster, Sheet, Standing};
use crate::session::{Action, Pane};
use crate::text::Grouped;
use crate::ui::page::Page;
use crate::ui::widgets::{Button, block, element, group, heading, section, span};

/// Once cells are smaller than pixels, a quarter of the pixels show the costs as well as all.
const HEAT_GRAIN: f64 = 2.0;

#[derive(Clone)]
pub struct Visible {
    detail: Detail,
    rows: Rows,
}

#[derive(Clone, Default)]
pub struct Heat {
    layer: Html,
    range: HeatRange,
}

impl Page<'_> {
    pub(super) fn table_pane(self) -> Html {
        let (say, Visible { detail, rows }) = (self.say, self.visible());
        let heat = if detail == Detail::Heat { self.heat() } else { Heat::default() };
        let class = match detail {
            Detail::Four { is_tight: false } => "cells four",
            Detail::Four { is_tight: true } => "cells four tight",
            Detail::One { is_tight: true, .. } => "cells one tight",
            Detail::One { .. } if self.session.viewport.cell_pixels() >= 44 => "cells one roomy",
            Detail::One { .. } => "cells one",
            Detail::Heat => "cells cursor-only",
        };
        let layers = vec![heat.layer, self.cells(Pane::Table, class, &rows, &self.cursor_costs())];
        let stage = self.stage(Pane::Table, say.table_label().into(), layers);
        let class = if self.session.is_stale() { "pane table stale" } else { "pane table" };
        section(class, say.costs(), vec![self.table_heading(detail, heat.range), stage])
    }

    fn visible(self) -> Visible {
        let (session, window) = (self.session, self.element_window());
        let (puzzle, pixels) = (session.puzzle(), session.viewport.cell_pixels());
        self.caches.sheet.get(
            (window.clone(), pixels, session.editor.revision(), session.stamp(), session.shown),
            || {
                let sheet = Sheet::new(
                    puzzle.board(),
                    session.source(),
                    window.clone(),
                    session.shown,
                    pixels,
                );
                let rows = cells::rows(&window, &|cell| {
                    let slot = sheet.slot(cell);
                    let class = match slot.standing {
                        Standing::Wall => "wall",
                        Standing::Unreachable => "unreachable",
                        Standing::NotYetComputed => "pending",
                        Standing::Reached => "open",
                        Standing::OnRoute => "on-route",
                    };
                    Look { class, is_wall: slot.standing == Standing::Wall, figures: slot.figures }
                });
                Visible { detail: sheet.detail, rows }
            },
        )
    }

    fn heat(self) -> Heat {
        let (session, viewport) = (self.session, &self.session.viewport);
        self.caches.heat.get((*viewport, session.stamp(), session.shown), || {
            let (mut raster, source) = (
                Raster::new(viewport, if viewport.cell() < 1.0 { HEAT_GRAIN } else { 1.0 }),
                session.source(),
            );
            let ramp = ["heat-low", "heat-middle", "heat-high"].map(theme_colour);
            let blanks =
                [if source.is_complete() { "unreachable" } else { "pending" }, "table-wall"]
                    .map(theme_colour);
            let range =
                raster.paint_heat(session.puzzle().board(), source, session.shown, ramp, blanks);
            Heat { layer: canvas::layer(raster, viewport), range }
        })
    }

    fn table_heading(self, detail: Detail, range: HeatRange) -> Html {
        let say = self.say;
        let amount = |cost| span("", Grouped(cost).to_string());
        let key = match (detail, range) {
            (Detail::Heat, Some((low, high))) => {
                block("hint", vec![amount(low), element("i", "ramp", Vec::new()), amount(high)])
            }
            _ => span("hint", say.table_hint()),
        };
        let scale = match detail {
            Detail::One { scale: scale @ 2.., .. } => span("chip", format!("×{}", Grouped(scale))),
            _ => Html::default(),
        };
        let choice = |heading: Option<Heading>| {
            let button = heading.map_or(Button::new(say.best()), |heading| {
                Button::new(heading.arrow()).label(say.heading(heading))
            });
            button.pressed(self.session.shown == heading).on(self.on(Action::Show(heading)))
        };
        let choices = [None].into_iter().chain(Heading::CLOCKWISE.map(Some)).map(choice).collect();
        block(
            "pane-heading",
            vec![heading(say.costs()), scale, key, group("segments", say.shown_heading(), choices)],
        )
    }

    /// The cursor's cell in words.
    fn cursor_costs(self) -> String {
        let (say, source, cell) = (self.say, self.session.source(), self.session.selected);
        let entries = source.entries(cell);
        let entry = |heading: Heading| {
            Some(format!("{} {}", say.heading(heading), say.amount(entries[heading.index()]?)))
        };
        match Heading::CLOCKWISE.into_iter().filter_map(entry).collect::<Vec<_>>() {
            _ if !self.session.puzzle().board().is_open(cell) => say.wall().into(),
            costs if !costs.is_empty() => costs.join(", "),
            _ if source.is_complete() => say.unreachable().into(),
            _ => say.not_yet_computed().into(),
        }
    }
}
