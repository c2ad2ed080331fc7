//! What a report tells of the true cycle, and what a program gives that stops at its end.

use solve::day17::History;

#[derive(Clone, Copy)]
pub(super) struct TrueCycle {
    /// The rocks before it, the rocks in it, and the rows that they add.
    pub(super) start: u64,
    pub(super) period: u64,
    pub(super) gain: u64,
    /// The top rows that a cycle key needs. None if rocks fall ever deeper.
    pub(super) key_rows: Option<u128>,
}

impl TrueCycle {
    pub(super) fn of(history: &History) -> Option<Self> {
        let cycle = history.cycle()?;
        let (start, period, gain) = (cycle.start(), cycle.period(), cycle.gain());
        let key_rows = deepest_look(history, start + 2 * period);
        Some(Self {
            start,
            period,
            gain,
            key_rows: key_rows.filter(|_| cycle.shafts().count() == 0),
        })
    }
}

/// The most rows below the top that any rock looks at. If so many are alike at two moments, then so
/// is all that later rocks meet.
fn deepest_look(history: &History, rocks: u64) -> Option<u128> {
    // A rock meets one jet in each row that it visits. Four of those rows are above the tower, and
    // it also looks at the row below its last.
    history.after(rocks).ok()?.landings().map(|rock| rock.jets - 4 + 1).max()
}

/// Whether this is the height at the end of the last whole period, with the rest left out.
///
/// That depends on where the program takes its cycle to start. Most find it one period and a few
/// hundred rocks in, and some look only after part 1 or after a round count.
pub(super) fn lacks_remainder(history: &History, rocks: u64, height: i128) -> bool {
    let Some(cycle) = history.cycle() else { return false };
    let early = (cycle.period().saturating_sub(30)..).take(cycle.start() as usize + 400);
    early.chain([2021, 2022, 2023, 5000, 10_000]).any(|start| {
        let end = history.after(rocks - (rocks - start) % cycle.period());
        end.is_ok_and(|end| end.height() as i128 == height)
    })
}
