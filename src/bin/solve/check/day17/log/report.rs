//! Every sentence about the stated lines of a day 17 log.

use std::io::{self, Write};

use super::finding::{Cause, Finding};
use super::skip::Skip;
use crate::check::Verdict;
use crate::check::day17::cycle::TrueCycle;
use crate::check::day17::report::{self, YOUR_FILE};
use crate::check::log::stated::{self, Compared, Reading};
use crate::check::log::{Day, Log, VAST};
use crate::describe::quantity;

const ONE_ROCK_OFF: &str =
    "If your program stops where the log does, check the rock count: part 1 has 2022.";

pub(super) fn tell(
    out: &mut impl Write,
    day: &Day,
    log: &Log,
    finding: &Finding,
) -> io::Result<Verdict> {
    let Finding { audit, skip, fault, cause, ends_one_rock_off } = finding;
    let Some(fault) = *fault else {
        let verdict = stated::report::pass(out, day, log, audit)?;
        if *ends_one_rock_off {
            writeln!(out, "{ONE_ROCK_OFF}")?;
        }
        skip.iter().try_for_each(|skip| tell_skip(out, skip))?;
        return Ok(verdict);
    };
    let verdict = stated::report::fault(out, day, log, audit, fault)?;
    both_heights(out, audit.reading, fault.wrong)?;
    skip.iter().try_for_each(|skip| tell_skip(out, skip))?;
    cause.iter().try_for_each(|cause| tell_cause(out, cause, fault.wrong.due.step))?;
    Ok(verdict)
}

fn both_heights(out: &mut impl Write, reading: Reading, wrong: Compared) -> io::Result<()> {
    let ([seen, _], [right, _]) = (wrong.stated.values, reading.written(wrong.due.values));
    let how = if reading.offset == [0, 0] { "" } else { ", as your log counts" };
    write!(out, "After rock {}, the height should be {right}{how}.", wrong.due.step)?;
    // A vast number was capped when it was read.
    if seen.abs() < VAST { writeln!(out, " Your log has {seen}.") } else { writeln!(out) }
}

fn tell_skip(out: &mut impl Write, skip: &Skip) -> io::Result<()> {
    let Skip { line, rows, cycle: (period, gain) } = *skip;
    let cycles = quantity(rows as u64 / gain, "whole cycle");
    writeln!(out, "\nThe tower repeats every {period} rocks, which add {gain} rows.")?;
    writeln!(out, "Line {line} fits a skip of {cycles} that leaves out their {rows} rows.")?;
    writeln!(
        out,
        "From there on, those rows were added to your heights. Your answer needs them too."
    )
}

fn tell_cause(out: &mut impl Write, cause: &Cause, wrong_rock: u64) -> io::Result<()> {
    match cause {
        Cause::Mistakes(suspects, rocks) => {
            report::suspects(out, &format!("heights, for all {rocks} rocks,"), YOUR_FILE, suspects)
        }
        Cause::Jump(from, TrueCycle { period, gain, .. }) => writeln!(
            out,
            "\nThe jump from rock {from} to rock {wrong_rock} is wrong.\n\
             The tower repeats every {period} rocks, which add {gain} rows: that is the true cycle.\n\n\
             Next: skip a multiple of {period} rocks, and count {gain} rows for each {period}."
        ),
        Cause::Gap(right_rock) => writeln!(
            out,
            "\nThe height is right after rock {right_rock}, so look for the fault among rocks {} to {wrong_rock}.\n\n\
             Next: log each of those rocks as well, and check again.",
            right_rock + 1
        ),
        Cause::Unknown(landing) => {
            report::landing(out, landing)?;
            writeln!(out, "\nNext: draw your tower after that rock, and compare the two.")?;
            writeln!(out, "If they differ below that rock, an earlier one is to blame.")
        }
    }
}
