//! Judging why a program cannot be checked, and which hints fit what was seen.

pub(super) mod trouble;

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Error, anyhow};

use self::trouble::{Hint, Trouble};
use super::answer::Reader;
use super::answer::output::Output;
use super::copy::has_built_name;
use super::process::End;
use super::process::failure::{Failure, Sign};
use super::process::launch::Launcher;
use super::program::Program;
use super::report;
use crate::request::Part;

/// These tools keep one environment for each project folder, so they have none for the copy.
const KEYED_ON_FOLDER: [&str; 3] = ["poetry", "pipenv", "hatch"];

/// The error for a trouble, with the hints that fit it.
pub(super) fn refuse(trouble: Trouble, program: &Program, control: &Output) -> Error {
    let process = &control.process;
    let may_be_lost =
        process.is_clipped && !process.has_failed() && !control.holds(program.task.part());
    if may_be_lost && !matches!(trouble, Trouble::WritesAndNoCopy(_)) {
        return anyhow!(report::TOO_MUCH);
    }
    report::refusal(&trouble, &hints(&trouble, program, control), &program.task, control)
}

/// Why no slot of its outputs holds an answer.
pub(super) fn why_unread(program: &Program) -> Trouble {
    let outputs = &program.outputs;
    let (part, control, trials) = (program.task.part(), &outputs[0], &outputs[1..]);
    let puzzle = program.task.puzzle;
    let failed = Vec::from_iter(trials.iter().filter(|trial| trial.process.has_failed()));
    let answered = trials.iter().filter(|trial| trial.holds(Part::One) || trial.holds(Part::Two));
    let follows_input = answered.count() > 1;
    // Beside crashes, a constant is more likely the example's answer, unless it is the right one.
    let constant = Reader::constant(part, outputs, puzzle)
        .map(|(value, _)| value)
        .filter(|&value| failed.is_empty() || Some(value) == control.right(part));

    if let Some(value) = constant.filter(|_| !follows_input) {
        Trouble::SameAnswer(value)
    } else if 2 * failed.len() > trials.len() {
        Trouble::Fails { failure: failed[0].failure(), count: failed.len(), of: trials.len() }
    } else if let Some(value) =
        control.labelled(part).filter(|&value| !puzzle.has_size(part, value))
    {
        Trouble::WrongSize(value)
    } else if let Some(trial) = trials.iter().find(|trial| !trial.holds(part))
        && control.holds(part)
    {
        Trouble::OnlyOwnFile(trial.failure())
    } else {
        Trouble::NoAnswerFound(control.failure())
    }
}

/// For a `repeat` of the user's own file that did worse than the control.
pub(super) fn not_again(program: &Program, repeat: &Output) -> Trouble {
    let copied = program.launcher.copy.as_ref().map(|copy| PathBuf::from(copy.root()));
    let failure = repeat.process.has_failed().then(|| repeat.failure());
    Trouble::NotAgain { copied, failure }
}

fn hints(trouble: &Trouble, program: &Program, control: &Output) -> Vec<Hint> {
    let (launcher, part) = (&program.launcher, program.task.part());
    match trouble {
        Trouble::NeverAnswers(failure) => if_never_answering(program, control, failure),
        Trouble::NoCopy => vec![Hint::ReadNamedFile],
        Trouble::WritesAndNoCopy(_) => vec![Hint::SmallerFolder],
        Trouble::NotAgain { failure, .. } => if_not_again(launcher, failure.as_ref()),
        Trouble::SameAnswer(_) if is_built_program(launcher) => vec![Hint::BuildToo],
        Trouble::SameAnswer(_) => vec![how_to_give_input(launcher)],
        Trouble::Fails { failure, .. } | Trouble::OnlyOwnFile(failure) => {
            vec![if_failing(program, control, failure)]
        }
        Trouble::NoAnswerFound(Failure { sign: Some(Sign::WaitsForUser), .. }) => {
            vec![Hint::NoKeys]
        }
        Trouble::WrongSize(_) => vec![Hint::Unfinished],
        Trouble::NoAnswerFound(_) if control.holds(part.other()) => {
            vec![Hint::Label, Hint::OtherPart]
        }
        Trouble::NoAnswerFound(_) => vec![Hint::Label],
    }
}

fn if_never_answering(program: &Program, control: &Output, failure: &Failure) -> Vec<Hint> {
    let part = program.task.part();
    if failure.sign == Some(Sign::WaitsForUser) {
        return vec![Hint::NoKeys, Hint::Timeout];
    } else if control.holds(part) {
        return vec![Hint::MustEnd, Hint::Timeout];
    }
    let mut hints = vec![Hint::Timeout, Hint::Endless];
    if part == Part::Two && program.has_part_1(control) {
        hints.push(Hint::OtherPart);
    } else if control.process.streams[0].is_empty() {
        hints.push(Hint::NothingPrinted);
    }
    hints
}

fn if_not_again(launcher: &Launcher, failure: Option<&Failure>) -> Vec<Hint> {
    let is_keyed = |word: &OsString| {
        let mut names = word.to_str().unwrap_or_default().split(['/', '\\', ' ', '.']);
        names.any(|name| KEYED_ON_FOLDER.contains(&name))
    };
    match failure {
        Some(Failure { end: End::Stalled(_), .. }) => vec![Hint::Timeout],
        _ if launcher.copy.is_none() => Vec::new(),
        _ if launcher.command.iter().any(is_keyed) => vec![Hint::OwnPython, Hint::NeedNoCopy],
        _ => vec![Hint::OutsideCopy, Hint::NeedNoCopy],
    }
}

fn if_failing(program: &Program, control: &Output, failure: &Failure) -> Hint {
    match (failure.sign, failure.end) {
        (Some(Sign::WaitsForUser), _) => Hint::NoKeys,
        (Some(Sign::CutOff), _) => Hint::NoNetwork,
        (_, End::Stalled(_)) => Hint::Timeout,
        _ if !control.process.has_failed() => Hint::TiedToOwnFile,
        _ if !program.task.oddities.is_empty() => Hint::Oddities,
        (Some(Sign::Assertion), _) => Hint::SelfTest,
        _ if program.is_given_input(control) || program.launcher.copy.is_some() => Hint::MendFirst,
        _ => how_to_give_input(&program.launcher),
    }
}

fn how_to_give_input(launcher: &Launcher) -> Hint {
    if launcher.names_file() { Hint::ReadNamedFile } else { Hint::NameItsFile }
}

/// `target/release/day22` and `./day22` are built programs. `.venv/bin/python day22.py` is none, as
/// it has a script to run.
fn is_built_program(launcher: &Launcher) -> bool {
    let program = Path::new(&launcher.command[0]);
    let is_script = |word: &OsString| {
        Path::new(word).is_file() && launcher.file.as_deref() != Some(word.as_ref())
    };
    let mut start = Vec::new();
    let is_read =
        File::open(program).and_then(|file| file.take(256).read_to_end(&mut start)).is_ok();
    let is_binary = start.contains(&0);
    let is_among_products = program.ancestors().skip(1).any(has_built_name);
    is_read && (is_binary || is_among_products) && !launcher.command[1..].iter().any(is_script)
}
