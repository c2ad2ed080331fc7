//! A program that fails by chance is not accused.

use fastrand::Rng;

use super::scripts::{counted, counted_with};
use crate::harness::{JETS, NOTES, Outcome, assert_says};

/// Crashes in each of these runs.
fn crashing_in(runs: impl IntoIterator<Item = usize>) -> String {
    let runs = String::from_iter(runs.into_iter().map(|run| format!("|{run}")));
    format!("case $((n)) in 0{runs}) exit 1; esac")
}

#[test]
fn a_failure_that_does_not_repeat_is_a_remark() {
    let wrong = "{ echo Part 1: 1234; echo Part 2: 1234; exit; }";
    let crash = "exit 1";
    for (run, failure) in
        [(1, crash), (1, wrong), (2, wrong), (3, crash), (3, wrong), (9, crash), (40, wrong)]
    {
        assert_is_a_remark(run, failure);
    }
}

#[test]
#[ignore = "slow"]
fn a_flood_that_does_not_repeat_is_a_remark() {
    assert_is_a_remark(30, "exec yes");
}

#[track_caller]
fn assert_is_a_remark(run: usize, failure: &str) {
    let Outcome { code, out, err } = counted(&format!("[ $n -eq {run} ] && {failure}")).0;
    assert_eq!(code, 0, "run {run}, {failure}: {out}{err}");
    assert_says(&out, "1 run failed, but not when repeated");
}

#[test]
fn a_crash_that_repeats_only_once_is_no_fault() {
    let Outcome { code, out, err } = counted(&crashing_in([40, 41])).0;
    assert_eq!(code, 0, "{out}{err}");
    assert_says(&out, "2 runs failed");
}

#[test]
fn a_crash_that_always_repeats_is_no_evidence_beside_a_fluke() {
    assert_eq!(counted(&crashing_in([40, 41, 42])).0.code, 3);
    for runs in [[30, 40, 41, 42], [40, 41, 42, 60]] {
        let Outcome { code, out, err } = counted(&crashing_in(runs)).0;
        assert_eq!(code, 1, "{out}{err}");
        assert_says(&err, "fails by chance");
    }
}

#[test]
#[ignore = "slow"]
fn a_right_program_that_crashes_in_one_run_of_ten_is_never_accused() {
    let mut rng = Rng::with_seed(19);
    for (day, input) in [("day17", JETS), ("day22", NOTES)].into_iter().cycle().take(12) {
        let crashes = crashing_in((1..=150).filter(|_| rng.u8(..10) == 0));
        let text = format!("{crashes}; \"$0\" {day} \"$1\"");
        let (outcome, _) = counted_with(&format!("{day} --part 2"), &text, input);
        assert_ne!(outcome.code, 3, "{crashes}: {outcome:?}");
    }
}

#[test]
fn a_labelled_answer_that_differs_from_run_to_run_is_refused_for_that() {
    for (day, input, least) in [("day17", JETS, 1_514_285_000_000_u64), ("day22", NOTES, 7000)] {
        for before in [":".into(), format!(r#""$0" {day} -p 1 "$1""#)] {
            let text = format!("{before}; echo Part 2: $(({least} + n))");
            let Outcome { code, err, .. } = counted_with(&format!("{day} -p 2"), &text, input).0;
            assert!(code == 1 && err.contains("different results"), "{text}: {err}");
        }
    }
}

#[test]
fn a_labelled_time_beside_the_answer_may_differ_from_run_to_run() {
    let text = r#""$0" day22 "$1"; echo Microseconds; echo Part 2: $((7000 + n))"#;
    let (outcome, _) = counted_with("day22 -p 2", text, NOTES);
    assert_eq!(outcome.code, 0, "{outcome:?}");
}
