//! What the stated lines of a day 17 log come to, with all that the report needs.

use solve::day17::{History, PART_1_ROCKS};

use super::input::Input;
use super::skip::{self, BEYOND_SIMULATION, Skip};
use super::{counting, naming};
use crate::check::day17::cycle::TrueCycle;
use crate::check::day17::landing::RightLanding;
use crate::check::day17::suspect::{self, Suspect};
use crate::check::log::Log;
use crate::check::log::stated::{Audit, Compared, Doubt, Fault, Reading, Reason, StatedLine};

pub(super) struct Finding {
    pub(super) audit: Audit,
    /// The last skip that was allowed for.
    pub(super) skip: Option<Skip>,
    /// None if the log agrees.
    pub(super) fault: Option<Fault>,
    pub(super) cause: Option<Cause>,
    /// Whether the log ends one rock before or after the last of part 1.
    pub(super) ends_one_rock_off: bool,
}

pub(super) enum Cause {
    /// These give all the heights of so many rocks.
    Mistakes(Vec<Suspect>, u64),
    /// The line skips from this rock to one that is too far to simulate.
    Jump(u64, TrueCycle),
    /// The log has no lines between this rock, which is right, and the wrong one.
    Gap(u64),
    /// We can only show where the first rock with a wrong height belongs.
    Unknown(Box<RightLanding>),
}

impl Finding {
    pub(super) fn of(input: Input<'_>, log: &Log, lines: &[StatedLine]) -> Result<Self, Doubt> {
        let (audit, skips) = input.audit(lines, counting::choose(input, lines)?);
        let fault = audit.verdict(log)?;
        let last_line = fault.map_or(u32::MAX, |fault| fault.wrong.stated.line);
        let skip = skips.into_iter().rfind(|skip| skip.line <= last_line);
        let ends_one_rock_off = ends_one_rock_off(&audit, lines);
        let Some(Fault { run, wrong }) = fault else {
            return Ok(Self { audit, skip, fault, cause: None, ends_one_rock_off });
        };
        let (run, reading) = (&audit.runs[run], audit.reading);
        let (lines, reached) = (&lines[run.indices.clone()], run.comparison().reached());
        if skip::may_be_half_a_skip(input.history, reached, wrong) {
            return Err(Doubt { line: last_line, reason: Reason::HalfASkip });
        }
        let cause = jump(input.history, reached, wrong)
            .or_else(|| mistakes(input, lines, reading, wrong))
            .or_else(|| (wrong.due.step - reached > 1).then_some(Cause::Gap(reached)))
            .or_else(|| landing(input, wrong));
        Ok(Self { audit, skip, fault, cause, ends_one_rock_off })
    }
}

/// `--part 1` compares no rock after 2022, so the lines themselves must show one too many.
fn ends_one_rock_off(audit: &Audit, lines: &[StatedLine]) -> bool {
    let (run, shift) = (&audit.runs[audit.runs.len() - 1], audit.reading.shift);
    let last = lines[run.indices.clone()].iter().rfind(|line| !line.may_be_answer);
    let shown = last.and_then(|line| line.number?.checked_add_signed(shift)).unwrap_or(0);
    let shows_the_last_rock = shift >= 0;
    shown.max(run.comparison().reached()).abs_diff(PART_1_ROCKS) == 1 && shows_the_last_rock
}

fn jump(history: &History, from: u64, wrong: Compared) -> Option<Cause> {
    let is_jump = from > 0 && wrong.due.step - from > BEYOND_SIMULATION;
    is_jump.then_some(history).and_then(TrueCycle::of).map(|cycle| Cause::Jump(from, cycle))
}

fn mistakes(input: Input<'_>, run: &[StatedLine], read: Reading, wrong: Compared) -> Option<Cause> {
    let (lists, rocks) = naming::name(input, run, read, wrong)?;
    Some(Cause::Mistakes(suspect::suspects(input.jets, input.history, &lists), rocks))
}

fn landing(input: Input<'_>, wrong: Compared) -> Option<Cause> {
    let landing = RightLanding::of(input.jets, input.history.after(wrong.due.step).ok()?)?;
    Some(Cause::Unknown(Box::new(landing)))
}
