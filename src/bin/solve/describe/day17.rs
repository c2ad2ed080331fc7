//! The top of a tower, and the sum behind a height.

use std::io::{self, Write};

use anyhow::Result;
use solve::day17::{History, Landing, Moment};

use super::quantity;

/// The columns of the chamber.
pub(crate) const WIDTH: usize = 7;

/// The top rows of a tower.
pub(crate) struct Top {
    /// The rows that are shown.
    pub(crate) rows: u16,
    /// The rows that are cut off.
    pub(crate) below: u128,
    /// The rocks that show, if only in part.
    pub(crate) landings: Vec<Landing>,
}

impl Top {
    pub(crate) fn of(moment: Moment<'_>, rows: u16) -> Self {
        let below = moment.height().saturating_sub(rows.into());
        let landings = moment.landings_above(below).collect();
        Self { rows: (moment.height() - below) as u16, below, landings }
    }

    /// The rows between the cut and a rock: negative if the cut goes through it.
    pub(crate) fn y(&self, landing: &Landing) -> i32 {
        (landing.y as i128 - self.below as i128) as i32
    }

    /// Says how much is cut off.
    pub(crate) fn footnote(&self) -> String {
        format!("{} below", quantity(self.below, "row"))
    }

    /// Draws the rows in the puzzle's notation, with `@` for the `marked` rock.
    pub(crate) fn draw(&self, out: &mut impl Write, marked: Option<u64>) -> io::Result<()> {
        let mut canvas = vec![['.'; WIDTH]; self.rows.into()];
        for landing in &self.landings {
            for (right, up) in landing.shape.cells() {
                if let Ok(row) = usize::try_from(self.y(landing) + i32::from(up)) {
                    canvas[row][usize::from(landing.x + right)] =
                        if marked == Some(landing.rock) { '@' } else { '#' };
                }
            }
        }
        for row in canvas.iter().rev() {
            writeln!(out, "|{}|", String::from_iter(row))?;
        }
        match self.below {
            0 => writeln!(out, "+-------+"),
            _ => writeln!(out, "({})", self.footnote()),
        }
    }
}

/// Gives the height after `rocks` as the rocks before the cycle, whole cycles and part of one more.
pub(crate) fn sum(out: &mut impl Write, history: &History, rocks: u64) -> Result<()> {
    let height = history.after(rocks)?.height();
    let Some(cycle) = history.cycle().filter(|cycle| cycle.start() <= rocks) else {
        writeln!(out, "  height  {height}, from dropping every rock, with no cycle needed")?;
        return Ok(());
    };
    let (start, period, gain) = (cycle.start(), cycle.period(), cycle.gain());
    let (periods, rest) = ((rocks - start) / period, (rocks - start) % period);
    let lead_in = history.after(start)?.height();
    let leftover = history.after(start + rest)?.height() - lead_in;
    writeln!(out, "          before the cycle + whole cycles + rest")?;
    writeln!(out, "  rocks   {start} + {periods} * {period} + {rest} = {rocks}")?;
    writeln!(out, "  height  {lead_in} + {periods} * {gain} + {leftover} = {height}")?;
    Ok(())
}
