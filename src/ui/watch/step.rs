//! One step in full: a sentence, the arithmetic, the frontier and the pseudocode.

use racetrack_lessons::{Node, Offer, Order, Recording};
use racetrack_solver::prelude::*;
use racetrack_solver::wording::Grouped;
use racetrack_workbench::run::RunStep;
use racetrack_workbench::text::Language;
use yew::prelude::*;

use crate::ui::widgets::{block, element, heading, paragraph, span};

const MAX_CHIPS: usize = 12;

pub fn step_details(say: Language, step: &RunStep) -> Html {
    let (recording, event, frame) = (step.recording(), step.event(), &step.frame);
    let offers = match event.node() {
        Some(node) => event
            .offers()
            .iter()
            .map(|made| offer(say, recording, recording.nodes[node], made))
            .collect(),
        None => Vec::new(),
    };
    let line = |(line, text): (_, String)| {
        element("code", if line == event.line() { "current" } else { "" }, vec![text.into()])
    };
    let parts = [
        paragraph("sentence", say.sentence(recording, step.number)),
        element("ul", "offers", offers),
        heading(format!(
            "{} · {}",
            say.frontier(recording.recipe.order),
            Grouped::from(frame.waiting.len())
        )),
        frontier(say, recording, &frame.waiting),
        heading(say.pseudocode()),
        block("pseudocode", recording.recipe.pseudocode().into_iter().map(line).collect()),
    ];
    parts.into_iter().collect()
}

fn offer(say: Language, recording: &Recording, from: Node, offer: &Offer) -> Html {
    let rules = recording.puzzle.rules();
    let corners =
        (offer.corners > 0).then(|| format!(" + {}", Grouped(rules.cost(0, offer.corners.into()))));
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
        span("outcome", format!(" {}", say.offer_outcome(recording, offer))),
    ];
    element("li", if offer.is_kept { "kept" } else { "dropped" }, parts)
}

fn frontier(say: Language, recording: &Recording, waiting: &[usize]) -> Html {
    let nodes = || waiting.iter().map(|&node| recording.nodes[node]);
    let queues = if recording.recipe.order == Order::CheapestFront {
        let rules = recording.puzzle.rules();
        let queue = |corners: u32| {
            let weight = span("weight", format!("+{}", Grouped(rules.cost(1, corners.into()))));
            chips(
                say,
                Some(weight),
                &nodes().filter(|node| node.corners == corners).collect::<Vec<_>>(),
                MAX_CHIPS / 3,
            )
        };
        (0..=rules.u_turn_corners.max(1)).map(queue).collect()
    } else {
        vec![chips(say, None, &nodes().collect::<Vec<_>>(), MAX_CHIPS - 1)]
    };
    block("frontier", queues)
}

fn chips(say: Language, label: Option<Html>, nodes: &[Node], limit: usize) -> Html {
    let chip = |node: &Node| {
        let estimate =
            (node.priority > node.cost).then(|| format!("+{}", Grouped(node.priority - node.cost)));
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
        0 => Some(say.empty().into()),
        count => (count > limit).then(|| say.and_more((count - limit).into())),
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
