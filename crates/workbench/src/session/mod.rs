//! The page's whole state, and the one reducer that changes it.
//!
//! The session hands each action to the part that owns it. It holds only the rules that span
//! several parts, such as what else changes when another board comes in.

#[cfg(test)]
mod tests;

use racetrack_formats::link::Bookmark;
use racetrack_lessons::Algorithm;
use racetrack_solver::board::Puzzle;
use racetrack_solver::generate::Example;

use crate::action::{Action, Mode};
use crate::editor::{Document, Edit, Editor};
use crate::effect::{Effect, Timer};
use crate::notice::Toast;
use crate::opening::{Destination, Opening};
use crate::saving::{Outcome, Saver, Screen, Visit};
use crate::scene::Scene;
use crate::state::{
    Check, Export, Grids, Inspection, Notices, Playback, Sharing, Solving, Watch, WorkerEvent,
};
use crate::store::Total;
use crate::text::Language;

pub struct Session {
    language: Language,
    mode: Mode,
    editor: Editor,
    grids: Grids,
    solving: Solving,
    inspection: Inspection,
    watch: Watch,
    check: Check,
    notices: Notices,
    saver: Saver,
    /// What the action in hand has asked for so far.
    effects: Vec<Effect>,
}

impl Session {
    /// The first example, until the saver has found out what is to be shown.
    pub fn start(language: Language, visit: Visit) -> (Self, Vec<Effect>) {
        let editor = Editor::new(Puzzle::standard(Example::Official2.board()).into());
        let (check, mut effects) = (Check::new(""), Vec::new());
        let mut session = Self {
            language,
            mode: Mode::Edit,
            grids: Grids::new(editor.puzzle()),
            saver: Saver::new(visit, &editor, &mut effects),
            editor,
            solving: Solving::default(),
            inspection: Inspection::default(),
            watch: Watch::default(),
            check,
            notices: Notices::default(),
            effects,
        };
        let effects = session.settle();
        (session, effects)
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.editor.puzzle()
    }

    pub fn grids(&self) -> &Grids {
        &self.grids
    }

    pub fn solving(&self) -> &Solving {
        &self.solving
    }

    pub fn inspection(&self) -> &Inspection {
        &self.inspection
    }

    pub fn watch(&self) -> &Watch {
        &self.watch
    }

    pub fn check(&self) -> &Check {
        &self.check
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn saver(&self) -> &Saver {
        &self.saver
    }

    /// What the grids draw.
    pub fn scene(&self) -> Scene {
        let board = self.editor.snapshot();
        match (self.mode, self.watch.step(), self.solving.latest()) {
            (Mode::Watch, Some(step), _) => Scene::searching(board, step),
            (Mode::Watch, None, _) => Scene::unsolved(board, false),
            (_, _, Some(solution)) => Scene::solved(
                board,
                solution,
                self.solving.shades_cheapest(),
                self.inspection.way().cloned(),
            ),
            (_, _, None) => Scene::unsolved(board, true),
        }
    }

    /// The place in Watch mode that a link should carry.
    pub fn bookmark(&self) -> Option<Bookmark> {
        (self.mode == Mode::Watch).then(|| self.watch.bookmark())
    }

    /// Changes the state, and returns what the browser is to do. `now` is in milliseconds since 1970.
    pub fn apply(&mut self, action: Action, now: u64) -> Vec<Effect> {
        self.saver.set_time(now);
        self.reduce(action);
        self.settle()
    }

    fn reduce(&mut self, action: Action) {
        match action {
            Action::Edit(edit) => self.edit(edit),
            Action::Grid(action) => {
                for edit in self.grids.apply(action, &self.editor) {
                    self.edit(edit);
                }
            }
            Action::Open(open) => match open.plan(self.puzzle().rules(), self.notices.opened()) {
                Some(Ok(opening)) => self.open(opening),
                Some(Err(refusal)) => self.notices.tell(refusal, &mut self.effects),
                None => {}
            },
            Action::Playback(playback) => self.play(playback),
            Action::Check(action) => self.check.apply(action, &mut self.effects),
            Action::Export(export) => self.export(export),
            Action::SetLanguage(language) => {
                self.language = language;
                self.effects.push(Effect::SetLanguage(language));
            }
            Action::SetMode(mode) => self.set_mode(mode),
            Action::ToggleShading => self.solving.toggle_shading(),
            Action::Worker(event) => self.solving.receive(event, &mut self.effects),
            Action::Timer(Timer::Worker) => {
                self.solving.receive(WorkerEvent::Failed, &mut self.effects);
            }
            Action::Timer(Timer::Player) => self.watch.tick(&mut self.effects),
            Action::Timer(Timer::Toast) => self.notices.hide_toast(),
            Action::Timer(timer) => {
                self.with_saver(|saver, screen, effects| saver.timer(timer, screen, effects));
            }
            Action::Store(action) => {
                self.with_saver(|saver, screen, effects| saver.apply(action, screen, effects));
            }
            Action::Notify(notice) => self.notices.add(notice),
            Action::Dismiss(index) => self.notices.dismiss(index),
            Action::Toast(toast) => self.toast(toast),
        }
    }

    fn settle(&mut self) -> Vec<Effect> {
        for outcome in self.saver.take_outcomes() {
            self.receive(outcome);
        }
        if !self.saver.is_ready() {
            self.editor.forget_history();
        }
        self.refresh();
        self.with_saver(Saver::follow);
        std::mem::take(&mut self.effects)
    }

    fn with_saver(&mut self, work: impl FnOnce(&mut Saver, &Screen, &mut Vec<Effect>)) {
        let solution = self.solving.current(self.editor.revision());
        let total = solution.map_or(Total::Unknown, |solution| solution.total().into());
        let screen = Screen {
            editor: &self.editor,
            total,
            code: self.check.code(),
            syntax: self.check.detected(),
            bookmark: self.bookmark(),
        };
        work(&mut self.saver, &screen, &mut self.effects);
    }

    fn receive(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Board { document, intake, bookmark } => {
                self.open(Opening::at(document, intake, bookmark))
            }
            Outcome::Entry(document, intake) => self.open(Opening::new(document, intake)),
            Outcome::Code(code) => self.check.set_code(code),
            Outcome::Message(message) => self.notices.tell(message, &mut self.effects),
        }
    }

