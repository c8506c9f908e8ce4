//! What a finding says. Code stands between backticks.

use racetrack_check::replay::Finding;
use racetrack_solver::board::Heading;
use racetrack_solver::prelude::*;
use racetrack_solver::wording;
use racetrack_solver::wording::{Grouped, Wording};

use crate::blame::{Blame, Evidence, Fault, Reason, Refusal};
use crate::truth::{Arrival, CORNER, STRAIGHT};

pub fn finding(evidence: &Evidence, blame: &Blame, step: usize) -> Finding {
    let (cause, advice) = advice(blame);
    Finding { step, cause: cause.into(), account: account(evidence, blame), advice }
}

fn amount(cost: i64) -> String {
    format!("{}{}", if cost < 0 { "−" } else { "" }, Grouped(cost.unsigned_abs()))
}

/// A number as the code has it, grouped if it is a whole one.
fn shown(text: &str) -> String {
    text.parse().map_or(text.to_owned(), amount)
}

fn arrow(heading: Option<Heading>) -> &'static str {
    heading.map_or("•", Heading::arrow)
}

fn account(evidence: &Evidence, blame: &Blame) -> Wording {
    let Blame { line, arrival, .. } = *blame;
    let (cell, to, cost) = (arrival.cell, arrow(arrival.heading), amount(arrival.cost));
    let (right, got) = (amount(evidence.truth.answer), shown(evidence.answer_text));
    let stakes = wording!(
        "That arrival leads to {right}, and yours ends at {got}.",
        "이 경로로 가면 {right}원인데, 내 답은 {got}입니다.",
    );
    let ends = wording!(
        "The right answer is {right}, and yours is {got}.",
        "정답은 {right}원인데, 내 답은 {got}입니다."
    );
    let too_low = wording!(
        "So yours ends at {got}, and no road costs less than {right}.",
        "그래서 내 답은 {got}인데, 실제로는 {right}원보다 싼 경주로가 없습니다.",
    );
    let (what, then) = match &blame.fault {
        Fault::TurnedAway(_, reason) => {
            let Wording { english, korean } = because(reason);
            let what = wording!(
                "Line {line} turned away {cost} heading {to} at {cell}, because {english}.",
                "{line}번째 줄에서 {cell}에 {to} 방향으로 도착하는 {cost}원 경로를 버렸습니다. {korean} 때문입니다.",
            );
            (what, stakes)
        }
        Fault::Mispriced { from, cost: priced } => {
            (mispricing(line, *from, arrival, *priced), ends)
        }
        Fault::WrongStart => (
            wording!(
                "Line {line} starts the search with another heading than {to}, so the first step {to} to {cell} was charged 600. It costs 100.",
                "{line}번째 줄에서 {to} 방향이 아닌 다른 방향으로 출발해서, {cell}에 가는 첫 걸음이 600원으로 계산됐습니다. 실제로는 100원입니다.",
            ),
            stakes,
        ),
        Fault::NotTried { from } => (
            wording!(
                "Line {line} never tried the step {to} from {from}, which reaches {cell} for {cost}.",
                "{line}번째 줄은 {from}에서 {to} 방향으로 가 보지 않았습니다. 갔다면 {cell}에 {cost}원으로 도착합니다.",
            ),
            stakes,
        ),
        Fault::CutShort { from } => (
            wording!(
                "Line {line} left the neighbours of {from} before trying {to}, which reaches {cell} for {cost}.",
                "{line}번째 줄 때문에 {from}에서 {to} 방향을 살펴보기 전에 반복이 끝났습니다. 갔다면 {cell}에 {cost}원으로 도착합니다.",
            ),
            stakes,
        ),
        Fault::Overwritten { entry, cost: other, heading } => {
            let (other, by) = (amount(*other), arrow(*heading));
            let what = wording!(
                "Line {line} wrote {other} heading {by} over `{entry}`, which held {cost} heading {to} at {cell}.",
                "{line}번째 줄에서 `{entry}`에 있던 {cell}의 {to} 방향 {cost}원을 {by} 방향 {other}원으로 덮어썼습니다.",
            );
            (what, stakes)
        }
        Fault::EndedEarly => (
            wording!(
                "Line {line} ended the search while {cost} heading {to} at {cell} was still waiting.",
                "{cell}에 {to} 방향으로 도착하는 {cost}원 경로가 아직 대기 중인데, {line}번째 줄에서 탐색을 끝냈습니다.",
            ),
            stakes,
        ),
        Fault::Misread => (
            wording!(
                "Your search reached the goal for {cost} heading {to}, which is the right answer.",
                "탐색은 도착점에 {to} 방향으로 {cost}원에 도착했고, 이것이 정답입니다.",
            ),
            wording!(
                "Line {line} passed over it, and yours ends at {got}.",
                "그런데 {line}번째 줄에서 이 값을 놓쳐, 내 답은 {got}입니다."
            ),
        ),
        Fault::Standstill(reason) => {
            let Wording { english, korean } = because(reason);
            let what = wording!(
                "Line {line} kept the search from ever leaving the start, because {english}.",
                "{line}번째 줄에 막혀 탐색이 출발점을 벗어나지 못했습니다. {korean} 때문입니다.",
            );
            (what, ends)
        }
        Fault::StandstillByBreak => (
            wording!(
                "Line {line} left the loop before the search had made a single step.",
                "한 칸도 가기 전에 {line}번째 줄에서 반복이 끝났습니다."
            ),
            ends,
        ),
        Fault::OntoWall(spot) => (
            wording!(
                "Line {line} let the road go from {cell} onto the wall at {spot}.",
                "{line}번째 줄에서 {cell}에서 벽인 {spot} 칸으로 가는 것을 막지 않았습니다."
            ),
            too_low,
        ),
        Fault::OffBoard(spot) => (
            wording!(
                "Line {line} let the road go from {cell} off the board, to {spot}.",
                "{line}번째 줄에서 {cell}에서 보드 밖인 {spot} 칸으로 가는 것을 막지 않았습니다."
            ),
            too_low,
        ),
        Fault::Jump(spot) => (
            wording!(
                "Line {line} went from {cell} to {spot}, which is not its neighbour.",
                "{line}번째 줄에서 {cell}에서 이웃이 아닌 {spot} 칸으로 이동했습니다."
            ),
            too_low,
        ),
    };
    Wording {
        english: format!("{} {}", what.english, then.english),
        korean: format!("{} {}", what.korean, then.korean),
    }
}

