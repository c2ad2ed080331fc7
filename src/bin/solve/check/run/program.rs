//! A series of runs: the control first, a fair time limit for each, and a repeat of what fails.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Error, Result, ensure};

use super::choice::Reader;
use super::launch::Launcher;
use super::output::{Answer, Case, Output};
use super::process::End;
use super::report::{self, Trouble};
use crate::request::Part;
use crate::source::Source;

/// The time limit while nothing is known of the program's pace, or a build may be due.
const FIRST_LIMIT: Duration = Duration::from_secs(20);
/// Later limits are this, and five times the slowest run.
const SLACK: Duration = Duration::from_secs(2);
/// The most time to spend in all on runs that never end, if the others are quick.
const PATIENCE: Duration = Duration::from_secs(80);

pub(crate) struct Program<'a> {
    launcher: Launcher<'a>,
    part: Part,
    pace: Pace,
    waited: Duration,
    /// The failures that did not recur.
    pub(crate) flukes: u32,
}

#[derive(Clone, Copy)]
enum Pace {
    Unknown,
    /// No run has ended, but part 1 may be printed within this time.
    Endless(Duration),
    /// The slowest run and the largest size. A first run gives way to the next, as it may build.
    Known {
        time: Duration,
        size: usize,
        is_first: bool,
    },
}

