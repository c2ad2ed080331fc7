//! Comparing one run with one track.

use super::day::Ending;
use super::doubt::{Doubt, Reason};
use super::excuse;
use super::pairing::{Guide, Status};
use super::reading::Point;
use super::score::{Agreement, BEYOND_CHANCE, Tally};
use super::track::{Entry, Track};

/// A point, and what it should have been.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Compared {
    pub(crate) point: Point,
    pub(crate) due: Entry,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Comparison {
    /// Of the lines before the first wrong one.
    pub(crate) agreement: Agreement,
    pub(crate) last_right: Option<Compared>,
    pub(crate) first_wrong: Option<Compared>,
    /// The score of all lines that agree, those after a wrong one too.
    pub(super) total_score: u32,

    wrong_lines: u32,
    /// Why the run may not be what it seems.
    pub(super) doubt: Option<Doubt>,
}

pub(super) fn compare(guide: Guide<'_>, run: &[Point], track: &Track<'_>) -> Comparison {
    let (mut found, mut tally) = (Comparison::default(), Tally::default());

    for pair in guide.pairs(run, track) {
        let (point, is_right_so_far) = (pair.point, found.first_wrong.is_none());
        match pair.status {
            Status::Agrees(due) => {
                tally.add(guide.day, pair);
                if is_right_so_far {
                    found.last_right = Some(Compared { point, due });
                    found.agreement = Agreement { score: tally.score, lines: found.lines() + 1 };
                }
            }
            Status::Differs(due) => {
                found.wrong_lines += 1;

                if is_right_so_far {
                    found.first_wrong = Some(Compared { point, due });
                    found.doubt =
                        excuse::find(guide, pair, run, track).map(|why| why.at(point.line));
                }
            }
            // An endless track ends only where the user asked for no more, which is no cause for doubt.
            Status::PastTheEnd if is_right_so_far && guide.day.ending() == Ending::WithTrack => {
                found.doubt.get_or_insert(Reason::PastTheEnd.at(point.line));
            }
            Status::PastTheEnd | Status::PassedOver => {}
        }
    }
    Comparison { total_score: tally.score, ..found }
}

impl Comparison {
    /// The lines that agree before the first wrong one.
    pub(crate) fn lines(&self) -> usize {
        self.agreement.lines
    }

    /// The rock or the instruction up to which the run agrees.
    pub(crate) fn reached(&self) -> u64 {
        self.last_right.map_or(0, |last| last.due.cause)
    }

    /// A few wrong lines among many right ones do not speak against a reading:
    ///
    /// ```text
    /// 2       <- wrong, but 6, 7, 9 and all the rest are right
    /// 4
    /// ```
    pub(super) fn is_right_but_for_a_slip(&self) -> bool {
        let most = if self.lines() > 0 { 3 } else { 1 };
        self.total_score >= 2 * BEYOND_CHANCE && self.wrong_lines <= most
    }
}

#[cfg(test)]
mod tests {
    use crate::check::log::examples::*;

    #[test]
    fn a_slip_does_not_speak_against_a_reading() {
        let mut heights = heights(JETS, 40).split_off(1);
        heights[0] = 2;
        assert_eq!(day_17(JETS, &lines(heights)), Told::Wrong(1));
    }
}
