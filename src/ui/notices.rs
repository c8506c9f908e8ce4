//! Messages: those that stay, those that pass, and those for screen readers alone.

use yew::prelude::*;

use super::grid::focus_board;
use super::icons::Icon;
use super::message::Message;
use super::page::Page;
use super::widgets::{Button, Select, block, on_click, option, paragraph};
use crate::editor::Edit;
use crate::format::link::LinkError;
use crate::format::read::ParsedBoard;
use crate::session::{Action, Mode, Notice, Opened, StorageError, Toast};

impl Page<'_> {
    pub fn notices(self) -> Html {
        let notice = |(index, notice): (usize, &Notice)| {
            let (text, controls) = self.notice(notice);
            let (class, role) =
                if notice.is_error() { ("notice error", Some("alert")) } else { ("notice", None) };
            html! {
                <div {class} {role}>
                    { paragraph("", text) }
                    { controls }
                    { Button::of_icon(Icon::Close, self.say.dismiss()).on(self.on(Action::Dismiss(index)).reform(focus_board)) }
                </div>
            }
        };
        let notices: Vec<Html> = self.session.notices.iter().enumerate().map(notice).collect();
        html! { <div class="notices" aria-live="polite">{ notices }</div> }
    }

    fn notice(self, notice: &Notice) -> (String, Vec<Html>) {
        let say = self.say;
        let unread = |name: Option<&String>, cause: &str| {
            format!(
                "{}{cause} {}",
                name.map(|name| format!("{name}: ")).unwrap_or_default(),
                say.board_kept()
            )
        };
        let text = match notice {
            Notice::Opened(opened) => return self.opened(opened),
            Notice::Visiting => {
                let back = Button::new(say.back_to_own())
                    .class("outlined")
                    .on(on_click(self.send, Message::OpenOwnBoard));
                return (say.visiting().into(), vec![back]);
            }
            Notice::Unreadable { name, error } => unread(name.as_ref(), &say.parse_error(error)),
            Notice::UnopenableFile { name } => unread(Some(name), say.unopenable_file()),
            Notice::BadLink(error) => say.link_error(*error),
            Notice::BadAutosave(LinkError::Newer { .. }) => say.bad_autosave_newer().into(),
            Notice::BadAutosave(_) => say.bad_autosave_damaged().into(),
            Notice::Storage(StorageError::Disabled) => say.storage_disabled().into(),
            Notice::Storage(StorageError::Full) => say.storage_full().into(),
        };
        (text, Vec::new())
    }

    fn opened(
        self,
        Opened { name, boards, chosen, has_changed_rules }: &Opened,
    ) -> (String, Vec<Html>) {
        let (say, rules, found) = (self.say, self.session.puzzle().rules(), &boards[*chosen]);
        let described = |found: &ParsedBoard| {
            let title = found.title.as_ref().map(|title| format!("“{title}” ")).unwrap_or_default();
            format!("{title}{}×{}", found.board().rows(), found.board().columns())
        };
        let (mut sentences, mut controls) =
            (Vec::from_iter(name.as_ref().map(|name| format!("{name}:"))), Vec::new());
        if boards.len() == 1 {
            sentences.push(say.opened(&described(found)));
        } else {
            let choice =
                |(index, found)| option(format!("{}. {}", index + 1, described(found)), None);
            let choices: Html = boards.iter().enumerate().map(choice).collect();
            let on_choose = self.send.reform(|index| Message::Act(Action::Choose(index)));
            sentences.push(say.opened_several(boards.len()));
            controls.push(html! { <Select label={say.choose_board()} chosen={*chosen} {on_choose}>{ choices }</Select> });
        }
        sentences.extend(found.notes.iter().map(|&note| say.note(note)));
        sentences.extend(
            found
                .rules
                .filter(|_| *has_changed_rules)
                .map(|rules| say.rules_came_along(&say.rules_in_brief(rules))),
        );
        if let Some(preset) = found.suggested.filter(|preset| preset.rules() != rules) {
            sentences.push(say.looks_like(say.preset(preset)));
            controls.push(
                Button::new(say.use_those_rules())
                    .class("outlined")
                    .on(self.on(Action::Edit(Edit::SetRules(preset.rules())))),
            );
        }
        (sentences.join(" "), controls)
    }

    pub fn announcements(self) -> Html {
        let (say, session) = (self.say, self.session);
        let toast = session.toast.as_ref().map(|toast| match toast {
            Toast::Opened(opened) => self.opened(opened).0,
            Toast::Refused(error) => say.error(error),
            Toast::EndStaysOpen(end) => say.end_stays_open(say.end(*end)),
            Toast::RulesWereReset => say.rules_were_reset().into(),
            Toast::Copied => say.copied().into(),
            Toast::CannotCopy => say.cannot_copy().into(),
            Toast::TooLargeForCsv => say.too_large_for_csv().into(),
            Toast::TooLargeForLink => say.too_large_for_link().into(),
            Toast::NoRoute => say.no_route().into(),
            Toast::CannotSave => say.cannot_save().into(),
        });
        let news = match (session.mode, session.watched()) {
            (Mode::Edit, _) => {
                session.solving.latest.as_ref().map(|solution| say.sum(solution.route.as_deref()))
            }
            (_, Some(run)) if !session.watch.is_playing => {
                Some(say.sentence(&run.recording, session.watch.step))
            }
            _ => None,
        };
        let live = |class, text: Option<String>| html! { <div {class} role="status" aria-live="polite">{ text.map(|text| paragraph("", text)) }</div> };
        block("", vec![live("unseen", news), live("toast", toast)])
    }
}
