//! A program for part 2 finds its cycle, and skips many periods at once. Many then keep the rows of
//! those periods apart, and add them only to the answer. Their heights look wrong, but are not:
//!
//! ```text
//! rock 2200: height 3337
//! rock 999999999981: height 3339
//! ```

use solve::day17::{Cycle, History};

use super::heights::height;
use crate::check::log::stated::{Compared, Reading, StatedLine};

/// A program that gets to so many rocks or rows has skipped cycles.
pub(super) const BEYOND_SIMULATION: u64 = 100_000_000;

/// A line that leaves out the rows of whole periods.
#[derive(Clone, Copy)]
pub(super) struct Skip {
    pub(super) line: u32,
    pub(super) rows: i64,
    /// The true cycle's rocks and rows.
    pub(super) cycle: (u64, u64),
}

/// How a line compares with the true tower.
#[derive(Clone, Copy, Default)]
struct Shortfall {
    rock: u64,
    true_height: i64,
    rows: i64,
}

/// Adds the rows of each skip to the lines that lack them, and gives the skips.
pub(super) fn add_rows(history: &History, reading: Reading, lines: &mut [StatedLine]) -> Vec<Skip> {
    let Some(cycle) = history.cycle() else { return Vec::new() };
    let shortfall = |line: &StatedLine| {
        let rock = line.number?.checked_add_signed(reading.shift)?;
        let true_height = height(history, rock)?;
        let rows = reading.written([true_height, 0])[0] - line.values[0];
        Some(Shortfall { rock, true_height, rows })
    };
    let mut skips = Vec::new();
    for run in lines.chunk_by_mut(|a, b| a.number <= b.number) {
        let (mut last, mut apart) = (Shortfall::default(), 0);
        for index in 0..run.len() {
            let Some(own) = shortfall(&run[index]) else { continue };
            let next = run[index..].iter().filter_map(shortfall);
            if own.rows > apart
                && leaves_out_periods(cycle, last, own)
                && go_on_alike(cycle, own, next)
            {
                apart = own.rows;
                let (line, cycle) = (run[index].line, (cycle.period(), cycle.gain()));
                skips.push(Skip { line, rows: apart, cycle });
            }
            // The answer has the rows, or is wrong in a way of its own.
            if own.rows >= apart / 2 {
                run[index].values[0] += apart;
            }
            last = own;
        }
    }
    skips
}

/// Whether the rock's number passes whole periods, and the height lacks most of their rows. An
/// answer that is just one period short lacks the rows of a whole period too, but is wrong.
fn leaves_out_periods(cycle: &Cycle, last: Shortfall, own: Shortfall) -> bool {
    own.rock - last.rock >= cycle.period()
        && (own.rows as u64).is_multiple_of(cycle.gain())
        && own.rows > (own.true_height - last.true_height) / 2
}

/// A skip that is one rock off may give one right height by chance, but not the next few too.
fn go_on_alike(cycle: &Cycle, own: Shortfall, next: impl Iterator<Item = Shortfall>) -> bool {
    const ENOUGH_LINES: usize = 10;

    let mut near = next.take(ENOUGH_LINES).filter(|line| line.rock - own.rock < cycle.period());
    near.all(|line| line.rows == own.rows || line.rows < own.rows / 2)
}

/// A right program may add the rows that it skips, and count only the rocks that it drops:
///
/// ```text
/// rock 1900: height 3025
/// rock 1901: height 1592463765847
/// ```
pub(super) fn may_be_half_a_skip(history: &History, reached: u64, wrong: Compared) -> bool {
    let ([seen, _], [due, _]) = (wrong.stated.values, wrong.due.values);
    let rows = u64::try_from(seen - due).unwrap_or(0);
    let is_leap =
        |period| rows > BEYOND_SIMULATION || rows > 0 && wrong.due.step - reached < period;
    history.cycle().is_some_and(|one| rows.is_multiple_of(one.gain()) && is_leap(one.period()))
}
