//! Running someone's program, and finding the answer in its output. This knows neither day.
//!
//! The run on the user's own file is the *control*. A *trial* is a run on an input of ours. `open`
//! below tells how every check begins. The day then asks `answer` which number to read, and has the
//! `program` make more trials, or repeat those that failed.
//!
//! Trials are made only where a run on the user's own file has just left the real project unchanged.
//!
//! | To mend | See |
//! |---|---|
//! | Where the trials are made | `place` |
//! | How a command is started, timed and cleared up after | `process` |
//! | What the private copy of a project holds | `copy` |
//! | Which number is the answer | `answer` |
//! | When a failure is believed | `program` |
//! | Why a program is refused | `refusal`, and `report` for the words |

mod answer;
mod copy;
pub(super) mod oddities;
mod place;
mod process;
mod program;
mod refusal;
pub(super) mod report;
mod task;

use anyhow::{Error, Result, bail, ensure};

pub(super) use answer::output::{Answer, Case, Output};
pub(super) use answer::{Claim, Reader};
use copy::PrivateCopy;
use place::Reason;
pub(super) use process::End;
pub(super) use process::failure::Failure;
pub(super) use program::Program;
use refusal::refuse;
use refusal::trouble::Trouble;
pub(super) use task::{Puzzle, Task};

/// Runs the user's `own` file and the first `trials`, and lets the day `examine` the program. It
/// gives what that found, and the number of runs.
pub(super) fn check<T>(
    task: Task,
    own: &Case,
    trials: impl Iterator<Item = Result<Case>>,
    examine: impl FnOnce(&mut Program) -> Result<T>,
) -> Result<(T, u32)> {
    let mut program = Program::new(task, own)?;
    program.outputs = open(&mut program, own, trials)?;
    Ok((examine(&mut program)?, program.runs()))
}

fn open(
    program: &mut Program,
    own: &Case,
    trials: impl Iterator<Item = Result<Case>>,
) -> Result<Vec<Output>> {
    let mut trials = trials.peekable();

    // The first run is the user's own command, in the real folder. Only its time limit ends it.
    let mut snapshot = program.launcher.snapshot();
    let mut control = program.run(own)?;
    let mut reason = Reason::after(program, &control, snapshot.renew());
    program.snapshot = Some(snapshot);
    if program.has_hung_unanswered(&control) {
        let first = try_after_hang(program, own, &control, reason, trials.next())?;
        return run_trials(program, trials, vec![control, first]);
    }
    // A run that is stopped early would not show all that it writes.
    if !matches!(reason, Some(Reason::Writes(_))) {
        program.learn_when_to_stop(&control);
    }
    let mut first = None;
    if let (None, Some(Ok(trial))) = (&reason, trials.peek()) {
        first = Some(program.run(trial)?).filter(|output| !is_ignored(program, output, &control));
        reason = first.is_none().then_some(Reason::OpensItsFile);
    }
    trials.next_if(|_| first.is_some());
    place::move_for(reason.as_ref(), program, &control)?;
    let repeat = place::watch(program, |program| {
        repeat_control(program, own, &mut control, reason.as_ref())
    })?;
    program.learn_when_to_stop(&control);

    let mut outputs = run_trials(program, trials, [control].into_iter().chain(first).collect())?;
    forget_what_varies(&mut outputs, &repeat, program);
    Ok(outputs)
}

/// It is an error if another line has as good a claim to be the answer.
pub(super) fn ensure_undisputed(reader: &Reader) -> Result<()> {
    match &reader.rival {
        Some(line) if reader.is_disputed => bail!(report::two_answers(reader, line)),
        _ => Ok(()),
    }
}

/// The error for a program in whose outputs no answer can be found.
pub(super) fn refuse_unread(program: &Program) -> Error {
    refuse(refusal::why_unread(program), program, program.control())
}

/// The error for a `control` that hung, where nothing shows that it was more than slow.
pub(super) fn refuse_hang(program: &Program, control: &Output) -> Error {
    refuse(Trouble::NeverAnswers(control.failure()), program, control)
}

/// After a control that hung, one short trial shows whether the program ends on any input. If it
/// does not, each of the others would take as long.
fn try_after_hang(
    program: &mut Program,
    own: &Case,
    control: &Output,
    reason: Option<Reason>,
    trial: Option<Result<Case>>,
) -> Result<Output> {
    let trial = trial.filter(|_| program.task.puzzle.has_short_trials);
    let trial = trial.ok_or_else(|| refuse_hang(program, control))??;
    place::move_for(reason.as_ref(), program, control)?;
    if matches!(reason, Some(Reason::Writes(_))) {
        place::watch(program, |program| program.run_with_build(own))?;
    }
    program.learn_when_to_stop(control);
    let mut output = program.run(&trial)?;
    if output.process.has_crashed() && place::move_back(reason.as_ref(), program) {
        output = program.run(&trial)?;
    }
    ensure!(!output.process.has_failed(), refuse_hang(program, control));
    program.learn_when_to_stop(&output);
    Ok(output)
}

/// A program that only waits for Enter reads standard input too, but prints what the control did.
fn is_ignored(program: &Program, trial: &Output, control: &Output) -> bool {
    let part = program.task.part();
    trial.right(part) != control.right(part) && trial.echoes(control)
}

/// Runs the user's own file again, where the trials will be. In a copy this builds the program, and
/// shows that the copy is complete, so that no flaw of ours is taken for the user's.
fn repeat_control(
    program: &mut Program,
    own: &Case,
    control: &mut Output,
    reason: Option<&Reason>,
) -> Result<Output> {
    let part = program.task.part();
    let mut repeat = program.run_with_build(own)?;
    let is_amiss = repeat.process.has_crashed() || repeat.is_worse_than(control, part);
    if is_amiss && program.launcher.copy.as_mut().is_some_and(PrivateCopy::add_build_products) {
        repeat = program.run_with_build(own)?;
    }
    if repeat.is_worse_than(control, part) {
        let has_moved_back = place::move_back(reason, program);
        repeat = program.run_with_build(own)?;
        if repeat.is_worse_than(control, part) {
            return Err(refuse(refusal::not_again(program, &repeat), program, control));
        }
        program.flukes += u32::from(!has_moved_back);
    }
    if control.process.has_crashed() && repeat.process.is_complete() {
        program.flukes += 1;
        std::mem::swap(control, &mut repeat);
    }
    Ok(repeat)
}

/// Adds to the `outputs`. If the first two trials both hang, the rest are not waited for.
fn run_trials(
    program: &mut Program,
    trials: impl Iterator<Item = Result<Case>>,
    mut outputs: Vec<Output>,
) -> Result<Vec<Output>> {
    for trial in trials {
        outputs.push(program.run(&trial?)?);
        if let [_, first, second] = &outputs[..]
            && program.has_hung_unanswered(first)
            && program.has_hung_unanswered(second)
        {
            break;
        }
    }
    Ok(outputs)
}

/// A number that differs between two runs on one input is no answer, but a time or an address. If
/// it was right once, it is the answer, and the other run a fluke.
fn forget_what_varies(outputs: &mut [Output], repeat: &Output, program: &Program) {
    let right = repeat.right(program.task.part());
    for (slot, filled) in &repeat.slots {
        let (Some(earlier), later) = (outputs[0].value(slot), filled.number.value) else {
            continue;
        };
        if earlier != later && Some(earlier) != right && Some(later) != right {
            outputs.iter_mut().for_each(|output| _ = output.slots.remove(slot));
        }
    }
}
