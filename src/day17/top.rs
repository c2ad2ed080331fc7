//! The top rows of a tower, as both drawings show them.

use super::moment::{Moment, Settled};

pub(super) const WIDTH: usize = 7;

pub(super) struct Top {
    /// The rows of the tower that are cut off.
    pub(super) below: u128,
    /// Lowest first. A cell holds the number of the rock that fills it.
    pub(super) rows: Vec<[Option<u64>; WIDTH]>,
}

impl Top {
    pub(super) fn of(moment: Moment<'_>, rows: u16) -> Self {
        let below = moment.height().saturating_sub(rows.into());
        let mut rows = vec![[None; WIDTH]; (moment.height() - below) as usize];
        for settled @ Settled { rock, x, y, .. } in moment.rocks_above(below) {
            for (right, up) in settled.shape().cells() {
                if let Some(row) = (y + u128::from(up)).checked_sub(below) {
                    rows[row as usize][usize::from(x + right)] = Some(rock);
                }
            }
        }
        Self { below, rows }
    }

    /// Says how much is cut off.
    pub(super) fn footnote(&self) -> String {
        format!("{} below", quantity(self.below, "row"))
    }
}

/// A number and its noun.
pub(super) fn quantity(number: impl Into<u128>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}
