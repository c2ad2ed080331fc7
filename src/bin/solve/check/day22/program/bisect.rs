//! Cutting a path that fails, until one more move makes the difference.
//!
//! Walks that part often meet again, so this need not be the first move that goes wrong. Nor need
//! that move be the cause: a program may start part 2 from where the whole path left part 1.

use anyhow::{Result, ensure};

use super::finding::Slip;
use super::lab::Lab;
use crate::check::run::report::UNSTEADY;

/// About the runs that a real path takes.
pub(super) const RUNS: u32 = 20;
/// The most instructions to tell of, as a path may have many turns in a row.
const MOST_STEPS: usize = 20;

/// Bisects the user's own path, unless it passes.
pub(super) fn own_path(lab: &mut Lab<'_>) -> Result<Option<Slip>> {
    let (path, mut passed) = (lab.input.notes.path(), 0);
    if lab.control().passed() {
        return Ok(None);
    }
    // Short cuts come first, as they are quick to run and easy to follow.
    let cuts = cuts(path);
    for index in [64, 8, 1].map(|share| (cuts.len() - 1) / share) {
        let trial = lab.try_text(&path[..cuts[index] as usize])?;
        if !lab.confirm(&trial.path)?.passed() {
            return slip(lab, &trial.path, passed).map(Some);
        }
        passed = index + 1;
    }
    Ok(None)
}

/// Bisects a path that has failed, whose first `passed` cuts need no trial.
pub(super) fn slip(lab: &mut Lab<'_>, path: &str, mut passed: usize) -> Result<Slip> {
    let cuts = cuts(path);
    let (cut, mut failed) = (|index: usize| &path[..cuts[index] as usize], cuts.len() - 1);
    while passed < failed {
        let middle = passed.midpoint(failed);
        match lab.try_text(cut(middle))?.passed() {
            true => passed = middle + 1,
            false => failed = middle,
        }
    }
    let trial = lab.confirm(cut(failed))?;
    ensure!(!trial.passed(), UNSTEADY);

    let notes = lab.input.notes_with(&trial.path)?;
    let map = lab.input.part.map(&notes)?;
    let length = |path| anyhow::Ok(lab.input.notes_with(path)?.instructions().count() as u64);
    let passed_length = failed.checked_sub(1).map(|index| length(cut(index))).transpose()?;
    let between = |passed| (1..).zip(map.steps()).skip(passed as usize).take(MOST_STEPS).collect();
    let steps = passed_length.map(between).unwrap_or_default();
    Ok(Slip { length: length(cut(failed))?, passed_length, steps, trial })
}

/// Where a path can be cut and stay like itself: after a number, once it has both its letters.
fn cuts(path: &str) -> Vec<u32> {
    let least =
        [['L', 'l'], ['R', 'r']].map(|letter| path.find(letter)).into_iter().max().flatten();
    let pairs = (1..).zip(path.as_bytes().windows(2)).skip(least.unwrap_or(0));
    let inner = pairs.filter(|(_, pair)| pair[0].is_ascii_digit() && !pair[1].is_ascii_digit());
    inner.map(|(end, _)| end).chain([path.len() as u32]).collect()
}
