//! The file for a language that cannot run in a page.

use racetrack_check::harness::Harness;
use racetrack_formats::syntax::Syntax;
use racetrack_workbench::state::{CheckAction, Export};
use racetrack_workbench::text::Language;
use yew::prelude::*;

use crate::ui::dispatch::Dispatch;
use crate::ui::widgets::{Button, code_block, heading, paragraph};

pub fn harness(say: Language, send: &Dispatch, harness: &Harness, syntax: Syntax) -> Vec<Html> {
    vec![
        heading(say.run_it_yourself(syntax.name())),
        paragraph("", say.harness_detail(harness.boards.into())),
        Button::new(say.download_file(&harness.file_name))
            .class("primary")
            .on(send.on(CheckAction::DownloadHarness)),
        paragraph("", say.then_run()),
        code_block(harness.command.clone()),
        Button::new(say.copy_command())
            .class("outlined")
            .on(send.on(Export::Text(harness.command.clone()))),
    ]
}
