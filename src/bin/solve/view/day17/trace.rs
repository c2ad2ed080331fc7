//! The trace: where each rock landed.

use std::io::{self, Write};

use solve::day17::{Landing, Moment};

pub(crate) fn trace(out: &mut impl Write, moment: Moment<'_>) -> io::Result<()> {
    writeln!(out, "rock\tshape\tx\ty\tjets\theight")?;
    let mut all_jets = 0;
    for Landing { rock, shape, x, y, jets, height, .. } in moment.landings() {
        all_jets += jets;
        writeln!(out, "{rock}\t{shape}\t{x}\t{y}\t{all_jets}\t{height}")?;
    }
    Ok(())
}
