//! Every sentence about the stated lines of a day 22 log.

use std::io::{self, Write};

use solve::day22::Map;

use super::finding::{Clues, Finding};
use super::tiles::{self, Walk};
use crate::check::Verdict;
use crate::check::log::report::{subject_name, values};
use crate::check::log::stated::{self, Audit, Fault, Reading};
use crate::check::log::{Day, Log};
use crate::describe::day22::told;

pub(super) fn tell(
    out: &mut impl Write,
    day: &Day,
    log: &Log,
    walks: &[Walk<'_>],
    finding: &Finding,
) -> io::Result<Verdict> {
    let Some((fault, clues)) = &finding.fault else {
        let verdict = stated::report::pass(out, day, log, &finding.audit)?;
        writeln!(out, "Facings are not compared.")?;
        if finding.stops_just_short(day) {
            writeln!(out, "It stops just short of the path's end: check that your walk does not.")?;
        }
        return Ok(verdict);
    };
    let (audit, number) = (&finding.audit, fault.wrong.due.step);
    let verdict = stated::report::fault(out, day, log, audit, *fault)?;
    if let Some(named) = clues.misread {
        let instruction = clues.step.instruction;
        writeln!(
            out,
            "That line has the instruction {named}, but instruction {number} of the path is {instruction}."
        )?;
        writeln!(out, "\nNext: check how you read the path. A number may have several digits.")?;
    } else {
        both_tiles(out, day, audit, *fault)?;
        tell_clues(out, &walks[audit.runs[fault.run].track].map, number, clues)?;
        if let Some(step) = &clues.on_the_cube {
            let tile = values(day, audit.reading.written(tiles::values(step.to.tile)));
            writeln!(
                out,
                "\nUp to that line, it fits part 2 as well. There it should have {tile}."
            )?;
            writeln!(out, "{}", told(&walks[1].map, number, step).join("\n"))?;
        }
    }
    Ok(verdict)
}

fn both_tiles(out: &mut impl Write, day: &Day, audit: &Audit, fault: Fault) -> io::Result<()> {
    let (reading, due) = (audit.reading, fault.wrong.due);
    let part = subject_name(audit.runs[fault.run].comparison().subject);
    writeln!(out, "In {part}, it should have {}.", values(day, reading.written(due.values)))?;
    if (Reading { shift: 0, ..reading }) != Reading::PLAIN {
        writeln!(
            out,
            "\nEach instruction below is told with rows and columns as in the puzzle, from 1."
        )?;
    }
    Ok(())
}

fn tell_clues(out: &mut impl Write, map: &Map<'_>, number: u64, clues: &Clues) -> io::Result<()> {
    writeln!(out, "{}", told(map, number, &clues.step).join("\n"))?;
    if let Some((number, step)) = &clues.facing_set {
        writeln!(out, "\nFacings are not compared, and yours may have gone wrong just before:")?;
        writeln!(out, "{}", told(map, *number, step).join("\n"))?;
    }
    if let Some((part, lines)) = clues.better_part {
        writeln!(out, "\nIt agrees with part {part} for {lines} lines.")?;
        writeln!(out, "If it is of that part, give --part {part}.")?;
    }
    Ok(())
}
