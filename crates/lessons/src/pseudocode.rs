//! Each algorithm in a few lines of Python, written from its recipe so that the two agree.

use super::algorithm::{AtGoal, Keep, Memory, Order, Recipe, Starts};
use super::search::Event;

/// What a line does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Start,
    Loop,
    SkipStale,
    Goal,
    Compare,
    Keep,
    Answer,
    Other,
}

impl Event {
    /// The line on which the step ends.
    pub fn line(&self) -> Line {
        match self {
            Self::Start { .. } => Line::Start,
            Self::Expand { .. } if self.keeps_any() => Line::Keep,
            Self::Expand { offers, .. } if offers.is_empty() => Line::Loop,
            Self::Expand { .. } => Line::Compare,
            Self::SkipStale { .. } => Line::SkipStale,
            Self::ReachGoal { .. } => Line::Goal,
            Self::Finish => Line::Answer,
        }
    }
}

impl Recipe {
    pub fn pseudocode(self) -> Vec<(Line, String)> {
        let entry = if self.memory == Memory::Cell { "best[next]" } else { "best[next][d]" };
        let test = match self.keep {
            Keep::Cheaper => format!("    if new < {entry}:"),
            Keep::CheaperOrEqual => format!("    if new <= {entry}:"),
            Keep::Never => "    if next not in best:".to_owned(),
        };
        let (header, take, put) = match self.order {
            Order::Oldest => ("while queue:", "queue.popleft()", "queue.append(next, d, new)"),
            Order::Cheapest => ("while heap:", "heap.pop_min()", "heap.push(next, d, new)"),
            Order::CheapestFront => {
                ("while any(queues):", "cheapest_front()", "queues[corners].append(…)")
            }
            Order::MostPromising => ("while heap:", "heap.pop_min()", "heap.push(new + estimate)"),
            Order::Deepest => ("def dfs(cell, dir, cost):", "", "dfs(next, d, new)"),
        };
        let start = match self.starts {
            Starts::Allowed => "start(each allowed heading)",
            Starts::Undirected => "start(no heading)",
            Starts::RightAndDown => "start(→); start(↓)",
            Starts::RightThenDown => "start(→)  # then again with ↓",
            Starts::Right => "start(→)",
        };
        let stale = format!(
            "  if cost > {}: continue",
            entry.replace("next", "cell").replace("[d]", "[dir]")
        );
        let price = if self.compares_axes { "price(axis(dir), axis(d))" } else { "price(dir, d)" };
        let answer = match (self.starts, self.memory) {
            (Starts::RightThenDown, _) => "return min(both runs)",
            (_, Memory::Cell) => "return best[goal]",
            (_, Memory::CellAndHeading) => "return min(best[goal])",
        };
        let lines = [
            (true, Line::Start, start.to_owned()),
            (true, Line::Other, header.to_owned()),
            (!take.is_empty(), Line::Other, format!("  cell, dir, cost = {take}")),
            (self.order.skips_stale(), Line::SkipStale, stale),
            (self.at_goal == AtGoal::Skip, Line::Goal, "  if cell == goal: continue".to_owned()),
            (self.at_goal == AtGoal::Stop, Line::Goal, "  if cell == goal: break".to_owned()),
            (true, Line::Loop, "  for d, next in neighbours(cell):".to_owned()),
            (true, Line::Other, format!("    new = cost + {price}")),
            (true, Line::Compare, test),
            (true, Line::Other, format!("      {entry} = new")),
            (true, Line::Keep, format!("      {put}")),
            (true, Line::Answer, answer.to_owned()),
        ];
        lines
            .into_iter()
            .filter_map(|(applies, line, text)| applies.then_some((line, text)))
            .collect()
    }
}
