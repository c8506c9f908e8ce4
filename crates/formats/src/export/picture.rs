//! The board and its route as a picture. It carries its own link, so it opens as a board again.

use std::fmt::Write;

use racetrack_solver::board::{Cell, Puzzle, Window};
use racetrack_solver::solver::Route;

use crate::drawing::{
    GOAL_GLYPH, Road, START_GLYPH, UNIT, centre, grid_path, start_angle, wall_path,
};
use crate::link::{self, CRC32};

const MARGIN: usize = 32;
const CAPTION_HEIGHT: usize = 36;
/// No less than a character of the caption takes on average, for each of its bytes.
const BYTE_WIDTH: usize = 10;

/// A self-contained SVG document in the light theme, with `caption` under the board. A `rival` is
/// a wrong route to draw beside the right one, and the cell where it went wrong.
pub fn svg(
    puzzle: &Puzzle,
    route: Option<&Route>,
    rival: Option<(&Route, Cell)>,
    caption: &str,
) -> String {
    let (board, whole) = (puzzle.board(), Window::whole(puzzle.board()));
    let cell = (1024 / board.rows().max(board.columns())).clamp(1, 64);
    let (board_width, board_height) = (board.columns() * cell, board.rows() * cell);
    let width = board_width.max(caption.len() * BYTE_WIDTH) + 2 * MARGIN;
    let height = board_height + 2 * MARGIN + CAPTION_HEIGHT;
    let (across, down) = (board.columns() * UNIT, board.rows() * UNIT);
    let (left, middle, baseline) = ((width - board_width) / 2, width / 2, height - MARGIN);
    let (walls, grid) =
        (wall_path(board), if cell >= 8 { grid_path(board) } else { String::new() });
    let axes = if cell >= 24 { axes(&whole) } else { String::new() };
    let Road { straights, corners, .. } =
        route.map(|route| Road::of(route, &whole)).unwrap_or_default();
    // On a large board the road and the ends stay a few pixels wide.
    let (thickness, scale) = ((UNIT / 5).max(2 * UNIT / cell), (16 / cell).max(1));
    let marker = |at: Cell, angle: usize, paint: &str, glyph: &str| {
        let (x, y) = centre(at);
        format!(
            r##"<g transform="translate({x} {y}) rotate({angle}) scale({scale})"><circle {paint}/><path d="{glyph}" fill="#fff"/></g>"##
        )
    };
    let start =
        marker(puzzle.start(), start_angle(puzzle), r##"r="7" fill="#12855a""##, START_GLYPH);
    let goal = marker(puzzle.goal(), 0, r##"r="7" fill="#c27a00""##, GOAL_GLYPH);
    let rival = rival.map_or_else(String::new, |(route, lost)| {
        let Road { straights, corners, .. } = Road::of(route, &whole);
        let ring = marker(lost, 0, r##"r="9" fill="none" stroke="#b82c1a" stroke-dasharray="3 2""##, "");
        format!(r##"<path d="{straights}{corners}" transform="translate(5 5)" fill="none" stroke="#9333ea" stroke-width="2"/>{ring}"##)
    });
    let caption = caption.replace('&', "&amp;").replace('<', "&lt;");
    let link = link::encode(puzzle);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui, sans-serif" text-anchor="middle">
<title>{caption}</title>
<metadata><![CDATA[racetrack#{link}]]></metadata>
<rect width="{width}" height="{height}" fill="#fff"/>
<svg x="{left}" y="{MARGIN}" width="{board_width}" height="{board_height}" viewBox="0 0 {across} {down}" overflow="visible">
<rect width="{across}" height="{down}" fill="#f7f8fb"/>
<g fill="#566074" font-size="{axis_size}">{axes}</g>
<path d="{grid}" stroke="#d5dae4" stroke-width="0.4"/>
<path d="{walls}" fill="#343c4e" shape-rendering="crispEdges"/>
<path d="{straights}" fill="none" stroke="#2563eb" stroke-width="{thickness}"/>
<path d="{corners}" fill="none" stroke="#e8501e" stroke-width="{thickness}"/>
{rival}{start}{goal}
</svg>
<text x="{middle}" y="{baseline}" font-size="17" fill="#1a2030">{caption}</text>
</svg>
"##,
        axis_size = 13 * UNIT / cell,
    )
}

fn axes(window: &Window) -> String {
    let mut labels = String::new();
    for line in 0..window.rows.end.max(window.columns.end) {
        let (at, _) = centre(Cell::new(0, line));
        if window.columns.contains(&line) {
            _ = write!(labels, r#"<text x="{at}" y="-3">{line}</text>"#);
        }
        if window.rows.contains(&line) {
            _ = write!(
                labels,
                r#"<text x="-3" y="{at}" dy=".35em" text-anchor="end">{line}</text>"#
            );
        }
    }
    labels
}

/// Puts the puzzle's link in a text chunk before a PNG's closing chunk.
pub fn with_link(png: &[u8], puzzle: &Puzzle) -> Option<Vec<u8>> {
    let (image, closing_chunk) = png.split_last_chunk::<12>()?;
    let chunk = format!("tEXtSource\0racetrack#{} ", link::encode(puzzle)).into_bytes();
    let length = u32::try_from(chunk.len() - "tEXt".len()).ok()?;
    let checksum = CRC32.checksum(&chunk);
    Some([image, &length.to_be_bytes(), &chunk, &checksum.to_be_bytes(), closing_chunk].concat())
}
