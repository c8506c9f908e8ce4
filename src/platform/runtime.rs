//! Owns the session, and runs each action through it at once.
//!
//! It lives outside Yew, whose messages may wait for a timer when the page is busy.

use std::cell::{Ref, RefCell};
use std::rc::{Rc, Weak};

use racetrack_workbench::action::{Action, Open};
use racetrack_workbench::effect::Effect;
use racetrack_workbench::session::Session;
use yew::Callback;

use super::address::AddressSync;
use super::effects::Effects;
use super::{api, language, listeners};

pub struct Runtime {
    session: RefCell<Session>,
    effects: RefCell<Effects>,
    address: RefCell<AddressSync>,
    send: Callback<Action>,
    on_change: Callback<()>,
}

impl Runtime {
    pub fn start(on_change: Callback<()>) -> Rc<Self> {
        let mut first_effects = Vec::new();
        let runtime = Rc::new_cyclic(|weak: &Weak<Self>| {
            let (for_actions, for_timer) = (weak.clone(), weak.clone());
            let send = Callback::from(move |action| {
                if let Some(runtime) = for_actions.upgrade() {
                    runtime.dispatch(action);
                }
            });
            let on_due = Callback::from(move |()| {
                if let Some(runtime) = for_timer.upgrade() {
                    runtime.with_address(AddressSync::catch_up);
                }
            });
            let (address, session, effects) = AddressSync::begin(send.clone(), on_due);
            first_effects = effects;
            language::declare(session.language());
            Self {
                session: session.into(),
                effects: Effects::new(send.clone()).into(),
                address: address.into(),
                send,
                on_change,
            }
        });
        runtime.perform(first_effects);
        let leaving = runtime.clone();
        listeners::attach(
            &runtime.send,
            &Callback::from(move |()| leaving.with_address(AddressSync::leave)),
        );
        api::publish_api();
        runtime
    }

    pub fn session(&self) -> Ref<'_, Session> {
        self.session.borrow()
    }

    pub fn address(&self) -> Ref<'_, AddressSync> {
        self.address.borrow()
    }

    pub fn sender(&self) -> Callback<Action> {
        self.send.clone()
    }

    fn dispatch(&self, action: Action) {
        let effects = self.session.borrow_mut().apply(action);
        self.perform(effects);
        self.on_change.emit(());
    }

    fn perform(&self, effects: Vec<Effect>) {
        for effect in effects {
            let mut recalled = None;
            match effect {
                Effect::Autosave => self.with_address(AddressSync::changed),
                Effect::RecallOwnBoard => {
                    recalled = self.address.borrow_mut().autosave.recall_own()
                }
                Effect::RecallEarlierBoard => {
                    recalled = self.address.borrow_mut().autosave.recall_earlier()
                }
                other => self.effects.borrow_mut().perform(other),
            }
            if let Some(board) = recalled {
                self.dispatch(Action::Open(Open::Stored(board)));
            }
        }
    }

    fn with_address(&self, work: fn(&mut AddressSync, &Session)) {
        work(&mut self.address.borrow_mut(), &self.session.borrow());
        self.on_change.emit(());
    }
}
