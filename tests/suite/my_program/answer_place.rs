//! Which number in the output is taken for the answer.

use super::scripts::counted_with;
use crate::harness::{JETS, NOTES, Outcome, assert_says};

/// Checks a script in which `$one` and `$two` are the right answers.
fn check(day: u8, part: u8, text: &str) -> Outcome {
    let solve = format!("\"$0\" day{day} \"$1\" --part");
    let text = format!("one=$({solve} 1); two=$({solve} 2); {text}");
    let input = if day == 17 { JETS } else { NOTES };
    counted_with(&format!("day{day} --part {part}"), &text, input).0
}

#[track_caller]
fn assert_reads(Outcome { code, out, err }: Outcome, expected: i32, line: &str) {
    assert_eq!(code, expected, "{out}{err}");
    assert_says(&out, &format!("lines such as: {line}\n"));
}

#[test]
fn a_number_that_is_always_right_beats_a_progress_line_near_it() {
    let progress = "echo The height will reach $((two - 900)) but";
    let before = format!("echo 3068; echo $one; {progress}; echo $two");
    assert_reads(check(17, 2, &before), 0, "1514285714288");
    assert_reads(check(17, 2, &format!("echo $two; {progress}")), 0, "1514285714288");
    let under_heading = format!("echo Part 2; {progress}; echo $two");
    assert_reads(check(17, 2, &under_heading), 0, "1514285714288");
}

#[test]
fn a_label_beats_a_number_that_is_always_right() {
    assert_reads(check(17, 1, "echo rows: $one; echo Part 1: $((one - 1))"), 3, "Part 1: 3067");
}

#[test]
fn a_mention_of_the_part_is_no_label() {
    let text = "echo Max row for part 1: $((one - 1)); echo Height: $one";
    assert_reads(check(17, 1, text), 0, "Height: 3068");
    assert_reads(
        check(17, 1, "echo Part 1: $((one - 1)) + 1 = $one"),
        0,
        "Part 1: 3067 + 1 = 3068",
    );
}

#[test]
fn a_right_number_in_a_log_does_not_hide_a_wrong_answer_after_it() {
    let log = "for up in 8 6 4 2 0; do echo rock $((2022 - up)) height $((one - up)); done";
    assert_reads(
        check(17, 1, &format!("{log}; echo The tower is $((one + 2)) tall")),
        3,
        "The tower is 3070 tall",
    );
}

#[test]
fn a_later_number_near_a_right_one_is_a_remark_or_if_called_the_answer_a_refusal() {
    let Outcome { code, out, .. } = check(17, 1, "echo height $one; echo top row $((one - 1))");
    assert!(code == 0 && out.contains("not taken for the answer:\n  | top row 3067"), "{out}");
    for later in ["Answer:", "Part 1: the height is"] {
        let Outcome { code, err, .. } =
            check(17, 1, &format!("echo top $one; echo {later} $((one + 1))"));
        assert!(code == 1 && err.contains(&format!("  | top 3068\n  | {later} 3069")), "{err}");
    }
}

#[test]
fn the_line_that_was_read_is_shown_without_colour_or_progress() {
    let text = "printf '50%%\\r\\033[1;32mPart 2\\033[0m: %s\\n' $two";
    assert_reads(check(17, 2, text), 0, "Part 2: 1514285714288");
}

#[test]
fn a_labelled_number_of_the_wrong_size_is_told() {
    let Outcome { code, err, .. } = check(17, 2, "echo Part 1: $one; echo Part 2: 0");
    assert!(code == 1 && err.contains("it gives 0 for part 2"), "{err}");
}

#[test]
fn an_answer_cut_to_32_bits_fits_an_overflow() {
    let Outcome { code, out, .. } = check(17, 2, "echo Part 2: $((two % 4294967296))");
    assert!(code == 3 && out.contains("overflowed") && !out.contains("cycle"), "{out}");
}

#[test]
fn the_number_that_is_right_most_often_beats_the_last() {
    let text = "echo height $((two + ($(wc -c <\"$1\") < 99))); echo about $((two - 900))";
    assert_reads(check(17, 2, text), 3, "height 1514285714289");
}

#[test]
fn of_numbers_that_are_never_right_part_2_is_the_last() {
    assert_reads(check(17, 2, "echo reach $((two - 900)); echo $((two + 2))"), 3, "1514285714290");
}

#[test]
fn a_height_on_the_way_to_part_2_is_not_taken_for_part_1() {
    let text = "echo so far $(\"$0\" day17 --rocks 1000 \"$1\"); echo $two";
    assert_reads(check(17, 2, text), 0, "1514285714288");
}

#[test]
fn both_answers_may_be_labelled_as_part_1() {
    assert_reads(check(22, 2, "echo Part 1: $one; echo Part 1: $two"), 0, "Part 1: 5031");
}

