//! The trace and the drawing.

use std::io::{self, Write};

use super::moment::{Moment, Settled};
use super::top::Top;

/// Lists where each rock settled.
pub fn trace(out: &mut impl Write, moment: Moment<'_>) -> io::Result<()> {
    writeln!(out, "rock\tshape\tx\ty\tjets\theight")?;
    let (mut jets, mut height_before) = (0, 0);
    for settled @ Settled { rock, x, y, height } in moment.rocks() {
        // A rock starts three rows above the tower, and takes a jet in every row that it visits.
        jets += height_before + 4 - y;
        height_before = height;
        writeln!(out, "{rock}\t{}\t{x}\t{y}\t{jets}\t{height}", settled.shape().name())?;
    }
    Ok(())
}

/// Draws the top of the tower.
pub fn draw(out: &mut impl Write, moment: Moment<'_>, rows: u16) -> io::Result<()> {
    let top = Top::of(moment, rows);
    for row in top.rows.iter().rev() {
        let cells: String = row.iter().map(|cell| if cell.is_some() { '#' } else { '.' }).collect();
        writeln!(out, "|{cells}|")?;
    }
    if top.below == 0 { writeln!(out, "+-------+") } else { writeln!(out, "({})", top.footnote()) }
}
