//! The words of a stated line may be meant a little otherwise: printed before its step, or counted
//! from 0. Before such a log is accused, these *variants* get a hearing.

use super::{Audit, Doubt, Fault, Reason, Run, StatedLine};
use crate::check::log::{Day, Values};

/// A wrong value is often the right one of another reading, so it takes three heights, or two tiles.
const CLEAR_LEAD: usize = 3;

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

    /// An answer is printed as the puzzle counts, however the lines before it do.
    pub(crate) fn may_blame(self, line: StatedLine) -> bool {
        self == Self::PLAIN || !line.may_be_answer
    }

    /// Values of the puzzle, as the log would write them.
    pub(crate) fn written(self, [first, second]: Values) -> Values {
        let [first, second] = [first - self.offset[0], second - self.offset[1]];
        if self.is_swapped { [second, first] } else { [first, second] }
    }
}

/// Takes the lines at their word, as the `plain` audit does, unless a variant is clearly meant. For
/// that it must also agree for more lines than the day has `to_beat`.
pub(crate) fn choose(
    day: &Day,
    plain: &Audit,
    variants: &[Audit],
    to_beat: usize,
) -> Result<Reading, Doubt> {
    let Some(Fault { wrong, .. }) = plain.fault().filter(|_| !is_a_lone_line(plain)) else {
        return Ok(plain.reading);
    };
    // Of audits that do equally well, `max_by_key` takes the last. We want the plain one.
    let all = || variants.iter().rev().chain([plain]);
    let best = all().max_by_key(|audit| audit.agreed()).unwrap_or(plain);
    let (lead, is_ahead) = (best.agreed() - plain.agreed(), best.agreed() > to_beat);
    let is_clear = is_ahead && lead * day.value_names.len() >= CLEAR_LEAD;
    // At the very first steps, a variant seldom fits by chance.
    let may_be_meant = best.fault().is_none() || is_ahead && wrong.due.step <= CLEAR_LEAD as u64;
    let chosen = if is_clear { best } else { plain };
    let is_unclear = !is_clear && lead > 0 && may_be_meant;
    match chosen.fault() {
        Some(fault)
            if is_unclear || all().any(|other| reads_the_run_better(other, chosen, fault)) =>
        {
            Err(Doubt { line: fault.wrong.stated.line, reason: Reason::TwoReadings })
        }
        _ => Ok(chosen.reading),
    }
}

/// One reading is chosen for the whole log, but each part of a program may count in its own way:
///
/// ```text
/// rock 2022: height 3068
/// rock 0: height 1        <- part 2 counts from 0
/// ```
fn reads_the_run_better(other: &Audit, chosen: &Audit, fault: Fault) -> bool {
    let run = &chosen.runs[fault.run];
    let is_better = |same: &Run| same.comparison().agreed >= run.comparison().agreed + CLEAR_LEAD;
    chosen.runs.len() > 1 && other.runs.iter().any(|one| one.lines == run.lines && is_better(one))
}

/// Some variant fits almost any one line, so that is taken at its word:
///
/// ```text
/// rock 2022: height 3069      <- wrong, though it is right for rock 2023
/// ```
fn is_a_lone_line(plain: &Audit) -> bool {
    matches!(&plain.runs[..], [only] if only.indices.len() == 1)
}
