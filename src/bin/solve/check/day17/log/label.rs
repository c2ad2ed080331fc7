//! The numbers that a log itself calls a height.

use crate::check::log::{self, Log, Values};

/// Enough for a line before the first rock, and four rocks.
pub(super) const OPENING: usize = 5;

pub(super) fn first_heights(log: &Log) -> Vec<Values> {
    let called = log.lines().filter_map(|(_, text)| called_height(&text.to_lowercase()));
    called.take(OPENING).map(|height| [height, 0]).collect()
}

/// After most words it may be the rock's own, as in `came to rest at height 14`.
fn called_height(line: &str) -> Option<i64> {
    let (before, after) = line.split_once("height")?;
    let word = before.trim_end_matches([' ', '_']).rsplit(|c: char| !c.is_alphabetic()).next()?;
    log::numbers(after).next().filter(|_| ["", "tower", "max", "total"].contains(&word))
}
