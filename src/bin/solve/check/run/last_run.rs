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
    if program.control().process.end.is_hang() {
        return Ok(());
    } else if !may_spoil_its_files(program) {
        program.launcher.go_back();
    }
    let last = program.run_to_its_end(own)?;
    // An input that the user has edited has other answers.
    let is_edited = program.launcher.guard.own_file.as_ref().is_some_and(|file| file.has_changed());
    if differs(program, &last) && !is_edited {
        let again = program.run_to_its_end(own)?;
        ensure!(!differs(program, &again), report::keeps_something(&again.failure()));
    }
    Ok(())
}

/// Whether it writes to the project and uses the network. Behind our proxy, `curl $URL >reply.txt`
/// would empty the user's file, so such a program stays in the copy.
fn may_spoil_its_files(program: &Program) -> bool {
    !program.written.is_empty() && program.outputs.iter().any(|run| run.process.was_cut_off)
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
