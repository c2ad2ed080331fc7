//! The explanation: a cycle, why it is certain, and the sum that gives a height.

use std::io::{self, Write};

use super::cycle::{Cycle, Stretch};
use super::history::History;
use super::moment::{Moment, Split};
use super::top::quantity;

const ONE_FRONT: &str = "
The cycle is certain. From its start, rocks one period apart take the same jets and land
alike, and in the last period simulated no rock looked as deep as the rows from before it.
So every later period reads the same rows, and does the same again.";

const SHAFT: &str = "
Falls down a shaft get ever longer, so the tower never repeats, yet the cycle is certain.
No slower floor can catch up with a faster one, and the walls between them repeat, in step
with the jets, often enough that a rock's column has settled: a longer fall ends the same way.";

/// Describes the cycle.
pub fn explain_cycle(out: &mut impl Write, history: &History) -> io::Result<()> {
    let Some(Cycle { stretch, fronts }) = &history.cycle else {
        return writeln!(out, "No cycle was proved within the budget of work.");
    };
    let Stretch { start, period, gain } = *stretch;
    let (lead_in, height) = (quantity(start as u64, "rock"), history.log[start].height);
    writeln!(out, "The cycle starts after {lead_in}, at height {height}.")?;
    writeln!(out, "Its period is {period} rocks, which add {gain} rows.")?;
    for front in &fronts[1..] {
        let (rocks, rows) = (front.rocks, quantity(front.gain.unsigned_abs(), "row"));
        writeln!(
            out,
            "An open shaft takes {rocks} of those rocks, and its floor rises only {rows}."
        )?;
    }
    writeln!(out, "{}", if fronts.len() == 1 { ONE_FRONT } else { SHAFT })
}

/// Gives the sum behind a height.
pub fn explain_height(out: &mut impl Write, moment: Moment<'_>) -> io::Result<()> {
    let (rocks, height) = (moment.rocks, moment.height());
    writeln!(out, "\nAfter {}:", quantity(rocks, "rock"))?;
    let Some(Split { stretch: Stretch { start, period, gain }, periods, rest }) = moment.split()
    else {
        return writeln!(out, "  height  {height}, from dropping every rock, with no cycle needed");
    };
    let lead_in = moment.history.log[start].height;
    let leftover = moment.history.log[start + rest].height - lead_in;
    writeln!(out, "          lead-in + whole periods + rest")?;
    writeln!(out, "  rocks   {start} + {periods} * {period} + {rest} = {rocks}")?;
    writeln!(out, "  height  {lead_in} + {periods} * {gain} + {leftover} = {height}")
}
