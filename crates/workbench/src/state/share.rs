//! The Share menu's items, as text to copy or files to download.

use std::rc::Rc;

use racetrack_formats::export::{self, picture};
use racetrack_formats::saved_file;
use racetrack_formats::syntax::Syntax;
use racetrack_solver::board::Puzzle;
use racetrack_solver::solver::cheapest_route;

use crate::effect::Effect;
use crate::notice::Toast;
use crate::run::RunStep;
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
    Svg,
    Png,
}

/// What an export is made from. It solves afresh, since the solution on show may be stale.
pub struct Sharing<'a> {
    pub puzzle: &'a Puzzle,
    pub name: Option<&'a str>,
    /// The step on show in Watch.
    pub step: Option<&'a RunStep>,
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
            Export::Svg => self.download("svg", "image/svg+xml", self.picture()),
            Export::Png => Effect::DownloadPng {
                file_name: self.file_name("png"),
                svg: self.picture(),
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

    /// While Watch mode shows a mistake, so does the picture.
    fn picture(&self) -> String {
        let say = self.say;
        if let Some(step) = self.step
            && let Some(mistake) = step.shown_mistake()
            && let Some(wrong) = step.run.route.as_deref()
        {
            let caption = format!(
                "{}: {} · {}: {}",
                say.algorithm_name(step.run.algorithm),
                say.amount(wrong.cost()),
                say.right_answer(),
                say.amount(mistake.lost.total)
            );
            return picture::svg(
                self.puzzle,
                Some(&mistake.better),
                Some((wrong, mistake.cell)),
                &caption,
            );
        }
        let route = cheapest_route(self.puzzle);
        picture::svg(self.puzzle, route.as_ref(), None, &say.sum(route.as_ref()))
    }
}
