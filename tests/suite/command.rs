//! Arguments, streams and exit codes.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use crate::harness::{JETS, NOTES, SOLVE, assert_says, failure, output};

#[test]
fn the_examples_give_the_published_answers() {
    assert_eq!(
        output("day17 inputs/day17-example.txt", ""),
        "Part 1: 3068\nPart 2: 1514285714288\n"
    );
    assert_eq!(output("day22 inputs/day22-example.txt", ""), "Part 1: 6032\nPart 2: 5031\n");
}

#[test]
fn one_part_is_a_bare_number() {
    assert_eq!(output("day17 --part 1", JETS), "3068\n");
    assert_eq!(output("day17 - --part 2", JETS), "1514285714288\n");
    assert_eq!(output("day22 --part 1 -", NOTES), "6032\n");
    assert_eq!(output("day22 --part 2", NOTES), "5031\n");
}

#[test]
fn the_days_and_the_part_have_short_names() {
    assert_eq!(output("17 -p 1", JETS), "3068\n");
    assert_eq!(output("22 -p 2", NOTES), "5031\n");
}

#[test]
fn rocks_takes_any_64_bit_count_in_three_spellings() {
    for (rocks, height) in [("0", "0"), ("10", "17"), ("2_022", "3068"), ("1e12", "1514285714288")]
    {
        assert_eq!(output(&format!("day17 --rocks {rocks}"), JETS), format!("{height}\n"));
    }
    // Every five rocks add 13 rows, and the count is a multiple of five.
    let height = u128::from(u64::MAX) / 5 * 13;
    assert_eq!(output("day17 --rocks 18446744073709551615", ">"), format!("{height}\n"));
}

#[test]
fn wrong_arguments_are_usage_errors() {
    for (arguments, message) in [
        ("", "Usage: solve"),
        ("day18", "unrecognized subcommand"),
        ("day17 --part 3", "possible values: 1, 2"),
        ("day17 --part 1 --rocks 5", "cannot be used with"),
        ("day17 --rocks -1", "whole number"),
        ("day17 --rocks 1.5e3", "whole number"),
        ("day17 --rocks 1e", "whole number"),
        ("day17 --rocks 2e19", "whole number"),
        ("day17 --rocks 18446744073709551616", "whole number"),
        ("day17 --trace --draw", "cannot be used with"),
        ("day17 --trace --part 2", "--rocks"),
        ("day17 --trace --rocks 10000001", "--rocks"),
        ("day17 --rows 5", "--rows goes with --draw or --svg"),
        ("day17 --rows 5 --trace", "--rows goes with --draw or --svg"),
        ("day17 --my-answer 1", "needs --part or --rocks"),
        ("day22 --my-answer 1", "needs --part"),
        ("day22 --part 1 --my-answer 18446744073709551616", "whole number"),
        ("day22 --my-program x --part 1", "needs --part, before it"),
        ("day22 --part 1 --my-program", "a value is required"),
        ("day22 --part 1 --stop-after 1 --my-program x", "cannot be used with"),
        ("day22 --part 1 --my-log x --my-program x", "cannot be used with"),
        ("day17 --part 1 --my-answer 1 --draw", "cannot be used with"),
        ("day17 --my-log -", "cannot both come from standard input"),
        ("day17 --rocks 5 --my-program x", "needs --part, before it"),
        ("day17 --part 1 --timeout 5", "goes with --my-program"),
        ("day17 --part 1 --timeout 0 --my-program x", "seconds above 0"),
        ("day17 --part 1 --timeout NaN --my-program x", "seconds above 0"),
        ("day17 --part 1 --timeout 1e30 --my-program x", "seconds above 0"),
        ("day17 --part 1 --my-answer 3068.5", "whole number"),
        ("day17 --part 1 --my-answer 1,51", "whole number"),
        ("day17 --draw --rows 10001", "from 1 to 10000"),
        ("day17 --stop-after 1", "unexpected argument"),
        ("day22 --rocks 1", "unexpected argument"),
        ("day22 --svg --explain", "cannot be used with"),
    ] {
        assert_says(&failure(2, arguments, JETS), message);
    }
}

#[test]
fn help_has_examples_and_the_version_is_the_packages() {
    assert_says(&output("--help", ""), "Examples:\n  solve day17 input.txt");
    assert_says(&output("day17 --help", ""), "Examples:\n  solve day17");
    assert_says(&output("day22 --help", ""), "Examples:\n  solve day22");
    for command in ["", "day17", "day22"] {
        let help = output(&format!("{command} --help"), "");
        assert!(help.lines().all(|line| line.len() <= 80), "{help}");
        assert_says(&help, "Checks:\n");
    }
    assert_eq!(output("--version", ""), format!("solve {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    assert_says(&failure(1, "day17 absent.txt", ""), "error: absent.txt: cannot be read");
    assert_says(&failure(1, "day17 a\x1bb", ""), "error: a\u{fffd}b: cannot be read");
    assert_says(&failure(1, "day22 inputs", ""), "error: inputs: cannot be read");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in [&["day17"][..], &["day17", "--trace", "--rocks", "1e7"]] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(SOLVE);
        let run = command
            .args(arguments)
            .arg("inputs/day17-example.txt")
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!((run.status.code(), run.stderr), (Some(0), vec![]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let run = Command::new(SOLVE)
        .args(["day22", "inputs/day22-example.txt"])
        .stdout(full)
        .output()
        .unwrap();
    assert_eq!(run.status.code(), Some(1));
    assert_says(&String::from_utf8(run.stderr).unwrap(), "cannot write to standard output");
}

#[test]
fn an_endless_stream_is_refused() {
    let mut command = Command::new(SOLVE);
    let mut child =
        command.arg("day17").stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while child.stdin.as_mut().unwrap().write_all(&[b'<'; 1 << 16]).is_ok() {}
    let run = child.wait_with_output().unwrap();
    assert_eq!(run.status.code(), Some(1));
    assert_says(&String::from_utf8(run.stderr).unwrap(), "over the limit of 64 MiB");
}

#[test]
fn the_limit_is_exact_and_binds_the_library_too() {
    let mut jets = "<".repeat(64 << 20);
    assert_eq!(output("day17 --part 1", &jets), "4448\n");
    jets.push('<');
    assert_says(&solve::day17::answers(&jets).unwrap_err().to_string(), "64 MiB");
}
