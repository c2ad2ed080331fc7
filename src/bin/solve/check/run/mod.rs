//! Running someone's program, and finding the answer in its output. This knows neither day.
//!
//! The first run, on the user's own file, is the *control*. A *trial* is a run on an input of ours.
//! `check` below tells the story of every check. In its middle the day asks `answer` which number to
//! read, and has the `program` make more trials, or repeat those that failed.
//!
//! Two rules keep the trials out of the user's files. They are made in a private copy. And the last
//! run is made in the same place, on the user's own input, to write again what they wrote outside it.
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

use anyhow::{Result, bail, ensure};

pub(super) use answer::output::{Answer, Case, Output};
pub(super) use answer::{Claim, Reader};
pub(super) use process::End;
pub(super) use process::failure::Failure;
pub(super) use program::Program;
pub(super) use refusal::{refuse_hang, refuse_unread};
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
    let finding = open(&mut program, own, trials).and_then(|()| examine(&mut program));
    close(&mut program, own);
    Ok((finding?, program.runs()))
}

fn open(
    program: &mut Program,
    own: &Case,
    trials: impl Iterator<Item = Result<Case>>,
) -> Result<()> {
    // The first run is the user's own command, in the real folder. Only its time limit ends it.
    program.outputs = vec![program.run(own)?];
    let has_hung = program.has_hung_unanswered(program.control());
    ensure!(!has_hung || program.task.puzzle.has_short_trials, refuse_hang(program));
    program.written = program.snapshot.renew();

    // A run that is stopped early would not show all that it writes, nor that it hangs.
    if program.written.is_empty() && !has_hung {
        program.learn_when_to_stop();
    }
    let repeat = place::settle(program, own)?;
    program.learn_when_to_stop();

    run_trials(program, trials)?;
    forget_what_varies(program, &repeat)
}

/// Names the real files that changed during the trials, and makes the last run.
fn close(program: &mut Program, own: &Case) {
    if program.launcher.has_run_trial {
        report::changed(&program.snapshot.renew());
        program.make_last_run(own);
    }
}

/// It is an error if another line has as good a claim to be the answer.
pub(super) fn ensure_undisputed(reader: &Reader) -> Result<()> {
    match &reader.rival {
        Some(line) if reader.is_disputed => bail!(report::two_answers(reader, line)),
        _ => Ok(()),
    }
}

/// After a control that hung, the first trial must end well. If the first two trials both hang, the
/// rest are not waited for.
fn run_trials(program: &mut Program, trials: impl Iterator<Item = Result<Case>>) -> Result<()> {
    for trial in trials {
        let output = program.run(&trial?)?;
        program.outputs.push(output);
        let has_hung = |output| program.has_hung_unanswered(output);
        match &program.outputs[..] {
            [control, first] if has_hung(control) && first.process.has_failed() => {
                bail!(refuse_hang(program))
            }
            [_, first, second] if has_hung(first) && has_hung(second) => break,
            _ => {}
        }
    }
    Ok(())
}

/// A number that differs between two runs on one input is no answer, but a time or an address. If
/// it was right once, it is the answer, and the other run a fluke. A run that hung was cut off at
/// some line or other, which shows nothing. It is an error if that leaves no answer where one was
/// labelled.
fn forget_what_varies(program: &mut Program, repeat: &Output) -> Result<()> {
    let part = program.task.part();
    let has_answer = |output: &Output| output.holds(part) || output.labelled(part).is_some();
    let (right, had_answer) = (repeat.right(part), has_answer(program.control()));
    for (slot, filled) in repeat.slots.iter().filter(|_| !repeat.process.end.is_hang()) {
        let (Some(earlier), later) = (program.control().value(slot), filled.number.value) else {
            continue;
        };
        if earlier != later && Some(earlier) != right && Some(later) != right {
            program.outputs.iter_mut().for_each(|output| _ = output.slots.remove(slot));
        }
    }
    ensure!(has_answer(program.control()) || !had_answer, report::UNSTEADY);
    Ok(())
}
