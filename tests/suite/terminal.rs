//! What changes on a terminal.

use std::fs::File;
use std::io::Read;
use std::process::Command;

use nix::pty::openpty;

use crate::harness::{NOTES, SOLVE, assert_says, output};

fn drawn_on_a_terminal(term: &str, no_color: &str) -> String {
    let terminal = openpty(None, None).unwrap();
    let mut child = Command::new(SOLVE)
        .args(["day22", "--draw", "inputs/day22-example.txt"])
        .envs([("TERM", term), ("NO_COLOR", no_color)])
        .stdout(terminal.slave)
        .spawn()
        .unwrap();
    // A terminal has no clean end of file, so the rows are counted.
    let (mut screen, mut text) = (File::from(terminal.master), String::new());
    while text.matches('\n').count() < 12 {
        let mut byte = [0];
        screen.read_exact(&mut byte).unwrap();
        text.push(byte[0].into());
    }
    assert!(child.wait().unwrap().success());
    text.replace('\r', "")
}

#[test]
fn colour_picks_out_the_trail_and_its_end_unless_declined() {
    let (plain, coloured) = (output("day22 --draw", NOTES), drawn_on_a_terminal("xterm", ""));
    let (trail, end, reset) = ("\x1b[1;36m", "\x1b[1;7;31m", "\x1b[0m");
    assert_eq!(coloured.matches(trail).count(), plain.matches(['>', 'v', '<', '^']).count() - 1);
    let with_end = coloured.replace(trail, "").replace(reset, "").replace(end, "*");
    assert_eq!(with_end, plain.replace("v...>#", "v...*>#"));
    assert_eq!(drawn_on_a_terminal("xterm", "1"), plain);
    assert_eq!(drawn_on_a_terminal("dumb", ""), plain);
}

#[test]
fn no_file_is_a_usage_error_and_not_a_wait() {
    let terminal = openpty(None, None).unwrap();
    let run = Command::new(SOLVE).arg("day17").stdin(terminal.slave).output().unwrap();
    assert_eq!(run.status.code(), Some(2));
    assert_says(&String::from_utf8(run.stderr).unwrap(), "name a FILE");
}