fn because(reason: &Reason) -> Wording {
    match reason {
        Reason::Held(entry, value) => {
            let value = shown(value);
            wording!("`{entry}` held {value}", "`{entry}`의 값이 {value}이기")
        }
        Reason::Was(condition, true) => {
            wording!("`{condition}` was true", "`{condition}` 조건이 참이기")
        }
        Reason::Was(condition, false) => {
            wording!("`{condition}` was false", "`{condition}` 조건이 거짓이기")
        }
    }
}

fn mispricing(line: usize, from: Arrival, to: Arrival, priced: i64) -> Wording {
    let corner =
        if to.cost - from.cost > STRAIGHT { format!(" + {CORNER}") } else { String::new() };
    let sum = format!("{} + {STRAIGHT}{corner} = {}", amount(from.cost), amount(to.cost));
    let wrong = format!(
        "{} {} {} = {}",
        amount(from.cost),
        if priced < from.cost { '−' } else { '+' },
        amount((priced - from.cost).abs()),
        amount(priced)
    );
    let (facing, heading, cell) = (arrow(from.heading), arrow(to.heading), to.cell);
    if from.heading.is_none() {
        wording!(
            "Line {line} priced the first step, {heading} to {cell}, as {wrong}. It is {sum}.",
            "{line}번째 줄에서 {heading} 방향으로 {cell}에 가는 첫 걸음의 비용을 {wrong}원으로 계산했습니다. 실제로는 {sum}원입니다.",
        )
    } else {
        wording!(
            "Line {line} priced the step {heading} to {cell}, after heading {facing}, as {wrong}. It is {sum}.",
            "{line}번째 줄에서 {facing} 방향으로 오다가 {heading} 방향으로 {cell}에 가는 비용을 {wrong}원으로 계산했습니다. 실제로는 {sum}원입니다.",
        )
    }
}

