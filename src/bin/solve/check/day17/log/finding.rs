//! What the check of a day 17 log comes to, with all that the report needs.

use solve::day17::{History, Jets, PART_1_ROCKS};

use super::naming::{self, Named};
use crate::check::day17::landing::RightLanding;
use crate::check::day17::mistake::Mistake::TopRow;
use crate::check::day17::suspect::{self, Suspect};
use crate::check::day17::tower::Pattern;
use crate::check::log::{self, Doubt, Fault, Log, Point, Timing, Trial};

pub(super) enum Finding {
    Agrees { trial: Trial, remark: Option<Remark> },
    Wrong { trial: Trial, fault: Fault, cause: Box<Cause> },
    Unclear { doubt: Doubt, has_a_drawing: bool },
}

/// What is worth a word, though every height is right.
pub(super) enum Remark {
    /// The log ends one rock before or after the last of part 1.
    EndsOneRockOff,
}

pub(super) enum Cause {
    /// These give all the heights of so many rocks. If the log counts rows from 0 as well, the first
    /// rock that differs even so.
    Mistakes { suspects: Vec<Suspect>, rocks: u64, first_wrong_from_0: Option<u64> },
    /// Every height is wrong by the same number.
    SteadyError,
    /// We can only show where the rock belongs.
    Unknown(Option<RightLanding>),
}

/// The user's input.
#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    pub(super) text: &'a str,
    pub(super) jets: &'a Jets,
    pub(super) history: &'a History,
}

impl Finding {
    pub(super) fn of(input: Input<'_>, log: &Log, chosen: Result<Trial, Doubt>) -> Self {
        match log::Finding::of(log, chosen) {
            log::Finding::Agrees(trial) => {
                let remark = ends_one_rock_off(&trial).then_some(Remark::EndsOneRockOff);
                Self::Agrees { trial, remark }
            }
            log::Finding::Wrong(trial, fault) => {
                let cause = Box::new(cause(input, &trial, fault));
                Self::Wrong { trial, fault, cause }
            }
            log::Finding::Unclear(doubt) => {
                Self::Unclear { doubt, has_a_drawing: has_a_drawing(log) }
            }
        }
    }
}

fn ends_one_rock_off(trial: &Trial) -> bool {
    let rocks = trial.runs.last().map_or(0, |run| run.comparison().reached());
    rocks.abs_diff(PART_1_ROCKS) == 1 && trial.reading.timing == Timing::AfterItsStep
}

/// Whether several lines have a sign for each of the chamber's columns, as `|..####.|` has.
fn has_a_drawing(log: &Log) -> bool {
    let is_cell = |c: &char| !c.is_alphanumeric() && !" ,:()[]".contains(*c);
    let rows = log.lines().filter(|(_, text)| text.chars().filter(is_cell).count() >= 7);
    rows.take(4).count() == 4
}

fn cause(input: Input<'_>, trial: &Trial, fault: Fault) -> Cause {
    if let Some(named) = naming::name(trial, fault, input.jets, input.text) {
        mistakes(input, named)
    } else if is_steady(input.history, &trial.points) {
        Cause::SteadyError
    } else {
        let moment = input.history.after(fault.wrong.due.cause).ok();
        Cause::Unknown(moment.and_then(|moment| RightLanding::of(input.jets, moment)))
    }
}

fn mistakes(Input { jets, history, .. }: Input<'_>, Named { mut lists, rocks }: Named) -> Cause {
    let mut first_wrong_from_0 = None;
    // Beside another mistake, counting from 0 may be just the way of this log.
    if lists.iter().all(|list| matches!(list[..], [_, TopRow] | [TopRow, _])) {
        lists.iter_mut().for_each(|list| list.retain(|&one| one != TopRow));
        first_wrong_from_0 = Pattern::new(jets).first_wrong_height(history, &lists[0]);
    }
    Cause::Mistakes {
        suspects: suspect::suspects(jets, history, &lists),
        rocks,
        first_wrong_from_0,
    }
}

fn is_steady(history: &History, points: &[Point]) -> bool {
    let error = |point: &Point| {
        Some(history.after(point.step?).ok()?.height() as i128 - i128::from(point.values[0]))
    };
    points.len() >= 20
        && points.iter().all(|at| error(at).is_some() && error(at) == error(&points[0]))
}
