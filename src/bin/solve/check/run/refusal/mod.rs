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

/// These tools make a new environment for the copy.
const KEYED_ON_FOLDER: [&str; 4] = ["poetry", "pipenv", "hatch", "uv"];

/// The error for a trouble, with the hints that fit it.
pub(super) fn refuse(trouble: Trouble, program: &Program) -> Error {
    let control = program.control();
    let may_be_lost = !control.process.has_failed()
        && !control.holds(program.task.part())
        && !matches!(trouble, Trouble::NoCopy(_));
    if may_be_lost && control.process.is_clipped {
        anyhow!(report::TOO_MUCH)
    } else if may_be_lost && control.process.was_opened_by_name[0] {
        anyhow!(report::OVERWRITTEN)
    } else {
        report::refusal(&trouble, &hints(&trouble, program), &program.task, control)
    }
}

/// The error for a control that hung, where nothing shows that it was more than slow.
pub(crate) fn refuse_hang(program: &Program) -> Error {
    refuse(Trouble::NeverAnswers(program.control().failure()), program)
}

/// The error for a program in whose outputs no answer can be found.
pub(crate) fn refuse_unread(program: &Program) -> Error {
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

    let trouble = if let Some(value) = constant.filter(|_| !follows_input) {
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
    };
    refuse(trouble, program)
}

/// The error for a `repeat` of the user's own file that did worse than the control.
pub(super) fn refuse_repeat(program: &Program, repeat: &Output) -> Error {
    let copied = program.launcher.copy.as_ref().map(|copy| PathBuf::from(copy.root()));
    let failure = repeat.process.has_failed().then(|| repeat.failure());
    refuse(Trouble::NotAgain { copied, failure }, program)
}

fn hints(trouble: &Trouble, program: &Program) -> Vec<Hint> {
    let (launcher, control, part) = (&program.launcher, program.control(), program.task.part());
    match trouble {
        Trouble::NeverAnswers(failure) => if_never_answering(program, control, failure),
        Trouble::NoCopy(written) if written.is_empty() => vec![Hint::ReadNamedFile],
        Trouble::NoCopy(_) => vec![Hint::SmallerFolder],
        Trouble::NotAgain { failure, .. } => if_not_again(launcher, failure.as_ref()),
        Trouble::SameAnswer(_) if is_built_program(launcher) => vec![Hint::BuildToo],
        Trouble::SameAnswer(_) if launcher.names_file() => vec![Hint::ReadNamedFile],
        Trouble::SameAnswer(_) => vec![Hint::NameItsFile],
        Trouble::Fails { failure, .. } | Trouble::OnlyOwnFile(failure) => {
            vec![if_failing(program, failure)]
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

fn if_failing(program: &Program, failure: &Failure) -> Hint {
    match (failure.sign, failure.end) {
        (Some(Sign::WaitsForUser), _) => Hint::NoKeys,
        (Some(Sign::CutOff), _) => Hint::NoNetwork,
        (_, End::Stalled(_)) => Hint::Timeout,
        _ if !program.control().process.has_failed() => Hint::TiedToOwnFile,
        _ if !program.task.oddities.is_empty() => Hint::Oddities,
        (Some(Sign::Assertion), _) => Hint::SelfTest,
        _ => Hint::MendFirst,
    }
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
