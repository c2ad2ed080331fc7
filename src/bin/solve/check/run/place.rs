//! Where the trials are made: in a private copy of the project, as far as the program allows.

use anyhow::{Result, ensure};

use super::answer::output::{Case, Output, YEAR};
use super::copy::PrivateCopy;
use super::program::Program;
use super::refusal::{refuse, refuse_repeat, trouble::Trouble};
use super::report;

/// Finds a place in which the user's `own` file does as well as the control did, so that no flaw of
/// our copy is taken for the user's. It gives the output of that run.
pub(super) fn settle(program: &mut Program, own: &Case) -> Result<Output> {
    let is_handed_input = program.launcher.names_file() || program.control().process.has_read_input;
    let may_use_real_folder = is_handed_input && program.written.is_empty();
    if program.launcher.enter_copy() {
        let repeat = rehearse(program, own)?;
        let changed = program.snapshot.renew();
        ensure!(changed.is_empty(), report::writes_past_the_copy(&changed));
        if !is_worse(program, &repeat) {
            return Ok(repeat);
        }
        ensure!(may_use_real_folder, refuse_repeat(program, &repeat));
        program.launcher.copy = None;
    }
    ensure!(may_use_real_folder, refuse(Trouble::NoCopy(program.written.clone()), program));
    let repeat = rehearse(program, own)?;
    ensure!(!is_worse(program, &repeat), refuse_repeat(program, &repeat));
    Ok(repeat)
}

/// Runs the user's `own` file, which in a copy builds the program. A run that goes badly is made
/// once more, as it may have needed the build products, or have been a fluke.
fn rehearse(program: &mut Program, own: &Case) -> Result<Output> {
    let first = program.run_with_build(own)?;
    let went_badly = is_worse(program, &first);
    let has_added = (went_badly || first.process.has_crashed())
        && program.launcher.copy.as_mut().is_some_and(PrivateCopy::add_build_products);
    if !went_badly && !has_added {
        return Ok(first);
    }
    let second = program.run_with_build(own)?;
    program.flukes += u32::from(!has_added && !is_worse(program, &second));
    Ok(second)
}

/// Whether a `repeat` of the user's own file lost something that the control had.
fn is_worse(program: &Program, repeat: &Output) -> bool {
    let (control, part) = (program.control(), program.task.part());
    let least = program.task.puzzle.least_answer();
    let [printed, printed_first] = [repeat, control].map(|output| {
        let values = output.slots.values().map(|filled| filled.number.value);
        values.filter(|&value| value >= least && value != YEAR).count()
    });
    if repeat.holds(part) || control.holds(part) {
        !repeat.holds(part)
    } else if repeat.process.has_failed() {
        printed < printed_first || !repeat.failure().is_like(&control.failure())
    } else {
        printed == 0 && printed_first > 0
    }
}
