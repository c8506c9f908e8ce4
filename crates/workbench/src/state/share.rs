//! The Share menu's items, as text to copy or files to download.

use std::rc::Rc;

use racetrack_formats::export::picture::{Mark, Picture};
use racetrack_formats::export::{self, picture};
use racetrack_formats::saved_file;
use racetrack_formats::syntax::Syntax;
use racetrack_solver::board::Puzzle;
use racetrack_solver::prelude::*;
use racetrack_solver::solver::{Entries, cheapest_route};

use crate::effect::Effect;
use crate::notice::Toast;
use crate::scene::{Scene, Source};
use crate::text::Language;

#[derive(Clone)]
pub enum Export {
    Link,
    Literal(Syntax),
    AsciiMaze,
    Coordinates,
    Table,
    /// Any other text for the clipboard.
    Text(String),
    /// Any other text, as a file with this name.
    TextFile(&'static str, Rc<str>),
    SavedFile,
    TableFile,
    Svg {
        with_table: bool,
    },
    Png {
        with_table: bool,
    },
}

/// What an export is made from. It solves afresh, since the solution on show may be stale.
pub struct Sharing<'a> {
    pub puzzle: &'a Puzzle,
    pub name: Option<&'a str>,
    pub scene: &'a Scene,
    /// `None` if the board is too large for one.
    pub link: Option<String>,
    pub say: Language,
}

impl Sharing<'_> {
    pub fn effect(&self, what: Export) -> Result<Effect, Toast> {
        let puzzle = self.puzzle;
        let table = || export::table_csv(puzzle).ok_or(Toast::TooLargeForCsv);
        Ok(match what {
            Export::Link => self.copy(self.link.clone().ok_or(Toast::TooLargeForLink)?),
            Export::Literal(syntax) => self.copy(export::literal(puzzle.board(), syntax)),
            Export::AsciiMaze => self.copy(export::ascii_maze(puzzle)),
            Export::Coordinates => {
                self.copy(export::coordinates(&cheapest_route(puzzle).ok_or(Toast::NoRoute)?))
            }
            Export::Table => self.copy(table()?),
            Export::Text(text) => self.copy(text),
            Export::TextFile(name, text) => Effect::Download {
                file_name: name.into(),
                media_type: "text/plain",
                text: text.to_string(),
            },
            Export::SavedFile => self.download("txt", "text/plain", saved_file::write(puzzle)),
            Export::TableFile => self.download("csv", "text/csv", table()?),
            Export::Svg { with_table } => {
                self.download("svg", "image/svg+xml", self.picture(with_table))
            }
            Export::Png { with_table } => Effect::DownloadPng {
                file_name: self.file_name("png"),
                svg: self.picture(with_table),
                puzzle: puzzle.clone(),
            },
        })
    }

    fn file_name(&self, extension: &str) -> String {
        let board = self.puzzle.board();
        match self.name {
            // The browser replaces whatever its system does not allow in a name.
            Some(name) => format!("{name}.{extension}"),
            None => format!("racetrack-{}x{}.{extension}", board.rows(), board.columns()),
        }
    }

    fn copy(&self, text: String) -> Effect {
        Effect::Copy { text, file_name: self.file_name("txt") }
    }

    fn download(&self, extension: &str, media_type: &'static str, text: String) -> Effect {
        Effect::Download { file_name: self.file_name(extension), media_type, text }
    }

    /// It shows a mistake while Watch does, and keeps an exercise's answer hidden.
    fn picture(&self, with_table: bool) -> String {
        let (say, puzzle) = (self.say, self.puzzle);
        let mistake =
            self.scene.source.step().and_then(|step| Some((&step.run, step.shown_mistake()?)));
        let source = match &self.scene.source {
            Source::Searching(_) if mistake.is_some() => self.scene.source.clone(),
            Source::Attempt(_) => self.scene.source.clone(),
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
}

pub fn fits_table_in_picture(rows: usize, columns: usize) -> bool {
    rows.max(columns) <= picture::MAX_TABLE_SIDE
}
