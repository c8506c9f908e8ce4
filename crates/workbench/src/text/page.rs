//! The header, the two grids, the result, the inspector and the notices.

use super::{Grouped, Language};
use crate::board::{Cell, Heading, Rules};
use crate::solver::Route;

messages! {
    page_title => "Racetrack: the cheapest route, corners included", "Racetrack: 경주로 건설 시각화와 반례 찾기";
    tagline => "Programmers 67259", "경주로 건설";
    own_name => "English", "한국어";
    modes => "Mode", "모드";
    edit => "Edit", "편집";
    watch => "Watch", "단계 보기";
    check => "Check", "코드 검사";
    skip_to_board => "Skip to the board", "보드로 건너뛰기";
    dismiss => "Dismiss", "닫기";

    tools => "Tools", "도구";
    walls => "Walls", "벽";
    start_tool => "Start", "출발점";
    goal_tool => "Goal", "도착점";
    inspect => "Inspect", "살펴보기";
    undo => "Undo", "실행 취소";
    redo => "Redo", "다시 실행";
    clear => "Clear the walls", "벽 모두 지우기";
    zoom_in => "Zoom in", "확대";
    zoom_out => "Zoom out", "축소";
    fit => "Fit", "화면에 맞추기";

    result => "Result", "결과";
    no_route => "No route", "경로 없음";
    no_route_detail =>
        "Walls cut the goal off. The shaded cells can still be reached.",
        "벽에 막혀 도착점에 갈 수 없습니다. 색칠한 칸까지만 갈 수 있습니다.";
    solving => "Solving…", "계산 중…";
    stated_agrees(stated: &str) => "✓ Stated {stated} agrees", "✓ 기댓값 {stated}과 일치";
    stated_differs(stated: &str) => "✗ Stated {stated} differs", "✗ 기댓값 {stated}과 불일치";

    route => "Route", "경주로";
    costs => "Costs", "비용 표";
    panes => "View", "보기";
    board_label(rows: usize, columns: usize) => "Board, {rows} rows by {columns} columns", "보드, {rows}행 {columns}열";
    board_keys =>
        "Arrows move. Space toggles a wall. Shift and arrows paint. S and G place the start and the goal.",
        "방향키로 이동, 스페이스로 벽 세우기와 지우기, Shift와 방향키로 이어 그리기, S와 G로 출발점과 도착점을 놓습니다.";
    walls_hint => "Click or drag to build walls", "클릭이나 드래그로 벽 세우기";
    place_hint(end: &str) => "Click to place the {end}", "클릭해서 {end} 놓기";
    inspect_hint => "Click to select, drag to pan", "클릭해서 선택, 드래그해서 이동";
    shade_cheapest => "All cheapest routes", "모든 최소 비용 경로";
    table_label => "Cost table, by direction of travel on arrival", "도착할 때의 진행 방향별 비용 표";
    table_hint => "Arrow: heading on arrival", "화살표: 도착할 때의 진행 방향";
    shown_heading => "Heading shown", "표시할 방향";
    best => "Best", "최소";
    place(row: usize, column: usize) => "Row {row}, column {column}", "{row}행 {column}열";
    open_cell => "open", "빈칸";
    wall => "wall", "벽";
    on_route => "on the route", "경주로 위";
    unreachable => "unreachable", "도달 불가";
    not_yet_computed => "not yet computed", "아직 계산 전";

    inspector => "Selected cell", "선택한 칸";
    came_from(cell: Cell, arrow: &str) => "from {cell} {arrow}", "이전: {cell} {arrow}";
    starts_here => "starts here", "여기서 출발";
    no_arrival => "nothing arrives this way", "이 방향으로는 올 수 없음";
    route_uses => "route", "경주로";
    route_uses_dearer => "dearer, yet wins", "비싸도 결국 유리";
    way_hint => "Choose a heading to draw its way", "방향을 선택하면 경로를 표시합니다";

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
    pub fn straights(self, count: usize) -> String {
        self.counted(count, "straight", "직선 도로")
    }

    pub fn corners(self, count: usize) -> String {
        self.counted(count, "corner", "코너")
    }

    /// `18 straights × 100` and `4 corners × 500`.
    pub fn terms(self, route: &Route) -> [String; 2] {
        let rules = route.rules();
        [
            (self.straights(route.steps()), rules.straight),
            (self.corners(route.corners()), rules.corner),
        ]
        .map(|(count, price)| format!("{count} × {}", self.amount(price.into())))
    }

    /// The total and its terms, or that there is no route.
    pub fn sum(self, route: Option<&Route>) -> String {
        let Some(route) = route else { return self.no_route().into() };
        let [straights, corners] = self.terms(route);
        format!("{} = {straights} + {corners}", self.amount(route.cost()))
    }

    pub fn rules_in_brief(self, rules: Rules) -> String {
        let heading = rules.start_heading.map_or("–", Heading::arrow);
        let (straight, corner) = (Grouped::from(rules.straight), Grouped::from(rules.corner));
        let u_turn = self.corners(rules.u_turn_corners as usize);
        format!(
            "{} {straight}, {} {corner}, {} {heading}, {} {u_turn}",
            self.straight(),
            self.corner(),
            self.pick("start heading", "출발 방향"),
            self.pick("U-turn", "유턴")
        )
    }
}
