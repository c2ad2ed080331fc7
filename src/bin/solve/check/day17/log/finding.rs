//! What the stated lines of a day 17 log come to, with all that the report needs.

use solve::day17::{History, Jets, PART_1_ROCKS};

use super::naming;
use super::skip::{self, BEYOND_SIMULATION, Skip};
use crate::check::day17::cycle::TrueCycle;
use crate::check::day17::landing::RightLanding;
use crate::check::day17::suspect::{self, Suspect};
use crate::check::log::stated::{self, Audit, Compared, Doubt, Fault, Reading, Reason, StatedLine};
use crate::check::log::{Day, Log, Track};

pub(super) struct Finding {
    pub(super) audit: Audit,
    /// The last skip that was allowed for.
    pub(super) skip: Option<Skip>,
    /// None if the log agrees.
    pub(super) fault: Option<Fault>,
    pub(super) steady_error: Option<SteadyError>,
    pub(super) cause: Option<Cause>,
}

/// The first heights are all wrong by the same number.
#[derive(Clone, Copy)]
pub(super) struct SteadyError {
    /// What they lack: 1 if rows count from 0.
    pub(super) rows: i64,
    pub(super) lines: usize,
    /// The first line that is wrong even with those rows added.
    pub(super) later: Option<Compared>,
}

pub(super) enum Cause {
    /// These give all the heights of so many rocks, under this reading.
    Mistakes(Vec<Suspect>, u64, Reading),
    /// The line skips from this rock to one that is too far to simulate.
    Jump(u64, TrueCycle),
    /// We can only show where the first rock with a wrong height belongs.
    Unknown(Box<RightLanding>),
}

/// The user's input.
#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    pub(super) text: &'a str,
    pub(super) jets: &'a Jets,
    pub(super) history: &'a History,
    pub(super) day: &'a Day,
    pub(super) tracks: &'a [Track<'a>],
}

impl Finding {
    pub(super) fn of(input: Input<'_>, log: &Log, lines: &[StatedLine]) -> Result<Self, Doubt> {
        let (audit, skips) = audit(input, lines, choose_reading(input, lines)?);
        let fault = audit.verdict(log)?;
        let last_line = fault.map_or(u32::MAX, |fault| fault.wrong.stated.line);
        let skip = skips.into_iter().rfind(|skip| skip.line <= last_line);
        let Some(Fault { run, wrong }) = fault else {
            if audit.reading.offset == input.day.from_0 {
                return Err(Doubt { line: lines[0].line, reason: Reason::RowTooLow });
            }
            return Ok(Self { audit, skip, fault, steady_error: None, cause: None });
        };
        let (run, reading) = (&audit.runs[run], audit.reading);
        let (lines, reached) = (&lines[run.indices.clone()], run.comparison().reached());
        if skip::may_be_half_a_skip(input.history, reached, wrong) {
            return Err(Doubt { line: last_line, reason: Reason::HalfASkip });
        }
        let steady_error = steady_error(lines, &input.tracks[run.track], reading, wrong);
        let steady_error = steady_error.filter(|_| reached == 0);
        let cause = jump(input.history, reached, wrong)
            .or_else(|| mistakes(input, lines, reading, wrong))
            .or_else(|| landing(input, steady_error.map_or(Some(wrong), |steady| steady.later)?));
        Ok(Self { audit, skip, fault, steady_error, cause })
    }

    /// Whether the log ends one rock before or after the last of part 1.
    pub(super) fn ends_one_rock_off(&self) -> bool {
        let rocks = self.audit.runs.last().map_or(0, |run| run.comparison().reached());
        let shows_the_last_rock = self.audit.reading.shift >= 0;
        rocks.abs_diff(PART_1_ROCKS) == 1 && shows_the_last_rock
    }
}

/// The lines after a skip of whole periods are judged with the rows that it left out.
fn audit(input: Input<'_>, lines: &[StatedLine], reading: Reading) -> (Audit, Vec<Skip>) {
    let mut lines = lines.to_vec();
    let skips = skip::add_rows(input.history, reading, &mut lines);
    (Audit::new(input.day, &lines, input.tracks, reading), skips)
}

/// Rocks may count in another way. But the line says `height`, so to be a row off is a fault.
fn choose_reading(input: Input<'_>, lines: &[StatedLine]) -> Result<Reading, Doubt> {
    let under =
        |shift, rows| audit(input, lines, Reading { shift, offset: [rows, 0], ..Reading::PLAIN }).0;
    // No tower has a height before its first rock.
    let shift = i64::from(lines[0].number == Some(0) && lines[0].values[0] > 0);
    let others = [0, 1, -1].into_iter().filter(|&other| other != shift);
    let variants = Vec::from_iter(others.flat_map(|shift| [under(shift, 0), under(shift, 1)]));
    // One rock more is very often just one row more.
    let if_a_row_off = under(shift, 1).agreed().max(under(shift, -1).agreed());
    stated::choose(input.day, &under(shift, 0), &variants, if_a_row_off)
}

/// A wrong way to count rows must not hide a real bug:
///
/// ```text
/// rock 1: height 0
/// rock 2: height 3
/// rock 3: height 5
/// rock 4: height 8    <- wrong even with 1 added
/// ```
fn steady_error(
    run: &[StatedLine],
    track: &Track<'_>,
    reading: Reading,
    wrong: Compared,
) -> Option<SteadyError> {
    const ENOUGH_LINES: usize = 3;

    let offset = wrong.due.values[0] - wrong.stated.values[0];
    let rest = &run[run.partition_point(|line| line.line < wrong.stated.line)..];
    let found = stated::compare(rest, track, Reading { offset: [offset, 0], ..reading });
    let (rows, lines, later) = (offset - reading.offset[0], found.agreed, found.first_wrong);
    (lines >= ENOUGH_LINES).then_some(SteadyError { rows, lines, later })
}

fn jump(history: &History, from: u64, wrong: Compared) -> Option<Cause> {
    let is_jump = from > 0 && wrong.due.step - from > BEYOND_SIMULATION;
    is_jump.then_some(history).and_then(TrueCycle::of).map(|cycle| Cause::Jump(from, cycle))
}

/// Beside other mistakes, counting rows from 0 may be just the way of this log.
fn mistakes(input: Input<'_>, run: &[StatedLine], read: Reading, wrong: Compared) -> Option<Cause> {
    [read, Reading { offset: input.day.from_0, ..read }].into_iter().find_map(|reading| {
        let (lists, rocks) = naming::name(run, reading, wrong, input.jets, input.text)?;
        let suspects = suspect::suspects(input.jets, input.history, &lists);
        Some(Cause::Mistakes(suspects, rocks, reading))
    })
}

fn landing(input: Input<'_>, wrong: Compared) -> Option<Cause> {
    let landing = RightLanding::of(input.jets, input.history.after(wrong.due.step).ok()?)?;
    Some(Cause::Unknown(Box::new(landing)))
}
