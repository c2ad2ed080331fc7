//! What the check of a day 17 log comes to, with all that the report needs.

use solve::day17::{History, Jets, PART_1_ROCKS};

use super::heights::{EACH_ROCK, Heights, OF_ONE_ROCK};
use super::naming;
use super::skip::{self, Skip};
use crate::check::day17::landing::RightLanding;
use crate::check::day17::mistake::{Lists, Mistake::TopRow};
use crate::check::day17::suspect::{self, Suspect};
use crate::check::day17::tower::Pattern;
use crate::check::log::{self, Compared, Doubt, Fault, Log, Outcome, Reading, Reason};
use crate::check::log::{Audit, Scale, Timing};

pub(super) enum Finding {
    Agrees { audit: Audit, skip: Option<Skip>, ends_one_rock_off: bool },
    Wrong { audit: Audit, skip: Option<Skip>, fault: Fault, clues: Box<Clues> },
    Unclear { doubt: Doubt, has_a_drawing: bool },
}

/// What helps to find the bug behind a wrong height.
pub(super) struct Clues {
    pub(super) steady_error: Option<SteadyError>,
    pub(super) cause: Cause,
}

/// The first heights are all wrong by the same number.
#[derive(Clone, Copy)]
pub(super) struct SteadyError {
    /// What they lack: 1 if rows count from 0.
    pub(super) rows: i64,
    pub(super) lines: usize,
    /// The first line that is wrong even with those rows added. Its point has them.
    pub(super) later: Option<Compared>,
}

pub(super) enum Cause {
    /// These give all the heights of so many rocks.
    Mistakes {
        suspects: Vec<Suspect>,
        rocks: u64,
        /// If the log also counts rows from 0, and no steady error tells of it: the first rock that is
        /// wrong even so.
        wrong_from_0: Option<u64>,
    },
    /// We can only show where the first rock with a wrong height belongs.
    Unknown(Box<RightLanding>),
    /// A skip or a steady error says all that we know.
    NoMore,
}

/// The user's input.
#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    pub(super) text: &'a str,
    pub(super) jets: &'a Jets,
    pub(super) history: &'a History,
    pub(super) day: &'a Heights<'a>,
}

impl Finding {
    pub(super) fn of(input: Input<'_>, log: &Log, chosen: Result<Audit, Doubt>) -> Self {
        let (chosen, skip) = match chosen.map(|audit| allow_for_a_skip(input, audit)) {
            Ok((audit, skip)) => (Ok(audit), skip),
            Err(doubt) => (Err(doubt), None),
        };
        let unclear = |doubt| Self::Unclear { doubt, has_a_drawing: has_a_drawing(log) };
        match log::Finding::of(log, chosen) {
            log::Finding::Agrees(audit) if calls_the_top_row_a_height(log, &audit) => {
                unclear(Reason::Offset(-1).at(audit.points[audit.points.len() / 2].line))
            }
            log::Finding::Agrees(audit) => {
                Self::Agrees { ends_one_rock_off: ends_one_rock_off(&audit), audit, skip }
            }
            log::Finding::Wrong(_, fault) if skip::adds_only_rows(input.history, fault) => {
                unclear(Reason::LinesLeftOut.at(fault.line()))
            }
            log::Finding::Wrong(audit, fault) => {
                let clues = match skip {
                    Some(_) => Clues { steady_error: None, cause: Cause::NoMore },
                    None => clues(input, &audit, fault),
                };
                Self::Wrong { audit, skip, fault, clues: Box::new(clues) }
            }
            log::Finding::Unclear(doubt) => unclear(doubt),
        }
    }
}

/// If the first fault is a skip of whole periods, the lines after it are judged with their rows.
fn allow_for_a_skip(input: Input<'_>, audit: Audit) -> (Audit, Option<Skip>) {
    let Outcome::Wrong(fault) = audit.outcome() else { return (audit, None) };
    match skip::find(input.history, &audit, fault) {
        Some(skip @ Skip { periods: Some(periods), .. }) => {
            let rows = periods * skip.gain;
            (skip::add_rows(input.day, input.history, audit, fault, rows), Some(skip))
        }
        skip => (audit, skip),
    }
}

