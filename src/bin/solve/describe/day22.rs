//! Passwords, edges, the names of glued pairs, and what an instruction did.

use std::io::{self, Write};

use solve::day22::{Instruction, Map, Net, Pose, Seam, Step, Tile, Turn};

use super::quantity;

/// The sum that makes a pose a password.
pub(crate) fn sum(pose: Pose) -> String {
    let Pose { tile: Tile { row, column }, facing } = pose;
    format!("1000 * {row} + 4 * {column} + {} = {}", facing as u8, pose.password())
}

/// The seven pairs of glued edges, each as one of its two seams, with a letter to name it.
pub(crate) fn glues(net: &Net) -> impl Iterator<Item = (Seam, char)> {
    net.seams().iter().copied().filter(|seam| seam.from.face < seam.to.face).zip('A'..)
}

/// The letter of the pair that a seam crosses.
pub(crate) fn letter(net: &Net, seam: Seam) -> String {
    // Two faces share one edge at most.
    let faces = |Seam { from, to, .. }| (from.face.min(to.face), from.face.max(to.face));
    glues(net).filter(|&(glue, _)| faces(glue) == faces(seam)).map(|(_, letter)| letter).collect()
}

/// The ends of the edge left, in reading order, and the tiles that they lead to.
pub(crate) fn ends_in_reading_order(seam: Seam) -> [[Tile; 2]; 2] {
    let edges = [seam.from.ends, seam.to.ends];
    if edges[0].is_sorted() { edges } else { edges.map(|[first, last]| [last, first]) }
}

/// A straight line of tiles, as in `rows 12-9, column 16`.
pub(crate) fn tiles([first, last]: [Tile; 2]) -> String {
    let span = |noun, first: u32, last: u32| match first == last {
        true => format!("{noun} {first}"),
        false => format!("{noun}s {first}-{last}"),
    };
    format!("{}, {}", span("row", first.row, last.row), span("column", first.column, last.column))
}

/// How much of a path is followed.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub(crate) after: u64,
    pub(crate) of: u64,
}

impl Stop {
    /// As in `after 47 of 4001 instructions`, unless the walk is whole.
    pub(crate) fn early(self) -> Option<String> {
        let Self { after, of } = self;
        (after < of).then(|| format!("after {after} of {}", quantity(of, "instruction")))
    }
}

/// The way off the board that a pose at its edge faces.
pub(crate) fn way_off(net: Option<&Net>, Pose { tile, facing }: Pose) -> String {
    match net.and_then(|net| net.face_of(tile)) {
        Some(face) => format!("off face {face} going {facing}"),
        None => format!("off the board going {facing}"),
    }
}

/// Tells where the instruction with this number sets out, what it meets, and where it ends.
pub(crate) fn tell(
    out: &mut impl Write,
    map: &Map<'_>,
    number: u64,
    step: &Step,
) -> io::Result<()> {
    let Step { instruction, from, to, .. } = step;
    let kind = match instruction {
        Instruction::Move(tiles) => format!("a move of {tiles}"),
        Instruction::Turn(Turn::Left) => "a left turn (L)".into(),
        Instruction::Turn(Turn::Right) => "a right turn (R)".into(),
    };
    writeln!(out, "Instruction {number} is {kind}, from {from}.")?;
    let edge = |pose: Pose| {
        let named = map.net().and_then(|net| {
            let way = (net.face_of(pose.tile)?, pose.facing);
            let seam = net.seams().iter().find(|seam| (seam.from.face, seam.from.facing) == way)?;
            Some(format!("edge {}", letter(net, *seam)))
        });
        format!("{}, {}", named.unwrap_or("the edge".into()), way_off(map.net(), pose))
    };
    for crossing in &step.crossings {
        writeln!(out, "  It crosses {}:", edge(crossing.from))?;
        writeln!(out, "    from {} to {}.", crossing.from.tile, crossing.to)?;
    }
    match step.wall {
        Some(wall) if wall.tile == to.tile.ahead(to.facing, 1) => {
            writeln!(out, "  A wall at {} stops it.", wall.tile)?;
        }
        Some(wall) => writeln!(out, "  A wall at {} stops it at {}.", wall.tile, edge(*to))?,
        None if matches!(instruction, Instruction::Move(_)) => {
            writeln!(out, "  No wall stops it.")?
        }
        None => {}
    }
    writeln!(out, "  It leads to {to}.")
}
