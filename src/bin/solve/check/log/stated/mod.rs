//! The verdict on stated lines.
//!
//! The day finds the lines. An `Audit` cuts them into `runs`, gives each its `subject`, and holds it
//! against that track. Before a line is blamed, `reading` asks whether the lines are meant a little
//! otherwise, as when they count from 0. `report` has the words.
//!
//! A right program may print our words and mean something else. So a wrong line is blamed only if
//! its run has agreed before it, and no earlier run got that step right. Otherwise it is a lead,
//! unless the day has evidence of its own, as day 22 has for a misread number.

mod reading;
pub(crate) mod report;
mod runs;
mod subject;

pub(crate) use reading::{Reading, choose};
pub(crate) use runs::{BEYOND_CHANCE, Compared, Comparison, Run, compare};

use super::{Day, Log, Subject, Track, Values};

/// This bounds the memory.
const MOST_RUNS: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) struct StatedLine {
    pub(crate) line: u32,
    /// The number that it gives its step, as in `rock 12`. Without one, lines count in order.
    pub(crate) number: Option<u64>,
    pub(crate) values: Values,
    /// Whether its step is the one that a part asks about.
    pub(crate) may_be_answer: bool,
    /// Whether a run that starts here is not of the example, whatever its values.
    pub(crate) opens_the_input: bool,
}

/// The first wrong line of a log.
#[derive(Clone, Copy)]
pub(crate) struct Fault {
    /// An index into the audit's runs.
    pub(crate) run: usize,
    pub(crate) wrong: Compared,
}

/// Why stated lines get no verdict.
#[derive(Clone, Copy)]
pub(crate) struct Doubt {
    pub(crate) line: u32,
    pub(crate) reason: Reason,
}

#[derive(Clone, Copy)]
pub(crate) enum Reason {
    /// The run is wrong at its first step. These are the values that the log should have there.
    NoAgreement(Compared, Values),
    /// An earlier run got this step right.
    OtherStart(Compared, Values),
    TwoReadings,
    CutShort,
    /// No run is of the user's input, or the first was only guessed to be of the example.
    OtherInput,
    NothingCompared,
    /// The line may count only some of what a skip of cycles passes over.
    HalfASkip,
    /// The line names another instruction than the path has there.
    OtherLabel,
    TooManyRuns,
}

impl Reason {
    /// Whether the lines may only look like ours, as when they are printed for each tile.
    pub(crate) fn may_be_another_layout(self) -> bool {
        matches!(self, Self::TwoReadings | Self::OtherLabel)
    }
}

/// All the stated lines of a log, held against the tracks under one reading.
pub(crate) struct Audit {
    pub(crate) reading: Reading,
    /// There is one at least.
    pub(crate) runs: Vec<Run>,
}

impl Audit {
    pub(crate) fn new(
        day: &Day,
        lines: &[StatedLine],
        tracks: &[Track<'_>],
        reading: Reading,
    ) -> Self {
        let mut runs = Vec::from_iter(runs::split(lines, tracks, reading).take(MOST_RUNS + 1));
        subject::assign(day, lines, tracks, &mut runs);
        Self { reading, runs }
    }

    /// How many lines agree, each before the first wrong one of its run.
    pub(crate) fn agreed(&self) -> usize {
        self.runs.iter().map(|run| run.comparison().agreed).sum()
    }

    pub(crate) fn fault(&self) -> Option<Fault> {
        let mut judged = self.runs.iter().enumerate().filter(|(_, run)| run.is_judged);
        judged.find_map(|(index, run)| {
            Some(Fault { run: index, wrong: run.comparison().first_wrong? })
        })
    }

    /// The fault, or None if the log passes. One with no fault may still be too little checked.
    pub(crate) fn verdict(&self, log: &Log) -> Result<Option<Fault>, Doubt> {
        let (first, last_line) = (&self.runs[0], *self.runs[self.runs.len() - 1].lines.end());
        let judged = || self.runs.iter().filter(|run| run.is_judged);
        let (line, reason) = match self.fault() {
            Some(fault) => match self.reason_to_doubt(log, fault) {
                Some(reason) => (fault.wrong.stated.line, reason),
                None => return Ok(Some(fault)),
            },
            None if self.runs.len() > MOST_RUNS => (last_line, Reason::TooManyRuns),
            None if judged().next().is_none() || subject::is_a_guess(first) => {
                (*first.lines.start(), Reason::OtherInput)
            }
            None if judged().any(|run| run.comparison().reached() > 0) => return Ok(None),
            None => (last_line, Reason::NothingCompared),
        };
        Err(Doubt { line, reason })
    }

    fn reason_to_doubt(&self, log: &Log, fault: Fault) -> Option<Reason> {
        let wrong = fault.wrong;
        let due = self.reading.written(wrong.due.values);
        if self.is_cut_short(log, wrong) {
            Some(Reason::CutShort)
        } else if self.was_right_before(fault) {
            Some(Reason::OtherStart(wrong, due))
        } else {
            (!self.has_agreed_before(fault)).then_some(Reason::NoAgreement(wrong, due))
        }
    }

    /// Whether the fault's own run has a right step before it.
    pub(crate) fn has_agreed_before(&self, fault: Fault) -> bool {
        self.runs[fault.run].comparison().reached() > 0
    }

    /// A later run may start from another state on purpose:
    ///
    /// ```text
    /// rock 1900: height 3025
    /// rock 1: height 3026     <- the first of the rocks that are left after the cycles
    /// ```
    fn was_right_before(&self, Fault { run, wrong }: Fault) -> bool {
        self.runs[..run].iter().any(|earlier| {
            earlier.comparison().subject != Subject::Example
                && earlier.comparisons[self.runs[run].track].reached() >= wrong.due.step
        })
    }

    /// A program that is stopped may leave only the first digits of a right number:
    ///
    /// ```text
    /// rock 9: height 17
    /// rock 10: height 1^C
    /// ```
    fn is_cut_short(&self, log: &Log, Compared { stated, due }: Compared) -> bool {
        let mut pairs = self.reading.written(due.values).into_iter().zip(stated.values);
        pairs.all(|(right, seen)| right.to_string().starts_with(&seen.to_string()))
            && log.may_be_cut_at(stated.line)
    }
}
