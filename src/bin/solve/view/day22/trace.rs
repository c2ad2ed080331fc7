//! The trace: the pose after each instruction.

use std::io::{self, Write};

use solve::day22::{Map, Pose, Step, Tile};

pub(crate) fn trace(out: &mut impl Write, map: &Map<'_>) -> io::Result<()> {
    writeln!(out, "step\tinstruction\trow\tcolumn\tfacing")?;
    for (step, Step { instruction, to, .. }) in (1_u32..).zip(map.steps()) {
        let Pose { tile: Tile { row, column }, facing } = to;
        writeln!(out, "{step}\t{instruction}\t{row}\t{column}\t{}", facing as u8)?;
    }
    Ok(())
}
