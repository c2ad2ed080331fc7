//! The tower after any count of rocks, read from a history.

use std::iter;

use super::cycle::{Cycle, Stretch};
use super::history::History;
use super::rock::Shape;
use super::tower::Landing;

/// A count of rocks that a history covers.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub(super) history: &'a History,
    pub(super) rocks: u64,
}

impl Moment<'_> {
    /// The tower's height.
    pub fn height(self) -> u128 {
        self.settled(self.rocks).height
    }

    /// Every rock so far, in order.
    pub(super) fn rocks(self) -> impl Iterator<Item = Settled> {
        (1..=self.rocks).map(move |rock| self.settled(rock))
    }

    /// The rocks that have more than `rows` rows below their top, in no order.
    pub(super) fn rocks_above(self, rows: u128) -> impl Iterator<Item = Settled> {
        let is_above = move |rock: &Settled| rock.y + u128::from(rock.shape().height()) > rows;
        let logged = self.rocks.min(self.history.log.len() as u64 - 1);
        let early = (1..=logged).map(move |rock| self.settled(rock)).filter(is_above);

        // Each rock lands higher than its twin, so twins are taken latest first, until too low.
        let period = self.history.cycle.as_ref().map_or(1, |cycle| cycle.stretch.period);
        let latest = (logged..self.rocks).rev().take(period);
        let late = latest.flat_map(move |before| {
            let twins =
                iter::successors(Some(before + 1), move |rock| rock.checked_sub(period as u64));
            let unlogged = twins.take_while(move |&rock| rock > logged);
            unlogged.map(move |rock| self.settled(rock)).take_while(is_above)
        });
        early.chain(late)
    }

    /// Where a rock settles: from the log, or whole periods above its twin at the log's end.
    fn settled(self, rock: u64) -> Settled {
        let History { log, cycle } = self.history;
        let (mut twin, mut rise, mut growth) = (rock, 0, 0);
        if let Some(Cycle { stretch, .. }) = cycle {
            let period = stretch.period as u64;
            let periods = rock.saturating_sub(log.len() as u64 - 1).div_ceil(period);
            if periods > 0 {
                twin -= periods * period;
                rise = u128::from(periods) * stretch.gain_of(log, twin as usize) as u128;
                growth = u128::from(periods) * u128::from(stretch.gain);
            }
        }
        let Landing { x, y, height, .. } = log[twin as usize];
        Settled { rock, x, y: u128::from(y) + rise, height: u128::from(height) + growth }
    }

    /// The count in terms of the cycle, if there is one and it has begun.
    pub(super) fn split(self) -> Option<Split> {
        let stretch = self.history.cycle.as_ref()?.stretch;
        let within = self.rocks.checked_sub(stretch.start as u64)?;
        let period = stretch.period as u64;
        Some(Split { stretch, periods: within / period, rest: (within % period) as usize })
    }
}

/// A landing that may lie far beyond the log.
#[derive(Clone, Copy)]
pub(super) struct Settled {
    /// Counted from 1.
    pub(super) rock: u64,
    pub(super) x: u8,
    pub(super) y: u128,
    pub(super) height: u128,
}

impl Settled {
    pub(super) fn shape(self) -> Shape {
        Shape::of(self.rock)
    }
}

/// A count of rocks as a lead-in, whole periods, and part of one more.
#[derive(Clone, Copy)]
pub(super) struct Split {
    pub(super) stretch: Stretch,
    pub(super) periods: u64,
    pub(super) rest: usize,
}
