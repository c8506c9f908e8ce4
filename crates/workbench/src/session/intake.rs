//! What else changes when another board comes in, and the errands that large ones take.

use racetrack_check::looks_like_output;
use racetrack_formats::read::{self, ParseError, ParseErrorExt};
use racetrack_solver::board::Board;
use racetrack_solver::prelude::*;

use super::Session;
use crate::action::Mode;
use crate::editor::{Document, Edit};
use crate::effect::Effect;
use crate::errand::{Done, Errand, MAX_INSTANT_BYTES};
use crate::notice::{Notice, Work};
use crate::opening::{Destination, Open, Opening};
use crate::reason::Reason;
use crate::scene::View;
use crate::solution::Solution;
use crate::solver::MAX_INSTANT_CELLS;
use crate::state::{CheckAction, Playback};

impl Session {
    pub(super) fn take_in(&mut self, open: Open) {
        self.notices.end_work();
        match open {
            Open::Text(text) if text.len() > MAX_INSTANT_BYTES => {
                match read::check_length(text.len()) {
                    Ok(()) => self.start_errand(Errand::Read(None, text.into_bytes().into())),
                    Err(error) => self.take_in(Open::Read { name: None, read: Err(error) }),
                }
            }
            Open::Text(text) if looks_like_output(&text) => {
                self.reduce(CheckAction::ReadOutput(text).into());
            }
            Open::Generated(wanted)
                if Board::check_size(wanted.rows, wanted.columns).is_ok()
                    && wanted.rows * wanted.columns > MAX_INSTANT_CELLS =>
            {
                self.start_errand(Errand::Generate(wanted));
            }
            open => match open.plan(self.puzzle().rules(), &self.notices, self.reader) {
                Some(Ok(opening)) => self.open(opening),
                Some(Err(refusal)) => self.notices.tell(refusal, &mut self.effects),
                None => {}
            },
        }
    }

    pub(super) fn start_errand(&mut self, errand: Errand) {
        self.notices.add(Notice::Working(match errand {
            Errand::Read(..) => Work::Reading,
            Errand::Generate(_) => Work::Generating,
            Errand::Export(..) => Work::Exporting,
        }));
        self.effects.push(Effect::StartErrand(errand));
    }

    pub(super) fn finish_errand(&mut self, done: Done) {
        if self.notices.work().is_none() {
            return;
        }
        self.notices.end_work();
        // They were named while the first file was being read.
        let other_files = self
            .notices
            .shown()
            .iter()
            .find(|notice| matches!(notice, Notice::OtherFiles(_)))
            .cloned();
        let open = match done {
            Done::Read(name, read) => {
                Open::Read { name, read: read.map_err(ParseError::from_wording) }
            }
            Done::Generated(board) => Open::Walls(board),
            Done::Exported(text) => {
                return self.export.take().map_or((), |delivery| self.deliver(&delivery, text));
            }
        };
        self.take_in(open);
        if let Some(notice) = other_files {
            self.notices.add(notice);
        }
    }

    /// Whether the board is still as it was read. Inverting that also places its ends afresh.
    pub(super) fn shows_offer(&self) -> bool {
        let offer = self.notices.offer().filter(|_| self.notices.question().is_none());
        let read = offer.and_then(|offer| offer.draft().puzzle(self.puzzle().rules()).ok());
        read.is_some_and(|(puzzle, _)| puzzle == *self.puzzle())
    }

    pub(super) fn open(&mut self, Opening { document, intake, destination, message }: Opening) {
        self.notices.drop_those_about_the_board();
        if let Some(number) = self.saver.number_for(&document, intake) {
            self.grids.end_gesture();
            self.edit(Edit::Replace(Document { number, ..document }));
        }
        if self.mode == Mode::Check {
            self.set_mode(Mode::Edit);
        }
        match destination {
            Destination::Anywhere => {}
            Destination::Trap(trap) => {
                self.watch.choose_for(trap);
                let solution = Solution::whole(self.puzzle());
                if let Some(cell) = Reason::telling_cell(&solution)
                    && self.exercise().is_none()
                {
                    self.grids.select_and_reveal(cell);
                }
            }
            Destination::Edit if self.view == View::YourRoute => self.set_view(View::Route),
            Destination::Edit => self.set_mode(Mode::Edit),
            Destination::Exercise => self.set_view(View::YourRoute),
            Destination::Step(algorithm, step) => self.watch_from(algorithm, Playback::Seek(step)),
            Destination::Mistake(algorithm) => self.watch_from(algorithm, Playback::Mistake),
        }
        if let Some(message) = message {
            self.notices.tell(message, &mut self.effects);
        }
    }
}
