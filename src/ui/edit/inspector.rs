//! The selected cell's four headings, each with its arithmetic.

use yew::prelude::*;

use crate::board::{Cell, Heading};
use crate::scene::Source;
use crate::session::Action;
use crate::solver::{Arrival, CostField, Step};
use crate::text::Grouped;
use crate::ui::page::Page;
use crate::ui::widgets::{Button, block, element, heading, paragraph, section, span};

impl Page<'_> {
    pub fn inspector(self) -> Html {
        let (say, cell, source) = (self.say, self.session.inspected(), self.session.source());
        let used = source.route().and_then(|route| route.walk().find(|step| step.to == cell));
        let about =
            [heading(cell.to_string()), span("quiet", self.cell_kind(cell, used.is_some()))];
        let mut parts = vec![block(
            "about",
            vec![block("title", about.into()), paragraph("quiet", say.way_hint())],
        )];
        if let Source::Solved { field, .. } = source {
            parts.extend(Heading::CLOCKWISE.map(|heading| self.entry(field, cell, heading, used)));
        }
        section(
            if self.session.is_stale() { "inspector stale" } else { "inspector" },
            say.inspector(),
            parts,
        )
    }

    pub fn cell_kind(self, cell: Cell, is_on_route: bool) -> &'static str {
        match self.session.puzzle().end_at(cell) {
            Some(end) => self.say.end(end),
            None if !self.session.puzzle().board().is_open(cell) => self.say.wall(),
            None if is_on_route => self.say.on_route(),
            None => self.say.open_cell(),
        }
    }

    fn entry(self, field: &CostField, cell: Cell, heading: Heading, used: Option<Step>) -> Html {
        let (say, session, rules) = (self.say, self.session, field.puzzle().rules());
        let (cost, used) =
            (field.entry(cell, heading), used.filter(|step| step.heading == heading));
        let way =
            session.way.as_ref().filter(|(drawn, _)| *drawn == heading && session.selected == cell);
        // Among equal arrivals, describe the one that is drawn.
        let drawn = way.and_then(|(_, way)| way.as_ref()?.walk().last()).or(used);
        let arrival =
            field.arrival(cell, heading, drawn.and_then(|step| step.facing).unwrap_or(heading));

        let mut sum = vec![
            span("arrow", heading.arrow()),
            span("cost", cost.map_or("–".into(), |cost| Grouped(cost).to_string())),
        ];
        let origin = match arrival {
            Some(Arrival { from, facing, before, corners }) => {
                sum.extend([
                    span("", format!(" = {} + ", Grouped(before))),
                    span("straight-price", Grouped::from(rules.straight).to_string()),
                ]);
                if corners > 0 {
                    sum.extend([
                        span("", " + "),
                        span("corner-price", Grouped(rules.cost(0, corners.into())).to_string()),
                    ]);
                }
                say.came_from(from, facing.arrow())
            }
            None if cost.is_some() => say.starts_here().into(),
            None => say.no_arrival().into(),
        };
        let badge = used.map(|_| {
            if cost > field.cost_to(cell) {
                span("chip lesson", say.route_uses_dearer())
            } else {
                span("chip", say.route_uses())
            }
        });
        let body = [
            span("unseen", say.heading(heading)),
            element("span", "arithmetic", sum),
            element("span", "origin", vec![span("", origin), badge.unwrap_or_default()]),
        ];
        let button = Button::of_html(body.into_iter().collect()).class(if used.is_some() {
            "entry used"
        } else {
            "entry"
        });
        button.pressed(way.is_some()).idle(cost.is_none()).on(self.on(Action::ToggleWay(heading)))
    }
}
