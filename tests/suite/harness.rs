//! Running the real binary.

use std::path::Path;
use std::{env, fs};

pub const SOLVE: &str = env!("CARGO_BIN_EXE_solve");
pub const JETS: &str = include_str!("../../inputs/day17-example.txt");
pub const NOTES: &str = include_str!("../../inputs/day22-example.txt");

/// A `PATH` on which a script finds `solve`, whatever spaces its own path has.
#[cfg(unix)]
pub fn path_with_solve() -> String {
    let folder = Path::new(SOLVE).parent().unwrap();
    format!("{}:{}", folder.display(), env::var("PATH").unwrap())
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// Runs `solve` with these space-separated arguments, and `input` piped in.
pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    run_with(arguments.split_whitespace(), input)
}

pub fn run_with<'a>(
    arguments: impl IntoIterator<Item = &'a str>,
    input: impl AsRef<[u8]>,
) -> Outcome {
    run_in(Path::new("."), &env::temp_dir(), arguments, input.as_ref())
}

/// The same in a new folder that holds the examples, as a check of a program copies its folder.
pub fn run_apart<'a>(
    arguments: impl IntoIterator<Item = &'a str>,
    input: impl AsRef<[u8]>,
) -> Outcome {
    let [folder, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    for (name, text) in [("jets.txt", JETS), ("notes.txt", NOTES)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    run_in(folder.path(), temporary.path(), arguments, input.as_ref())
}

fn run_in<'a>(
    folder: &Path,
    temporary: &Path,
    arguments: impl IntoIterator<Item = &'a str>,
    input: &[u8],
) -> Outcome {
    let mut command = assert_cmd::Command::new(SOLVE);
    command.env("TMPDIR", temporary);
    let output = command.args(arguments).current_dir(folder).write_stdin(input).output();
    let output = output.unwrap();
    Outcome {
        code: output.status.code().expect("killed by a signal"),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The output of a run that must be clean.
#[track_caller]
pub fn output(arguments: &str, input: &str) -> String {
    let Outcome { code, out, err } = run(arguments, input);
    assert_eq!((code, &*err), (0, ""), "solve {arguments}");
    out
}

/// The message of a run that must fail with `code` and print nothing else.
#[track_caller]
pub fn failure(code: i32, arguments: &str, input: impl AsRef<[u8]>) -> String {
    let outcome = run(arguments, input);
    assert_eq!((outcome.code, &*outcome.out), (code, ""), "solve {arguments}: {}", outcome.err);
    outcome.err
}

#[track_caller]
pub fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// The rows of a table under `tests/cases`, without its header.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(format!("tests/cases/{name}")).unwrap();
    let rows = text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect());
    let rows: Vec<_> = rows.collect();
    assert!(!rows.is_empty());
    rows
}
