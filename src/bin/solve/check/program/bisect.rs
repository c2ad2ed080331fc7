//! Finding an instruction that goes wrong from a pose that was right.
//!
//! Walks that part often meet again, so this need not be the first such instruction. But between a
//! prefix that passes and a longer one that fails there is always one.

use anyhow::Result;
use solve::day22::Instruction;

use super::finding::Finding;
use super::habits::Habits;
use super::lab::{self, Lab};
use super::trial::Trial;
use crate::describe::day22::told;
use crate::describe::quantity;

/// Tries the user's own path, and bisects it if it fails.
pub(super) fn own_path(lab: &mut Lab<'_>, habits: &Habits) -> Result<Option<Finding>> {
    let notes = lab.subject.notes;
    let (path, all) = (|| notes.instructions(), notes.instructions().count());
    // Each length sets a fair time limit for the next.
    let mut passed = 0;
    for count in [all / 64, all / 8, all].into_iter().filter(|&count| count > 20 || count == all) {
        if !prefix(lab, habits, &path, count)?.passed() {
            let (number, mut finding) = between(lab, habits, &path, passed, count)?;
            let kept = quantity(number as u64, "instruction");
            finding.advice = format!("To see it, keep the first {kept} of your path");
            return Ok(Some(finding));
        }
        passed = count;
    }
    Ok(None)
}

/// Bisects an experiment that has failed.
pub(super) fn short_path(
    lab: &mut Lab<'_>,
    habits: &Habits,
    path: &[Instruction],
) -> Result<Finding> {
    Ok(between(lab, habits, &|| path.iter().copied(), 0, path.len())?.1)
}

fn between<I: Iterator<Item = Instruction>>(
    lab: &mut Lab<'_>,
    habits: &Habits,
    path: &impl Fn() -> I,
    mut passed: usize,
    mut failed: usize,
) -> Result<(usize, Finding)> {
    while failed - passed > 1 {
        let middle = passed.midpoint(failed);
        *(if prefix(lab, habits, path, middle)?.passed() { &mut passed } else { &mut failed }) =
            middle;
    }
    let (map, trial) = (lab.subject.map, prefix(lab, habits, path, failed)?);
    let heading = match (failed, habits.takes_zero) {
        (1, false) => "the start, the password's sum or instruction 1 goes wrong".into(),
        (_, false) => format!("instruction {failed} goes wrong, or the turn before it does"),
        (_, true) => format!("instruction {failed} goes wrong, from a pose that was right"),
    };
    let mut finding = Finding::about(map.board(), heading, &trial);
    let step = lab::steps(map, path()).nth(failed - 1).expect("the prefix is part of the path");
    finding.details.splice(..0, told(map, failed as u64, &step));
    Ok((failed, finding))
}

/// Tries the first `count` instructions. A final turn is left out if a 0 cannot follow it.
fn prefix<I: Iterator<Item = Instruction>>(
    lab: &mut Lab<'_>,
    habits: &Habits,
    path: &impl Fn() -> I,
    count: usize,
) -> Result<Trial> {
    let ends_in_turn = matches!(path().nth(count - 1), Some(Instruction::Turn(_)));
    let count = count - usize::from(ends_in_turn && !habits.takes_zero);
    lab.try_any(|| path().take(count))
}
