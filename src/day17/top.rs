//! The top rows of a tower, as both drawings show them.

use super::moment::Moment;
use super::rock::Shape;

pub(super) const WIDTH: usize = 7;

pub(super) struct Top {
    /// The rows that are shown.
    pub(super) rows: u16,
    /// The rows that are cut off.
    pub(super) below: u128,
    /// Each rock that shows, with its `x`, and its `y` from the cut, which it may reach below.
    pub(super) rocks: Vec<(Shape, u8, i32)>,
}

impl Top {
    pub(super) fn of(moment: Moment<'_>, rows: u16) -> Self {
        let below = moment.height().saturating_sub(rows.into());
        let rocks = moment.rocks_above(below);
        let rocks =
            rocks.map(|rock| (rock.shape(), rock.x, (rock.y as i128 - below as i128) as i32));
        Self { rows: (moment.height() - below) as u16, below, rocks: rocks.collect() }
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
