//! The board and its route as a picture. It carries its own link, so it opens as a board again.

use crate::board::{Cell, Puzzle, Window};
use crate::drawing::{GOAL_GLYPH, Road, START_GLYPH, UNIT, centre, grid_path, wall_path};
use crate::format::link::{self, CRC32};
use crate::solver::Route;

const MARGIN: usize = 24;
const CAPTION_HEIGHT: usize = 40;
const LEAST_WIDTH: usize = 520;

/// A self-contained SVG document in the light theme, with `caption` under the board.
pub fn svg(puzzle: &Puzzle, route: Option<&Route>, caption: &str) -> String {
    let board = puzzle.board();
    let cell = (1024 / board.rows().max(board.columns())).clamp(1, 64);
    let (board_width, board_height) = (board.columns() * cell, board.rows() * cell);
    let width = (board_width + 2 * MARGIN).max(LEAST_WIDTH);
    let height = board_height + 2 * MARGIN + CAPTION_HEIGHT;
    let (across, down) = (board.columns() * UNIT, board.rows() * UNIT);
    let (left, middle, baseline) = ((width - board_width) / 2, width / 2, height - MARGIN);
    let walls = wall_path(board);
    let grid = if cell >= 8 { grid_path(board) } else { String::new() };
    let Road { straights, corners, .. } =
        route.map(|route| Road::of(route, &Window::whole(board))).unwrap_or_default();
    // On a large board the road and the ends stay a few pixels wide.
    let thickness = (UNIT / 4).max(2 * UNIT / cell);
    let marker = |at: Cell, colour: &str, glyph: &str| {
        let ((x, y), scale) = (centre(at), (16 / cell).max(1));
        format!(
            r##"<g transform="translate({x} {y}) scale({scale})"><circle r="7" fill="{colour}"/><path d="{glyph}" fill="#fff"/></g>"##
        )
    };
    let (start, goal) = (
        marker(puzzle.start(), "#12855a", START_GLYPH),
        marker(puzzle.goal(), "#c27a00", GOAL_GLYPH),
    );
    let caption = caption.replace('&', "&amp;").replace('<', "&lt;");
    let link = link::encode(puzzle);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">
<title>{caption}</title>
<metadata><![CDATA[racetrack#{link}]]></metadata>
<rect width="{width}" height="{height}" fill="#fff"/>
<svg x="{left}" y="{MARGIN}" width="{board_width}" height="{board_height}" viewBox="0 0 {across} {down}" overflow="visible">
<rect width="{across}" height="{down}" fill="#f7f8fb"/>
<path d="{grid}" stroke="#d5dae4" stroke-width="0.4"/>
<path d="{walls}" fill="#343c4e" shape-rendering="crispEdges"/>
<path d="{straights}" fill="none" stroke="#2563eb" stroke-width="{thickness}"/>
<path d="{corners}" fill="none" stroke="#e8501e" stroke-width="{thickness}"/>
{start}{goal}
</svg>
<text x="{middle}" y="{baseline}" text-anchor="middle" font-family="system-ui, sans-serif" font-size="18" fill="#1a2030">{caption}</text>
</svg>
"##
    )
}

/// Puts the puzzle's link in a text chunk before a PNG's closing chunk.
pub fn with_link(png: &[u8], puzzle: &Puzzle) -> Option<Vec<u8>> {
    let (image, closing_chunk) = png.split_last_chunk::<12>()?;
    let chunk = format!("tEXtSource\0racetrack#{} ", link::encode(puzzle)).into_bytes();
    let length = u32::try_from(chunk.len() - "tEXt".len()).ok()?;
    let checksum = CRC32.checksum(&chunk);
    Some([image, &length.to_be_bytes(), &chunk, &checksum.to_be_bytes(), closing_chunk].concat())
}
