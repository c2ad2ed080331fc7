//! What both days say about runs, and every sentence on why a program cannot be checked.

use std::ffi::OsStr;
use std::fmt;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;

use anyhow::{Error, anyhow};

use super::answer::Reader;
use super::answer::output::{Answer, Output};
use super::process::End;
use super::process::failure::{Failure, Sign};
use super::refusal::trouble::{Hint, Trouble};
use super::task::Task;
use crate::check::{Verdict, quote};
use crate::describe::quantity;

pub(crate) const CANNOT_WRITE: &str = "a temporary file cannot be written";
pub(super) const NO_FOLDER: &str = "the working directory cannot be found";
pub(super) const NO_PORT: &str =
    "no local port can be opened, and one is needed to keep our test inputs off the network";
pub(super) const CANNOT_RESTORE: &str = "your program saved one of our test inputs over your file, and your own text cannot be put back";
pub(super) const TOO_MUCH: &str = "your program prints so much that its answer may be lost\n\
    hint: turn its debugging output off";
pub(super) const OVERWRITTEN: &str = "your program could not be checked: it opens `/dev/stdout` or \
    `/dev/stderr` by name, which during a check can spoil what it prints\n\
    hint: print the answer in the usual way, as `echo` or `console.log` does";
pub(crate) const OUT_OF_TIME: &str = "your program could not be checked: too many runs did not \
    end\nhint: if it is only slow, give each run longer with --timeout SECONDS";
pub(crate) const UNSTEADY: &str = "your program could not be checked: it gives different results \
    for the same input\nhint: look for threads, the order of a hash table, or a value never set";

const CANNOT: &str = "your program could not be checked";
const BRACES: &str =
    "add `{}` to the command (in PowerShell, `'{}'`): we put an input's path there, for it to read";
const NO_KEYS: &str = "it seems to wait for a key or to stop in a debugger, and nobody can answer \
    during a check: take that out";
pub(super) const NO_NETWORK: &str = "it tried to use the network, which we block on our test inputs so that no \
    answer to them is submitted: turn any submitting or downloading off, and install in your \
    project any tool that is fetched on each run";
pub(super) const TOO_SLOW: &str = "its other runs are slow too, so that need not be a fault: allow \
    more with --timeout SECONDS, before --my-program";
pub(super) const UNFLUSHED: &str = "the crash may lie in part 2, after part 1 was printed: flush the \
    output after part 1, as `fflush(stdout)` does, or leave part 2 out";
const NO_COPY: &str = "But this is your home folder, or has over 100 MiB or 10,000 files and folders, or cannot be copied.";
const TIED: &str = "look for what ties it to your own file, such as an assertion of its answer, or for what it lacks in our copy of your project. Or it may be a bug";

/// What qualifies a report.
pub(crate) struct Remarks {
    /// A line after the answer's, with a number near it.
    pub(super) later_line: Option<String>,
    /// A run that printed its answer, and then ended with an error.
    pub(super) bad_exit: Option<Failure>,
    /// Whether that run was in the copy, and the one in the real folder ended well.
    pub(super) is_only_in_copy: bool,
    pub(super) flukes: u32,
    pub(super) oddities: Vec<String>,
}

/// What the program gave for the user's own file, and a `sample` of the lines with its answers.
pub(crate) fn control(answer: &Answer, right: i64, sample: &str) -> String {
    let own_file = match answer {
        Ok(answer) if *answer == right => format!("gives {answer}, which is right."),
        Ok(answer) => format!("gives {answer}, which is wrong."),
        Err(failure) => briefly(failure),
    };
    format!("On your own file it {own_file}\nIts answers were read from lines such as: {sample}")
}

