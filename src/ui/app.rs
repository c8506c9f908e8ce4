//! The root component. It owns the session, and starts whatever a change calls for.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use yew::prelude::*;

use super::exports;
use super::grid::Caches;
use super::listeners;
use super::message::Message;
use super::page::Page;
use crate::generate::Random;
use crate::lessons::find_counterexample;
use crate::platform::worker::{Signal, Solver};
use crate::platform::{self, Breather, Keeper};
use crate::session::{Action, Hunt, Mode, Phase, Playback, Session, Toast};

const TOAST_MS: u32 = 4000;

pub struct App {
    session: Session,
    send: Callback<Message>,
    keeper: Keeper,
    solver: Solver,
    caches: Caches,
    ticker: Option<(u32, Interval)>,
    toast: Option<(Toast, Timeout)>,
    /// Whether the search for a counterexample is still wanted.
    hunt: Option<Rc<Cell<bool>>>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        let (keeper, session) = Keeper::begin(send.reform(|()| Message::KeeperDue));
        platform::declare_language(session.language);
        let mut app = Self {
            session,
            keeper,
            solver: Solver::new(send.reform(Message::Worker)),
            caches: Caches::default(),
            ticker: None,
            toast: None,
            hunt: None,
            _listeners: listeners::attach(&send),
            send,
        };
        app.follow_up();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let session = &mut self.session;
        match message {
            Message::Act(action) => {
                if !self.act(action) {
                    return false;
                }
            }
            Message::Export(export) => exports::perform(export, session, &self.send),
            Message::OpenOwnBoard => reopen(self.keeper.shelf.recall_own(), session),
            Message::OpenEarlierBoard => reopen(self.keeper.shelf.recall_earlier(), session),
            Message::PlayerKey(playback) if session.mode == Mode::Watch => {
                session.apply(Action::Playback(playback));
            }
            Message::PlayerKey(_) => return false,
            Message::Worker(answer @ Signal::Answer(_)) => {
                return self.solver.receive(answer).is_some();
            }
            Message::Worker(signal) => {
                if let Some(solution) = self.solver.receive(signal) {
                    session.apply(Action::Solved(solution));
                }
            }
            Message::KeeperDue => self.keeper.catch_up(session),
            Message::Leaving => self.keeper.leave(session),
            Message::ThemeChanged => self.caches = Caches::default(),
        }
        self.follow_up();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let has_earlier_board = self.keeper.shelf.earlier.is_some();
        Page {
            session: &self.session,
            say: self.session.language,
            send: &self.send,
            caches: &self.caches,
            has_earlier_board,
            fits_in_link: self.keeper.fits_in_link,
        }
        .view()
    }
}

impl App {
    /// Tells whether there is anything new to draw. Most pointer moves stay within one cell.
    fn act(&mut self, action: Action) -> bool {
        let looks = |session: &Session| {
            (session.hovered, session.selected, session.viewport, session.editor.revision())
        };
        let is_move = matches!(&action, Action::Pointer(pointer) if pointer.phase == Phase::Move);
        if let Action::SetLanguage(language) = action {
            platform::remember_language(language);
            platform::declare_language(language);
        }
        let (before, mode) = (looks(&self.session), self.session.mode);
        self.session.apply(action);
        if self.session.mode != mode {
            platform::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        !is_move || looks(&self.session) != before
    }

    fn follow_up(&mut self) {
        if let Some(solution) =
            self.session.solving.pending.as_ref().and_then(|job| self.solver.offer(job))
        {
            self.session.apply(Action::Solved(solution));
        }
        self.keeper.notice(&mut self.session);
        self.run_ticker();
        self.time_toast();
        self.run_hunt();
    }

    fn later(&self, action: Action) -> impl Fn() + use<> {
        let send = self.send.clone();
        move || send.emit(Message::Act(action.clone()))
    }

    fn run_ticker(&mut self) {
        let wanted = self.session.watch.is_playing.then(|| self.session.watch.tick_ms());
        if wanted != self.ticker.as_ref().map(|(period, _)| *period) {
            self.ticker = wanted.map(|period| {
                (period, Interval::new(period, self.later(Action::Playback(Playback::Tick))))
            });
        }
    }

    fn time_toast(&mut self) {
        if self.session.toast.as_ref() != self.toast.as_ref().map(|(toast, _)| toast) {
            self.toast = self
                .session
                .toast
                .clone()
                .map(|toast| (toast, Timeout::new(TOAST_MS, self.later(Action::Toast(None)))));
        }
    }

    fn run_hunt(&mut self) {
        if self.session.watch.hunt != Hunt::Running {
            self.hunt.take().inspect(|is_wanted| is_wanted.set(false));
        } else if self.hunt.is_none() {
            let is_wanted = self.hunt.insert(Rc::new(Cell::new(true))).clone();
            let (algorithm, send) = (self.session.watch.algorithm, self.send.clone());
            wasm_bindgen_futures::spawn_local(async move {
                let mut breather = Breather::new();
                let carry_on = async || {
                    breather.breathe().await;
                    is_wanted.get()
                };
                let found = find_counterexample(
                    algorithm,
                    &mut Random::new(platform::fresh_seed()),
                    carry_on,
                )
                .await;
                let failed = Action::Playback(Playback::SetHunt(Hunt::Failed));
                if is_wanted.get() {
                    send.emit(Message::Act(
                        found.map_or(failed, |board| Action::OpenStandard(board, Some(algorithm))),
                    ));
                }
            });
        }
    }
}

fn reopen(stored: Option<String>, session: &mut Session) {
    if let Some(board) = stored {
        session.apply(Action::OpenOwn(board));
    }
}
