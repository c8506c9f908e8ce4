//! What the notices and the toast say.

use racetrack_formats::link::LinkError;
use racetrack_formats::read::{ParseErrorExt, ParsedBoard, ParsedBoardExt};
use racetrack_solver::board::Rules;
use racetrack_solver::prelude::*;

use super::Language;
use crate::notice::{Notice, Opened, StorageError, Toast};

messages! {
    opened(what: &str) => "Opened {what}.", "{what} 보드를 열었습니다.";
    opened_several(count: usize) => "Found {count} boards.", "보드 {count}개를 찾았습니다.";
    choose_board => "Board to open", "보드 선택";
    rules_came_along(rules: &str) => "It brought its own rules: {rules}.", "함께 저장된 규칙을 적용했습니다: {rules}";
    looks_like(puzzle: &str) => "This format is usually solved as “{puzzle}”.", "이 형식은 보통 “{puzzle}” 규칙으로 풉니다.";
    use_those_rules => "Use those rules", "이 규칙 적용";
    board_kept => "Your board is unchanged.", "현재 보드는 바뀌지 않았습니다.";
    unopenable_file => "The file could not be read. Is it a folder?", "파일을 읽을 수 없습니다. 폴더가 아닌지 확인해 주세요.";
    bad_autosave_damaged =>
        "Your last board could not be restored: the stored copy is damaged.",
        "저장된 내용이 손상되어 마지막 보드를 불러오지 못했습니다.";
    bad_autosave_newer =>
        "Your last board was stored by a newer version of Racetrack. It is kept for that version.",
        "마지막 보드는 상위 버전의 Racetrack에서 저장한 것입니다. 지우지 않고 그대로 둡니다.";
    visiting => "This board came from a link. Your own last board is kept.", "링크로 연 보드입니다. 내 마지막 보드는 그대로 보관되어 있습니다.";
    back_to_own => "Back to my board", "내 보드로 돌아가기";
    storage_disabled =>
        "Browser storage is disabled, so your work will not come back by itself. Keep the link, or save a file from Share.",
        "브라우저 저장소가 꺼져 있어 자동 저장이 되지 않습니다. 링크를 보관하거나 공유 메뉴에서 파일로 저장하세요.";
    storage_full =>
        "Browser storage is full, so your work was not saved. Keep the link, or save a file from Share.",
        "브라우저 저장소가 가득 차서 자동 저장하지 못했습니다. 링크를 보관하거나 공유 메뉴에서 파일로 저장하세요.";

    end_stays_open(end: &str) => "The {end} cannot be walled over.", "{end}에는 벽을 세울 수 없습니다.";
    rules_were_reset => "The rules went back to the defaults for this board.", "이 보드에 맞게 규칙을 기본값으로 되돌렸습니다.";
    copied => "Copied.", "복사했습니다.";
    cannot_copy => "The browser refused the clipboard, so it was saved as a file.", "클립보드를 쓸 수 없어 파일로 저장했습니다.";
    too_large_for_csv => "The table is exported for up to 262,144 cells (512×512).", "비용 표는 262,144칸(512×512)까지만 내보낼 수 있습니다.";
    cannot_save => "The browser could not make the file.", "브라우저에서 파일을 만들지 못했습니다.";
}

impl Language {
    /// `rules` are those in force.
    pub fn notice(self, notice: &Notice, rules: Rules) -> String {
        match notice {
            Notice::Opened(opened) => self.what_was_opened(opened, rules),
            Notice::Visiting => self.visiting().into(),
            Notice::Unreadable { name, error } => {
                self.not_opened(name.as_deref(), &self.words(error.wording()))
            }
            Notice::UnopenableFile { name } => self.not_opened(Some(name), self.unopenable_file()),
            Notice::BadLink(error) => self.words(error.wording()),
            Notice::BadAutosave(LinkError::Newer { .. }) => self.bad_autosave_newer().into(),
            Notice::BadAutosave(_) => self.bad_autosave_damaged().into(),
            Notice::Storage(StorageError::Disabled) => self.storage_disabled().into(),
            Notice::Storage(StorageError::Full) => self.storage_full().into(),
        }
    }

    pub fn toast(self, toast: &Toast, rules: Rules) -> String {
        match toast {
            Toast::Opened(opened) => self.what_was_opened(opened, rules),
            Toast::Refused(error) => self.words(error.wording()),
            Toast::EndStaysOpen(end) => self.end_stays_open(self.end(*end)),
            Toast::RulesWereReset => self.rules_were_reset().into(),
            Toast::Copied => self.copied().into(),
            Toast::CannotCopy => self.cannot_copy().into(),
            Toast::TooLargeForCsv => self.too_large_for_csv().into(),
            Toast::TooLargeForLink => self.too_large_for_link().into(),
            Toast::NoRoute => self.no_route().into(),
            Toast::CannotSave => self.cannot_save().into(),
        }
    }

    fn not_opened(self, name: Option<&str>, cause: &str) -> String {
        let name = name.map(|name| format!("{name}: ")).unwrap_or_default();
        format!("{name}{cause} {}", self.board_kept())
    }

    fn what_was_opened(self, opened: &Opened, rules: Rules) -> String {
        let found = opened.board();
        let mut sentences = Vec::new();
        if let Some(name) = &opened.name {
            sentences.push(format!("{name}:"));
        }
        sentences.push(match opened.boards.len() {
            1 => self.opened(&title_and_size(found)),
            count => self.opened_several(count),
        });
        sentences.extend(found.notes().iter().map(|&note| self.note(note)));
        if let Some(rules) = found.rules()
            && opened.has_changed_rules
        {
            sentences.push(self.rules_came_along(&self.rules_in_brief(rules)));
        }
        if let Some(preset) = opened.suggestion(rules) {
            sentences.push(self.looks_like(self.preset(preset)));
        }
        sentences.join(" ")
    }
}

pub fn title_and_size(found: &ParsedBoard) -> String {
    let title = found.title().map(|title| format!("“{title}” ")).unwrap_or_default();
    format!("{title}{}×{}", found.board().rows(), found.board().columns())
}