pub(crate) fn remarks(out: &mut impl Write, remarks: &Remarks, verdict: Verdict) -> io::Result<()> {
    if let Some(line) = &remarks.later_line {
        writeln!(out, "\nA later line has another number, which was not taken for the answer:")?;
        writeln!(
            out,
            "  | {line}\nIf that is your answer, print it after `Part 1:` or `Part 2:`, and check again."
        )?;
    }
    if let Some(failure @ Failure { end: End::Exited(status), .. }) = &remarks.bad_exit {
        let place = match failure.sign {
            Some(Sign::CutOff) => " on our test inputs, where we block the network",
            _ if remarks.is_only_in_copy => " in our copy of your project",
            _ => "",
        };
        let (exit, message) = (exit(*status) + place, message(failure));
        writeln!(
            out,
            "\nIts answers were judged, although after printing one it {exit}.{message}"
        )?;
    }
    if remarks.flukes > 0 {
        let runs = quantity(remarks.flukes, "run");
        writeln!(out, "\n{runs} failed, but not when repeated, so your program fails by chance.")?;
        writeln!(out, "Such runs are left out of this report.")?;
    }
    if verdict == Verdict::Differs && !remarks.oddities.is_empty() {
        writeln!(out, "\n{}", odd_file(&remarks.oddities))?;
    }
    Ok(())
}

/// Completes "It …", with the line of its output that says most.
pub(crate) fn briefly(failure: &Failure) -> String {
    let last = failure.lines.last().map(|line| format!("\n  | {line}"));
    let line = if failure.message.is_some() { message(failure) } else { last.unwrap_or_default() };
    format!("{failure}{line}")
}

/// Completes "It …", with the end of its output.
pub(crate) fn in_full(failure: &Failure) -> String {
    format!("{failure}{}", ending(failure))
}

/// For a program that fails on an input of ours, named by `case`, and not on the user's.
pub(crate) fn only_on_ours(case: &str, failure: &Failure) -> String {
    let hint = if failure.sign == Some(Sign::WaitsForUser) { NO_KEYS } else { TIED };
    format!("{CANNOT}: on {case} it {}\nhint: {hint}", in_full(failure))
}

/// For a failure that need not be a fault, with the `hint` that says why.
pub(super) fn no_fault(failure: &Failure, hint: &str) -> String {
    format!("{CANNOT}: on one input it {}\nhint: {hint}", in_full(failure))
}

pub(super) fn by_chance(failure: &Failure) -> String {
    format!(
        "{CANNOT}: it fails by chance, as a failed run went well when \
         repeated.\nSo this other failure cannot be trusted: it {}\n\
         hint: make it give the same result each time, and check again",
        in_full(failure)
    )
}

pub(super) fn writes_past_the_copy(changed: &[PathBuf]) -> String {
    format!(
        "{CANNOT}: {} changed in your real project, although the run was \
         made in our copy.\nOur test inputs could overwrite it, so none was tried there.\n\
         hint: turn that write off, or make it by a relative path and not into an installed package. \
         If something else changed the file, check again",
        files(changed)
    )
}

/// Warns of the real files that changed during the trials.
pub(super) fn changed(changed: &[PathBuf]) {
    if !changed.is_empty() {
        let _ = writeln!(
            io::stderr(),
            "warning: {} changed during the check.\n\
             What your program wrote there may be a result for one of our test inputs.",
            files(changed)
        );
    }
}

fn files(files: &[PathBuf]) -> String {
    const SHOWN: usize = 20;

    let name = |file: &PathBuf| format!("`{}`", quote::line(&file.to_string_lossy()));
    let more = (files.len() > SHOWN).then(|| format!("and {} more", files.len() - SHOWN));
    Vec::from_iter(files.iter().take(SHOWN).map(name).chain(more)).join(", ")
}

pub(super) fn two_answers(Reader { part, sample, .. }: &Reader, later: &str) -> String {
    format!(
        "{CANNOT}: either of these lines may hold its answer to part \
         {part}.\n  | {sample}\n  | {later}\nhint: make it print the answer alone after `Part {part}:`"
    )
}

pub(super) fn out_of_runs(most: u32) -> String {
    format!("{CANNOT} within {most} runs\nhint: try --my-log")
}

