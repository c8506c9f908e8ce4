//! What Check mode says.

use racetrack_check::replay::Deed;
use racetrack_check::wire::Halt;
use racetrack_check::{Failure, Fault, LARGE_BOARDS, LARGE_SIDE, MAX_OUTPUT, MAX_SOURCE, Progress};

use racetrack_solver::prelude::*;

use super::{Grouped, Language};
use crate::own_run::OwnStep;

const MAX_MEBIBYTES: usize = MAX_SOURCE >> 20;

messages! {
    your_solution => "Your solution", "내 풀이";
    code_placeholder =>
        "Paste your solution(board) as it stands.\nPython, JavaScript, Java or C++.",
        "solution(board) 코드를 그대로 붙여넣으세요.\nPython, JavaScript, Java, C++를 지원합니다.";
    code_language => "Language", "언어";
    detected(name: &str) => "Detected: {name}", "자동 인식: {name}";
    detect => "Detect", "자동 인식";
    run_check => "Check", "검사하기";
    stop => "Stop", "중지";
    try_sample => "Try it with a typical wrong solution", "흔한 오답 코드로 체험하기";
    verdict => "Verdict", "검사 결과";
    check_title => "Fails a hidden test? Get the board that breaks it.", "히든 테스트 케이스에서 틀리나요? 반례를 찾아 드립니다.";
    check_steps =>
        "Your code runs on the official examples, the known traps and over 1,000 random boards, on the problem's own terms. A board that breaks it is shrunk until you can follow it by hand.",
        "공식 예제와 알려진 반례, 1,000개가 넘는 무작위 보드로 코드를 실행합니다. 틀리는 보드를 찾으면 손으로 따라갈 수 있을 만큼 작게 줄여 줍니다.";
    check_privacy =>
        "Python and JavaScript run in a sandbox in this page. For Java and C++ you get one file to run yourself. Your code is sent nowhere.",
        "Python과 JavaScript는 이 페이지 안의 샌드박스에서 실행하고, Java와 C++는 직접 실행할 파일 하나를 만들어 드립니다. 코드는 어디로도 전송되지 않습니다.";
    code_too_long() => "The code is larger than the limit of {MAX_MEBIBYTES} MiB.", "코드가 최대 크기인 {MAX_MEBIBYTES} MiB를 넘습니다.";
    downloading_python(percent: usize) => "Loading Python: {percent}%", "Python 불러오는 중: {percent}%";
    starting_runtime => "Starting…", "실행 준비 중…";
    searching(done: Grouped, total: Grouped) => "Trying board {done} of {total}", "보드 {total}개 중 {done}번째 실행 중";
    seconds_left(seconds: usize) => "About {seconds} s left", "약 {seconds}초 남음";
    minutes_left(minutes: usize) => "About {minutes} min left", "약 {minutes}분 남음";
    editor_keys => "Tab indents. Esc, then Tab, leaves the box. Ctrl+Enter checks.", "Tab: 들여쓰기 · Esc 다음 Tab: 나가기 · Ctrl+Enter: 검사";
    shrinking(side: usize) => "Found one. Shrinking it: {side}×{side}", "반례를 찾았습니다. 줄이는 중: {side}×{side}";
    diagnosing => "Looking for the cause…", "원인을 찾는 중…";
    out_of_date => "The code has changed since this result. Check it again.", "이 결과가 나온 뒤에 코드가 바뀌었습니다. 다시 검사해 주세요.";
    stopped => "Stopped.", "중지했습니다.";
    cannot_check => "Could not check", "검사하지 못했습니다";
    no_python =>
        "This copy of the page has no Python. Start it with scripts/serve, or run scripts/add-python and build again.",
        "이 페이지에는 Python이 들어 있지 않습니다. scripts/serve로 실행하거나, scripts/add-python을 실행한 뒤 다시 빌드하세요.";
    sandbox_failed => "The sandbox did not start.", "샌드박스를 시작하지 못했습니다.";
    checker_failed => "The page's checker did not load, or gave out. Try again.", "페이지의 검사기를 불러오지 못했거나 도중에 멈췄습니다. 다시 시도해 주세요.";
    other_version => "The site has been updated since this page loaded. Reload it.", "이 페이지를 연 뒤에 사이트가 업데이트되었습니다. 새로고침해 주세요.";
    ran_on(runtime: &str) => "Run as {runtime}. The judge's version may differ.", "{runtime}에서 실행했습니다. 채점 서버의 버전은 다를 수 있습니다.";
    unfinished => "Right so far, but slow", "아직 틀린 곳은 없지만 느립니다";
    unfinished_detail(done: Grouped, total: Grouped) =>
        "After a minute it is right on {done} of {total} boards. Rare mistakes show on the large ones, which come last.",
        "1분 동안 보드 {total}개 중 {done}개에서 정답을 냈습니다. 드문 실수는 마지막에 실행하는 큰 보드에서 드러납니다.";
    go_on => "Go on", "계속 검사하기";
    passed_limit(limit: Grouped) =>
        "Your code recursed more than {limit} calls deep. This page allowed it, but a judge raises RecursionError there: add sys.setrecursionlimit(10**6).",
        "재귀 깊이가 {limit}을 넘었습니다. 이 페이지는 허용했지만 채점 서버에서는 RecursionError가 납니다. sys.setrecursionlimit(10**6)을 추가하세요.";
    no_module(name: &str) => "This page cannot load the module {name}.", "이 페이지에서는 {name} 모듈을 불러올 수 없습니다.";
    limit_of_page => "That is a limit of this page, and the judge may well run your code.", "이 페이지의 제약이므로, 채점 서버에서는 실행될 수도 있습니다.";

    passed => "Passed", "통과";
    passed_detail(boards: Grouped) =>
        "Right on all {boards} boards, of every size from 3×3 to 25×25, over {LARGE_BOARDS} of them {LARGE_SIDE}×{LARGE_SIDE} or larger. That is evidence, not proof.",
        "3×3부터 25×25까지 모든 크기의 보드 {boards}개에서 정답을 냈습니다. 그중 {LARGE_BOARDS}개 이상은 {LARGE_SIDE}×{LARGE_SIDE} 이상입니다. 맞다는 근거일 뿐, 증명은 아닙니다.";
    wrong_on(side: usize) => "Wrong on this {side}×{side} board", "이 {side}×{side} 보드에서 틀립니다";
    too_slow_on(side: usize) => "Too slow on this {side}×{side} board", "이 {side}×{side} 보드에서 시간 초과";
    error_on(side: usize) => "An error on this {side}×{side} board", "이 {side}×{side} 보드에서 오류 발생";
    too_slow_detail(seconds: u32) =>
        "It gave no answer in {seconds} seconds. That is this page's limit, and the judge's differs. Look for an endless loop, or a search that visits states over and over.",
        "{seconds}초 안에 답을 내지 못했습니다. 이 페이지의 제한 시간이며, 채점 서버의 제한과는 다릅니다. 무한 루프나, 같은 상태를 계속 다시 방문하는 탐색이 없는지 확인해 보세요.";
    your_answer => "Your answer", "내 답";
    right_answer => "Right answer", "정답";
    likely_cause => "Likely cause", "유력한 원인";
    same_answers(boards: usize, name: &str) =>
        "On all {boards} boards compared, your answers equal those of “{name}”.",
        "비교한 보드 {boards}개에서 모두 “{name}” 풀이와 답이 같습니다.";
    no_line_found => "No line was found to blame. Follow this board by hand, or print your table on it.", "원인이 되는 줄을 찾지 못했습니다. 이 보드를 손으로 따라가 보거나, 이 보드에서 표를 출력해 보세요.";
    your_table => "Your table", "내 표";
    your_table_then => "Your table, at that moment", "그 순간의 내 표";
    true_table => "The true table", "올바른 표";
    no_table => "Your code keeps no table, so this shows the cheapest costs that it passed on.", "코드에 비용 표가 없어, 넘겨준 비용 중 가장 싼 값을 보여 줍니다.";
    converted(conversion: &str) => "Costs are shown as your numbers {conversion}.", "비용은 코드의 값에 {conversion} 계산을 해서 보여 줍니다.";
    watch_on_my_board => "Watch it on my board", "내 보드에서 실행해 보기";
    your_code => "Your code", "내 코드";
    illegal_board =>
        "Your code runs only on boards that the problem could give: square, 3 to 25 a side, from corner to corner, with a route, under the default rules.",
        "내 코드는 문제에 나올 수 있는 보드에서만 실행합니다. 한 변이 3~25인 정사각형이고, 기본 규칙과 기본 출발점·도착점을 쓰며, 경로가 있어야 합니다.";
    is_wrong_here(right: &str) => "Wrong: the right answer is {right}", "오답 (정답: {right})";
    is_right_here => "Right on this board", "이 보드에서는 정답";
    search_not_followed => "The page could not follow the search in your code, so it shows only the answer.", "코드의 탐색 과정을 알아보지 못해 답만 보여 줍니다.";
    only_the_beginning => "The run is too long to record whole, so it skips from its beginning to the answer.", "실행이 너무 길어 앞부분만 기록했습니다. 그다음은 바로 답으로 넘어갑니다.";
    deed_begin => "The search begins.", "탐색을 시작합니다.";
    deed_take(state: &str) => "Takes {state}.", "{state} 상태를 꺼냅니다.";
    deed_store(state: &str) => "Stores {state}.", "{state} 값을 기록합니다.";
    deed_pass_on(state: &str) => "Passes on {state}.", "{state} 상태를 넘겨줍니다.";
    deed_turn_away(state: &str) => "Turns away {state}.", "{state} 도착을 버립니다.";
    deed_answer => "Returns its answer.", "답을 반환합니다.";
    watch_it_happen => "Watch it happen", "틀리는 과정 보기";
    open_in_edit => "Open in Edit", "편집 모드에서 열기";
    copy_as_test => "Copy as a test", "테스트 코드로 복사";
    at_line(line: usize) => "Line {line}", "{line}번째 줄";
    your_output => "Your output", "출력";
    output_capped() => "Your output (the first {MAX_OUTPUT} characters)", "출력 (처음 {MAX_OUTPUT}자)";
    failing_board => "The board, with its cheapest route", "보드와 최소 비용 경주로";

    run_it_yourself(name: &str) => "{name} cannot run in a page, so run this file", "{name} 코드는 브라우저에서 실행할 수 없어 파일로 만들었습니다";
    harness_detail(boards: Grouped) =>
        "It holds your code, and {boards} boards with their answers. It prints the smallest board that fails: paste that into this page to see why.",
        "내 코드와 보드 {boards}개, 그 정답이 들어 있습니다. 틀리는 보드 중 가장 작은 것을 출력하니, 이 페이지에 붙여넣어 확인하세요.";
    download_file(name: &str) => "Download {name}", "{name} 다운로드";
    then_run => "Then run, in the same folder:", "같은 폴더에서 실행하세요:";
    copy_command => "Copy the command", "명령 복사";
}

