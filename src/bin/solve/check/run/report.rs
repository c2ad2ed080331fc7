//! What both days say about runs, and why a program cannot be checked.

use std::ffi::OsStr;
use std::fmt;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use anyhow::{Error, anyhow};
use solve::Warning;

use super::output::{Answer, Failure, Output};
use super::process::End;
use crate::check::quote;
use crate::describe::quantity;
use crate::request::Part;

pub(super) const NO_FILE: &str = "a temporary file cannot be written";
pub(super) const NO_COPY: &str = "your program seems to read its own file, but this folder cannot \
    be copied for it, or has over 10,000 files or 100 MiB\n\
    hint: make it read a file named by an argument `{}` (in PowerShell, `'{}'`)";
pub(super) const TOO_MUCH: &str =
    "your program prints so much that its answer may be lost: turn its debugging output off";
pub(crate) const OUT_OF_TIME: &str = "your program could not be checked: too many runs did not end";
pub(crate) const UNSTEADY: &str = "your program gives different results for the same input";
pub(crate) const TIED: &str =
    "hint: look for what ties it to your own file or folder, such as an assertion of its answer";

const SELF_TEST: &str =
    "hint: if it stops at a test of its own, such as the example, turn that off";

/// Why no answers could be read.
pub(super) enum Trouble {
    /// It prints this whatever it is given.
    Ignores(i64),
    /// On every experiment, or on most.
    Fails(Failure, bool),
    CannotTell(Failure),
}

pub(super) fn trouble(
    trouble: Trouble,
    part: Part,
    own: &Output,
    is_named: bool,
    repairs: &[String],
) -> Error {
    let how = match is_named {
        true => "hint: make it read the file that is named in place of `{}`",
        false => {
            "hint: name the FILE that it reads, under the working directory, or make it read \
            a file named by an argument `{}` (in PowerShell, `'{}'`)"
        }
    };
    let error = match trouble {
        Trouble::Ignores(number) => format!(
            "your program prints {number} whatever the input, so it seems to ignore the \
             experiment and read its own file\n{how}"
        ),
        Trouble::Fails(failure, is_all) => {
            let hint = match own.run.end {
                End::Stalled(_) if own.large().next().is_some() => {
                    "hint: try --part 1, if it prints that"
                }
                End::Stalled(_) => "hint: if it was still being built, build it first",
                _ if !own.run.has_failed() => TIED,
                _ if !repairs.is_empty() => &repaired(repairs),
                _ if is_named || own.run.has_read_input => SELF_TEST,
                _ => {
                    &format!("{SELF_TEST}\n{}", how.replace("hint:", "hint: if it found no input,"))
                }
            };
            let which = if is_all { "every experiment" } else { "most experiments" };
            format!("{}\n{hint}", cannot_check(which, &failure))
        }
        Trouble::CannotTell(failure) => format!(
            "the answer to part {part} cannot be told in your program's output{}\n\
             hint: make it print the answer after `Part {part}:`",
            failure.ending
        ),
    };
    with_control(&error, part, own)
}

pub(crate) fn cannot_check(case: &str, failure: &Failure) -> String {
    format!("your program could not be checked: on {case} it {failure}{}", failure.ending)
}

/// Adds what can be said of the control before it is known where an answer stands.
pub(super) fn with_control(error: &str, part: Part, own: &Output) -> Error {
    let control = match own.right(part).filter(|_| own.holds(part)) {
        Some(right) => format!("On your own file its output has {right}, which is right."),
        None if own.run.has_failed() => control(&Err(own.failure()), false, ""),
        None => format!("On your own file it does not print the right answer to part {part}."),
    };
    anyhow!("{error}\n{control}")
}

/// What the program gave for the user's own file. It never tells the right answer.
pub(crate) fn control(answer: &Answer, is_right: bool, sample: &str) -> String {
    let verdict = if is_right { "right" } else { "wrong" };
    match answer {
        Ok(answer) => format!(
            "On your own file it gives {answer}, which is {verdict}.\n\
             Answers were read from lines such as: {sample}"
        ),
        Err(failure) => format!("On your own file it {failure}{}", failure.message),
    }
}

/// What qualifies any report: runs that failed only once and, beside a fault, what we put right.
pub(crate) fn caveats(
    out: &mut impl Write,
    flukes: u32,
    repairs: &[String],
    is_fault: bool,
) -> io::Result<()> {
    if flukes > 0 {
        writeln!(out, "\n{} failed, but passed when repeated.", quantity(flukes, "run"))?;
    }
    if is_fault && !repairs.is_empty() { writeln!(out, "\n{}", repaired(repairs)) } else { Ok(()) }
}

/// What a parser read past in a text: its `warnings`, the flaws that any file may have, and `more`.
pub(crate) fn repairs(text: &str, warnings: &[Warning], more: &[(bool, &str)]) -> Vec<String> {
    let flaws = [
        (text.starts_with('\u{feff}'), "it starts with a byte order mark"),
        (text.starts_with(['\n', '\r']), "it starts with a blank line"),
        (text.ends_with("\n\n"), "it ends in a blank line"),
        (text.contains('\r'), "its lines end in CRLF"),
    ];
    let flaws = flaws.iter().chain(more).filter(|flaw| flaw.0).map(|flaw| flaw.1.into());
    warnings.iter().map(Warning::to_string).chain(flaws).collect()
}

fn repaired(repairs: &[String]) -> String {
    let list = repairs.join("\n  ");
    format!("`solve` put this right to read your file, and your program may not:\n  {list}")
}

pub(super) fn cannot_start(command: &OsStr, error: &io::Error) -> Error {
    let (name, path) = (quote::line(&command.to_string_lossy()), Path::new(command));
    let hint = match error.kind() {
        ErrorKind::PermissionDenied => "let it run with `chmod +x`, or put its interpreter first",
        ErrorKind::NotFound if !path.is_file() && name.contains(' ') => "give its words unquoted",
        ErrorKind::NotFound if !path.is_file() => "check its spelling, and that it is on the PATH",
        ErrorKind::NotFound if name.contains('/') => "check the interpreter on its first line",
        _ => "put `./` before its name, or its interpreter",
    };
    anyhow!("`{name}` cannot be started: {error}\nhint: {hint}")
}

/// Shows the number of a run on a terminal, or clears it.
pub(super) fn progress(run: Option<u32>) {
    if io::stderr().is_terminal() {
        let text = run.map(|run| format!("Running your program: run {run}")).unwrap_or_default();
        let _ = write!(io::stderr(), "\r{text:40}\r");
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.end {
            End::Flooded => write!(f, "did not end, and was stopped after 1 GiB of output."),
            End::Stalled(time) => write!(f, "did not end, and was stopped after {time:.1?}."),
            End::Exited(status) if status.success() => write!(f, "ended without an answer."),
            End::Exited(status) => write!(f, "crashed ({status})."),
        }
    }
}
