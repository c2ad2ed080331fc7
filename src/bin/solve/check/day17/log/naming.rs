//! The mistakes that give every height of a run.

use solve::day17::{Jets, PART_1_ROCKS};

use super::heights::EACH_ROCK;
use crate::check::day17::mistake::{self, Lists, Mistake};
use crate::check::day17::tower::Pattern;
use crate::check::log::{Audit, Fault, Point, Timing};

/// A log must go on for so many rocks and lines after its first wrong one. Else many would fit.
const FURTHER_ROCKS: u64 = 20;
const FURTHER_LINES: usize = 5;
/// These bound the time: the latest first wrong rock, and the most rocks to hold a mistake to.
const LATEST_FAULT: u64 = 20_000;
const MOST_ROCKS: u64 = 3_000_000;

/// Each mistake, or pair of them, that fits, and the rocks for which they give the heights. `text`
/// is the input, whose line end may be taken for a jet.
pub(super) fn name(audit: &Audit, fault: Fault, jets: &Jets, text: &str) -> Option<(Lists, u64)> {
    let run = audit.points_of(&audit.runs[fault.run]);
    let run = &run[..run.partition_point(|point| point.step <= Some(MOST_ROCKS))];
    let further = run.iter().filter(|point| point.line > fault.line()).count();
    let wrong_rock = fault.wrong.due.cause;
    if audit.reading.unit != EACH_ROCK || further < FURTHER_LINES || wrong_rock > LATEST_FAULT {
        return None;
    }
    let pattern = Pattern::new(jets);
    let rocks = |mistakes: &[Mistake]| {
        let rocks = rocks_given(&pattern, mistakes, run, audit.reading.timing);
        rocks.filter(|&rocks| rocks >= wrong_rock + FURTHER_ROCKS)
    };
    let lists = mistake::fitting(&mistake::of_tower(text), |list| rocks(list).is_some());
    let rocks = rocks(lists.first()?)?;
    Some((lists, rocks))
}

/// The last rock of the run, if a tower with these mistakes gives all its heights.
fn rocks_given(
    pattern: &Pattern,
    mistakes: &[Mistake],
    run: &[Point],
    timing: Timing,
) -> Option<u64> {
    let mut tower = pattern.tower(mistakes).map(|landed| landed.height);
    let mut heights = vec![-mistake::miscount(mistakes).1];
    let (mut next, mut last) = (timing.first_step(), 0);
    for (index, point) in run.iter().enumerate() {
        let rock = point.step.unwrap_or(next);
        heights.extend(tower.by_ref().take((rock as usize + 1).saturating_sub(heights.len())));
        // The program's own answers may follow its heights.
        let may_be_an_answer = point.step.is_none() && rock > PART_1_ROCKS && index + 4 > run.len();
        if *heights.get(rock as usize)? == point.values[0] {
            (next, last) = (rock + 1, rock);
        } else if !point.is_aside && !may_be_an_answer {
            return None;
        }
    }
    Some(last)
}
