//! Comparing one run with one track.

use super::day::Ending;
use super::doubt::Doubt;
use super::excuse;
use super::pairing::{Guide, Pair, Status};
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
        let point = pair.point;
        match pair.status {
            Status::Agrees(due) => {
                tally.add(guide.day, pair);
                if found.first_wrong.is_none() {
                    found.last_right = Some(Compared { point, due });
                    found.agreement = Agreement { score: tally.score, lines: found.lines() + 1 };
                }
            }
            Status::Differs(_) if found.first_wrong.is_some() => found.wrong_lines += 1,
            Status::Differs(_) if skips_rocks(guide, pair, found.reached()) => {
                found.doubt.get_or_insert(Doubt::Leftover(point.line));
            }
            Status::Differs(due) => {
                (found.first_wrong, found.wrong_lines) = (Some(Compared { point, due }), 1);
                found.doubt = found.doubt.or(excuse::find(guide, pair, run, track));
            }
            Status::PastTheEnd if guide.day.ending() == Ending::WithTrack => {
                if found.first_wrong.is_none() || point.step.is_some() {
                    found.doubt.get_or_insert(Doubt::Leftover(point.line));
                }
            }
            // An endless track ends only where the user asked for no more.
            Status::PastTheEnd | Status::PassedOver => {}
        }
    }
    Comparison { total_score: tally.score, ..found }
}

/// Rocks that were skipped by a cycle may get their rows only at the end.
fn skips_rocks(guide: Guide<'_>, pair: Pair, reached: u64) -> bool {
    let is_near = |previous: Point| !guide.day.is_leap(previous.values, pair.point.values);
    pair.previous.is_some_and(is_near) && pair.step.saturating_sub(reached) > 1_000_000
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
    /// 1
    /// 5       <- wrong, but 6, 7, 9 and all the rest are right
    /// 6
    /// ```
    pub(super) fn is_right_but_for_a_slip(&self) -> bool {
        let most = if self.lines() > 0 { 3 } else { 1 };
        self.total_score >= 2 * BEYOND_CHANCE && self.wrong_lines <= most
    }
}
