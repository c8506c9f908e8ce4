//! Turns what is generated, pasted or chosen into a document.

use racetrack_formats::read::{ParsedBoard, ParsedBoardExt};
use racetrack_lessons::Algorithm;
use racetrack_solver::board::{Board, Cell, Error, Puzzle, Rules};
use racetrack_solver::generate::{self, Example, Random};
use racetrack_solver::prelude::*;

use crate::editor::Document;
use crate::store::tidy_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generation {
    pub generator: Generator,
    pub rows: usize,
    pub columns: usize,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generator {
    Scatter { percent: usize },
    Maze,
    Serpentine,
}

pub fn generated(generation: Generation, rules: Rules) -> Result<Document, Error> {
    let size = Board::new(generation.rows, generation.columns)?;
    let mut random = Random::new(generation.seed);
    let board = match generation.generator {
        Generator::Scatter { percent } => generate::scatter(&size, percent, &mut random),
        Generator::Maze => generate::maze(&size, &mut random),
        Generator::Serpentine => generate::serpentine(&size),
    };
    Ok(Puzzle::new(board, Cell::default(), size.last_cell(), rules)?.into())
}

/// `rules` apply unless the board brings its own.
pub fn parsed(found: &ParsedBoard, rules: Rules) -> Result<Document, Error> {
    let rules = found.rules().unwrap_or(rules);
    let puzzle = Puzzle::new(found.board().clone(), found.start(), found.goal(), rules)?;
    Ok(Document { stated: found.expected(), ..puzzle.into() })
}

/// The board's title, or else its file's name without the extension.
pub fn name_of(found: &ParsedBoard, file_name: Option<&str>) -> Option<String> {
    let stem = file_name.map(|name| name.rsplit_once('.').map_or(name, |(stem, _)| stem));
    tidy_name(found.title().or(stem)?)
}

/// The wrong algorithm that a trap was made for.
pub fn trapped_algorithm(example: Example) -> Option<Algorithm> {
    match example {
        Example::OneCostTrap => Some(Algorithm::CellDijkstra),
        Example::TiesTrap => Some(Algorithm::CellQueue),
        Example::TwoRunsTrap => Some(Algorithm::CellQueueTwice),
        Example::StartHeadingTrap => Some(Algorithm::RightwardsOnly),
        _ => None,
    }
}
