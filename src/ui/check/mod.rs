//! Check mode: the user's code on one side, and what came of it on the other.

mod report;
mod task;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::message::Message;
use super::widgets::{Button, Select, block, heading, option, section, when};
use crate::check::{MAX_SOURCE, detect_syntax};
use crate::format::export::Syntax;
use crate::platform::BrowserStorage;
use crate::session::{Action, Notice, Storage};
use crate::text::Language;
use task::{Status, Task};

const STORED_CODE: &str = "racetrack.code";
const SAMPLE: &str = include_str!("sample.js.txt");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub is_shown: bool,
    pub say: Language,
    pub send: Callback<Message>,
}

pub enum Input {
    Type(String),
    UseSample,
    /// `None` leaves it to detection.
    SetSyntax(Option<Syntax>),
    Run,
    Stop,
    /// News from the task with this number.
    Report(u32, Status),
}

pub struct Check {
    code: AttrValue,
    detected: Syntax,
    chosen: Option<Syntax>,
    status: Status,
    task: Option<Task>,
    /// Counts the tasks, so that late news from an earlier one is ignored.
    number: u32,
    is_storage_failing: bool,
}

impl Component for Check {
    type Message = Input;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        let code = BrowserStorage::Lasting.get(STORED_CODE).ok().flatten().unwrap_or_default();
        Self {
            detected: detect_syntax(&code),
            code: code.into(),
            chosen: None,
            status: Status::Idle,
            task: None,
            number: 0,
            is_storage_failing: false,
        }
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        match input {
            Input::Type(code) => self.set_code(code, context.props()),
            Input::UseSample => self.set_code(SAMPLE.into(), context.props()),
            Input::SetSyntax(syntax) => self.chosen = syntax,
            Input::Run if self.status.is_busy() => return false,
            Input::Run => {
                self.number += 1;
                let (number, syntax) = (self.number, self.chosen.unwrap_or(self.detected));
                let report = context.link().callback(move |status| Input::Report(number, status));
                (self.status, self.task) =
                    (Status::Starting, Some(Task::start(self.code.clone(), syntax, report)));
            }
            Input::Stop => self.task.iter().for_each(Task::stop),
            Input::Report(number, status) if number == self.number && self.status.is_busy() => {
                self.status = status;
            }
            Input::Report(..) => return false,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (&Props { is_shown, say, ref send }, link) = (context.props(), context.link());
        if !is_shown {
            return Html::default();
        }
        let automatic = if self.code.trim().is_empty() {
            say.detect().into()
        } else {
            say.detected(self.detected.name())
        };
        let languages: Html = [automatic]
            .into_iter()
            .chain(Syntax::ALL.map(|syntax| syntax.name().into()))
            .map(|name| option(name, None))
            .collect();
        let on_choose = link.callback(|index: usize| {
            Input::SetSyntax(index.checked_sub(1).and_then(|index| Syntax::ALL.get(index).copied()))
        });
        let chosen = self.chosen.map_or(0, |syntax| syntax as usize + 1);
        let is_busy = self.status.is_busy();
        let controls = vec![
            heading(say.your_solution()),
            html! { <Select label={say.code_language()} {chosen} {on_choose}>{ languages }</Select> },
            when(is_busy, || {
                Button::new(say.stop()).class("outlined").on(link.callback(|_| Input::Stop))
            }),
            Button::new(say.run_check())
                .class("primary")
                .test_id("check-run")
                .idle(is_busy)
                .on(link.callback(|_| Input::Run)),
        ];
        let oninput = link.callback(|event: InputEvent| {
            Input::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        let onkeydown = link.batch_callback(|event: KeyboardEvent| {
            (event.key() == "Enter" && (event.ctrl_key() || event.meta_key())).then_some(Input::Run)
        });
        let editor = html! {
            <textarea
                data-testid="check-code"
                aria-label={say.your_solution()}
                placeholder={say.code_placeholder()}
                spellcheck="false"
                autocapitalize="off"
                wrap="off"
                value={self.code.clone()}
                {oninput}
                {onkeydown}
            />
        };
        let sample = self.code.trim().is_empty().then(|| {
            Button::new(say.try_sample()).class("outlined").on(link.callback(|_| Input::UseSample))
        });
        block(
            "check",
            vec![
                section("code", say.your_solution(), vec![block("controls", controls), editor]),
                report::view(&self.status, say, send, sample),
            ],
        )
    }
}

impl Check {
    fn set_code(&mut self, code: String, props: &Props) {
        // Longer code is refused when it is run, and would crowd the board out of storage.
        if code.len() <= MAX_SOURCE {
            let failure = BrowserStorage::Lasting.set(STORED_CODE, &code).err();
            if let Some(error) = failure.filter(|_| !self.is_storage_failing) {
                props.send.emit(Message::Act(Action::Notify(Notice::Storage(error))));
            }
            (self.is_storage_failing, self.detected) = (failure.is_some(), detect_syntax(&code));
        }
        self.code = code.into();
    }
}
