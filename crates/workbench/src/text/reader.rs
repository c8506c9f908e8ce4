//! The choices that the reader made. Its refusals are worded in `racetrack_formats`.

use racetrack_formats::read::Note;
use racetrack_solver::board::Cell;

use super::Language;

messages! {
    end_moved(end: &str, to: Cell) =>
        "The {end} would be on a wall, so it moved to the nearest open cell, {to}.",
        "{end} 자리가 벽이어서 가장 가까운 빈칸으로 옮겼습니다: {to}";
    ends_counted_from(first: usize) =>
        "The numbers under the size were read as start and goal, counted from {first}.",
        "크기 아래의 숫자는 {first}부터 세는 출발점과 도착점 좌표로 읽었습니다.";
    true_is_wall => "“true” was read as a wall.", "“true”를 벽으로 읽었습니다.";
    route_marks_are_open => "“x” was read as a drawn route, so those cells are open.", "“x”는 경로 표시로 보고 빈칸으로 읽었습니다.";
    blank_lines_skipped => "The rows on both sides of a blank line were read as one board.", "빈 줄 앞뒤의 행을 하나의 보드로 읽었습니다.";
    axes_dropped => "The row and column numbers were left out.", "행 번호와 열 번호는 빼고 읽었습니다.";
}

impl Language {
    pub fn note(self, note: Note) -> String {
        match note {
            Note::EndMoved { end, to } => self.end_moved(self.end(end), to),
            Note::EndsCountedFrom(first) => self.ends_counted_from(first),
            Note::TrueIsWall => self.true_is_wall().into(),
            Note::RouteMarksAreOpen => self.route_marks_are_open().into(),
            Note::AxesDropped => self.axes_dropped().into(),
            Note::BlankLinesSkipped => self.blank_lines_skipped().into(),
        }
    }
}
