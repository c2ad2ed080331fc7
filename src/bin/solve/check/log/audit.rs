//! An audit holds a log against the right values under one reading, and has one outcome.

use super::compare::{Compared, Comparison, compare};
use super::day::Day;
use super::doubt::{Doubt, Reason};
use super::pairing::Guide;
use super::reading::{Point, Reading};
use super::score::Agreement;
use super::split;
use super::subject::{self, Run};

/// This bounds the memory.
const MOST_RUNS: usize = 1000;
/// Only so many runs speak for a reading, as a great many short ones could add up by chance.
pub(super) const FIRST_RUNS: usize = 3;

pub(crate) struct Audit {
    pub(crate) reading: Reading,
    pub(crate) points: Vec<Point>,
    pub(crate) runs: Vec<Run>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Outcome {
    Agrees,
    Wrong(Fault),
    Unclear(Doubt),
}

/// The first wrong line of a log.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault {
    /// An index into the audit's runs.
    pub(crate) run: usize,
    pub(crate) wrong: Compared,
}

impl Outcome {
    pub(crate) fn fault(self) -> Option<Fault> {
        if let Self::Wrong(fault) = self { Some(fault) } else { None }
    }

    pub(crate) fn doubt(self) -> Option<Doubt> {
        if let Self::Unclear(doubt) = self { Some(doubt) } else { None }
    }
}

impl Fault {
    pub(crate) fn line(self) -> u32 {
        self.wrong.point.line
    }
}

impl Audit {
    pub(crate) fn new(day: &dyn Day, reading: Reading, points: Vec<Point>) -> Self {
        let guide = Guide::new(day, reading);
        let mut runs = Vec::from_iter(split::runs(guide, &points).take(MOST_RUNS).map(|range| {
            let with = |track| compare(guide, &points[range.clone()], track);
            let comparisons = guide.unit.tracks.iter().map(with).collect();
            Run { points: range, comparisons, subject: 0, is_judged: false }
        }));
        subject::assign(day, &mut runs, &points);
        Self { reading, points, runs }
    }

    /// The first doubt or fault, in the order of the runs.
    pub(crate) fn outcome(&self) -> Outcome {
        for (index, run) in self.runs.iter().enumerate() {
            let Comparison { first_wrong, doubt, .. } = *run.comparison();

            match (doubt, first_wrong) {
                (_, Some(_)) if !run.is_judged => {}
                (Some(doubt), _) => return Outcome::Unclear(doubt),
                (None, Some(wrong)) => return Outcome::Wrong(Fault { run: index, wrong }),
                (None, None) => {}
            }
        }
        self.reason_not_to_pass().map_or(Outcome::Agrees, Outcome::Unclear)
    }

    /// A log in which no fault was found may still be too little checked.
    fn reason_not_to_pass(&self) -> Option<Doubt> {
        let (first, last) = (self.runs.first()?, self.runs.last()?);
        let judged = || self.runs.iter().filter(|run| run.is_judged);
        if let Some(unread) = self.points.get(last.points.end) {
            Some(Reason::TooManyRuns.at(unread.line))
        } else if judged().next().is_none() {
            let last_right = last.comparison().last_right.map(|last| last.point.line);
            Some(Reason::OnlyExample.at(last_right.unwrap_or(self.first_line(last))))
        } else if judged().all(|run| run.comparison().reached() == 0) {
            Some(Reason::NothingCompared.at(self.points[last.points.end - 1].line))
        } else {
            is_set_aside_on_a_guess(first)
                .then(|| Reason::UnknownFirstRun.at(self.first_line(first)))
        }
    }

    pub(crate) fn points_of(&self, run: &Run) -> &[Point] {
        &self.points[run.points.clone()]
    }

    pub(super) fn first_line(&self, run: &Run) -> u32 {
        self.points[run.points.start].line
    }

    /// The score of the lines before the first wrong one, with the subject that suits each run best.
    /// This shows whether the reading is true, where `agreement` shows whether the program is right.
    pub(crate) fn best_score(&self) -> u32 {
        self.sum(|comparison| comparison.agreement.score)
    }

    /// The number of those lines.
    pub(super) fn lines_agreed(&self) -> u32 {
        self.sum(|comparison| comparison.lines() as u32)
    }

    /// Sums a measure over the first runs. Each counts with the subject that suits it best, as a log
    /// of the wrong part still shows that its reading is true.
    pub(super) fn sum(&self, measure: impl Fn(&Comparison) -> u32) -> u32 {
        let best = |run: &Run| run.comparisons.iter().map(&measure).max();
        self.runs.iter().take(FIRST_RUNS).filter_map(best).sum()
    }

    /// How well the first runs agree, each with the subject that it was taken to be of.
    pub(crate) fn agreement(&self) -> Agreement {
        let each = || self.runs.iter().take(FIRST_RUNS).map(|run| run.comparison().agreement);
        Agreement {
            score: each().map(|run| run.score).sum(),
            lines: each().map(|run| run.lines).sum(),
        }
    }
}

/// A log does not pass if its first run was only guessed to be of something else:
///
/// ```text
/// 1 4 6 8 ...     <- the example, or a wrong run of the input
/// 1 4 7 9 ...     <- right
/// ```
fn is_set_aside_on_a_guess(first: &Run) -> bool {
    // The day's first subject is what a log is expected to open with, so to take it is no guess.
    first.subject > 0 && !first.is_judged && !first.comparison().agreement.is_beyond_chance()
}

#[cfg(test)]
mod tests {
    use crate::check::log::examples::*;

    #[test]
    fn a_log_does_not_pass_if_its_first_run_was_set_aside_on_a_guess() {
        let mut first = heights(JETS, 40).split_off(1);
        first[3] = 8;
        let log = lines(first) + &lines(&heights(REAL_JETS, 40)[1..]);
        assert_eq!(day_17(REAL_JETS, &log), Told::Refused(1));
    }

    #[test]
    fn a_log_does_not_pass_with_runs_unread() {
        let log = log("rock 1: height 1, rock 3: height 6").repeat(1001);
        assert_eq!(day_17(JETS, &log), Told::Refused(2001));
    }
}