impl Language {
    pub fn progress(self, progress: Progress) -> String {
        match progress {
            Progress::Starting | Progress::Downloading { percent: 100.. } => {
                self.starting_runtime().into()
            }
            Progress::Downloading { percent } => self.downloading_python(percent),
            Progress::Searching { done, total, .. } => {
                self.searching((done + 1).into(), total.into())
            }
            Progress::Shrinking { side } => self.shrinking(side),
            Progress::Diagnosing => self.diagnosing().into(),
        }
    }

    pub fn time_left(self, seconds: usize) -> String {
        if seconds < 90 {
            self.seconds_left(seconds)
        } else {
            self.minutes_left((seconds + 30) / 60)
        }
    }

    /// An answer as the user's language writes it.
    pub fn own_answer(self, answer: &str) -> String {
        answer.parse().map_or(answer.into(), |cost| self.amount(cost))
    }

    /// With the browser's own words, if it had any.
    pub fn halt(self, halt: &Halt) -> (&'static str, &str) {
        match halt {
            Halt::Stopped => (self.stopped(), ""),
            Halt::NoPython => (self.no_python(), ""),
            Halt::SandboxFailed(detail) => (self.sandbox_failed(), detail),
            Halt::CheckerFailed(detail) => (self.checker_failed(), detail),
            Halt::OtherVersion => (self.other_version(), ""),
        }
    }

