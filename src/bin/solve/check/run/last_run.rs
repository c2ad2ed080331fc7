//! The last run, which is on the user's own input and in the real folder.
//!
//! A trial may write where we do not look, such as in the home folder. This run writes the same
//! places again. A cache is not written again, but then it shows in the answer.

use anyhow::{Result, ensure};

use super::answer::output::{Case, Output};
use super::program::Program;
use super::report;
use crate::request::Part;

/// It is an error if the program no longer gives the answer that it gave at first. That must be seen
/// twice, as once may be a fluke.
pub(super) fn make(program: &mut Program, own: &Case) -> Result<()> {
    if program.control().process.end.is_hang() || may_download_its_files(program) {
        return Ok(());
    }
    program.launcher.go_back();
    let last = program.run_to_its_end(own)?;
    // An input that the user has edited has other answers.
    let is_edited = program.launcher.guard.own_file.as_ref().is_some_and(|file| file.has_changed());
    if differs(program, &last) && !is_edited {
        let again = program.run_to_its_end(own)?;
        ensure!(!differs(program, &again), report::keeps_something(&again.failure()));
    }
    Ok(())
}

/// Whether it writes to the project, and cannot answer without the network. A run behind our proxy
/// would then only do harm: `curl $URL >input.txt` would empty the user's file.
fn may_download_its_files(program: &Program) -> bool {
    !program.written.is_empty()
        && program.outputs[1..].iter().all(|trial| trial.process.was_cut_off)
        && program.reader(program.task.part()).is_none()
}

/// Whether it lacks a right answer that the control had, or has a new wrong one. A run that tries
/// to submit part 1 may never come to part 2.
fn differs(program: &Program, last: &Output) -> bool {
    let (control, part) = (program.control(), program.task.part());
    let has_lost = |part| control.holds(part) && !last.holds(part) && !last.process.was_cut_off;
    let answers = program.reader(part).map(|reader| [control, last].map(|run| reader.answer(run)));
    let is_new = matches!(answers, Some([Ok(first), Ok(now)]) if now != first);
    has_lost(Part::One) || has_lost(Part::Two) || is_new && !last.holds(part)
}
