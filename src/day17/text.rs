//! The trace and the drawing.

use std::io::{self, Write};

use super::moment::{Moment, Settled};
use super::top::{Top, WIDTH};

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
    let mut canvas = vec![['.'; WIDTH]; top.rows.into()];
    for &(shape, x, y) in &top.rocks {
        for (right, up) in shape.cells() {
            if let Ok(row) = usize::try_from(y + i32::from(up)) {
                canvas[row][usize::from(x + right)] = '#';
            }
        }
    }
    for row in canvas.iter().rev() {
        writeln!(out, "|{}|", String::from_iter(row))?;
    }
    if top.below == 0 { writeln!(out, "+-------+") } else { writeln!(out, "({})", top.footnote()) }
}
