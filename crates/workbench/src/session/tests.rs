use std::rc::Rc;

use super::*;
use crate::board::{Board, End, Preset};
use crate::format::export::{self, Syntax};
use crate::format::read::parse;
use crate::format::{link, saved_file};
use crate::generate::Random;
use crate::lessons::Algorithm;
use crate::scene::{Point, Raster, Sheet};
use crate::testing::{board, puzzle, random_puzzle, random_rules};

fn session(rows: &str) -> Session {
    Session::new(Language::English, Some(puzzle(rows)))
}

fn touch(session: &mut Session, id: i32, phase: Phase, at: Point) {
    session.apply(Action::Pointer(Pointer { id, phase, at, pane: Pane::Board }));
}

fn over(session: &mut Session, phase: Phase, row: usize, column: usize) {
    touch(session, 1, phase, session.viewport.centre(Cell::new(row, column)));
}

fn paste(text: &str) -> Action {
    Action::OpenRead { name: None, read: parse(text) }
}

#[test]
fn the_page_opens_solved_with_a_corner_selected() {
    let session = Session::new(Language::English, None);
    let route = session.solving.latest.as_ref().unwrap().route.as_ref().unwrap();
    let step = route.walk().find(|step| step.from == session.selected).unwrap();
    assert_eq!(route.cost(), 3800);
    assert!(step.facing.is_some_and(|facing| facing != step.heading));
}

#[test]
fn hovering_previews_a_toggle_without_making_it() {
    let mut session = session("000/010/000");
    over(&mut session, Phase::Move, 0, 1);
    assert_eq!(session.preview.map(|preview| preview.total), Some(Some(900)));
    over(&mut session, Phase::Press, 0, 1);
    over(&mut session, Phase::Release, 0, 1);
    over(&mut session, Phase::Move, 1, 0);
    assert_eq!(session.preview.map(|preview| preview.total), Some(None));
    assert_eq!(session.puzzle().board(), &board("010/010/000"));
}

#[test]
fn a_drag_that_leaves_the_board_draws_nothing_along_its_edge() {
    let mut session = session("00000/00000/00000");
    over(&mut session, Phase::Press, 1, 0);
    over(&mut session, Phase::Move, 9, 0);
    over(&mut session, Phase::Move, 9, 3);
    over(&mut session, Phase::Release, 1, 3);
    assert_eq!(session.puzzle().board(), &board("00000/10010/10010"));
    assert!(!session.editor.is_in_stroke());
}

#[test]
fn a_second_finger_turns_a_stroke_into_a_pinch() {
    let mut session =
        Session::new(Language::English, Some(Puzzle::standard(Board::new(64, 64).unwrap())));
    let at = |x| Point { x, y: 200.0 };
    touch(&mut session, 1, Phase::Press, at(200.0));
    touch(&mut session, 2, Phase::Press, at(300.0));
    touch(&mut session, 2, Phase::Move, at(400.0));
    assert_eq!(session.viewport.cell_pixels(), 16);
    assert!(!session.puzzle().board().walls().contains(&true));
}

#[test]
fn a_change_of_mode_ends_the_gesture() {
    let mut session = session("000/000");
    over(&mut session, Phase::Press, 0, 1);
    session.apply(Action::SetMode(Mode::Check));
    session.apply(Action::SetMode(Mode::Edit));
    let next = session.viewport.centre(Cell::new(1, 0));
    touch(&mut session, 2, Phase::Press, next);
    assert_eq!(session.puzzle().board(), &board("010/100"));
}

#[test]
fn a_trap_brings_the_algorithm_that_it_traps() {
    for trap in Example::TRAPS {
        let mut session = session("0");
        session.apply(Action::OpenExample(trap));
        session.apply(Action::SetMode(Mode::Watch));
        assert!(session.watched().and_then(Run::mistake).is_some(), "{trap:?}");
    }
}

#[test]
fn a_paste_offers_other_rules_and_never_takes_them() {
    let mut session = session("00/00");
    session.apply(paste("C.*\n..C"));
    let [Notice::Opened(opened)] = session.notices.as_slice() else {
        panic!("{:?}", session.notices)
    };
    assert_eq!(opened.boards[0].suggested, Some(Preset::FewestTurns));
    assert_eq!(session.puzzle().rules(), Preset::Racetrack.rules());
    session.apply(paste("[[0,2],[0,0]]"));
    assert_eq!(session.puzzle().board(), &board("001/000"));
}

#[test]
fn a_late_result_is_never_current() {
    let mut session =
        Session::new(Language::English, Some(Puzzle::standard(Board::new(300, 300).unwrap())));
    let first = session.solving.pending.clone().unwrap();
    session.apply(Action::Edit(Edit::PlaceEnd(End::Goal, Cell::new(0, 5))));
    let second = session.solving.pending.clone().unwrap();
    session.apply(Action::Solved(Rc::new(first.solve())));
    assert!(session.is_stale());
    session.apply(Action::Solved(Rc::new(second.solve())));
    session.apply(Action::Solved(Rc::new(first.solve())));
    assert!(!session.is_stale() && session.solving.pending.is_none());
    assert_eq!(session.solving.latest.unwrap().total(), Some(500));
}