pub(super) fn refusal(trouble: &Trouble, hints: &[Hint], task: &Task, control: &Output) -> Error {
    let (part, mut lines) = (task.part(), vec![self::trouble(trouble, task)]);
    if control.holds(part) {
        // With no label, the right number may be only a note beside a wrong answer.
        let given = control.labelled(part).filter(|&given| Some(given) == control.right(part));
        lines.extend(
            given.map(|given| format!("On your own file it gives {given}, which is right.")),
        );
    } else if !control.process.has_failed() {
        lines.push(format!("On your own file it does not print the right answer to part {part}."));
    } else if !matches!(trouble, Trouble::NeverAnswers(_)) {
        lines.push(format!("On your own file it {}", briefly(&control.failure())));
    }
    let hints = hints.iter().filter_map(|&one| hint(one, task));
    lines.extend(hints.map(|hint| format!("hint: {hint}")));
    anyhow!(lines.join("\n"))
}

fn trouble(trouble: &Trouble, task: &Task) -> String {
    let result = |failure: &Option<Failure>| {
        failure.as_ref().map_or("printed less, or other numbers.".into(), in_full)
    };
    match trouble {
        Trouble::NeverAnswers(failure) => {
            format!("{CANNOT}: on your own file it {}", in_full(failure))
        }
        Trouble::NoCopy(written) if written.is_empty() => format!(
            "{CANNOT}: it did not read standard input, so it needs a copy of your project.\n{NO_COPY}"
        ),
        Trouble::NoCopy(written) => format!(
            "{CANNOT}: {} changed during its first run, so our test inputs need a copy of your \
             project.\n{NO_COPY}",
            files(written)
        ),
        Trouble::NotAgain { copied: Some(folder), failure } => format!(
            "{CANNOT}: it runs in your folder, but not in our copy of {}.\n\
             There, on the same input, it {}",
            quote::line(&folder.to_string_lossy()),
            result(failure)
        ),
        Trouble::NotAgain { copied: None, failure } => {
            format!("{CANNOT}: when it was run on your own file again, it {}", result(failure))
        }
        Trouble::SameAnswer(number) => {
            let is_example = task.puzzle.example_answers.contains(&(*number).into());
            format!(
                "{CANNOT}: it prints {number} for every input that it is given{}.\n\
                 Either it reads another file, or its answer does not depend on {}.",
                if is_example { ", which is the example's answer" } else { "" },
                task.puzzle.varied
            )
        }
        Trouble::WrongSize(number) => format!(
            "{CANNOT}: it gives {number} for part {}, which is nowhere near the size of an answer.",
            task.part()
        ),
        Trouble::Fails { failure, count, of } => format!(
            "{CANNOT}: it failed on {count} of our {of} test inputs.\nOn the first of them it {}",
            in_full(failure)
        ),
        Trouble::OnlyOwnFile(failure) => format!(
            "{CANNOT}: it prints the right number for your own file, but no answer to part {} was \
             found for our test inputs.\nFor one of them, {}",
            task.part(),
            match failure.lines.is_empty() {
                true => "it prints nothing.".into(),
                false => format!("its output ends:{}", ending(failure)),
            }
        ),
        Trouble::NoAnswerFound(failure) if failure.lines.is_empty() => {
            format!("{CANNOT}: it prints nothing.")
        }
        Trouble::NoAnswerFound(failure) => format!(
            "{CANNOT}: no number in its output looks like an answer to part {}. It ends:{}",
            task.part(),
            ending(failure)
        ),
    }
}

