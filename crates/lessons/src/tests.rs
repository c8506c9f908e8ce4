use super::Algorithm::{self, *};
use super::*;
use crate::board::{Board, Cell, Heading, Preset, Puzzle};
use crate::generate::{Example, Random, scatter};
use crate::solver::cheapest_route;
use crate::testing::{answers, assert_legal, at_once, puzzle, random_puzzle};

fn record(algorithm: Algorithm, puzzle: &Puzzle) -> Recording {
    Recording::new(algorithm, puzzle).unwrap()
}

fn mistake(algorithm: Algorithm, puzzle: &Puzzle) -> Mistake {
    match judge(&record(algorithm, puzzle)) {
        Judgement::Wrong(mistake) => *mistake,
        other => panic!("{algorithm:?} is {other:?} on {puzzle:?}"),
    }
}

#[test]
fn the_exact_algorithms_equal_the_solver() {
    let mut random = Random::new(1);
    for round in 0..6000 {
        let mut puzzle = random_puzzle(&mut random, 10);
        if round % 3 == 0 {
            puzzle = puzzle.with_rules(Preset::Racetrack.rules()).unwrap();
        }
        let expected = cheapest_route(&puzzle).map(|route| route.cost());
        for algorithm in Algorithm::EXACT {
            let recording = record(algorithm, &puzzle);
            assert_eq!(recording.tally.unwrap().answer, expected, "{algorithm:?} {puzzle:?}");
            assert_eq!(
                recording.route().map(|route| route.cost()),
                expected,
                "{algorithm:?} {puzzle:?}"
            );
        }
    }
}

#[test]
fn the_tables_of_the_empty_3x3_board() {
    let tables = &answers()["tablesOfTheEmpty3x3"];
    for (algorithm, title) in [(Queue, "queue over"), (Dijkstra, "default rules")] {
        let (_, expected) =
            tables.as_object().unwrap().iter().find(|(key, _)| key.starts_with(title)).unwrap();
        let recording = record(algorithm, &puzzle("000/000/000"));
        let table = recording.frame(recording.last_step()).table;
        let costs: Vec<_> =
            table.iter().map(|cell| cell.map(|n| Some(recording.nodes[n?].cost))).collect();
        assert_eq!(&serde_json::json!(costs.chunks(3).collect::<Vec<_>>()), expected);
    }
}

#[test]
fn the_known_failures() {
    for (algorithm, example, wrong, right) in [
        (CellDijkstra, Example::OneCostTrap, 1900, 1400),
        (CellDepthFirst, Example::OneCostTrap, 1900, 1400),
        (VisitedQueue, Example::OneCostTrap, 1900, 1400),
        (CellQueue, Example::TiesTrap, 3300, 3000),
        (CellQueueTwice, Example::TwoRunsTrap, 4200, 3800),
        (RightwardsOnly, Example::StartHeadingTrap, 1400, 900),
    ] {
        let puzzle = Puzzle::standard(example.board());
        assert_eq!(record(algorithm, &puzzle).tally.unwrap().answer, Some(wrong), "{algorithm:?}");
        assert_eq!(mistake(algorithm, &puzzle).lost.total, right, "{algorithm:?}");
    }
}

#[test]
fn a_mistake_names_its_cell_and_both_arrivals() {
    let tie = mistake(CellDijkstra, &puzzle("000/001/100"));
    assert_eq!((tie.cell, tie.loss), (Cell::new(1, 1), Loss::Dropped));
    assert_eq!((tie.lost.heading, tie.lost.cost, tie.lost.total), (Heading::Down, 700, 1400));
    assert_eq!((tie.kept.heading, tie.kept.cost, tie.kept.total), (Heading::Right, 700, 1900));

    let start = mistake(RightwardsOnly, &puzzle("010/000/000"));
    assert_eq!(
        (start.step, start.loss, start.lost.heading),
        (0, Loss::NeverStarted, Heading::Down)
    );
    assert_eq!((start.lost.total, start.kept.total), (900, 1400));
}

#[test]
fn every_wrong_answer_is_explained() {
    let (mut random, mut explained) = (Random::new(2), 0);
    for round in 0..3000 {
        let puzzle = if round % 2 == 0 {
            Puzzle::standard(scatter(&Board::new(14, 14).unwrap(), 30, &mut random))
        } else {
            random_puzzle(&mut random, 12).with_rules(Preset::Racetrack.rules()).unwrap()
        };
        let best = cheapest_route(&puzzle).map(|route| route.cost());
        for algorithm in Algorithm::WRONG {
            let recording = record(algorithm, &puzzle);
            if recording.tally.is_some_and(|tally| tally.answer != best) {
                let Mistake { step, cell, lost, kept, better, .. } = mistake(algorithm, &puzzle);
                assert_legal(&puzzle, &better, puzzle.goal());
                assert_eq!((Some(better.cost()), Some(lost.total)), (best, best));
                assert!(kept.total > lost.total, "{algorithm:?} {puzzle:?}");
                assert!(better.cells().any(|on_route| on_route == cell));
                assert!(recording.steps_touching(cell).any(|touching| touching == step));
                explained += 1;
            }
        }
    }
    assert!(explained > 1000, "{explained}");
}

#[test]
fn each_frame_is_the_live_search_at_that_step_in_either_direction() {
    let mut random = Random::new(3);
    for _ in 0..60 {
        let puzzle = Puzzle::standard(scatter(&Board::new(5, 4).unwrap(), 20, &mut random));
        for algorithm in Algorithm::all() {
            let recording = record(algorithm, &puzzle);
            for step in (0..=recording.last_step()).rev() {
                let mut live = algorithm.search(&puzzle).unwrap();
                live.nth(step);
                let table = live.table.as_chunks().0.to_vec();
                let waiting = std::iter::from_fn(|| live.frontier.pop()).collect();
                assert_eq!(recording.frame(step), Frame { table, waiting }, "{algorithm:?} {step}");
                let current = recording.events[step].line();
                assert!(recording.recipe.pseudocode().iter().any(|(shown, _)| *shown == current));
            }
        }
    }
}

#[test]
fn recording_is_bounded() {
    let open = |side| Puzzle::standard(Board::new(side, side).unwrap());
    let endless = record(CellDepthFirst, &open(60));
    assert_eq!((endless.events.len(), judge(&endless)), (MAX_STEPS, Judgement::Unfinished));
    assert_eq!(Recording::new(Dijkstra, &open(101)).err(), Some(Refusal::BoardTooLarge));
    let free_steps = open(3).with_rules(Preset::FewestTurns.rules()).unwrap();
    assert_eq!(Recording::new(CellQueue, &free_steps).err(), Some(Refusal::NeedsDefaultRules));
}

#[test]
fn a_small_counterexample_is_found_for_each_wrong_algorithm() {
    for algorithm in Algorithm::WRONG {
        for seed in 0..5 {
            let found =
                at_once(find_counterexample(algorithm, &mut Random::new(seed), async || true))
                    .unwrap();
            assert!(found.rows() <= 8 && found.columns() == found.rows(), "{found:?}");
            assert!(algorithm.is_wrong_on(&found), "{algorithm:?} {found:?}");
        }
    }
}

#[test]
fn names_in_links_are_pinned() {
    let slugs = "queue dijkstra weight-queues a-star cell-dijkstra cell-queue cell-queue-twice cell-dfs rightwards-only visited-queue";
    assert!(slugs.split(' ').map(Algorithm::from_slug).eq(Algorithm::all().map(Some)));
}
