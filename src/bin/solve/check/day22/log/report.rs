//! Every sentence about a day 22 log.

use std::io::{self, Write};

use anyhow::Result;
use solve::day22::{Map, Step};

use super::finding::{Clues, FacingSet, Finding};
use super::labels::Misread;
use super::walks::Walks;
use crate::check::Verdict;
use crate::check::log::report::{self as shared, Context};
use crate::check::log::{Audit, Day, Fault, Scale};
use crate::describe::day22::told;

pub(super) fn progress(instruction: u64, all: usize) -> String {
    format!("instruction {instruction} of {all}")
}

pub(super) fn tell(
    out: &mut impl Write,
    context: Context<'_>,
    day: &Walks<'_>,
    finding: &Finding,
) -> Result<Verdict> {
    match finding {
        Finding::Agrees { audit, stops_just_short } => {
            shared::agreement(out, context, audit)?;
            if *stops_just_short {
                writeln!(out, "It stops just short of the path's end. Check your last move.")?;
            }
            writeln!(out, "Facings are not compared.")?;
            Ok(Verdict::Agrees)
        }
        Finding::Wrong { audit, fault, clues } => {
            shared::fault(out, context, audit, *fault)?;
            both_tiles(out, day, audit, *fault)?;
            let map = &day.maps[audit.runs[fault.run].subject];
            tell_clues(out, map, fault.wrong.due.cause, clues)?;
            Ok(Verdict::Differs)
        }
        Finding::Misread { audit, fault, misread } => {
            shared::fault(out, context, audit, *fault)?;
            let Misread { named, right, number } = misread;
            writeln!(
                out,
                "That line has the instruction {named}, but instruction {number} of the path is {right}."
            )?;
            writeln!(out, "\nNext: check how you read numbers of several digits.")?;
            Ok(Verdict::Differs)
        }
        Finding::Unclear(doubt) => Err(shared::refusal(context, *doubt, &certain_shape(day))),
    }
}

fn certain_shape(day: &Walks<'_>) -> String {
    let line = |step: Step| format!("\n  {}: {}", step.instruction, step.to.tile);
    let lines = String::from_iter(day.asked_map().steps().take(3).map(line));
    format!(
        "print a line in just this shape after each instruction. For this input, it could be:{lines}"
    )
}

fn both_tiles(
    out: &mut impl Write,
    day: &Walks<'_>,
    audit: &Audit,
    fault: Fault,
) -> io::Result<()> {
    let scale = audit.reading.scale;
    let [row, column] = scale.written(fault.wrong.point.values);
    if !fault.wrong.point.is_vast() {
        writeln!(out, "That line has row {row}, column {column}.")?;
    }
    let part = shared::subject_name(day.subjects()[audit.runs[fault.run].subject]);
    let [row, column] = scale.written(fault.wrong.due.values);
    writeln!(out, "In {part}, it should have row {row}, column {column}.")?;
    if scale != Scale::PLAIN {
        writeln!(out, "\nFrom here on, rows and columns count up from 1, as in the puzzle.")?;
    }
    Ok(())
}

fn tell_clues(out: &mut impl Write, map: &Map<'_>, number: u64, clues: &Clues) -> io::Result<()> {
    match &clues.step {
        Some(step) => writeln!(out, "{}", told(map, number, step).join("\n"))?,
        None => writeln!(out, "That is the start: the leftmost open tile of the top row.")?,
    }
    match &clues.facing {
        Some(FacingSet::AtAnEdge(number, step)) => {
            writeln!(out, "\nFacings are not compared. Yours may be wrong since this:")?;
            writeln!(out, "{}", told(map, *number, step).join("\n"))?;
        }
        Some(FacingSet::ByATurn(number, step)) => {
            let (from, to) = (step.from.facing, step.to.facing);
            writeln!(
                out,
                "Facings are not compared: check turn {number} too, from {from} to {to}."
            )?;
        }
        None => {}
    }
    if let Some((part, lines)) = clues.better_part {
        writeln!(out, "\nIt agrees with part {part} for {lines} lines.")?;
        writeln!(out, "If it is of that part, give --part {part}.")?;
    }
    Ok(())
}
