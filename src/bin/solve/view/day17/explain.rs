//! The explanation: a cycle, why it is certain, the false one, and the sum that gives a height.

use std::io::Write;

use anyhow::Result;
use solve::day17::{Cycle, History, Jets, PART_2_ROCKS, Shaft};

use crate::describe::day17::sum;
use crate::describe::quantity;
use crate::first_repeat::FirstRepeat;
use crate::request::Asked;

const ONE_FRONT: &str = "
The cycle is certain. From its start, rocks one period apart take the same jets and land
alike, and in the last period simulated no rock looked as deep as the rows from before it.
So every later period reads the same rows, and does the same again.";

const SHAFT: &str = "
Falls down a shaft get ever longer, so the tower never repeats, yet the cycle is certain.
No slower floor can catch up with a faster one, and the walls between them repeat, in step
with the jets, often enough that a rock's column has settled: a longer fall ends the same way.";

pub(crate) fn explain(
    out: &mut impl Write,
    jets: &Jets,
    history: &History,
    asked: Asked<u64>,
) -> Result<()> {
    match history.cycle() {
        Some(cycle) => describe(out, history, cycle)?,
        None => writeln!(out, "No cycle was proved within the budget of work.")?,
    }
    if let (Some(cycle), Some(repeat)) = (history.cycle(), FirstRepeat::find(jets, history, 1)) {
        trap(out, history, cycle, repeat)?;
    }
    for (_, rocks) in asked.each() {
        let moment = history.after(rocks)?;
        writeln!(out, "\nAfter {}:", quantity(moment.rocks(), "rock"))?;
        sum(out, history, rocks)?;
    }
    Ok(())
}

fn describe(out: &mut impl Write, history: &History, cycle: &Cycle) -> Result<()> {
    let (lead_in, height) =
        (quantity(cycle.start(), "rock"), history.after(cycle.start())?.height());
    writeln!(out, "The cycle starts after {lead_in}, at height {height}.")?;
    writeln!(out, "Its period is {} rocks, which add {} rows.", cycle.period(), cycle.gain())?;
    writeln!(out, "A cycle that you find to start later is just as valid.")?;
    for Shaft { rocks, gain, .. } in cycle.shafts() {
        let rows = quantity(gain, "row");
        writeln!(
            out,
            "An open shaft takes {rocks} of those rocks, and its floor rises only {rows}."
        )?;
    }
    Ok(writeln!(out, "{}", if cycle.shafts().count() == 0 { ONE_FRONT } else { SHAFT })?)
}

fn trap(out: &mut impl Write, history: &History, cycle: &Cycle, repeat: FirstRepeat) -> Result<()> {
    let FirstRepeat { start, period, gain } = repeat;
    let Some(height) = repeat.height(history, PART_2_ROCKS) else { return Ok(()) };
    writeln!(
        out,
        "\nThe first repeat of a shape and a next jet is from rock {start} to rock {}:\n\
         {gain} rows in {period} rocks.",
        start + period
    )?;
    if gain * cycle.period() != cycle.gain() * period {
        writeln!(
            out,
            "It is a false cycle, as the top of the tower differs at those two moments."
        )?;
    } else if height == history.after(PART_2_ROCKS)?.height() {
        return Ok(writeln!(
            out,
            "Here it gives the right height in part 2. On other jets it need not."
        )?);
    } else {
        writeln!(out, "It has the true rate, but the heights do not yet repeat from there.")?;
    }
    Ok(writeln!(out, "In part 2 it would give {height}.")?)
}
