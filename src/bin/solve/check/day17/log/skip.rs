//! A program for part 2 finds its cycle, and skips many periods at once. Many then keep the rows of
//! those periods aside, and add them only to the answer. Their heights look wrong, but are not:
//!
//! ```text
//! rock 2200: height 3337
//! rock 999999999981: height 3339
//! ```

use solve::day17::{Cycle, History};

use super::heights::{BEYOND_SIMULATION, Heights};
use crate::check::log::{Audit, Fault, Point};

/// A rock adds at most this many rows.
const TALLEST_ROCK: i128 = 4;

/// A line whose rock number leaps ahead, as a program skips its cycles.
#[derive(Clone, Copy)]
pub(super) struct Skip {
    pub(super) line: u32,
    /// The rock of the line before, and that of this line.
    pub(super) from: u64,
    pub(super) to: u64,
    /// The true cycle's rocks and rows.
    pub(super) period: u64,
    pub(super) gain: u64,
    /// The periods that it skips. None if they are no whole number.
    pub(super) periods: Option<u64>,
}

/// How the wrong line follows on from the one before it.
#[derive(Clone, Copy)]
struct Jump {
    rocks: u64,
    rows: i128,
    /// The rocks from one line to the next until then.
    usual_rocks: u64,
}

/// The skip that makes this fault, if one does.
pub(super) fn find(history: &History, audit: &Audit, fault: Fault) -> Option<Skip> {
    let (cycle, run) = (history.cycle()?, audit.points_of(&audit.runs[fault.run]));
    let (before, rest) = run.split_at(run.partition_point(|point| point.line < fault.line()));
    let (last, first) = (before.last()?, rest[0]);
    let (from, to) = (last.step?, first.step?);
    let earlier = before.iter().rev().nth(1).and_then(|point| point.step).unwrap_or(0);
    let jump = Jump {
        rocks: to - from,
        rows: i128::from(first.values[0]) - i128::from(last.values[0]),
        usual_rocks: (from - earlier).max(1),
    };
    let (period, gain) = (cycle.period(), cycle.gain());
    let periods =
        whole_periods(history, cycle, rest).filter(|&periods| jump.leaves_out(periods, period));
    let skip = Skip { line: first.line, from, to, period, gain, periods };
    (periods.is_some() || jump.is_of_rocks_alone() || jump.rocks > BEYOND_SIMULATION)
        .then_some(skip)
}

impl Jump {
    /// Whether the rock number passes so many periods, and the height does not. An answer that is
    /// just one period short lacks the rows of whole periods too, but is wrong.
    fn leaves_out(self, periods: u64, period: u64) -> bool {
        self.rocks > self.usual_rocks
            && self.rocks >= periods.saturating_mul(period)
            && self.grows_as_for(self.usual_rocks.max(period))
    }

    /// Whether the rock number goes far further than usual, and the height no further.
    fn is_of_rocks_alone(self) -> bool {
        self.rocks / 20 >= self.usual_rocks && self.grows_as_for(self.usual_rocks)
    }

    fn grows_as_for(self, rocks: u64) -> bool {
        (0..=TALLEST_ROCK * i128::from(rocks)).contains(&self.rows)
    }
}

/// A right program may add the rows of the skipped periods, and count only the rocks that it drops:
///
/// ```text
/// rock 1900: height 3025
/// rock 1901: height 1592463765847
/// ```
pub(super) fn adds_only_rows(history: &History, Fault { wrong, .. }: Fault) -> bool {
    let rows = u64::try_from(wrong.point.values[0] - wrong.due.values[0]).unwrap_or(0);
    let is_whole = history.cycle().is_some_and(|cycle| rows.is_multiple_of(cycle.gain()));
    is_whole && rows > BEYOND_SIMULATION && wrong.due.cause < BEYOND_SIMULATION
}

/// The audit with so many `rows` added to each height from the fault on that lacks them.
pub(super) fn add_rows(
    day: &Heights<'_>,
    history: &History,
    audit: Audit,
    fault: Fault,
    rows: u64,
) -> Audit {
    let Audit { reading, mut points, runs } = audit;
    for point in &mut points[runs[fault.run].points.clone()] {
        let lacks_them =
            rows_lacking(history, point).is_some_and(|lacking| lacking >= i128::from(rows / 2));
        if point.line >= fault.line() && lacks_them {
            point.values[0] += rows as i64;
        }
    }
    Audit::new(day, reading, points)
}

/// The periods whose rows the first of these lines lack, if they all lack just those.
fn whole_periods(history: &History, cycle: &Cycle, points: &[Point]) -> Option<u64> {
    /// A skip that is one rock off may give one right height by chance, but not so many.
    const ENOUGH_LINES: usize = 10;

    let rows = rows_lacking(history, &points[0]).filter(|&rows| rows > 0)?;
    let mut next =
        points.iter().take(ENOUGH_LINES).filter_map(|point| rows_lacking(history, point));
    // The answer has the rows, or is wrong in a way of its own.
    let are_alike = next.all(|lacking| lacking == rows || lacking < rows / 2);
    let gain = i128::from(cycle.gain());
    (are_alike && rows % gain == 0).then_some((rows / gain) as u64)
}

fn rows_lacking(history: &History, point: &Point) -> Option<i128> {
    Some(history.after(point.step?).ok()?.height() as i128 - i128::from(point.values[0]))
}
