//! The solutions with planted mistakes, in `tests/faulty_day17` and `tests/faulty_day22`, and the
//! names that a report must give to those of day 17.

#[expect(dead_code, reason = "only the program looks for a cycle")]
#[path = "../faulty_day17/tower.rs"]
pub mod tower;

use std::env::consts::EXE_SUFFIX;
use std::process::Command;
use std::sync::LazyLock;

use crate::harness::Outcome;

pub static FAULTY_DAY22: LazyLock<String> = LazyLock::new(|| built("faulty_day22"));
pub static FAULTY_DAY17: LazyLock<String> = LazyLock::new(|| built("faulty_day17"));

/// The program's path. Cargo only lints it, as a test target with no tests.
fn built(name: &str) -> String {
    let program = format!("{}/{name}{EXE_SUFFIX}", env!("CARGO_TARGET_TMPDIR"));
    let source = format!("tests/{name}/main.rs");
    let arguments = ["--edition=2024", "-Copt-level=2", &source, "-o", &program];
    assert!(Command::new("rustc").args(arguments).status().unwrap().success());
    program
}

/// Each name in the table, and the ways to plant that mistake.
pub const TABLE: [(&str, &[&str]); 13] = [
    ("column tops", &["tops"]),
    ("raised floor", &["floor", "keep=20"]),
    ("erased rock", &["erase"]),
    ("newline", &["newline=-1", "newline=0", "newline=1"]),
    ("lost jet", &["last-jet", "first-jet"]),
    ("fall test", &["fall"]),
    ("push test", &["push"]),
    ("last rock", &["last"]),
    ("start height", &["gap=2", "gap=4", "first-gap=2", "later-gap=4", "spare", "ever-higher"]),
    ("width", &["left=-1", "left=1", "right=6", "right=8"]),
    ("missing shape", &["four"]),
    ("rock count", &["more", "fewer"]),
    ("top row", &["top-row"]),
];

/// The mistakes that a report names, in order.
pub fn names(report: &str) -> Vec<&str> {
    let all =
        TABLE.map(|row| row.0).into_iter().chain(["first repeat", "remainder", "fixed cycle"]);
    let starts = report.lines().filter_map(|line| Some(line.split_once(": ")?.0));
    let mut names = Vec::from_iter(starts.filter(|start| all.clone().any(|name| name == *start)));
    names.sort_unstable();
    names
}

pub fn heights(jets: &str, options: &str, rocks: usize) -> Vec<i64> {
    tower::build(jets, options, rocks)[1..].iter().map(|after| after.height).collect()
}

#[track_caller]
pub fn assert_names(Outcome { code, out, err }: Outcome, expected: &[&str]) -> String {
    assert_eq!((code, &names(&out)[..]), (3, expected), "{out}{err}");
    out
}
