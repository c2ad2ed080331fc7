//! The user's program over a series of runs, and when a failure of it is believed.
//!
//! A program can fail by chance, as when it depends on the order of a hash table. So a failure is
//! evidence only if it repeats. One that does not is a *fluke*. After any fluke, a crash or a hang
//! proves nothing even if it does repeat, as chance will now and then bring that about too.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::answer::Reader;
use super::answer::early_stop::{self, EarlyStop};
use super::answer::output::{Answer, Case, Output};
use super::answer::slot;
use super::copy::Snapshot;
use super::process::failure::{Failure, Sign};
use super::process::launch::Launcher;
use super::process::pace::Pace;
use super::process::{End, Streams};
use super::report::{self, Remarks, no_fault};
use super::task::Task;
use crate::request::Part;

/// The most runs that `confirm` makes.
const REPEATS: u32 = 2;

pub(crate) struct Program {
    pub(super) task: Task,
    pub(super) launcher: Launcher,
    /// The control's, and then those of the first trials. They show where the answer stands.
    pub(crate) outputs: Vec<Output>,
    pace: Pace,
    /// None if each run is waited for until it ends.
    early_stop: Option<EarlyStop>,
    /// Whether any run has shown that there is a part 2.
    has_part_2: bool,
    pub(super) flukes: u32,
    /// The real project, and the files of it that the control changed.
    pub(super) snapshot: Snapshot,
    pub(super) written: Vec<PathBuf>,
    /// The first run with no answer that was believed.
    believed: Option<Failure>,
}

impl Program {
    pub(super) fn new(task: Task, own: &Case) -> Result<Self> {
        let launcher = Launcher::new(&task.request.command, task.source.path(), &own.text)?;
        Ok(Self {
            snapshot: Snapshot::take(&launcher.project, &launcher.command),
            written: Vec::new(),
            launcher,
            outputs: Vec::new(),
            pace: Pace::new(task.request.timeout),
            early_stop: None,
            has_part_2: false,
            flukes: 0,
            believed: None,
            task,
        })
    }

    pub(crate) fn runs(&self) -> u32 {
        self.launcher.runs
    }

    pub(super) fn control(&self) -> &Output {
        &self.outputs[0]
    }

    /// Which number of its output is the answer to a part, if one can be told.
    pub(crate) fn reader(&self, part: Part) -> Option<Reader> {
        Reader::choose(part, &self.outputs, self.task.puzzle)
    }

    /// Whether so many more runs may be made, and then a failure confirmed, even if it is a hang.
    pub(crate) fn has_room_for(&self, runs: u32) -> bool {
        self.runs_left() >= runs + REPEATS && self.pace.has_time_for(2)
    }

    /// One is kept for the last run.
    fn runs_left(&self) -> u32 {
        self.task.puzzle.most_runs - 1 - self.runs()
    }

    /// Runs a case, and reads its answer.
    pub(crate) fn ask(&mut self, reader: &Reader, case: &Case) -> Result<Answer> {
        Ok(reader.answer(&self.run(case)?))
    }

    /// Runs a case whose `first` answer was not right again, and gives the answer to believe.
    pub(crate) fn confirm(
        &mut self,
        reader: &Reader,
        case: &Case,
        first: Answer,
    ) -> Result<Answer> {
        let mut seen = vec![first];
        if matches!(seen[0], Err(Failure { end: End::Dismissed, .. })) {
            // We stopped it too soon, which is no failure of the program.
            self.early_stop = None;
            seen.clear();
        }
        for _ in 0..REPEATS {
            let output = self.run(case)?;
            let answer = reader.answer(&output);
            let is_right = answer.as_ref().ok().copied() == case.right(reader.part);
            ensure!(is_right || !may_be_clipped(&output, &answer, reader.part), report::TOO_MUCH);
            ensure!(is_right || !reader.may_be_overwritten_in(&output), report::OVERWRITTEN);
            let alike = seen.iter().filter(|other| other.as_ref().ok() == answer.as_ref().ok());
            let alike = alike.count();
            if is_right || alike + 1 >= self.times_to_see(&answer) {
                self.flukes += (seen.len() - alike) as u32;
                self.believe(&answer)?;
                return Ok(answer);
            }
            seen.push(answer);
        }
        bail!(report::UNSTEADY)
    }

    /// Takes an answer as evidence. It is an error if a run with no answer need not be a fault, or
    /// if the evidence then has both such a run and a fluke, in either order.
    pub(crate) fn believe(&mut self, answer: &Answer) -> Result<()> {
        if let Err(failure) = answer {
            let is_slow = matches!(failure.end, End::Stalled(limit) if self.pace.is_tight(limit));
            ensure!(!is_slow, no_fault(failure, report::TOO_SLOW));
            ensure!(failure.sign != Some(Sign::CutOff), no_fault(failure, report::NO_NETWORK));
            let may_be_later = self.task.part() == Part::One && self.has_part_2;
            let is_unflushed = may_be_later && failure.may_have_lost_output();
            ensure!(!is_unflushed, no_fault(failure, report::UNFLUSHED));
            self.believed.get_or_insert_with(|| failure.clone());
        }
        match &self.believed {
            Some(failure) if self.flukes > 0 => bail!(report::by_chance(failure)),
            _ => Ok(()),
        }
    }

