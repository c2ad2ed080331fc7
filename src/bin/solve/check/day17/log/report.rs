//! Every sentence about a day 17 log.

use std::io::{self, Write};

use anyhow::Result;
use solve::day17::History;

use super::finding::{Cause, Finding, SteadyError};
use super::heights::{BOTTOM_OF_ROCK, EACH_ROCK, TOP_OF_ROCK};
use super::skip::Skip;
use crate::check::Verdict;
use crate::check::day17::report;
use crate::check::log::report::{self as shared, Context};
use crate::check::log::{Audit, Fault};
use crate::describe::quantity;

const ONE_ROCK_OFF: &str =
    "If your program stops at that rock, check the rock count: part 1 has 2022.";
const DRAWN: &str = "\nhint: a drawn tower is not read. Compare yours after N rocks with
  solve day17 FILE --draw --rocks N";

pub(super) fn progress(rocks: u64) -> String {
    quantity(rocks, "rock")
}

pub(super) fn tell(
    out: &mut impl Write,
    context: Context<'_>,
    history: &History,
    finding: &Finding,
) -> Result<Verdict> {
    match finding {
        Finding::Agrees { audit, skip, ends_one_rock_off } => {
            shared::agreement(out, context, audit)?;
            if let Some(skip) = skip {
                tell_skip(out, skip)?;
                writeln!(out, "Next: check with --my-answer that you add those rows.")?;
            }
            if *ends_one_rock_off {
                writeln!(out, "{ONE_ROCK_OFF}")?;
            }
            if audit.reading.scale.offset == 1 && audit.reading.unit == EACH_ROCK {
                writeln!(out, "Your log's rows count from 0, so check that your answer adds 1.")?;
            }
            Ok(Verdict::Agrees)
        }
        Finding::Wrong { audit, skip, fault, clues } => {
            shared::fault(out, context, audit, *fault)?;
            both_heights(out, audit, *fault)?;
            skip.iter().try_for_each(|skip| tell_skip(out, skip))?;
            clues.steady_error.iter().try_for_each(|error| tell_steady_error(out, error))?;
            tell_cause(out, &clues.cause)?;
            Ok(Verdict::Differs)
        }
        Finding::Unclear { doubt, has_a_drawing } => {
            let hint = certain_shape(history) + if *has_a_drawing { DRAWN } else { "" };
            Err(shared::refusal(context, *doubt, &hint))
        }
    }
}

fn certain_shape(history: &History) -> String {
    let line =
        |rock| Some(format!("\n  rock {rock}: height {}", history.after(rock).ok()?.height()));
    let lines = String::from_iter((1..=3).filter_map(line));
    format!("print a line in just this shape after each rock. For this input, it could be:{lines}")
}

fn both_heights(out: &mut impl Write, audit: &Audit, fault: Fault) -> io::Result<()> {
    let [seen, _] = audit.reading.scale.written(fault.wrong.point.values);
    let [right, _] = audit.reading.scale.written(fault.wrong.due.values);
    let rock = fault.wrong.due.cause;
    match audit.reading.unit {
        TOP_OF_ROCK => write!(out, "The top of rock {rock} should be in row {right}.")?,
        BOTTOM_OF_ROCK => write!(out, "The bottom of rock {rock} should be in row {right}.")?,
        _ => write!(out, "After rock {rock}, the height should be {right}.")?,
    }
    if fault.wrong.point.is_vast() { writeln!(out) } else { writeln!(out, " Your log has {seen}.") }
}

fn tell_skip(out: &mut impl Write, skip: &Skip) -> io::Result<()> {
    let Skip { line, from, to, period, gain, periods } = *skip;
    let cycle = format!("The tower repeats every {period} rocks, which add {gain} rows");
    if let Some(periods) = periods {
        let (repeats, rows) = (quantity(periods, "whole cycle"), periods * gain);
        writeln!(out, "\nThe log was compared up to rock {from} as it stands.\n{cycle}.")?;
        writeln!(out, "Line {line} skips {repeats}, and leaves out their {rows} rows.")?;
        writeln!(out, "From there on, those rows were added to your heights.")
    } else {
        writeln!(out, "\nThe jump from rock {from} to rock {to} is wrong.")?;
        writeln!(out, "{cycle}: that is the true cycle.")?;
        writeln!(
            out,
            "\nNext: skip a multiple of {period} rocks, and count {gain} rows for each {period}."
        )
    }
}

fn tell_steady_error(out: &mut impl Write, error: &SteadyError) -> io::Result<()> {
    let SteadyError { rows, lines, later } = *error;
    let (side, mended) = if rows > 0 { ("low", "added") } else { ("high", "taken off") };
    let which = match later {
        Some(_) => &format!("Each of the first {lines} heights"),
        None => "Every height",
    };
    let advice =
        if rows == 1 { "as if you count rows from 0" } else { "so check how you count rows" };
    writeln!(out, "{which} is {} too {side}, {advice}.", rows.abs())?;
    let Some(later) = later else { return Ok(()) };
    let (line, rock) = (later.point.line, later.due.cause);
    writeln!(out, "\nEven with {} {mended}, line {line} is wrong.", rows.abs())?;
    writeln!(out, "After rock {rock}, the height should be {}.", later.due.values[0])
}

fn tell_cause(out: &mut impl Write, cause: &Cause) -> io::Result<()> {
    match cause {
        Cause::Mistakes { suspects, rocks, wrong_from_0 } => {
            if let Some(rock) = wrong_from_0 {
                writeln!(
                    out,
                    "You seem to count rows from 0. Even with 1 added, rock {rock} is wrong."
                )?;
            }
            report::suspects(out, &format!("heights, for all {rocks} rocks,"), suspects)
        }
        Cause::Unknown(landing) => {
            report::landing(out, landing)?;
            writeln!(out, "\nNext: draw your tower after that rock, and compare the two.")?;
            writeln!(out, "If they differ below that rock, an earlier one is to blame.")
        }
        Cause::NoMore => Ok(()),
    }
}