/// To count rows from 0 is fine, but to give that number as the height is a common mistake. A log
/// that uses the word may do either:
///
/// ```text
/// 1 rocks, height = 0
/// 2 rocks, height = 3
/// ```
fn calls_the_top_row_a_height(log: &Log, audit: &Audit) -> bool {
    let line = log.line(audit.points[audit.points.len() / 2].line);
    !OF_ONE_ROCK.contains(&audit.reading.unit)
        && audit.reading.scale.offset == 1
        && line.to_ascii_lowercase().contains("height")
}

/// Whether several lines have a sign for each of the chamber's columns, as `|..####.|` has.
fn has_a_drawing(log: &Log) -> bool {
    let is_cell = |c: &char| !c.is_alphanumeric() && !" ,:()[]".contains(*c);
    let is_row = |text: &str| {
        text.chars().filter(is_cell).count() >= 7 && log::numbers(text).nth(1).is_none()
    };
    log.lines().filter(|(_, text)| is_row(text)).take(4).count() == 4
}

/// Whether the log ends one rock before or after the last of part 1.
fn ends_one_rock_off(audit: &Audit) -> bool {
    let Reading { unit, timing, .. } = audit.reading;
    let rocks = audit.runs.last().map_or(0, |run| run.comparison().reached());
    let shows_the_last_rock = timing != Timing::BeforeItsStep && timing.shift() >= 0;
    rocks.abs_diff(PART_1_ROCKS) == 1 && shows_the_last_rock && unit == EACH_ROCK
}

fn clues(input: Input<'_>, audit: &Audit, fault: Fault) -> Clues {
    let steady_error = steady_error(input.day, audit, fault);
    let first_unexplained = steady_error.map_or(Some(fault.wrong), |steady| steady.later);
    let cause = match naming::name(audit, fault, input.jets, input.text) {
        Some((lists, rocks)) => mistakes(input, lists, rocks, steady_error),
        None => landing(input, first_unexplained).map_or(Cause::NoMore, Cause::Unknown),
    };
    Clues { steady_error, cause }
}

/// A wrong way to count rows must not hide a real bug:
///
/// ```text
/// rock 1: height 0
/// rock 2: height 3
/// rock 3: height 5
/// rock 4: height 8    <- wrong even with 1 added
/// ```
fn steady_error(day: &Heights<'_>, audit: &Audit, fault: Fault) -> Option<SteadyError> {
    const ENOUGH_LINES: usize = 3;

    if audit.runs[fault.run].comparison().reached() > 0 {
        return None;
    }
    let rows = fault.wrong.due.values[0] - fault.wrong.point.values[0];
    let scale = Scale { offset: audit.reading.scale.offset + rows, ..audit.reading.scale };
    let run = audit.points_of(&audit.runs[fault.run]).iter();
    let mut points = Vec::from_iter(run.skip_while(|point| point.line < fault.line()).copied());
    points.iter_mut().for_each(|point| point.values[0] += rows);
    let corrected = Audit::new(day, Reading { scale, ..audit.reading }, points);
    let found = corrected.runs[0].comparisons[audit.runs[fault.run].subject];
    let (lines, later) = (found.lines(), found.first_wrong);
    (lines >= ENOUGH_LINES).then_some(SteadyError { rows, lines, later })
}

fn mistakes(input: Input<'_>, mut lists: Lists, rocks: u64, steady: Option<SteadyError>) -> Cause {
    let mut wrong_from_0 = None;
    // Beside another mistake, counting from 0 may be just the way of this log.
    if lists.iter().all(|list| matches!(list[..], [_, TopRow] | [TopRow, _])) {
        lists.iter_mut().for_each(|list| list.retain(|&one| one != TopRow));
        let rock = Pattern::new(input.jets).first_wrong_height(input.history, &lists[0]);
        wrong_from_0 = rock.filter(|_| steady.is_none());
    }
    let suspects = suspect::suspects(input.jets, input.history, &lists);
    Cause::Mistakes { suspects, rocks, wrong_from_0 }
}

fn landing(input: Input<'_>, wrong: Option<Compared>) -> Option<Box<RightLanding>> {
    RightLanding::of(input.jets, input.history.after(wrong?.due.cause).ok()?).map(Box::new)
}

#[cfg(test)]
mod tests {
    use crate::check::log::examples::*;

    #[test]
    fn a_top_row_that_is_called_a_height_does_not_pass() {
        let heights = heights(JETS, 10);
        let line = |rock: usize| format!("{rock} rocks, height = {}", heights[rock] - 1);
        assert_eq!(day_17(JETS, &lines((1..=10).map(line))), Told::Refused(6));
    }
}
