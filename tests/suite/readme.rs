//! The examples of the README and of the checks' page, run in a shell.

use std::os::unix::fs::symlink;
use std::path;
use std::process::Command;

use crate::harness::path_with_solve;

const CHECKS_PAGE: &str = include_str!("../../src/bin/solve/check/README.md");

#[test]
fn the_readmes_examples_print_what_they_show() {
    assert_prints_what_it_shows(include_str!("../../README.md"));
}

#[test]
fn the_examples_on_the_checks_page_print_what_they_show() {
    assert_prints_what_it_shows(CHECKS_PAGE);
}

fn assert_prints_what_it_shows(page: &str) {
    let folder = tempfile::tempdir().unwrap();
    for name in ["inputs", "tests"] {
        symlink(path::absolute(name).unwrap(), folder.path().join(name)).unwrap();
    }

    let blocks = page.split("```console\n").skip(1);
    let blocks = blocks.map(|block| block.split_once("```").unwrap().0);
    let examples: Vec<_> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (line, expected) = example.split_once('\n').unwrap();
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("exec 2>&1; {line}")])
            .env("PATH", path_with_solve())
            .current_dir(&folder);
        assert_eq!(String::from_utf8(shell.output().unwrap().stdout).unwrap(), expected, "{line}");
    }
}
