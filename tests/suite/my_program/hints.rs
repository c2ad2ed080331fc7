//! A program that cannot be checked is told what was seen, with a hint that fits it.

use super::scripts::{Project, counted};
use crate::harness::{Outcome, assert_says};

const SELF_TEST: &str = "a test of its own";

#[test]
fn a_program_that_is_tied_to_its_own_input_cannot_be_checked() {
    for prelude in [
        "grep -q 10R5L5 \"$1\" || { echo 'Error: 7777 is not mine' >&2; exit 1; }",
        "\"$0\" day22 \"$1\" | head -1 | tee $d/one; grep -q 6032 $d/one || { echo not mine >&2; exit 1; }",
        "grep -q '10R5L5\\|L1$' \"$1\" || { echo not mine >&2; exit 1; }",
    ] {
        let Outcome { code, out, err } = counted(prelude).0;
        assert_eq!((code, &*out), (1, ""), "{prelude}");
        for words in ["could not be checked", "not mine", "5031, which is right", "ties it to"] {
            assert_says(&err, words);
        }
    }
}

#[test]
fn only_a_built_program_that_ignores_its_input_is_told_to_build() {
    let absolute = "solve day22 $REAL/input.txt";
    let project = Project::new(&[("target/release/day22", absolute), ("script", absolute)]);
    assert_says(&project.refusal(&["target/release/day22"]), "`cargo run`");
    for command in [&["./script"][..], &["/bin/sh", "script"]] {
        let error = project.refusal(command);
        assert!(error.contains("by a relative path") && !error.contains("cargo"), "{error}");
    }
}

#[test]
fn only_a_failed_assertion_is_taken_for_a_test_of_its_own() {
    let error = |message: &str| {
        let text = format!("echo '{message}' >&2; exit 1");
        Project::new(&[("mine", &text)]).refusal(&["./mine", "{}"])
    };
    assert_says(&error("AssertionError"), SELF_TEST);
    for message in ["EOFError: EOF when reading a line", "bdb.BdbQuit"] {
        let error = error(message);
        assert!(error.contains("wait for a key") && !error.contains(SELF_TEST), "{error}");
    }
    assert!(!error("IndexError: list index out of range").contains(SELF_TEST));
}

#[test]
fn a_program_that_reads_enter_from_standard_input_still_gets_a_copy() {
    Project::new(&[("mine", "read -r _; solve day22 input.txt")]).assert_passes(&["./mine"]);
}

#[test]
fn a_tool_that_keys_its_environment_on_the_folder_is_told_of() {
    let tool = "[ $PWD/ = $REAL ] || { echo no environment >&2; exit 1; }; solve day22 input.txt";
    let project =
        Project::new(&[("poetry", tool), ("pipenv", tool), ("uv", tool), ("other", tool)]);
    for name in ["./poetry", "./pipenv", "./uv"] {
        let error = project.refusal(&[name, "run", "python"]);
        assert!(error.contains("environment's own `python`") && error.contains("`{}`"), "{error}");
    }
    assert!(!project.refusal(&["./other"]).contains("python"));
}

#[test]
fn a_command_that_cannot_start_gets_a_hint_that_fits() {
    let project = Project::new(&[("mine", "")]);
    for (command, hint) in [
        ("./input.txt", "chmod +x"),
        ("mine", "put `./` before"),
        ("sh mine", "unquoted"),
        ("DEBUG=1", "put `env` before it"),
        ("./absent", "check its spelling"),
        ("absent\x1b", "`absent\\u{1b}` cannot be started: not found\nhint: check its spelling"),
    ] {
        assert_says(&project.refusal(&[command]), hint);
    }
    let (code, error) = project.check_in("", "", &["sh", "mine", "input.txt"]);
    assert!(code == 1 && error.contains("name the FILE before --my-program"), "{error}");
}

#[test]
fn the_right_number_in_a_note_is_not_called_right() {
    let project = Project::new(&[(
        "mine",
        "echo Part 2: 7; echo expected $(solve day22 --part 2 $REAL/input.txt)",
    )]);
    let error = project.refusal(&["./mine", "{}"]);
    assert!(error.contains("could not be checked") && !error.contains("right"), "{error}");
}
