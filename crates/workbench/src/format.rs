//! The forms in which a board is exported.

use racetrack_formats::export::picture::{Mark, Picture};
use racetrack_formats::export::{self, picture};
use racetrack_formats::saved_file;
use racetrack_formats::syntax::Syntax;
use racetrack_solver::board::Puzzle;
use racetrack_solver::prelude::*;
use racetrack_solver::solver::{Entries, cheapest_route};
use serde::{Deserialize, Serialize};

use crate::scene::Source;
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Literal(Syntax),
    AsciiMaze,
    Coordinates,
    Table,
    SavedFile,
    TableFile,
    Svg {
        with_table: bool,
    },
    /// The browser draws it from the SVG.
    Png {
        with_table: bool,
    },
}

impl Format {
    /// It solves afresh, since the solution that is `shown` may be stale. `None` for coordinates
    /// without a route, and for too large a table.
    pub fn write(self, puzzle: &Puzzle, shown: Option<&Source>, say: Language) -> Option<String> {
        match self {
            Self::Literal(syntax) => Some(export::literal(puzzle.board(), syntax)),
            Self::AsciiMaze => Some(export::ascii_maze(puzzle)),
            Self::Coordinates => Some(export::coordinates(&cheapest_route(puzzle)?)),
            Self::Table | Self::TableFile => export::table_csv(puzzle),
            Self::SavedFile => Some(saved_file::write(puzzle)),
            Self::Svg { with_table } | Self::Png { with_table } => {
                Some(picture(puzzle, shown, with_table, say))
            }
        }
    }
}

/// It shows a mistake while Watch does, and keeps an exercise's answer hidden.
fn picture(puzzle: &Puzzle, shown: Option<&Source>, with_table: bool, say: Language) -> String {
    let mistake =
        shown.and_then(Source::step).and_then(|step| Some((&step.run, step.shown_mistake()?)));
    let source = match shown {
        Some(source) if mistake.is_some() || matches!(source, Source::Attempt(_)) => source.clone(),
        _ => Source::solving(puzzle),
    };
    let table: Option<Vec<Entries>> = (with_table
        && fits_table_in_picture(puzzle.board().rows(), puzzle.board().columns()))
    .then(|| puzzle.board().cells().map(|cell| source.entries(cell)).collect());
    let route = source.route().map(|route| &**route);
    let picture = Picture {
        puzzle,
        route,
        rival: None,
        table: table.as_deref(),
        caption: &say.sum(route),
        key: &[],
    };

    if let Source::Attempt(attempt) = &source
        && attempt.route.steps() == 0
    {
        return Picture { caption: say.find_the_cheapest(), ..picture }.svg();
    }
    let Some((run, mistake)) = mistake else { return picture.svg() };
    let Some(wrong) = run.route.as_deref() else { return picture.svg() };
    let caption = format!(
        "{}: {} · {}: {}",
        say.algorithm_name(run.algorithm),
        say.amount(wrong.cost()),
        say.right_answer(),
        say.amount(mistake.lost.total)
    );
    let key = [
        (Mark::Route, say.best_route()),
        (Mark::Rival, say.their_route()),
        (Mark::Lost, say.lost_here()),
    ];
    Picture {
        route: Some(&mistake.better),
        rival: Some((wrong, mistake.cell)),
        caption: &caption,
        key: &key,
        ..picture
    }
    .svg()
}

pub fn fits_table_in_picture(rows: usize, columns: usize) -> bool {
    rows.max(columns) <= picture::MAX_TABLE_SIDE
}
