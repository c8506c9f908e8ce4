//! The ways in which another board comes in. Each is one undo step.

use super::{Generator, Mode, Notice, Opened, Playback, Session, Toast};
use crate::board::{Board, Cell, Error, Puzzle, Rules};
use crate::editor::{Document, Edit};
use crate::format::link::{self, Bookmark, Link, LinkError};
use crate::format::read::{ParseError, ParsedBoard};
use crate::generate::{self, Example, Random};
use crate::lessons::Algorithm;

impl Session {
    fn open(&mut self, document: Document) {
        self.edit(Edit::Replace(document));
        if self.mode == Mode::Check {
            self.set_mode(Mode::Edit);
        }
    }

    /// Examples and counterexamples make their point only under the default rules.
    fn open_under_default_rules(&mut self, board: Board) {
        if self.puzzle().rules() != Rules::default() {
            self.toast = Some(Toast::RulesWereReset);
        }
        self.open(Puzzle::standard(board).into());
    }

    pub(super) fn open_example(&mut self, example: Example) {
        self.open_under_default_rules(example.board());
        let trapped = [
            Algorithm::CellDijkstra,
            Algorithm::CellQueue,
            Algorithm::CellQueueTwice,
            Algorithm::RightwardsOnly,
        ];
        if let Some((_, algorithm)) =
            Example::TRAPS.into_iter().zip(trapped).find(|(trap, _)| *trap == example)
        {
            self.play(Playback::Choose(algorithm));
        }
    }

    pub(super) fn open_standard(&mut self, board: Board, algorithm: Option<Algorithm>) {
        self.open_under_default_rules(board);
        self.set_mode(if algorithm.is_some() { Mode::Watch } else { Mode::Edit });
        if let Some(algorithm) = algorithm {
            self.play(Playback::Choose(algorithm));
            self.play(Playback::Mistake);
        }
    }

    pub(super) fn generate(
        &mut self,
        generator: Generator,
        rows: usize,
        columns: usize,
        seed: u64,
    ) {
        let made = Board::new(rows, columns).and_then(|size| {
            let board = match generator {
                Generator::Scatter { percent } => {
                    generate::scatter(&size, percent, &mut Random::new(seed))
                }
                Generator::Maze => generate::maze(&size, &mut Random::new(seed)),
                Generator::Serpentine => generate::serpentine(&size),
            };
            Puzzle::new(board, Cell::default(), size.last_cell(), self.puzzle().rules())
        });
        self.open_or_refuse(made.map(Document::from));
    }

    pub(super) fn open_read(
        &mut self,
        name: Option<String>,
        read: Result<Vec<ParsedBoard>, ParseError>,
    ) {
        match read {
            Ok(boards) => self.open_one_of(name, boards, 0),
            Err(error) => self.notify(Notice::Unreadable { name, error }),
        }
    }

    pub(super) fn choose(&mut self, index: usize) {
        if let Some(Notice::Opened(opened)) =
            self.notices.iter().find(|notice| matches!(notice, Notice::Opened(_)))
        {
            self.open_one_of(opened.name.clone(), opened.boards.clone(), index);
        }
    }

    fn open_one_of(&mut self, name: Option<String>, boards: Vec<ParsedBoard>, chosen: usize) {
        let Some(found) = boards.get(chosen) else { return };
        let rules = found.rules.unwrap_or(self.puzzle().rules());
        let has_changed_rules = rules != self.puzzle().rules();
        let puzzle = Puzzle::new(found.board().clone(), found.start(), found.goal(), rules);
        self.open_or_refuse(puzzle.map(|puzzle| Document { puzzle, stated: found.expected() }));
        let has_offer = found.suggested.is_some_and(|preset| preset.rules() != rules);
        let is_plain =
            boards.len() == 1 && found.notes.is_empty() && !has_offer && !has_changed_rules;
        let opened = Opened { name, boards, chosen, has_changed_rules };
        if is_plain {
            self.toast = Some(Toast::Opened(opened));
        } else {
            self.notify(Notice::Opened(opened));
        }
    }

    fn open_or_refuse(&mut self, document: Result<Document, Error>) {
        match document {
            Ok(document) => self.open(document),
            Err(error) => self.toast = Some(Toast::Refused(error)),
        }
    }

    pub(super) fn open_link(&mut self, fragment: &str) {
        let Link { puzzle, bookmark } = match link::decode(fragment) {
            Ok(link) => link,
            Err(error) => return self.notify(Notice::BadLink(error)),
        };
        if puzzle != *self.puzzle() {
            self.open(puzzle.into());
            self.borrowed = Some((self.editor.revision(), self.puzzle().clone()));
            self.notify(Notice::Visiting);
        }
        self.set_mode(Mode::Edit);
        if let Some(Bookmark { algorithm, step }) = bookmark {
            let Some(algorithm) = Algorithm::from_slug(&algorithm) else {
                return self.notify(Notice::BadLink(LinkError::Damaged));
            };
            self.set_mode(Mode::Watch);
            self.play(Playback::Choose(algorithm));
            self.play(Playback::Seek(step));
        }
    }

    pub(super) fn open_own(&mut self, fragment: &str) {
        match link::decode(fragment) {
            Ok(link) => self.open(link.puzzle.into()),
            Err(error) => self.notify(Notice::BadAutosave(error)),
        }
    }

    /// The place in Watch mode that a link should carry.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let algorithm = self.watch.algorithm.slug().to_owned();
        (self.mode == Mode::Watch).then_some(Bookmark { algorithm, step: self.watch.step })
    }
}
