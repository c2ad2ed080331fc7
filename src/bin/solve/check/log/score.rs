//! A score says how unlikely it is that lines agree by chance.
//!
//! A line scores if its values change, and not as they did the last time. So the heights
//! `1 4 7 7 9` score for `1`, `4` and `9`, and a number that stands still or counts up scores once.

use super::day::Day;
use super::pairing::{Guide, Pair, Status};
use super::reading::Point;
use super::track::{Track, Values};

/// The score that rules out chance: six heights, or two tiles.
pub(super) const BEYOND_CHANCE: u32 = 6;
/// The score of an agreement that has gone on for long.
pub(crate) const LONG: u32 = 18;

/// The score of the lines so far.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) score: u32,
    last_change: Values,
}

/// How well some points agree with a track, up to the first that does not.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Agreement {
    pub(crate) score: u32,
    pub(crate) lines: usize,
}

impl Tally {
    /// Counts a pair that agrees.
    pub(super) fn add(&mut self, day: &dyn Day, pair: Pair) {
        let from = pair.previous.map_or([0; 2], |previous| previous.values);
        let change = [0, 1].map(|axis| pair.point.values[axis] - from[axis]);
        if change != [0; 2] && change != self.last_change {
            self.score += day.score_of_a_line();
            self.last_change = change;
        }
    }
}

impl Agreement {
    /// Heights often rise alike or not at all, so many lines can make up for a low score:
    ///
    /// ```text
    /// 1, 4, 7, 9, 9, 10, 10, 13       <- scores 5
    /// ```
    pub(crate) fn is_beyond_chance(self) -> bool {
        self.score >= BEYOND_CHANCE || self.score >= 4 && self.lines >= 8
    }
}

/// How well these points agree as the start of a run.
pub(super) struct Opening {
    pub(super) agreement: Agreement,
    /// Whether none of them differs.
    pub(super) is_whole: bool,
}

pub(super) fn opening(guide: Guide<'_>, points: &[Point], track: &Track<'_>) -> Opening {
    let (mut tally, mut lines, mut is_whole) = (Tally::default(), 0, true);
    for pair in guide.pairs(points, track) {
        match pair.status {
            Status::Agrees(_) => {
                tally.add(guide.day, pair);
                lines += 1;
            }
            Status::PassedOver => {}
            Status::Differs(_) | Status::PastTheEnd => {
                is_whole = false;
                break;
            }
        }
    }
    Opening { agreement: Agreement { score: tally.score, lines }, is_whole }
}

/// The best opening of the first of these points, with any track.
pub(super) fn best_opening(guide: Guide<'_>, points: &[Point]) -> Opening {
    const ENOUGH_POINTS: usize = 200;

    let points = &points[..points.len().min(ENOUGH_POINTS)];
    let openings = guide.unit.tracks.iter().map(|track| opening(guide, points, track));
    let best = openings.max_by_key(|opening| (opening.agreement.score, opening.is_whole));
    best.expect("every day has a subject")
}

#[cfg(test)]
mod tests {
    use crate::check::log::examples::*;

    #[test]
    fn many_lines_make_up_for_a_low_score() {
        assert_eq!(day_17(REAL_JETS, &log("1, 4, 7, 9, 9, 10, 10, 13")), Told::Agrees);
    }

    #[test]
    fn a_few_lines_may_be_chance() {
        assert_eq!(day_17(REAL_JETS, &log("1, 4, 7, 9, 9")), Told::Refused(3));
    }
}
