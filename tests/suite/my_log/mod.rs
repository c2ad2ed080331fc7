//! `--my-log`: a verdict on stated lines, and at most a lead on any other layout.

mod generator;
mod naming;
mod other;
mod stated_17;
mod stated_22;

use std::fs;

use crate::harness::{JETS, NOTES, Outcome, assert_says, run_with, table};
use crate::planted;

const DAY_17: &str = include_str!("../../../inputs/day17-full-size.txt");
const DAY_22: &str = include_str!("../../../inputs/day22-full-size.txt");

fn check(arguments: &str, input: &str, log: impl AsRef<[u8]>) -> Outcome {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, log).unwrap();
    run_with(arguments.split(' ').chain(["--my-log", file.path().to_str().unwrap()]), input)
}

/// Checks the exit code and some words of the report or the error, and returns that.
#[track_caller]
fn assert_reports(arguments: &str, input: &str, log: &str, code: i32, words: &str) -> String {
    let outcome = check(arguments, input, log);
    assert_eq!(outcome.out.is_empty(), code == 1, "{outcome:?}\n{log:.300}");
    let report = outcome.out + &outcome.err;
    assert_eq!(outcome.code, code, "{report}\n{log:.300}");
    assert_says(&report, words);
    report
}

/// Checks that the right log agrees, and that the wrong one is blamed where the two first differ.
#[track_caller]
fn assert_blames(arguments: &str, input: &str, right: &str, wrong: &str) -> String {
    assert_reports(arguments, input, right, 0, "Your log agrees");
    let words = format!("Your log goes wrong at line {}.\n", first_difference(right, wrong));
    let report = assert_reports(arguments, input, wrong, 3, &words);
    assert_eq!(check(arguments, input, wrong.replace('\n', "\r\n")).out, report);
    report
}

fn first_difference(right: &str, wrong: &str) -> usize {
    1 + right.lines().zip(wrong.lines()).position(|(right, wrong)| right != wrong).unwrap()
}

/// The lines that one rock prints, given its number, and the height before and after it.
type Layout<'a> = &'a dyn Fn(usize, i64, i64) -> String;

/// The log of 2022 rocks, dropped with these mistakes.
fn tower(jets: &str, mistakes: &str, layout: Layout<'_>) -> String {
    let log = planted::tower::build(jets, mistakes, 2022);
    let lines = (1..=2022).map(|rock| layout(rock, log[rock - 1].height, log[rock].height));
    lines.filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
}

#[test]
fn a_pass_says_what_it_covers() {
    let stated = "rock 1: height 1\nrock 2: height 4\nrock 3: height 6\n".to_owned();
    let bare = tower(JETS, "", &|_, _, after| after.to_string());
    for (day, input, log, words) in [
        ("day17", JETS, stated + &"n=4 h=9\n".repeat(1998), "3 of its 2001 lines"),
        ("day17", JETS, bare + "Part 2: 7\n", "2022 of its 2023 lines"),
        ("day22", NOTES, "10: row 1, column 11\nPart 2: 7\n".into(), "1 of its 2 lines"),
    ] {
        assert_says(&assert_reports(day, input, &log, 0, words), "check that with --my-answer");
    }
}

#[test]
fn each_log_in_the_table_of_stated_lines_gets_its_exit_code() {
    for row in table("stated.tsv") {
        let [log, input] =
            [0, 1].map(|field| fs::read_to_string(format!("tests/cases/{}", row[field])).unwrap());
        let outcome = check(&format!("day{}", row[2]), &input, log);
        assert!(row[3].contains(&outcome.code.to_string()), "{}: {outcome:?}", row[0]);
    }
}

#[test]
fn a_quoted_line_is_clipped_and_escaped() {
    let line = format!("rock 2: height \x1b[1m2\x1b[0m \x07\u{202e}{}\n", "x".repeat(999));
    let report =
        check("day17", JETS, [b"rock 1: height 1\n", line.as_bytes(), b"\xff"].concat()).out;
    assert_says(&report, "height 2 \\u{7}\\u{202e}xxx");
    assert!(report.lines().all(|line| line.len() < 130), "{report}");
}

#[test]
fn a_log_that_cannot_be_taken_in_says_why() {
    let wide = check("day17", JETS, b"\xff\xfe1\0\r\0\n\0").err;
    assert!(wide.contains("UTF-16") && wide.lines().count() == 1, "{wide}");
    assert_reports("day17", JETS, "", 1, "the log is empty");
    assert_reports("day22", NOTES, &"1\n".repeat(3_000_001), 1, "over 3 million lines");
    let runs = |count| "rock 1: height 1\nrock 3: height 6\n".repeat(count);
    assert_reports("day17", JETS, &runs(1000), 0, "2000 of its 2000 lines");
    assert_reports("day17", JETS, &runs(1001), 1, "started over too often");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn the_largest_logs_fit_in_a_gibibyte() {
    let each = |count, line: fn(usize) -> String| String::from_iter((1..=count).map(line)).into();
    let logs: [(u8, Vec<u8>, i32); 6] = [
        (17, "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n".repeat(2_000_000).into(), 1),
        (17, each(2_900_000, |rock| format!("rock {rock}: height 9\n")), 1),
        (17, each(3_000_000, |line| format!("{} 1\n", format!("{line:x}").replace('1', "z"))), 1),
        (17, [&[0xff; 21][..], b"\n"].concat().repeat(3_000_000), 1),
        (22, "1 11\n6 11\n6 4\n8 4\n8 8\n6 8\n".repeat(500_000).into(), 0),
        (22, "10: row 1, column 11\n".repeat(3_000_000).into(), 1),
    ];
    for (day, text, code) in logs {
        let log = tempfile::NamedTempFile::new().unwrap();
        fs::write(&log, text).unwrap();
        let script = format!(
            r#"ulimit -v 1048576 && exec "$0" {day} inputs/day{day}-example.txt --my-log "$1""#
        );
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &script, crate::harness::SOLVE]).arg(log.path()).output();
        let output = output.unwrap();
        assert_eq!(output.status.code(), Some(code), "{output:?}");
        assert!(!String::from_utf8_lossy(&output.stderr).contains("memory"), "{output:?}");
    }
}
