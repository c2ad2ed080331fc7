//! The README's examples, run in a shell.

use std::os::unix::fs::symlink;
use std::path::{self, Path};
use std::process::Command;

use crate::harness::SOLVE;

#[test]
fn every_console_example_prints_what_it_shows() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["inputs", "tests"] {
        symlink(path::absolute(name).unwrap(), folder.path().join(name)).unwrap();
    }
    let search = format!("{}:{}", Path::new(SOLVE).parent().unwrap().display(), env!("PATH"));

    let blocks = include_str!("../../README.md").split("```console\n").skip(1);
    let blocks = blocks.map(|block| block.split_once("```").unwrap().0);
    let examples: Vec<_> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (line, expected) = example.split_once('\n').unwrap();
        let line = line.replace("cargo run -q --release --", "solve");
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {line}")]).env("PATH", &search).current_dir(&folder);
        assert_eq!(String::from_utf8(shell.output().unwrap().stdout).unwrap(), expected, "{line}");
    }
}
