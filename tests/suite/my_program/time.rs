//! When a run is stopped. Where a script sleeps, it stands for a slow program, and a longer sleep
//! would give the same result.

use super::scripts::{HANG, Project, counted_with};
use crate::harness::{JETS, NOTES, Outcome, assert_says};

const PART_1: &str = "\"$0\" day17 --part 1 \"$1\"";

#[test]
fn a_program_that_is_only_too_slow_for_its_own_path_is_not_accused() {
    let text = format!("grep -q 10R5L5R10 \"$1\" && {HANG}; \"$0\" day22 \"$1\"");
    let (Outcome { code, err, .. }, runs) =
        counted_with("day22 --part 2 --timeout 1", &text, NOTES);
    assert!(code == 1 && runs > 20, "{runs} runs: {err}");
    assert_says(&err, "on your own file it did not end, and was stopped after 1.0s");
}

#[test]
fn a_program_that_never_answers_is_refused_after_its_own_file_and_one_short_path() {
    let progress = format!("echo Advent of Code 2022; echo jets: 10091; {HANG}");
    for (options, text, input) in [
        ("day17 --part 1", &*progress, JETS),
        ("day17 --part 2", &format!("{PART_1}; {HANG}"), JETS),
        ("day22 --part 1", HANG, NOTES),
        ("day22 --part 2", HANG, NOTES),
    ] {
        let (Outcome { code, err, .. }, runs) =
            counted_with(&format!("{options} --timeout 0.3"), text, input);
        assert_eq!(
            (code, runs),
            (1, if options.contains("22") { 3 } else { 1 }),
            "{options}: {err}"
        );
        assert_says(&err, "stopped after 300.0ms");
        assert_says(&err, "--timeout");
        assert_eq!(err.contains("a cycle key that never repeats"), options == "day17 --part 2");
    }
}

#[test]
fn a_printed_part_1_stands_although_its_run_never_ends() {
    let text = format!("{PART_1}; [ $(wc -c <\"$1\") -gt 99 ] || {HANG}");
    let (outcome, _) = counted_with("day17 --part 1 --timeout 1", &text, JETS);
    assert!(outcome.code == 0 && outcome.out.contains("3068, which is right"), "{outcome:?}");
}

#[test]
#[ignore = "slow"]
fn a_printed_part_1_stands_although_its_run_goes_on_to_print_for_ever() {
    let text = format!("{PART_1}; [ $(wc -c <\"$1\") -gt 99 ] || exec yes");
    let (outcome, _) = counted_with("day17 --part 1", &text, JETS);
    assert!(outcome.code == 0 && outcome.out.contains("3068, which is right"), "{outcome:?}");
}

#[test]
#[ignore = "slow"]
fn a_program_that_hangs_after_its_first_run_is_given_up() {
    let text = format!("[ $n -gt 1 ] && {HANG}; \"$0\" day22 \"$1\"");
    let (Outcome { code, err, .. }, runs) =
        counted_with("day22 --part 2 --timeout 2", &text, NOTES);
    assert!(code == 1 && runs == 5 && err.contains("did not end"), "{runs} runs: {err}");
}

#[test]
#[ignore = "slow"]
fn one_slow_input_has_the_whole_limit() {
    let text = "[ $n -eq 6 ] && sleep 3; \"$0\" day17 \"$1\"";
    let (outcome, _) = counted_with("day17 --part 2 --timeout 300", text, JETS);
    assert!(outcome.code == 0 && !outcome.out.contains("failed"), "{outcome:?}");
}

#[test]
#[ignore = "slow"]
fn the_first_build_in_the_copy_may_outlast_the_limit() {
    let make =
        "[ -e build/done ] || { sleep 3; mkdir build; touch build/done; }; solve day22 input.txt";
    let project = Project::new(&[("make", make), ("build/done", "")]);
    project.assert_passes_in("", "input.txt --timeout 2", &["./make"]);
}

#[test]
#[ignore = "slow"]
fn a_right_part_1_passes_although_part_2_never_ends() {
    // In the second, part 2 ends on the user's own file alone, so there is a last run.
    let on_trials = format!("[ $(wc -c <\"$1\") -gt 99 ] && {HANG}; echo 1514285714288");
    for (part_2, due) in [(HANG, 8), (&on_trials, 9)] {
        let text = format!("{PART_1}; {part_2}");
        let (outcome, runs) = counted_with("day17 --part 1 --timeout 3", &text, JETS);
        assert!(outcome.code == 0 && runs == due, "{runs} runs: {outcome:?}");
        assert_says(&outcome.out, "on 7 inputs");
    }
}

#[test]
#[ignore = "slow"]
fn a_wrong_part_1_is_found_although_part_2_never_ends() {
    let wrong = format!("$(($({PART_1}) - 1))");
    for text in [
        format!("echo Part 1: {wrong}; {HANG}"),
        format!("echo {wrong}; [ $(wc -c <\"$1\") -gt 99 ] && {HANG}; echo 1514285714288"),
    ] {
        let (outcome, _) = counted_with("day17 --part 1 --timeout 3", &text, JETS);
        assert!(outcome.code == 3 && outcome.out.contains("top row"), "{outcome:?}");
    }
}

#[test]
#[ignore = "slow"]
fn between_the_first_run_and_the_last_part_2_is_not_waited_for() {
    let text = format!("{PART_1}; [ $n -eq 1 ] || [ $n -eq 9 ] || {HANG}");
    let (outcome, runs) = counted_with("day17 --part 1 --timeout 900", &text, JETS);
    assert!(outcome.code == 0 && runs == 9, "{runs} runs: {outcome:?}");
}

#[test]
#[ignore = "slow"]
fn the_examples_answer_printed_first_does_not_stop_a_trial() {
    let text = format!("echo Part 1: 3068; sleep 1; echo Part 1: $({PART_1})");
    let (outcome, _) = counted_with("day17 --part 1", &text, JETS);
    assert!(outcome.code == 0 && !outcome.out.contains("failed"), "{outcome:?}");
}

#[test]
#[ignore = "slow"]
fn a_run_is_not_stopped_at_a_line_that_the_answer_follows() {
    let right_first = format!("echo top $({PART_1}); sleep 1; echo Part 1: $(($({PART_1}) + 1))");
    let so_far = format!(
        "echo Part 1: $(\"$0\" day17 --rocks 1000 \"$1\"); sleep 1; echo Part 1: $({PART_1})"
    );
    for (text, code) in [(right_first, 3), (so_far, 0)] {
        let (outcome, _) = counted_with("day17 --part 1", &text, JETS);
        assert_eq!(outcome.code, code, "{text}: {outcome:?}");
    }
}

#[test]
#[ignore = "slow"]
fn a_program_that_is_always_near_the_limit_is_not_said_to_hang() {
    let text = format!("sleep 0.5; [ $n -ge 8 ] && {HANG}; \"$0\" day17 \"$1\"");
    let (Outcome { code, out, err }, _) = counted_with("day17 --part 2 --timeout 2", &text, JETS);
    assert!(code == 1 && err.contains("need not be a fault"), "{out}{err}");
}

#[test]
#[ignore = "slow"]
fn a_suspension_is_no_hang() {
    let text = "[ $n -eq 30 ] && { kill -STOP $PPID; sleep 3; kill -CONT $PPID; sleep 0.1; }
        \"$0\" day22 \"$1\"";
    let (outcome, _) = counted_with("day22 --part 2 --timeout 2", text, NOTES);
    assert!(outcome.code == 0 && !outcome.out.contains("failed"), "{outcome:?}");
}