    pub fn own_sentence(self, shown: &OwnStep) -> String {
        let step = shown.step();
        if let (Deed::GoWrong, Some(finding)) = (step.deed, &shown.run.replay.finding) {
            return self.words(finding.account.clone());
        }
        let mut state = step.cell.to_string();
        state.extend(step.heading.into_iter().flat_map(|heading| [" ", heading.arrow()]));
        state.extend(step.cost.map(|cost| format!(" {}", Grouped(cost))));
        match step.deed {
            Deed::Begin => self.deed_begin().into(),
            Deed::Take => self.deed_take(&state),
            Deed::Store => self.deed_store(&state),
            Deed::PassOn => self.deed_pass_on(&state),
            Deed::TurnAway | Deed::GoWrong => self.deed_turn_away(&state),
            Deed::Answer => self.deed_answer().into(),
        }
    }

    pub fn fault(self, failure: &Failure) -> String {
        let words = match failure.fault {
            Fault::NoModule => return self.no_module(&failure.detail),
            Fault::NoThreads => self.pick(
                "This page cannot start threads or processes.",
                "이 페이지에서는 스레드나 프로세스를 만들 수 없습니다.",
            ),
            Fault::Syntax => {
                self.pick("The code has a syntax error", "코드에 문법 오류가 있습니다")
            }
            Fault::NoSolution => {
                self.pick("There is no function named solution", "solution 함수가 없습니다")
            }
            Fault::NotANumber => self.pick(
                "solution returned something that is not a number:",
                "solution이 숫자가 아닌 값을 반환했습니다:",
            ),
            Fault::Runtime => self.pick(
                "This page's sandbox gave out, as it does when stack or memory runs short.",
                "이 페이지의 샌드박스가 멈췄습니다. 스택이나 메모리가 부족할 때 생기는 일입니다.",
            ),
            Fault::Exception => {
                self.pick("Your code stopped with this error:", "실행 중 다음 오류로 멈췄습니다:")
            }
        };
        words.into()
    }
}
