//! The mistakes that give every height of a run.

use super::input::Input;
use crate::check::day17::mistake::{self, Lists, Mistake};
use crate::check::day17::tower::Pattern;
use crate::check::log::stated::{Compared, Reading, StatedLine};

/// A log must go on for so many rocks and lines after its first wrong one. Else many would fit.
const FURTHER_ROCKS: u64 = 20;
const FURTHER_LINES: usize = 5;
/// These bound the time: the latest first wrong rock, and the most rocks to hold a mistake to.
const LATEST_FAULT: u64 = 20_000;
const MOST_ROCKS: u64 = 3_000_000;

/// Each mistake, or pair of them, that fits, and the rocks for which they give the heights.
pub(super) fn name(
    input: Input<'_>,
    run: &[StatedLine],
    reading: Reading,
    wrong: Compared,
) -> Option<(Lists, u64)> {
    let run = &run[..run.partition_point(|line| line.number <= Some(MOST_ROCKS))];
    let further = run.iter().filter(|line| line.line > wrong.stated.line).count();
    if further < FURTHER_LINES || wrong.due.step > LATEST_FAULT {
        return None;
    }
    let pattern = Pattern::new(input.jets);
    let rocks = |mistakes: &[Mistake]| {
        let rocks = rocks_given(&pattern, mistakes, run, reading);
        rocks.filter(|&rocks| rocks >= wrong.due.step + FURTHER_ROCKS)
    };
    let lists = mistake::fitting(&mistake::of_tower(input.text), |list| rocks(list).is_some());
    let rocks = rocks(lists.first()?)?;
    Some((lists, rocks))
}

/// The last rock of the run, if a tower with these mistakes gives all its heights.
fn rocks_given(
    pattern: &Pattern,
    mistakes: &[Mistake],
    run: &[StatedLine],
    reading: Reading,
) -> Option<u64> {
    let mut tower = pattern.tower(mistakes).map(|landed| landed.height);
    let (mut heights, mut last) = (vec![0], 0);
    for line in run {
        let rock = line.number?.saturating_add_signed(reading.shift);
        heights.extend(tower.by_ref().take((rock as usize + 1).saturating_sub(heights.len())));
        if reading.written([*heights.get(rock as usize)?, 0]) == line.values {
            last = rock;
        } else if reading.may_blame(*line, rock) {
            return None;
        }
    }
    Some(last)
}
