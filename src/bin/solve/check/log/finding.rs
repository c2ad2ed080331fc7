//! What a check of a log comes to.

use super::doubt::Doubt;
use super::lines::Log;
use super::trial::{Fault, Outcome, Trial};

pub(crate) enum Finding {
    Agrees(Trial),
    Wrong(Trial, Fault),
    Unclear(Doubt),
}

impl Finding {
    /// The finding under the reading that was chosen, if one was.
    pub(crate) fn of(log: &Log, chosen: Result<Trial, Doubt>) -> Self {
        let trial = match chosen {
            Ok(trial) => trial,
            Err(doubt) => return Self::Unclear(doubt),
        };
        match trial.outcome() {
            Outcome::Agrees => Self::Agrees(trial),
            Outcome::Unclear(doubt) => Self::Unclear(doubt),
            Outcome::Wrong(fault) if is_cut_short(log, &trial, fault) => {
                Self::Unclear(Doubt::Cut(fault.line()))
            }
            Outcome::Wrong(fault) => Self::Wrong(trial, fault),
        }
    }
}

/// A program that is stopped may leave only the first digits of a right number:
///
/// ```text
/// rock 2021: height 3066
/// rock 2022: height 30^C
/// ```
fn is_cut_short(log: &Log, trial: &Trial, fault: Fault) -> bool {
    let seen = trial.reading.scale.written(fault.wrong.point.values);
    let right = trial.reading.scale.written(fault.wrong.due.values);
    let is_start = |axis: usize| right[axis].to_string().starts_with(&seen[axis].to_string());
    is_start(0) && is_start(1) && log.may_be_cut_at(fault.line())
}
