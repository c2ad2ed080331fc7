//! Pairing each point of a run with the entry of a track that it should equal.

use super::day::{Day, Repeats, Unit};
use super::reading::{Point, Reading};
use super::track::{Entry, Track};

/// All that is needed to follow points under one reading.
#[derive(Clone, Copy)]
pub(super) struct Guide<'a> {
    pub(super) day: &'a dyn Day,
    pub(super) unit: &'a Unit<'a>,
    pub(super) reading: Reading,
}

#[derive(Clone, Copy)]
pub(super) struct Pair {
    /// Where the point is in the run.
    pub(super) index: usize,
    pub(super) point: Point,
    /// The last point before it that was not passed over.
    pub(super) previous: Option<Point>,
    /// The step that the point should show.
    pub(super) step: u64,
    pub(super) status: Status,
}

#[derive(Clone, Copy)]
pub(super) enum Status {
    Agrees(Entry),
    Differs(Entry),
    /// The track has no entry left.
    PastTheEnd,
    /// The point is no step, so the next one is paired with the same entry.
    PassedOver,
}

impl<'a> Guide<'a> {
    pub(super) fn new(day: &'a dyn Day, reading: Reading) -> Self {
        Self { day, unit: &day.units()[reading.unit], reading }
    }

    pub(super) fn pairs(self, points: &[Point], track: &Track<'_>) -> impl Iterator<Item = Pair> {
        let (mut next_step, mut previous) = (self.reading.timing.first_step(), None);
        points.iter().enumerate().map(move |(index, &point)| {
            let step = point.step.unwrap_or(next_step);
            let status = self.status(point, previous, step, track);
            let pair = Pair { index, point, previous, step, status };
            if !matches!(status, Status::PassedOver) {
                (next_step, previous) = (step.saturating_add(1), Some(point));
            }
            pair
        })
    }

    fn status(self, point: Point, previous: Option<Point>, step: u64, track: &Track<'_>) -> Status {
        let is_repeat = previous.is_some_and(|previous| previous.values == point.values);
        match track.after(step) {
            _ if is_repeat && self.unit.repeats == Repeats::PassOver => Status::PassedOver,
            Some(due) if due.values == point.values => Status::Agrees(due),
            _ if point.is_aside => Status::PassedOver,

            Some(due) => Status::Differs(due),
            None => Status::PastTheEnd,
        }
    }

    /// Whether a run of any subject could begin with this point.
    pub(super) fn is_at_the_start(self, point: Point) -> bool {
        let first_step = self.reading.timing.first_step();
        let mut firsts = self.unit.tracks.iter().filter_map(|track| track.after(first_step));
        firsts.any(|first| first.values == point.values)
    }
}
