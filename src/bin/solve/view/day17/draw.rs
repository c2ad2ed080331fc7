//! The drawing: the top of the tower, in the puzzle's notation.

use std::io::{self, Write};

use solve::day17::Moment;

use crate::describe::day17::Top;

pub(crate) fn draw(out: &mut impl Write, moment: Moment<'_>, rows: u16) -> io::Result<()> {
    Top::of(moment, rows).draw(out, None)
}
