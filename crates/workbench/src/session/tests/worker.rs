use racetrack_solver::board::{Cell, End};

use super::*;
use crate::shared::Shared;
use crate::solution::Job;

/// A board too large to solve at once, and the effects of opening it.
fn large() -> (Session, Vec<Effect>) {
    let mut session = session("0");
    let effects = act(&mut session, paste("[[0]*300]*300"));
    (session, effects)
}

fn report(session: &mut Session, event: WorkerEvent) -> Vec<Effect> {
    act(session, Action::Worker(event))
}

fn sent(effects: &[Effect]) -> Option<Job> {
    effects.iter().find_map(|effect| {
        if let Effect::SendToWorker(job) = effect { Some(job.clone()) } else { None }
    })
}

fn answer(session: &mut Session, job: &Job) -> Vec<Effect> {
    report(session, WorkerEvent::Answered);
    report(session, WorkerEvent::Solved(Shared::new(job.solve())))
}

fn move_goal(session: &mut Session, column: usize) -> Vec<Effect> {
    act(session, Edit::PlaceEnd(End::Goal, Cell::new(0, column)))
}

fn waits(ms: u32) -> Effect {
    Effect::StartTimer { timer: Timer::Worker, ms }
}

fn total(session: &Session) -> Option<u64> {
    session.solving.current(session.editor.revision())?.total()
}

#[test]
fn one_job_is_out_at_a_time_and_a_late_result_is_never_current() {
    let (mut session, effects) = large();
    assert!(effects.contains(&Effect::StartWorker));
    let first = sent(&report(&mut session, WorkerEvent::Ready)).unwrap();
    assert_eq!([4, 5].map(|column| sent(&move_goal(&mut session, column))), [None, None]);

    let second = sent(&answer(&mut session, &first)).unwrap();
    assert_eq!(total(&session), None);
    assert_eq!(sent(&answer(&mut session, &second)), None);
    answer(&mut session, &first);
    assert_eq!(total(&session), Some(500));
}

#[test]
fn a_failed_or_silent_worker_is_replaced_twice_and_then_the_page_solves() {
    let (mut session, effects) = large();
    assert!(effects.contains(&waits(3000)));
    for (failure, ms) in
        [(Action::Worker(WorkerEvent::Failed), 6000), (Action::Timer(Timer::Worker), 12_000)]
    {
        report(&mut session, WorkerEvent::Ready);
        let restart = [
            Effect::StopWorker,
            Effect::CancelTimer(Timer::Worker),
            waits(ms),
            Effect::StartWorker,
        ];
        assert_eq!(act(&mut session, failure), restart);
        assert_eq!(total(&session), None);
    }
    assert!(!report(&mut session, WorkerEvent::Failed).contains(&Effect::StartWorker));
    assert_eq!(total(&session), Some(60_300));
}

#[test]
fn an_answer_clears_the_count_of_failures() {
    let (mut session, _) = large();
    for column in 1..=5 {
        assert!(report(&mut session, WorkerEvent::Failed).contains(&waits(6000)));
        let job = sent(&report(&mut session, WorkerEvent::Ready)).unwrap();
        answer(&mut session, &job);
        assert!(move_goal(&mut session, column).contains(&waits(3000)));
    }
}