#[test]
fn a_link_carries_the_algorithm_and_the_step() {
    let mut teacher = session("000/001/100");
    teacher.apply(Action::OpenStandard(board("000/001/100"), Some(Algorithm::CellDijkstra)));
    let mut pupil = session("0");
    pupil.apply(Action::OpenLink(
        link::encode(teacher.puzzle()) + &teacher.bookmark().unwrap().encode(),
    ));
    assert_eq!((pupil.mode, pupil.watch.algorithm), (Mode::Watch, Algorithm::CellDijkstra));
    assert_eq!(pupil.watch.step, teacher.watch.current().unwrap().mistake().unwrap().step);
}

fn random_action(random: &mut Random) -> Action {
    fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
        choices[random.below(choices.len())]
    }
    let mut coordinate = || f64::from(u32::try_from(random.below(600)).unwrap()) - 40.0;
    let at = Point { x: coordinate(), y: coordinate() };
    let (heading, pane) =
        (pick(random, &Heading::ALL), pick(random, &[Pane::Board, Pane::Board, Pane::Table]));
    let (rows, columns, other) = (random.below(14), random.below(14), random_puzzle(random, 10));
    let algorithm = pick(random, &Algorithm::all().collect::<Vec<_>>());
    let keys = [
        Key::Move(heading),
        Key::Paint(heading),
        Key::Leap(heading),
        Key::Edge(heading),
        Key::StopPainting,
        Key::UseTool,
        Key::Place(End::Goal),
        Key::Escape,
        Key::ZoomIn,
        Key::Fit,
    ];
    let phases = [
        Phase::Press,
        Phase::Press,
        Phase::Move,
        Phase::Move,
        Phase::Move,
        Phase::Release,
        Phase::Cancel,
        Phase::Leave,
        Phase::Grab,
    ];
    let playbacks = [
        Playback::Choose(algorithm),
        Playback::TogglePlay,
        Playback::Tick,
        Playback::Back,
        Playback::Seek(rows * 30),
        Playback::Mistake,
        Playback::ShowComparison(rows < 3),
    ];
    match random.below(40) {
        0..12 => Action::Pointer(Pointer {
            id: i32::from(random.chance(5)),
            phase: pick(random, &phases),
            at,
            pane,
        }),
        12..18 => Action::Key(pick(random, &keys), pane),
        18..21 => Action::Edit(Edit::Undo),
        21 => Action::Edit(Edit::Redo),
        22 => Action::Edit(Edit::Resize { rows, columns }),
        23 => Action::Edit(Edit::SetRules(random_rules(random))),
        24 => Action::Edit(Edit::Clear),
        25 => paste(&export::literal(other.board(), Syntax::Java)[..30]),
        26 => paste(&export::ascii_maze(&other)),
        27 => paste(&saved_file::write(&other)),
        28 => Action::OpenLink(link::encode(&other)),
        29 => Action::OpenExample(pick(random, &Example::TRAPS)),
        30 => Action::Generate { generator: Generator::Maze, rows, columns, seed: 1 },
        31..33 => Action::SetMode(pick(random, &[Mode::Edit, Mode::Watch, Mode::Check])),
        33 => Action::SetTool(pick(
            random,
            &[Tool::Walls, Tool::Walls, Tool::Place(End::Start), Tool::Inspect],
        )),
        34 => Action::ToggleWay(heading),
        35 => Action::ToggleShading,
        36 => Action::Show(Some(heading).filter(|_| rows < 7)),
        _ => Action::Playback(pick(random, &playbacks)),
    }
}

/// Works out what the components would ask for.
fn draw(session: &Session) {
    let (board, window) = (session.puzzle().board(), session.viewport.window());
    let sheet = Sheet::new(
        board,
        session.source(),
        window.clone(),
        session.shown,
        session.viewport.cell_pixels(),
    );
    assert!(window.cells().all(|cell| sheet.slot(cell).figures.len() <= 4));
    Raster::new(&session.viewport, 8.0).paint_board(board, &session.shading(), &[[0; 4]; 5]);
    Raster::new(&session.viewport, 8.0).paint_heat(
        board,
        session.source(),
        session.shown,
        [[0; 4]; 3],
        [[0; 4]; 2],
    );
    assert!(
        session.routes().iter().all(|(_, route)| route.cells().all(|cell| board.is_open(cell)))
    );
    assert!(board.contains(session.inspected()));
}

#[test]
fn random_actions_keep_the_total_right_and_can_all_be_undone() {
    for seed in 0..4 {
        let (mut session, mut random) = (Session::new(Language::Korean, None), Random::new(seed));
        let first = session.editor.document().clone();
        for _ in 0..5000 {
            session.apply(random_action(&mut random));
            let shown = session.solving.current(session.editor.revision()).unwrap().total();
            assert_eq!(shown, cheapest_route(session.puzzle()).map(|route| route.cost()));
            draw(&session);
        }
        session.apply(Action::Edit(Edit::Release));
        let (last, mut undone) = (session.editor.document().clone(), 0);
        while session.editor.can_undo() {
            session.apply(Action::Edit(Edit::Undo));
            undone += 1;
        }
        assert!(undone > 300, "{undone}");
        assert_eq!(session.editor.document(), &first);
        (0..undone).for_each(|_| session.apply(Action::Edit(Edit::Redo)));
        assert_eq!(session.editor.document(), &last);
    }
}
