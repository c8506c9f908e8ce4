//! The tools, and undo and redo.

use yew::prelude::*;

use super::icons::Icon;
use super::page::Page;
use super::widgets::{Button, block, group};
use crate::board::End;
use crate::editor::Edit;
use crate::session::{Action, Tool};

impl Page<'_> {
    pub fn tools(self) -> Html {
        let (say, editor) = (self.say, &self.session.editor);
        let tools = [
            (Tool::Walls, Icon::Wall, say.walls()),
            (Tool::Place(End::Start), Icon::Start, say.start_tool()),
            (Tool::Place(End::Goal), Icon::Goal, say.goal_tool()),
            (Tool::Inspect, Icon::Inspect, say.inspect()),
        ];
        let tool_button = |(tool, icon, name): (Tool, Icon, &'static str)| {
            Button::new(name)
                .label(name)
                .icon(icon)
                .pressed(self.session.tool == tool)
                .on(self.on(Action::SetTool(tool)))
        };
        let edit_button = |icon, name, edit, can: bool| {
            Button::of_icon(icon, name).idle(!can).on(self.on(Action::Edit(edit)))
        };
        block(
            "tools",
            vec![
                group("segments", say.tools(), tools.map(tool_button).into()),
                edit_button(Icon::Clear, say.clear(), Edit::Clear, true),
                edit_button(Icon::Undo, say.undo(), Edit::Undo, editor.can_undo()),
                edit_button(Icon::Redo, say.redo(), Edit::Redo, editor.can_redo()),
            ],
        )
    }
}
