//! The pieces of a report.

use racetrack_check::report::{Command, Node};

pub fn element(tag: &str, class: &str, children: Vec<Node>) -> Node {
    Node::Element { tag: tag.into(), class: class.into(), children }
}

pub fn text(tag: &str, class: &str, text: impl Into<String>) -> Node {
    element(tag, class, vec![Node::Text(text.into())])
}

pub fn block(class: &str, children: Vec<Node>) -> Node {
    element("div", class, children)
}

pub fn paragraph(class: &str, words: impl Into<String>) -> Node {
    text("p", class, words)
}

pub fn heading(words: impl Into<String>) -> Node {
    text("h2", "", words)
}

pub fn button(class: &str, text: &str, command: Command) -> Node {
    Node::Button { text: text.into(), class: class.into(), command }
}

/// A paragraph in which code stands between backticks.
pub fn with_code(class: &str, words: &str) -> Node {
    let piece = |(index, piece)| text(if index % 2 == 0 { "span" } else { "code" }, "", piece);
    element("p", class, words.split('`').enumerate().map(piece).collect())
}
