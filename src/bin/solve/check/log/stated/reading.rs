//! The words of a stated line may be meant a little otherwise: printed before its step, or counted
//! from 0. Before such a log is accused, these *variants* get a hearing.

use super::{Audit, Doubt, Fault, Reason, StatedLine};
use crate::check::log::{Day, Values};

/// A wrong value is often the right one of another reading. So a variant must agree on so many more
/// values than the plain reading: three heights, or two tiles.
const CLEAR_MARGIN: usize = 3;
/// Up to this step, a variant seldom fits by chance.
const FIRST_STEPS: u64 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Reading {
    /// What to add to a line's number, to get the steps that are done: 1 if steps count from 0, and
    /// -1 if the line comes before its step.
    pub(crate) shift: i64,
    /// What the values lack.
    pub(crate) offset: Values,
    /// Whether the column is called the row, and the row the column.
    pub(crate) is_swapped: bool,
}

impl Reading {
    pub(crate) const PLAIN: Self = Self { shift: 0, offset: [0, 0], is_swapped: false };

    /// A program may give any height before its first rock. And it prints an answer as the puzzle
    /// counts, however the lines before that do.
    pub(crate) fn may_blame(self, line: StatedLine, step: u64) -> bool {
        step > 0 && (self == Self::PLAIN || !line.may_be_answer)
    }

    /// Values of the puzzle, as the log would write them.
    pub(crate) fn written(self, [first, second]: Values) -> Values {
        let [first, second] = [first - self.offset[0], second - self.offset[1]];
        if self.is_swapped { [second, first] } else { [first, second] }
    }
}

/// Takes the lines at their word, as the `plain` audit does, unless a variant is clearly meant.
pub(crate) fn choose(day: &Day, plain: &Audit, variants: &[Audit]) -> Result<Reading, Doubt> {
    let Some(Fault { wrong, .. }) = plain.fault() else { return Ok(plain.reading) };
    // Of audits that do equally well, `max_by_key` takes the last. We want the plain one.
    let all = variants.iter().rev().chain([plain]);
    let best = all.max_by_key(|audit| audit.agreed()).unwrap_or(plain);
    let margin = best.agreed() - plain.agreed();
    let same_run = best.runs.iter().find(|run| run.lines.contains(&wrong.stated.line));
    let fits_the_run = same_run.is_some_and(|run| run.comparison().first_wrong.is_none());
    let may_be_meant = margin > 0 && (fits_the_run || wrong.due.step <= FIRST_STEPS);
    if margin * day.value_names.len() >= CLEAR_MARGIN {
        Ok(best.reading)
    } else if may_be_meant && plain.agreed() > 0 {
        Err(Doubt { line: wrong.stated.line, reason: Reason::TwoReadings })
    } else {
        Ok(plain.reading)
    }
}
