//! One step in full: a sentence, the arithmetic, the frontier and the pseudocode.

use yew::prelude::*;

use crate::lessons::{Node, Offer, Order, Recording};
use crate::text::Grouped;
use crate::ui::page::Page;
use crate::ui::widgets::{block, element, heading, paragraph, span};

const MAX_CHIPS: usize = 12;

impl Page<'_> {
    pub(super) fn step(self) -> Option<Html> {
        let (say, watch) = (self.say, &self.session.watch);
        let (recording, (frame, _)) = (&watch.current()?.recording, watch.frame.as_ref()?);
        let event = &recording.events[watch.step];
        let offers = event
            .node()
            .iter()
            .flat_map(|&node| {
                event
                    .offers()
                    .iter()
                    .map(move |offer| self.offer(recording, recording.nodes[node], offer))
            })
            .collect();
        let line = |(line, text): (_, String)| {
            element("code", if line == event.line() { "current" } else { "" }, vec![text.into()])
        };
        let parts = [
            paragraph("sentence", say.sentence(recording, watch.step)),
            element("ul", "offers", offers),
            heading(format!(
                "{} · {}",
                say.frontier(recording.recipe.order),
                Grouped::from(frame.waiting.len())
            )),
            self.frontier(recording, &frame.waiting),
            heading(say.pseudocode()),
            block("pseudocode", recording.recipe.pseudocode().into_iter().map(line).collect()),
        ];
        Some(parts.into_iter().collect())
    }

    fn offer(self, recording: &Recording, from: Node, offer: &Offer) -> Html {
        let rules = recording.puzzle.rules();
        let corners = (offer.corners > 0)
            .then(|| format!(" + {}", Grouped(rules.cost(0, offer.corners.into()))));
        let sum = format!(
            "{} + {}{} = {}",
            Grouped(from.cost),
            Grouped::from(rules.straight),
            corners.unwrap_or_default(),
            Grouped(offer.cost)
        );
        let parts = vec![
            span("quiet", format!("{} {} ", offer.heading.arrow(), from.cell.step(offer.heading))),
            span("", sum),
            span("outcome", format!(" {}", self.say.offer_outcome(recording, offer))),
        ];
        element("li", if offer.is_kept { "kept" } else { "dropped" }, parts)
    }

    fn frontier(self, recording: &Recording, waiting: &[usize]) -> Html {
        let nodes = || waiting.iter().map(|&node| recording.nodes[node]);
        let queues = if recording.recipe.order == Order::CheapestFront {
            let rules = recording.puzzle.rules();
            let queue = |corners: u32| {
                let weight = span("weight", format!("+{}", Grouped(rules.cost(1, corners.into()))));
                self.chips(
                    Some(weight),
                    &nodes().filter(|node| node.corners == corners).collect::<Vec<_>>(),
                    MAX_CHIPS / 3,
                )
            };
            (0..=rules.u_turn_corners.max(1)).map(queue).collect()
        } else {
            vec![self.chips(None, &nodes().collect::<Vec<_>>(), MAX_CHIPS - 1)]
        };
        block("frontier", queues)
    }

    fn chips(self, label: Option<Html>, nodes: &[Node], limit: usize) -> Html {
        let chip = |node: &Node| {
            let estimate = (node.priority > node.cost)
                .then(|| format!("+{}", Grouped(node.priority - node.cost)));
            span(
                "state",
                format!(
                    "{} {} {}{}",
                    node.cell,
                    node.arrow(),
                    Grouped(node.cost),
                    estimate.unwrap_or_default()
                ),
            )
        };
        let rest = match nodes.len() {
            0 => Some(self.say.empty().into()),
            count => (count > limit).then(|| self.say.and_more((count - limit).into())),
        };
        block(
            "chips",
            label
                .into_iter()
                .chain(nodes.iter().take(limit).map(chip))
                .chain(rest.map(|text| span("quiet", text)))
                .collect(),
        )
    }
}
