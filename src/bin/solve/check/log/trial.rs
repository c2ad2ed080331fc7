//! A trial holds a log against the right values under one reading, and has one outcome.

use super::compare::{Compared, Comparison, compare};
use super::day::Day;
use super::doubt::{Doubt, Reason};
use super::pairing::Guide;
use super::reading::{Point, Reading};
use super::split;
use super::subject::{self, Run};

/// This bounds the memory.
const MOST_RUNS: usize = 1000;
/// Only so many runs speak for a reading, as a great many short ones could add up by chance.
pub(super) const FIRST_RUNS: usize = 3;

pub(crate) struct Trial {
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
    /// An index into the trial's runs.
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

impl Trial {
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
            if self.is_stray(run) {
                return Outcome::Unclear(Reason::MayBeNoStep.at(self.first_line(run)));
            }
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

    /// A few lines that agree with nothing are other output, and no run that is wrong at once:
    ///
    /// ```text
    /// 200 150     <- the size of the board
    /// 1 11        <- a run starts here
    /// ```
    fn is_stray(&self, run: &Run) -> bool {
        let agrees_with_nothing = run.comparisons.iter().all(|with| with.lines() == 0);
        self.reading.layout.is_some() && run.points.len() < 20 && agrees_with_nothing
    }

    /// The score of the lines before the first wrong one.
    pub(crate) fn score(&self) -> u32 {
        self.sum(|comparison| comparison.agreement.score)
    }

    /// The number of those lines.
    pub(crate) fn lines_agreed(&self) -> u32 {
        self.sum(|comparison| comparison.lines() as u32)
    }

    /// Sums a measure over the first runs, each with its own subject.
    pub(super) fn sum(&self, measure: impl Fn(&Comparison) -> u32) -> u32 {
        self.runs.iter().take(FIRST_RUNS).map(|run| measure(run.comparison())).sum()
    }
}

/// A log does not pass if its first run was only guessed to be of something else:
///
/// ```text
/// 1 4 6 8 ...     <- the example, or a wrong run of the input
/// 1 4 7 9 ...     <- right
/// ```
fn is_set_aside_on_a_guess(first: &Run) -> bool {
    first.subject > 0 && !first.is_judged && !first.comparison().agreement.is_beyond_chance()
}
