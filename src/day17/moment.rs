//! The tower after any count of rocks, read from a log and its cycle.
//!
//! A rock beyond the log has a *twin* in the log's last period, some whole periods earlier. It
//! lands in its twin's column, and higher by that many of its twin's gains.

use std::iter;

use super::cycle::Cycle;
use super::rock::Shape;
use super::tower::Record;

/// The tower after a count of rocks for which it is known.
#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    pub(super) log: &'a [Record],
    /// Present if `rocks` lies beyond the log.
    pub(super) cycle: Option<&'a Cycle>,
    pub(super) rocks: u64,
}

/// Where a rock came to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Landing {
    /// Which rock it is, counted from 1.
    pub rock: u64,
    /// Its shape.
    pub shape: Shape,
    /// The columns to the left of its bounding box.
    pub x: u8,
    /// The rows below it.
    pub y: u128,
    /// The jets that it met on its way down.
    pub jets: u128,
    /// The tower's height with the rock in it.
    pub height: u128,
}

impl Moment<'_> {
    /// The rocks that have landed.
    pub fn rocks(self) -> u64 {
        self.rocks
    }

    /// The tower's height.
    pub fn height(self) -> u128 {
        self.height_after(self.rocks)
    }

    /// Every landing so far, in order.
    pub fn landings(self) -> impl DoubleEndedIterator<Item = Landing> {
        (1..=self.rocks).map(move |rock| self.landing(rock))
    }

    /// The landings that reach above the lowest `rows` rows, in no order. The rocks below are not
    /// visited one by one, so the top of any tower is quick to find.
    pub fn landings_above(self, rows: u128) -> impl Iterator<Item = Landing> {
        let is_above = move |rock: &Landing| rock.y + u128::from(rock.shape.height()) > rows;
        let logged = Self { rocks: self.rocks.min(self.logged()), ..self };
        // Twins land ever higher, so once one is too low, so are all before it.
        let predicted = self.lines_of_twins().flat_map(move |twins| twins.take_while(is_above));
        logged.landings().filter(is_above).chain(predicted)
    }

    /// The landings beyond the log, as one line of twins for each rock of a period, latest first.
    fn lines_of_twins(self) -> impl Iterator<Item = impl Iterator<Item = Landing>> {
        let period = self.cycle.map_or(0, Cycle::period);
        let last_period = (self.logged() + 1..=self.rocks).rev().take(period as usize);
        last_period.map(move |latest| {
            iter::successors(Some(latest), move |rock| rock.checked_sub(period))
                .take_while(move |&rock| rock > self.logged())
                .map(move |rock| self.landing(rock))
        })
    }

    fn landing(self, rock: u64) -> Landing {
        let (twin, periods) = self.twin(rock);
        let gain = match self.cycle {
            Some(cycle) if periods > 0 => cycle.stretch.gain_of(self.log, twin) as u128,
            _ => 0,
        };
        let y = u128::from(self.log[twin].y) + periods * gain;
        // A rock starts three rows above the tower, and meets a jet in every row that it visits.
        let jets = self.height_after(rock - 1) + 4 - y;
        let (shape, x) = (Shape::of(rock), self.log[twin].x);
        Landing { rock, shape, x, y, jets, height: self.height_after(rock) }
    }

    fn height_after(self, rock: u64) -> u128 {
        let (twin, periods) = self.twin(rock);
        u128::from(self.log[twin].height) + periods * u128::from(self.cycle.map_or(0, Cycle::gain))
    }

    /// A rock's twin, and the periods between them. A rock in the log is its own twin.
    fn twin(self, rock: u64) -> (usize, u128) {
        match self.cycle {
            Some(cycle) if rock > self.logged() => {
                let periods = (rock - self.logged()).div_ceil(cycle.period());
                ((rock - periods * cycle.period()) as usize, periods.into())
            }
            _ => (rock as usize, 0),
        }
    }

    fn logged(self) -> u64 {
        self.log.len() as u64 - 1
    }
}
