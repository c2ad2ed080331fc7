//! Where the trials are made: in the real folder, or in a private copy of the project.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::answer::output::Output;
use super::program::Program;
use super::refusal::{refuse, trouble::Trouble};
use super::report;

/// Why the trials are made in a copy.
pub(super) enum Reason {
    /// The control changed this file of the real project.
    Writes(PathBuf),
    /// It ignores `{}` and standard input, so the trials must take the place of its file.
    OpensItsFile,
    /// The control crashed or hung, and so may not have come to what the program writes at its end.
    Precaution,
}

impl Reason {
    /// None if the trials may stay in the real folder.
    pub(super) fn after(
        program: &Program,
        control: &Output,
        changed: Option<PathBuf>,
    ) -> Option<Self> {
        match changed {
            Some(file) => Some(Self::Writes(file)),
            None if !program.is_given_input(control) => Some(Self::OpensItsFile),
            None => control.process.has_failed().then_some(Self::Precaution),
        }
    }
}

/// Moves to a copy, if there is a reason. It is an error if one is needed and none can be made.
pub(super) fn move_for(
    reason: Option<&Reason>,
    program: &mut Program,
    control: &Output,
) -> Result<()> {
    let trouble = match reason {
        None => return Ok(()),
        // Piped input has no file whose place a trial could take.
        Some(Reason::OpensItsFile) if program.launcher.file.is_none() => return Ok(()),
        Some(Reason::Writes(file)) => Some(Trouble::WritesAndNoCopy(file.clone())),
        // After a crash it is not known what the program reads, and the crash is the better thing to tell.
        Some(Reason::OpensItsFile) if !control.process.has_crashed() => Some(Trouble::NoCopy),
        Some(Reason::OpensItsFile | Reason::Precaution) => None,
    };
    program.launcher.enter_copy();
    match trouble {
        Some(trouble) if program.launcher.copy.is_none() => Err(refuse(trouble, program, control)),
        _ => Ok(()),
    }
}

/// Leaves a copy that was only a precaution, for a program that does not run there.
pub(super) fn move_back(reason: Option<&Reason>, program: &mut Program) -> bool {
    matches!(reason, Some(Reason::Precaution)) && program.launcher.copy.take().is_some()
}

/// Makes runs on the user's own file. It is an error if runs in a copy change the real project.
pub(super) fn watch(
    program: &mut Program,
    runs: impl FnOnce(&mut Program) -> Result<Output>,
) -> Result<Output> {
    let snapshot = program.launcher.copy.is_some().then(|| program.launcher.snapshot());
    let output = runs(program)?;
    match snapshot.and_then(|mut snapshot| snapshot.renew()) {
        Some(file) => bail!(report::writes_past_the_copy(&file)),
        None => Ok(output),
    }
}