#[test]
fn output_without_the_answer_is_refused_and_shown() {
    for text in [
        "echo 17 steps; echo done",
        "echo done; echo Part 1: $one",
        "echo read $((9000 + $(wc -c <\"$1\"))) bytes; echo done; echo Part 1: $one",
    ] {
        let Outcome { code, out, err } = check(22, 2, text);
        assert_eq!(code, 1, "{text}: {out}");
        assert_says(&err, "no number in its output looks like an answer to part 2");
        assert_says(&err, "| done");
    }
}

#[test]
fn an_error_about_part_2_does_not_quote_part_1s_number() {
    for text in ["echo 6032; echo 5031", "echo Part 1: 7000; echo Part 2: 5031", "echo 5031 6032"] {
        assert_says(&check(22, 2, text).err, "prints 5031 for every input");
    }
    assert_says(&check(22, 2, "echo 6032; echo 4444").err, "prints 4444 for every input");
    assert!(!check(22, 2, "echo 6032").err.contains("prints 6032"));
}

#[test]
fn answers_are_judged_although_the_exit_code_is_not_0() {
    for (text, code) in [
        ("echo $one; echo $two; exit 1", 0),
        ("echo $one; echo $((two - 1004)); exit 1", 3),
        ("echo Part 2: $((two - 1004)) >&2; exit 1", 3),
    ] {
        let outcome = check(22, 2, text);
        assert!(outcome.code == code && !outcome.out.contains("crash"), "{text}: {outcome:?}");
        assert_says(&outcome.out, "exited with code 1");
        assert_eq!(outcome.out.contains("counts rows and columns from 0"), code == 3);
    }
}

#[test]
fn a_map_with_numbered_rows_does_not_hide_a_bare_wrong_answer() {
    let map = r#"sed '/^$/,$d' "$1" | nl"#;
    let outcome = check(22, 2, &format!("{map}; echo $((two * 2))"));
    assert_reads(outcome, 3, "10062");
}

#[test]
fn a_number_that_most_runs_lack_is_no_answer() {
    let Outcome { code, err, .. } = check(17, 1, "[ $n -ge 6 ] && echo $((one * 2)); echo done");
    assert!(code == 1 && err.contains("no number in its output looks like"), "{err}");
}

/// 4 MB of debugging output.
const BLOCK: &str = "head -c 4000000 /dev/zero | tr '\\0' .; echo";

#[test]
fn an_answer_in_the_middle_of_vast_output_is_not_said_to_be_missing() {
    let Outcome { code, err, .. } = check(17, 1, &format!("{BLOCK}; echo Part 1: $one; {BLOCK}"));
    assert!(code == 1 && err.contains("prints so much"), "{err}");
}

#[test]
fn an_answer_that_is_lost_in_one_vast_output_is_not_held_against_the_program() {
    let block = format!("[ $(wc -c <\"$1\") -gt 99 ] || {{ {BLOCK}; }}");
    let Outcome { code, out, err } = check(17, 2, &format!("{block}; echo Part 2: $two; {block}"));
    assert!(code == 1 && err.contains("prints so much"), "{out}{err}");
}

#[test]
fn output_that_a_pipe_would_not_take_in_time_is_not_lost() {
    // Node.js drops it, on `process.exit(0)`.
    let text = "head -c 1000000 /dev/zero | tr '\\0' .; echo; [ -p /dev/stdout ] || echo $two";
    assert_reads(check(17, 2, text), 0, "1514285714288");
}

#[test]
fn an_answer_after_more_output_than_is_kept_on_the_disk_is_read() {
    let text =
        "[ $n -gt 1 ] || { head -c 70000000 /dev/zero | tr '\\0' .; sleep 0.1; echo; }; echo $two";
    assert_reads(check(17, 2, text), 0, "1514285714288");
}

#[test]
fn only_cargos_own_finished_line_is_taken_for_cargos() {
    let text = "echo Part 2: $two >&2; echo '    Finished in 3 ms' >&2";
    assert_reads(check(17, 2, text), 0, "Part 2: 1514285714288");
}

#[test]
fn what_is_printed_for_our_inputs_alone_is_shown() {
    let text =
        "echo Part 1: $one; [ $(wc -c <\"$1\") -gt 99 ] && echo Part 2: -1 || echo Part 2: $two";
    let Outcome { code, err, .. } = check(17, 2, text);
    assert!(code == 1 && err.contains("\n  | Part 2: -1\n"), "{err}");
    assert_says(&err, "On your own file it gives 1514285714288, which is right.");
}

#[test]
fn a_crash_may_have_taken_an_unflushed_part_1_with_it() {
    let crash = "[ $((one % 3)) != 0 ] || kill -SEGV $$; echo Part 1: $one";
    // With no part 2, the crash is a fault of part 1.
    for (text, expected) in [(format!("{crash}; echo Part 2: $two"), 1), (crash.into(), 3)] {
        let Outcome { code, out, err } = check(17, 1, &text);
        let report = out + &err;
        assert!(code == expected && !report.contains("gives no answer"), "{report}");
        assert_says(&report, "(SIGSEGV)");
        assert_says(&report, "Output that it had not flushed may have been lost.");
    }
}
