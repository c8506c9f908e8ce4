//! Works out what opening something means, before anything is changed.

use racetrack_formats::link::{self, Bookmark, Link, LinkError};
use racetrack_formats::read::{self, ParseError, ParsedBoard, ParsedBoardExt};
use racetrack_lessons::Algorithm;
use racetrack_solver::board::{Board, Cell, Puzzle, Rules};
use racetrack_solver::generate::{self, Example, Random};
use racetrack_solver::prelude::*;

use crate::editor::Document;
use crate::notice::{Message, Notice, Opened, Toast};
use crate::saving::{Intake, Origin};
use crate::shared::Shared;
use crate::store::tidy_name;

/// The ways in which another board comes in. Each is one undo step.
#[derive(Clone)]
pub enum Open {
    Example(Example),
    /// On the problem's own terms: in Watch with an algorithm, and otherwise in Edit.
    Counterexample(Board, Option<Algorithm>),
    Generated(Generation),
    /// A link, or boards in any form that the reader takes.
    Text(String),
    /// What the reader made of a file.
    File {
        name: String,
        read: Result<Vec<ParsedBoard>, ParseError>,
    },
    /// Another of the boards from the last paste or file.
    Choice(usize),
}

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

pub struct Opening {
    pub document: Document,
    pub intake: Intake,
    pub destination: Destination,
    pub message: Option<Message>,
}

/// Where the user is taken.
#[derive(Clone, Copy)]
pub enum Destination {
    /// Edit or Watch, whichever is on.
    Anywhere,
    /// The same, ready to show what the trap was made for.
    Trap(Example),
    Edit,
    Exercise,
    Step(Algorithm, usize),
    Mistake(Algorithm),
}

impl Open {
    /// `rules` are those in force, and `offered` is the last paste while it can be chosen from.
    /// `None` if there is nothing to do.
    pub fn plan(self, rules: Rules, offered: Option<&Opened>) -> Option<Result<Opening, Message>> {
        Some(match self {
            Self::Example(example) => {
                let is_trap = Example::TRAPS.contains(&example);
                let destination =
                    if is_trap { Destination::Trap(example) } else { Destination::Anywhere };
                Ok(example_board(example.board(), destination, rules))
            }
            Self::Counterexample(board, algorithm) => Ok(example_board(
                board,
                algorithm.map_or(Destination::Edit, Destination::Mistake),
                rules,
            )),
            Self::Generated(generation) => generated(generation, rules),
            Self::Text(text) => match link::find(text.as_bytes()) {
                Some(fragment) => linked(&fragment),
                None => first_found(None, read::read_text(&text), rules),
            },
            Self::File { name, read } => first_found(Some(name), read, rules),
            Self::Choice(chosen) => {
                let offered = offered.filter(|offered| chosen < offered.boards.len())?;
                found(Opened { chosen, ..offered.clone() }, rules)
            }
        })
    }
}

impl Opening {
    pub fn new(document: Document, intake: Intake) -> Self {
        Self { document, intake, destination: Destination::Anywhere, message: None }
    }

    /// At the bookmark if there is one, and otherwise in Edit.
    pub fn at(document: Document, intake: Intake, bookmark: Option<Bookmark>) -> Self {
        let mut opening = Self { destination: Destination::Edit, ..Self::new(document, intake) };
        if bookmark == Some(Bookmark::Exercise) {
            opening.destination = Destination::Exercise;
        } else if let Some(Bookmark::Watch { algorithm, step }) = bookmark {
            match Algorithm::from_slug(&algorithm) {
                Some(algorithm) => opening.destination = Destination::Step(algorithm, step),
                None => opening.message = Some(Notice::BadLink(LinkError::Damaged).into()),
            }
        }
        opening
    }
}

/// Examples and counterexamples make their point only under the default rules.
fn example_board(board: Board, destination: Destination, rules: Rules) -> Opening {
    Opening {
        document: Puzzle::standard(board).into(),
        intake: Intake::Look(Origin::Example),
        destination,
        message: (rules != Rules::default()).then(|| Toast::RulesWereReset.into()),
    }
}

fn generated(generation: Generation, rules: Rules) -> Result<Opening, Message> {
    let size = Board::new(generation.rows, generation.columns).map_err(Toast::Refused)?;
    let mut random = Random::new(generation.seed);
    let board = match generation.generator {
        Generator::Scatter { percent } => generate::scatter(&size, percent, &mut random),
        Generator::Maze => generate::maze(&size, &mut random),
        Generator::Serpentine => generate::serpentine(&size),
    };
    let puzzle =
        Puzzle::new(board, Cell::default(), size.last_cell(), rules).map_err(Toast::Refused)?;
    Ok(Opening::new(puzzle.into(), Intake::Add(None)))
}

fn linked(fragment: &str) -> Result<Opening, Message> {
    let Link { puzzle, bookmark } = link::decode(fragment).map_err(Notice::BadLink)?;
    Ok(Opening::at(puzzle.into(), Intake::Look(Origin::Link), bookmark))
}

fn first_found(
    name: Option<String>,
    read: Result<Vec<ParsedBoard>, ParseError>,
    rules: Rules,
) -> Result<Opening, Message> {
    match read {
        Ok(boards) => found(
            Opened { name, boards: Shared::new(boards), chosen: 0, has_changed_rules: false },
            rules,
        ),
        Err(error) => Err(Notice::Unreadable { name, error }.into()),
    }
}

/// The rules in force apply, unless the board brings its own.
fn found(mut opened: Opened, in_force: Rules) -> Result<Opening, Message> {
    let rules = opened.board().rules().unwrap_or(in_force);
    opened.has_changed_rules = rules != in_force;
    let board = opened.board();
    let puzzle = Puzzle::new(board.board().clone(), board.start(), board.goal(), rules)
        .map_err(Toast::Refused)?;
    let document = Document { stated: board.expected(), ..puzzle.into() };

    let file_stem =
        opened.name.as_deref().map(|name| name.rsplit_once('.').map_or(name, |(stem, _)| stem));
    let intake = Intake::Add(board.title().or(file_stem).and_then(tidy_name));
    let is_plain = opened.boards.len() == 1
        && board.notes().is_empty()
        && opened.suggestion(rules).is_none()
        && !opened.has_changed_rules;
    let message =
        if is_plain { Toast::Opened(opened).into() } else { Notice::Opened(opened).into() };
    Ok(Opening { message: Some(message), ..Opening::new(document, intake) })
}