    /// What qualifies a report.
    pub(crate) fn remarks(&self, reader: &Reader) -> Remarks {
        let mut answered = self.outputs.iter().filter(|output| reader.answer(output).is_ok());
        let bad_exit = answered.find(|output| output.process.has_crashed()).map(Output::failure);
        let is_only_in_copy = self.launcher.copy.is_some() && !self.control().process.has_crashed();
        let (flukes, oddities) = (self.flukes, self.task.oddities.clone());
        Remarks { later_line: reader.rival.clone(), bad_exit, is_only_in_copy, flukes, oddities }
    }

    pub(super) fn run(&mut self, case: &Case) -> Result<Output> {
        let output = self.run_within(case, self.pace.limit())?;
        if !output.process.end.is_hang() {
            self.pace.note_end(output.process.time);
        }
        Ok(output)
    }

    /// A run that may have to build the program first, as one in a new copy does. Its time says
    /// nothing of later runs.
    pub(super) fn run_with_build(&mut self, case: &Case) -> Result<Output> {
        let would_hang = self.control().process.end.is_hang() && self.early_stop.is_none();
        match self.launcher.copy {
            Some(_) if !would_hang => self.run_within(case, self.pace.limit_with_build()),
            _ => self.run(case),
        }
    }

    /// A trial may write where we do not look, such as in the home folder. This run writes the same
    /// places again, so it is not stopped early, and not made if it would hang. It judges nothing.
    pub(super) fn make_last_run(&mut self, own: &Case) {
        if !self.control().process.end.is_hang() {
            let _ = self.launcher.run(&own.text, self.pace.limit_of_last_run(), None);
        }
    }

    /// From now on, a run for part 1 is stopped once it has printed what the control did.
    pub(super) fn learn_when_to_stop(&mut self) {
        let control = self.control();
        let right = control.right(Part::One).filter(|_| self.task.part() == Part::One);
        self.early_stop =
            right.map(|right| EarlyStop::like(&control.slots, right, self.task.puzzle));
    }

    /// Part 1 counts as an answer although the run goes on for ever.
    pub(super) fn has_hung_unanswered(&self, output: &Output) -> bool {
        let is_answered = self.task.part() == Part::One && self.has_part_1(output);
        output.process.end.is_hang() && !is_answered
    }

    /// Whether the output has something that could be an answer to part 1.
    pub(super) fn has_part_1(&self, output: &Output) -> bool {
        let likely = |right| early_stop::likely_answers(&output.slots, right, self.task.puzzle);
        output.holds(Part::One) || output.right(Part::One).is_some_and(|r| !likely(r).is_empty())
    }

    fn run_within(&mut self, case: &Case, limit: Duration) -> Result<Output> {
        let puzzle = self.task.puzzle;
        ensure!(self.runs_left() > 0, report::out_of_runs(puzzle.most_runs));
        ensure!(self.pace.has_time_for(0), report::OUT_OF_TIME);

        let stop = self.early_stop.as_ref().zip(case.right(Part::One)).map(|(stop, right)| {
            move |streams: &Streams| stop.has_part_1(&slot::fill(streams), right, puzzle)
        });
        let process = self.launcher.run(&case.text, limit, stop.as_ref().map(|stop| stop as _))?;
        let output = Output::new(case, process);
        self.has_part_2 |= output.labelled(Part::Two).is_some()
            || output.tells_parts_apart() && output.holds(Part::Two);
        let time = output.process.time.min(self.pace.limit());
        if self.has_hung_unanswered(&output) {
            self.pace.note_hang(time);
        } else if output.process.end.is_hang() {
            self.pace.note_wait(time);
        }
        Ok(output)
    }

    /// A program that crashes in 1 run of 20 does so twice running in 1 of 400, and a check makes
    /// about 90. So the first crash must be seen three times.
    fn times_to_see(&self, answer: &Answer) -> usize {
        match answer {
            Err(Failure { end: End::Exited(_), .. }) if self.believed.is_none() => 3,
            _ => 2,
        }
    }
}

/// Whether the true answer may have been in the middle of the output, which is not kept. Part 1 may
/// stand there between the debugging lines of both parts.
fn may_be_clipped(output: &Output, answer: &Answer, part: Part) -> bool {
    output.process.is_clipped
        && output.process.is_complete()
        && (answer.is_err() || part == Part::One)
}