/// The kind's name, and how to mend it.
fn advice(blame: &Blame) -> (&'static str, Wording) {
    let is_another_heading = |heading: &Option<Heading>| {
        heading.map(Heading::axis) != blame.arrival.heading.map(Heading::axis)
    };
    match &blame.fault {
        Fault::TurnedAway(Refusal::OneCost, _) => one_cost(),
        Fault::Overwritten { heading, cost, .. }
            if is_another_heading(heading) && *cost < blame.arrival.cost =>
        {
            one_cost()
        }
        Fault::Overwritten { .. } => (
            "overwritten",
            wording!(
                "An entry must only ever get cheaper: write a cost only when it is lower than the one there, and keep one for each heading.",
                "표의 값은 줄어들기만 해야 합니다. 방향마다 칸을 따로 두고, 기존 값보다 작을 때만 기록하세요.",
            ),
        ),
        Fault::TurnedAway(Refusal::FirstVisit, _) => (
            "first-visit-wins",
            wording!(
                "The first arrival at a cell is not always the best one: keep a cost for each cell and heading, and go on whenever an arrival is cheaper than that.",
                "먼저 도착한 경로가 항상 최선은 아닙니다. 칸과 방향마다 비용을 저장하고, 그보다 싸게 도착하면 다시 탐색하세요.",
            ),
        ),
        Fault::TurnedAway(Refusal::Comparison, _) => (
            "wrong-comparison",
            wording!(
                "Nothing better had arrived there with that heading: check which way the comparison goes, which entry it reads, and what the table starts with.",
                "그 방향으로 더 싸게 도착한 경로는 없었습니다. 부등호의 방향, 비교하는 칸의 인덱스, 표의 초깃값을 확인하세요.",
            ),
        ),
        Fault::TurnedAway(Refusal::Guard, _) => (
            "legal-step-refused",
            wording!(
                "That step is on the board, open, and part of a cheapest route, so this condition must let it through.",
                "보드 안의 빈 칸으로 가는 이동이고 최소 비용 경주로의 일부이므로, 이 조건을 통과해야 합니다.",
            ),
        ),
        Fault::WrongStart => first_heading(),
        Fault::Mispriced { from, cost } if from.heading.is_none() && *cost == STRAIGHT + CORNER => {
            first_heading()
        }
        Fault::Mispriced { .. } => (
            "wrong-price",
            wording!(
                "A step costs 100, or 600 if it turns: check both prices, and that the heading and the cost that you carry belong to the same arrival.",
                "한 칸은 100원, 방향을 바꾸면 600원입니다. 두 값이 맞는지, 넘겨주는 방향과 비용이 같은 경로의 것인지 확인하세요.",
            ),
        ),
        Fault::NotTried { .. } | Fault::Jump(_) => (
            "wrong-moves",
            wording!(
                "The road may go one cell up, down, left or right: check that your moves are exactly those four.",
                "경주로는 상하좌우로 한 칸씩 이어집니다. 이동 방향이 정확히 이 네 가지인지 확인하세요.",
            ),
        ),
        Fault::CutShort { .. } | Fault::StandstillByBreak => (
            "neighbours-cut-short",
            wording!(
                "One neighbour says nothing about the next: skip it with `continue`, and try all four.",
                "이웃 하나 때문에 나머지까지 건너뛰면 안 됩니다. `continue`로 넘어가서 네 방향을 모두 살펴보세요.",
            ),
        ),
        Fault::Standstill(_) => (
            "never-moves",
            wording!(
                "Both cells beside the start are open, so a first step must get through: check which way the comparison goes, and what the table starts with.",
                "출발점 옆의 두 칸은 모두 비어 있으므로 첫 걸음은 통과해야 합니다. 부등호의 방향과 표의 초깃값을 확인하세요.",
            ),
        ),
        Fault::EndedEarly => (
            "early-return",
            wording!(
                "The first arrival at the goal is the cheapest only if arrivals are taken cheapest first: use a heap ordered by cost, or empty the queue before you answer.",
                "도착점에 처음 닿은 경로가 가장 싼 것은 싼 순서로 꺼낼 때뿐입니다. 비용 순의 힙을 쓰거나, 큐가 빌 때까지 탐색한 뒤 답하세요.",
            ),
        ),
        Fault::Misread => (
            "answer-misread",
            wording!(
                "The search is not at fault here: return the least cost at the last cell, over every heading.",
                "탐색이 아니라 답을 고르는 부분의 문제입니다. 마지막 칸의 모든 방향 중 최솟값을 반환하세요.",
            ),
        ),
        Fault::OntoWall(_) => (
            "through-a-wall",
            wording!(
                "A cell that holds 1 is a wall: test the very cell that you step onto.",
                "값이 1인 칸은 벽입니다. 이동하려는 바로 그 칸을 검사하세요.",
            ),
        ),
        Fault::OffBoard(_) => (
            "off-the-board",
            wording!(
                "Test both ends of both indices: a negative one need not raise an error.",
                "행과 열 모두 양쪽 범위를 검사하세요. 음수 인덱스는 오류 없이 넘어갈 수 있습니다.",
            ),
        ),
    }
}

fn first_heading() -> (&'static str, Wording) {
    (
        "first-heading",
        wording!(
            "The first step is never a corner: start heading both right and down, or charge 100 where there is no heading yet.",
            "첫 걸음은 코너가 아닙니다. 오른쪽과 아래쪽 두 방향으로 모두 출발하거나, 아직 방향이 없을 때는 100원만 더하세요.",
        ),
    )
}

fn one_cost() -> (&'static str, Wording) {
    (
        "one-cost-a-cell",
        wording!(
            "One entry serves two headings here, but a dearer arrival can save a corner later: keep a cost for each cell and heading.",
            "한 칸에 비용을 하나만 저장했지만, 지금 더 비싼 경로가 나중에 코너를 아낄 수 있습니다. 칸과 방향마다 비용을 따로 저장하세요.",
        ),
    )
}
