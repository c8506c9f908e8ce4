//! The total as a sum, which doubles as the legend.

use yew::prelude::*;

use crate::text::Grouped;
use crate::ui::page::Page;
use crate::ui::widgets::{flag, section, span, swatch};

impl Page<'_> {
    pub fn result(self) -> Html {
        let (say, session) = (self.say, self.session);
        let solution = session.solving.latest.as_ref();
        let (cost, total, mut parts) = match solution.map(|solution| solution.route.as_deref()) {
            None => (None, say.solving().into(), Vec::new()),
            Some(None) => (
                Some("none".into()),
                say.no_route().into(),
                vec![span("quiet", say.no_route_detail())],
            ),
            Some(Some(route)) => {
                let [straights, corners] = say.terms(route);
                let terms = vec![
                    span("sign", "="),
                    swatch("straight", straights),
                    span("sign", "+"),
                    swatch("corner", corners),
                ];
                (Some(route.cost().to_string()), say.amount(route.cost()), terms)
            }
        };
        let change = session
            .solving
            .change(session.editor.revision())
            .filter(|(before, after)| before != after);
        let (class, change) =
            change.map_or(("change", String::new()), |(before, after)| signed(before, after));
        parts.push(span(class, change));
        if let Some((stated, solution)) =
            session.editor.document().stated.zip(solution.filter(|_| !session.is_stale()))
        {
            parts.push(if solution.total() == Some(stated) {
                span("chip good", say.stated_agrees(&say.amount(stated)))
            } else {
                span("chip bad", say.stated_differs(&say.amount(stated)))
            });
        }
        parts.insert(0, html! { <strong data-testid="total" data-cost={cost} aria-busy={flag(session.is_stale())}>{ total }</strong> });
        section(if session.is_stale() { "sum stale" } else { "sum" }, say.result(), parts)
    }
}

/// The class and the text of a change in the total.
pub fn signed(before: u64, after: u64) -> (&'static str, String) {
    let (class, sign) = match after.cmp(&before) {
        std::cmp::Ordering::Greater => ("change dearer", '+'),
        std::cmp::Ordering::Less => ("change cheaper", '−'),
        std::cmp::Ordering::Equal => ("change", '±'),
    };
    (class, format!("{sign}{}", Grouped(before.abs_diff(after))))
}
