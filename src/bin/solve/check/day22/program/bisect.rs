//! Finding a move that goes wrong from a pose that was right.
//!
//! Walks that part often meet again, so this need not be the first such move. But between a cut of
//! the path that passes and a longer one that fails there is always one.

use anyhow::{Result, ensure};

use super::finding::Slip;
use super::lab::Lab;
use super::routes::edges;
use crate::check::run::report::UNSTEADY;

/// Bisects the user's own path, unless it passes.
pub(super) fn own_path(lab: &mut Lab<'_>) -> Result<Option<Slip>> {
    let (path, mut passed) = (lab.subject.notes.path(), 0);
    if lab.control().passed() {
        return Ok(None);
    }
    // Each length sets a fair time limit for the next.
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

    let notes = lab.subject.notes_with(&trial.path)?;
    let map = lab.subject.part.map(&notes)?;
    let sound = match failed {
        0 => usize::MAX,
        _ => lab.subject.notes_with(cut(failed - 1))?.instructions().count(),
    };
    Ok(Slip {
        steps: (1..).zip(map.steps()).skip(sound).take(20).collect(),
        meets_edge: map.steps().any(|step| edges(&step).count() > 0),
        trial,
    })
}

/// Where a path can be cut and stay like itself: after a number, once it has both its letters.
fn cuts(path: &str) -> Vec<u32> {
    let least =
        [['L', 'l'], ['R', 'r']].map(|letter| path.find(letter)).into_iter().max().flatten();
    let pairs = (1..).zip(path.as_bytes().windows(2)).skip(least.unwrap_or(0));
    let inner = pairs.filter(|(_, pair)| pair[0].is_ascii_digit() && !pair[1].is_ascii_digit());
    inner.map(|(end, _)| end).chain([path.len() as u32]).collect()
}