fn hint(hint: Hint, task: &Task) -> Option<String> {
    let words = match hint {
        Hint::Timeout => {
            "if it is only slow, allow more with --timeout SECONDS, before --my-program"
        }
        Hint::Endless => task.puzzle.if_endless[task.part() as usize]?,
        Hint::OtherPart => {
            &format!("it seems to print part {0}, which --part {0} can check", task.part().other())
        }
        Hint::MustEnd => "make it end once it has printed its answer",
        Hint::NothingPrinted => {
            "it printed no result: if it was still being built, build it first, and if it holds \
             its output back, flush that"
        }
        Hint::NoKeys => NO_KEYS,
        Hint::NoNetwork => NO_NETWORK,
        Hint::SmallerFolder => "turn that write off, or run the check in a small folder of its own",
        Hint::ReadNamedFile => BRACES,
        Hint::NameItsFile => &format!(
            "we swap test inputs into a copy of the FILE that you give `solve`, so it must open that \
             same file by a relative path: not by an absolute one, from a build folder or from an \
             installed package.\nOr else {BRACES}"
        ),
        Hint::BuildToo => {
            "a built program may have its input, or the path to it, compiled in: give a command \
             that builds it too, such as `cargo run`"
        }
        Hint::OwnPython => {
            "uv, Poetry, pipenv and Hatch make a new environment for the copy, which may lack a \
             package: name the environment's own `python` by its path"
        }
        Hint::OutsideCopy => {
            "it may need something that the copy lacks, such as `.git` or a Poetry environment. The \
             copy starts at the nearest folder with a `.git`, if that is small enough"
        }
        Hint::NeedNoCopy => &format!("to need no copy, it must write no file. Then {BRACES}"),
        Hint::Unfinished => "check that this part is finished, and prints its own result",
        Hint::TiedToOwnFile => TIED,
        Hint::SelfTest => "if that is a test of its own, such as of the example, turn it off",
        Hint::Oddities => &odd_file(&task.oddities),
        Hint::MendFirst => "make it run to its end on your own file first",
        Hint::Label => {
            &format!("make it print the answer in plain digits after `Part {}:`", task.part())
        }
    };
    Some(words.into())
}

fn odd_file(oddities: &[String]) -> String {
    let list = oddities.join("\n  ");
    format!("`solve` copes with this oddity in your file, but your program may not:\n  {list}")
}

pub(super) fn cannot_start(command: &OsStr, why: impl fmt::Display) -> Error {
    let (name, why) = (quote::line(&command.to_string_lossy()), quote::line(&why.to_string()));
    let hint = match Path::new(command).is_file() {
        true if name.contains('/') => "let it run with `chmod +x`, or put its interpreter first",
        true => "put `./` before its name, or its interpreter",
        false if name.contains(' ') => "leave the whole command unquoted",
        false if name.contains('=') => "to set a variable, put `env` before it",
        false if cfg!(windows) => "check its spelling, and name a script in full: `npm.cmd`",
        false => "check its spelling, and that it is on the PATH",
    };
    anyhow!("`{name}` cannot be started: {why}\nhint: {hint}")
}

/// Shows the number of a run on a terminal, or clears it.
pub(super) fn progress(run: Option<u32>) {
    if io::stderr().is_terminal() {
        let text = run.map(|run| format!("Running your program: run {run}")).unwrap_or_default();
        let _ = write!(io::stderr(), "\r{text:40}\r");
    }
}

fn ending(failure: &Failure) -> String {
    failure.lines.iter().map(|line| format!("\n  | {line}")).collect()
}

fn message(failure: &Failure) -> String {
    failure.message.map(|index| format!("\n  | {}", failure.lines[index])).unwrap_or_default()
}

fn exit(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("exited with code {code}"),
        None => format!("was ended by a {status}"),
    }
}

/// Completes "It …".
impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.end {
            End::Flooded => write!(f, "did not end, and was stopped after 1 GiB of output."),
            End::Stalled(time) => write!(f, "did not end, and was stopped after {time:.1?}."),
            End::Dismissed => write!(f, "was stopped before it printed an answer."),
            End::Exited(status) if status.success() => write!(f, "ended without an answer."),
            End::Exited(status) if self.may_have_lost_output() => write!(
                f,
                "crashed, and {}. Output that it had not flushed may have been lost.",
                exit(status)
            ),
            // An exit code alone shows no crash: a program may choose it.
            End::Exited(status) if self.message.is_some() => {
                write!(f, "crashed, and {}.", exit(status))
            }
            End::Exited(status) => write!(f, "{}.", exit(status)),
        }
    }
}
