//! Ending a program together with all that it started, even if `solve` itself is interrupted.
//!
//! The standard library can neither signal a process group nor catch Ctrl-C. So on Unix a small
//! shell leads the group in which the program runs, and waits for a pipe from us to close.

use std::path::Path;
use std::process::{Child, Command, Stdio};

/// A program that reads the terminal stops its whole group, which must not stop the shell.
const SCRIPT: &str = r#"trap "" TTIN TTOU; read line; rm -f -- "$1"; kill -KILL 0"#;

/// When dropped, it removes the experiment's file and ends every process that it took in.
pub(super) struct Guard(Option<Child>);

impl Guard {
    pub(super) fn new(file: Option<&Path>) -> Self {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT, "solve"]).args(file);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Self(join_group(&mut shell, 0).and_then(|shell| shell.spawn().ok()))
    }

    pub(super) fn take_in(&self, command: &mut Command) {
        if let Some(shell) = &self.0 {
            join_group(command, shell.id());
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes the pipe.
        let _ = self.0.as_mut().map(Child::wait);
    }
}

/// Group 0 is a new one.
#[cfg(unix)]
fn join_group(command: &mut Command, group: u32) -> Option<&mut Command> {
    Some(std::os::unix::process::CommandExt::process_group(command, group as i32))
}

#[cfg(not(unix))]
fn join_group(_: &mut Command, _: u32) -> Option<&mut Command> {
    None
}