    /// Brings everything that follows from the document up to date.
    fn refresh(&mut self) {
        self.solving.refresh(&self.editor, &mut self.effects);
        if self.mode == Mode::Watch {
            self.watch.refresh(&self.editor, &mut self.effects);
        }
        let solution = self.solving.current(self.editor.revision());
        if let Some(solution) = solution {
            self.grids.receive_route(solution);
        }
        let cursor = self.grids.cursor();
        let arrival = cursor.way().map(|heading| (cursor.selected(), heading));
        let previews = self.mode == Mode::Edit && !self.editor.is_in_stroke();
        let toggled = if previews { self.grids.would_toggle(self.puzzle()) } else { None };
        self.inspection.refresh(solution, arrival, toggled);
    }

    fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Toggle(cell) if let Some(end) = self.puzzle().end_at(cell) => {
                return self.toast(Toast::EndStaysOpen(end));
            }
            Edit::Drag(_) | Edit::Lift | Edit::Release | Edit::Abort => {}
            Edit::Replace(_) => {
                self.solving.forget();
                self.grids.await_route();
            }
            Edit::Undo | Edit::Redo | Edit::Clear | Edit::Resize { .. } => {
                self.solving.remember_total(self.editor.revision());
                self.notices.drop_those_about_the_board();
            }
            _ => self.solving.remember_total(self.editor.revision()),
        }
        if let Err(error) = self.editor.apply(edit) {
            self.toast(Toast::Refused(error));
        }
        self.grids.show(self.editor.puzzle().board());
    }

    fn set_mode(&mut self, mode: Mode) {
        // The grid may go away under the pointer, and then no release would come.
        self.edit(Edit::Release);
        self.grids.end_gesture();
        self.watch.stop(&mut self.effects);
        if mode != self.mode {
            self.mode = mode;
            self.effects.push(Effect::ScrollToTop);
        }
    }

    /// The player's keys mean nothing outside Watch mode.
    fn play(&mut self, playback: Playback) {
        if self.mode == Mode::Watch
            && let Some(cell) = self.watch.apply(playback, &self.editor, &mut self.effects)
        {
            self.grids.select_and_reveal(cell);
        }
    }

    fn toast(&mut self, toast: Toast) {
        self.notices.show_toast(toast, &mut self.effects);
    }

    fn export(&mut self, export: Export) {
        let scene = self.scene();
        let sharing = Sharing {
            puzzle: self.puzzle(),
            step: scene.source.step().map(|step| &**step),
            name: self.saver.board_name(),
            link: self.saver.link(&self.editor, self.bookmark().as_ref()),
            say: self.language,
        };
        match sharing.effect(export) {
            Ok(effect) => self.effects.push(effect),
            Err(toast) => self.toast(toast),
        }
    }

    fn open(&mut self, Opening { document, intake, destination, message }: Opening) {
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
            Destination::Trap(trap) => self.watch.choose_for(trap),
            Destination::Edit => self.set_mode(Mode::Edit),
            Destination::Step(algorithm, step) => self.watch_from(algorithm, Playback::Seek(step)),
            Destination::Mistake(algorithm) => self.watch_from(algorithm, Playback::Mistake),
        }
        if let Some(message) = message {
            self.notices.tell(message, &mut self.effects);
        }
    }

    fn watch_from(&mut self, algorithm: Algorithm, jump: Playback) {
        self.set_mode(Mode::Watch);
        self.play(Playback::Choose(algorithm));
        self.play(jump);
    }
}
