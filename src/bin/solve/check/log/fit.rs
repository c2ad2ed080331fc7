//! Holding one run against one track.
//!
//! A *score* says how unlikely an agreement is by chance. A line scores if it changes, and not as
//! the last change did: the heights `1 4 7 7 9` score for `1`, `4` and `9`. A height is worth 1,
//! and a tile 3.

use super::truth::{Entry, Track, Truth, Unit, Values};

/// The score that rules out chance, and that of an agreement that has gone on for long.
pub(crate) const ENOUGH: u32 = 6;
pub(super) const LONG: u32 = 18;
/// The most lines in a row that a right log may add or leave out, and be known for it.
const GAP: usize = 100;

/// What a reading takes from one line.
#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub(crate) line: u32,
    pub(crate) values: Values,
    /// The step that it says it is, as in `rock 12`.
    pub(crate) step: Option<u64>,
    /// Whether it is an answer, or has words that few others have, as in `Part 1: 6032`.
    pub(crate) is_aside: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Match {
    pub(crate) point: Point,
    pub(crate) due: Entry,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Fit {
    /// The points of the run.
    pub(super) length: usize,
    /// The first line that is wrong, the last that agrees before it, and how many do.
    pub(crate) wrong: Option<Match>,
    pub(crate) last: Option<Match>,
    pub(crate) agreed: usize,
    /// The score before the wrong line, and in all.
    pub(super) score: u32,
    pub(super) total: u32,
    pub(super) misses: u32,
    /// A line that is like the others, but may be no step of this run.
    pub(super) leftover: Option<u32>,
}

impl Fit {
    /// The rock or the instruction up to which it agrees.
    pub(crate) fn reached(&self) -> u64 {
        self.last.map_or(0, |last| last.due.cause)
    }

    pub(crate) fn is_beyond_chance(&self) -> bool {
        self.score >= ENOUGH
    }

    /// More is better.
    pub(super) fn key(self) -> (u32, usize) {
        (self.score, self.agreed)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Follower<'a> {
    pub(super) truth: &'a Truth<'a>,
    pub(super) unit: &'a Unit<'a>,
    /// The entry of a run's first line: 0 if lines come before their steps, and 1 if after.
    pub(super) first: u64,
}

impl Follower<'_> {
    /// Follows the first run of these points. A `glance` ends at the first line that differs.
    pub(super) fn follow(self, points: &[Point], track: &Track<'_>, is_glance: bool) -> Fit {
        let (mut fit, mut entry) = (Fit { length: points.len(), ..Fit::default() }, self.first);
        let (mut before, mut last_change, mut fault) = (None::<Point>, [0; 2], None);
        for (index, &point) in points.iter().enumerate() {
            let previous = before.map_or([0; 2], |before| before.values);
            let is_repeat = before.is_some() && point.values == previous;
            entry = point.step.unwrap_or(entry);
            let due = track(entry);
            let agrees = due.is_some_and(|due| due.values == point.values);
            let is_new_run = before.is_some_and(|before| match point.step {
                Some(step) => before.step > Some(step),
                None => {
                    !agrees && !is_glance && self.restarts(&points[index..], previous, track, entry)
                }
            });
            if is_new_run {
                fit.length = index;
                break;
            } else if self.unit.is_loose && is_repeat || !agrees && point.is_aside {
                continue;
            }
            let leaps = point.values[0].abs_diff(previous[0]) > self.truth.leap;
            let is_skip = before.is_some() && entry.saturating_sub(fit.reached()) > 1_000_000;
            let is_over = due.is_none() || self.truth.whole == Some(entry.wrapping_sub(1));
            match due {
                Some(due) if agrees => {
                    let change = [0, 1].map(|field| point.values[field] - previous[field]);
                    if change != [0; 2] && std::mem::replace(&mut last_change, change) != change {
                        fit.total += self.truth.weight();
                    }
                    if fit.wrong.is_none() {
                        (fit.last, fit.score) = (Some(Match { point, due }), fit.total);
                        fit.agreed += 1;
                    }
                }
                _ if is_glance => return Fit { length: index, ..fit },
                // The end may be printed once more, and a track may be cut short by `--rocks`.
                _ if is_over && is_repeat && point.step.is_none() => continue,
                None if self.truth.whole.is_some() => {}
                None => _ = fit.leftover.get_or_insert(point.line),
                // Rocks that were skipped by a cycle may get their rows only at the end.
                _ if is_skip && !leaps && fit.wrong.is_none() => {
                    _ = fit.leftover.get_or_insert(point.line)
                }
                Some(due) => {
                    fault.get_or_insert((index, entry, leaps, is_over));
                    fit.wrong.get_or_insert(Match { point, due });
                    fit.misses += 1;
                }
            }
            (entry, before) = (entry.saturating_add(1), Some(point));
        }
        // A wrong start may be a header instead, unless there is just a line for each step.
        let is_header = track(entry).is_none() || track(entry.saturating_add(1)).is_some();
        if let Some((index, entry, leaps, is_over)) = fault.filter(|_| points[0].step.is_none()) {
            let rest = &points[index..fit.length];
            let is_new = index > 0 && self.opening(rest).0 >= ENOUGH || entry == 0 && is_header;
            let is_in_doubt =
                leaps || is_new || is_over && rest.len() < 4 || is_uneven(rest, track, entry);
            fit.leftover = is_in_doubt.then_some(points[index].line);
        }
        fit
    }

    /// Whether a new run starts here, where the last has reached `entry`. A wrong walk may well
    /// visit the start, so one line is enough only where a run is due to end.
    fn restarts(self, points: &[Point], previous: Values, track: &Track<'_>, entry: u64) -> bool {
        let (first, has_more) = (points[0].values, points.len() > 1);
        let is_low = has_more && points[..2].iter().all(|point| point.values[0] < 10);
        let is_first = |track: &Track<'_>| track(self.first).is_some_and(|due| due.values == first);
        is_low && previous[0].abs_diff(first[0]) > self.truth.leap
            || self.unit.tracks.iter().any(is_first) && {
                let (score, is_whole) = self.opening(points);
                self.truth.whole.is_none() && track(entry + u64::from(has_more)).is_none()
                    || entry > 3 && (score >= LONG || is_whole && score >= ENOUGH)
            }
    }

    /// The best score of these points as the start of a run, and whether all of them agree.
    fn opening(self, points: &[Point]) -> (u32, bool) {
        let points = &points[..points.len().min(2 * GAP)];
        let fits = self.unit.tracks.iter().map(|track| self.follow(points, track, true));
        fits.map(|fit| (fit.score, fit.length == points.len())).max().unwrap_or_default()
    }
}

/// Whether the rest of a run is right, but for lines that it leaves out or adds. A log of every
/// hundredth rock does the one, and `3 -1` before a wrap's `3 49` the other.
fn is_uneven(points: &[Point], track: &Track<'_>, entry: u64) -> bool {
    fn lies_in(few: impl Iterator<Item = Values>, many: impl Iterator<Item = Values>) -> bool {
        let (mut many, mut found) = (many.peekable(), 0);
        for values in few.take(5000) {
            if many.by_ref().take(5 * GAP).any(|other| other == values) {
                found += 1;
            } else {
                return many.peek().is_none() && found >= 20;
            }
        }
        found >= 6
    }
    let seen = || points.iter().filter(|point| !point.is_aside).map(|point| point.values);
    let due = || (entry..).map_while(track).map(|due| due.values);
    lies_in(seen(), due()) || lies_in(due(), seen())
}
