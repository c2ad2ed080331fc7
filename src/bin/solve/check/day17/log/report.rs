//! Every sentence about a day 17 log.

use std::io::{self, Write};

use anyhow::Result;
use solve::day17::History;

use super::finding::{Cause, Finding, Remark};
use crate::check::Verdict;
use crate::check::day17::report;
use crate::check::log::report::{self as shared, Context};
use crate::check::log::{Fault, Trial};
use crate::describe::quantity;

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
        Finding::Agrees { trial, remark } => {
            shared::agreement(out, context, trial)?;
            if let Some(Remark::EndsOneRockOff) = remark {
                writeln!(
                    out,
                    "If your answer is taken there, check the rock count: part 1 has 2022."
                )?;
            }
            Ok(Verdict::Agrees)
        }
        Finding::Wrong { trial, fault, cause } => {
            shared::fault(out, context, trial, *fault)?;
            both_heights(out, trial, *fault)?;
            tell_cause(out, cause)?;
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
    format!("print a line after each rock. For this input, it could be:{lines}")
}

fn both_heights(out: &mut impl Write, trial: &Trial, fault: Fault) -> io::Result<()> {
    let [seen, _] = trial.reading.scale.written(fault.wrong.point.values);
    let [right, _] = trial.reading.scale.written(fault.wrong.due.values);
    let rock = fault.wrong.due.cause;
    writeln!(out, "After rock {rock}, the height should be {right}. Your log has {seen}.")
}

fn tell_cause(out: &mut impl Write, cause: &Cause) -> io::Result<()> {
    match cause {
        Cause::Mistakes { suspects, rocks, first_wrong_from_0 } => {
            if let Some(rock) = first_wrong_from_0 {
                writeln!(out, "It seems to count rows from 0. With 1 added, rock {rock} differs.")?;
            }
            report::suspects(out, &format!("heights, for all {rocks} rocks,"), suspects)
        }
        Cause::SteadyError => {
            writeln!(out, "Every height is out by as much, so check how you count the rows.")
        }
        Cause::Unknown(landing) => {
            if let Some(landing) = landing {
                report::landing(out, landing)?;
            }
            writeln!(out, "\nIf your tower differs below that rock, an earlier one is to blame.")
        }
    }
}