impl<'a> Program<'a> {
    /// Runs the user's own file and then the `cases`, and gives the outputs in that order.
    pub(crate) fn open(
        (command, input): (&'a [OsString], &Source),
        part: Part,
        control: &Case,
        cases: impl Iterator<Item = Result<Case>>,
    ) -> Result<(Self, Vec<Output>)> {
        let launcher = Launcher::new(command, input.path())?;
        let (pace, waited) = (Pace::Unknown, Duration::ZERO);
        let mut program = Self { launcher, part, pace, waited, flukes: 0 };
        let mut outputs = vec![program.run(control)?];
        let own = &outputs[0].run;
        let has_printed = outputs[0].large().next().is_some();
        let endless = Pace::Endless((SLACK / 4 + 3 * own.time).min(3 * SLACK));
        if !own.has_ended() && has_printed && part == Part::One {
            program.pace = endless;
        }
        if !program.launcher.names_file() && !own.has_read_input && (own.has_ended() || has_printed)
        {
            program.enter_copy(&outputs[0])?;
        }
        let mut steady = None;
        for case in cases {
            let (case, own) = (case?, &outputs[0]);
            let mut output = program.run(&case)?;
            let is_same = own.large().next().is_some()
                && own.right(part) != output.right(part)
                && own.numbers.keys().all(|slot| output.value(slot) == own.value(slot));
            if outputs.len() == 1 && is_same && program.enter_copy(own)? {
                output = program.run(&case)?;
            }
            // Part 2 has had two chances to end, and a fault in part 1 is still worth finding.
            if matches!(program.pace, Pace::Unknown) && has_printed && !output.run.has_ended() {
                program.pace = endless;
            }
            let is_endless = matches!(program.pace, Pace::Endless(_));
            if output.run.has_ended() || is_endless {
                steady.get_or_insert((outputs.len(), case));
            }
            outputs.push(output);
            if outputs.len() == 3 && steady.is_none() {
                break;
            }
        }
        // What changes when a run is made again is no answer, unless it was right one time.
        if let Some((index, case)) = steady {
            let (again, first) = (program.run(&case)?, &outputs[index]);
            let varying = first.numbers.keys().filter(|slot| {
                let values = [first.value(slot), again.value(slot)];
                values[1].is_some()
                    && values[0] != values[1]
                    && !values.contains(&first.right(part))
            });
            for slot in Vec::from_iter(varying.copied()) {
                outputs.iter_mut().for_each(|output| _ = output.numbers.remove(&slot));
            }
        }
        Ok((program, outputs))
    }

    pub(crate) fn runs(&self) -> u32 {
        self.launcher.runs
    }

    /// Whether there is time left to wait for a hang, and then for its repeat.
    pub(crate) fn is_patient(&self) -> bool {
        self.waited + 3 * SLACK < self.patience()
    }

    pub(crate) fn run(&mut self, case: &Case) -> Result<Output> {
        let limit = match self.pace {
            Pace::Unknown => FIRST_LIMIT,
            Pace::Endless(limit) => limit,
            Pace::Known { time, size, .. } => {
                let ratio = (case.size as f64 / size.max(20) as f64).clamp(1.0, 1e6);
                (SLACK + 5 * time.mul_f64(ratio)).min(FIRST_LIMIT + 50 * time)
            }
        };
        ensure!(self.waited < self.patience(), report::OUT_OF_TIME);
        report::progress(Some(self.runs() + 1));
        let run = self.launcher.run(&case.text, limit);
        report::progress(None);
        let run = run?;
        let (time, size) = (run.time, case.size);
        match (run.end, self.pace) {
            (End::Stalled(limit), _) => self.waited += limit,
            (End::Flooded, _) => self.waited += time,
            (_, Pace::Known { time: slowest, size: largest, is_first: false }) => {
                let (time, size) = (time.max(slowest), size.max(largest));
                self.pace = Pace::Known { time, size, is_first: false };
            }
            (_, pace) => {
                self.pace = Pace::Known { time, size, is_first: matches!(pace, Pace::Unknown) };
            }
        }
        Ok(Output::new(case, run))
    }

    /// Runs a case whose `answer` is not right again, until it passes or fails twice alike.
    pub(crate) fn confirm(
        &mut self,
        reader: &Reader,
        case: &Case,
        answer: &mut Answer,
    ) -> Result<()> {
        for _ in 0..2 {
            let output = self.run(case)?;
            let earlier = std::mem::replace(answer, reader.answer(&output));
            if answer.as_ref().ok().copied() == output.right(reader.part) {
                self.flukes += 1;
                return Ok(());
            }
            // The answer may have been in the middle, which is not kept.
            let is_lost = !output.run.has_failed() && (answer.is_err() || reader.part == Part::One);
            ensure!(!(output.run.is_clipped && is_lost), report::TOO_MUCH);
            if earlier.as_ref().ok() == answer.as_ref().ok() {
                return Ok(());
            }
        }
        Err(Error::msg(report::UNSTEADY))
    }

    /// Why no slot of these outputs holds an answer.
    pub(crate) fn trouble(&self, outputs: &[Output], repairs: &[String]) -> Error {
        let (own, others) = (&outputs[0], &outputs[1..]);
        let is_right =
            |value| [Part::One, Part::Two].map(|part| own.right(part)).contains(&Some(value));
        let reads = others.iter().filter(|run| run.holds(Part::One) || run.holds(Part::Two));
        let reads = reads.count() > 1;
        // The puzzle's year is a constant too.
        let constants = own.large().filter(|&(slot, value)| {
            value != 2022 && !reads && others.iter().all(|run| run.value(slot) == Some(value))
        });
        let constant = constants.map(|(_, value)| (is_right(value), value)).max();
        let failed = Vec::from_iter(others.iter().filter(|run| run.run.has_failed()));
        let trouble = match (constant, failed.first()) {
            (Some((is_right, value)), _) if is_right || failed.is_empty() => {
                Trouble::Ignores(value)
            }
            (_, Some(first)) if 2 * failed.len() > others.len() => {
                Trouble::Fails(first.failure(), failed.len() == others.len())
            }
            _ => Trouble::CannotTell(others.first().unwrap_or(own).failure()),
        };
        report::trouble(trouble, self.part, own, self.launcher.names_file(), repairs)
    }

    fn enter_copy(&mut self, own: &Output) -> Result<bool> {
        let entered = self.launcher.enter_copy();
        let is_new =
            entered.ok_or_else(|| report::with_control(report::NO_COPY, self.part, own))?;
        if is_new && !matches!(self.pace, Pace::Endless(_)) {
            self.pace = Pace::Unknown;
        }
        Ok(is_new)
    }

    fn patience(&self) -> Duration {
        match self.pace {
            Pace::Known { time, .. } => PATIENCE.max(100 * time),
            _ => PATIENCE,
        }
    }
}
