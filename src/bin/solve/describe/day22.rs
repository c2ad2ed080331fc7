//! Passwords, edges, the names of glued pairs, and what an instruction did.

use solve::day22::{Facing, Instruction, Map, Net, Pose, Seam, Step, Tile, Turn};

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

/// A way off the board, which has faces if it is a net.
pub(crate) fn way_off(face: Option<usize>, facing: Facing) -> String {
    match face {
        Some(face) => format!("off face {face} going {facing}"),
        None => format!("off the board going {facing}"),
    }
}

/// The seam that lies ahead on this pose's face.
pub(crate) fn seam_at(net: &Net, pose: Pose) -> Option<Seam> {
    let way = (net.face_of(pose.tile)?, pose.facing);
    net.seams().iter().copied().find(|seam| (seam.from.face, seam.from.facing) == way)
}

/// Lines that tell where the instruction with this number sets out, what it meets and where it
/// ends.
pub(crate) fn told(map: &Map<'_>, number: u64, step: &Step) -> Vec<String> {
    let Step { instruction, from, to, .. } = step;
    let kind = match instruction {
        Instruction::Move(tiles) => format!("a move of {tiles}"),
        Instruction::Turn(Turn::Left) => "a left turn (L)".into(),
        Instruction::Turn(Turn::Right) => "a right turn (R)".into(),
    };
    let edge = |pose: Pose| match map.net().and_then(|net| Some((net, seam_at(net, pose)?))) {
        Some((net, seam)) => {
            format!("edge {}, {}", letter(net, seam), way_off(Some(seam.from.face), pose.facing))
        }
        None => format!("the edge, {}", way_off(None, pose.facing)),
    };
    let mut lines = vec![format!("Instruction {number} is {kind}, from {from}.")];
    for crossing in &step.crossings {
        lines.push(format!("  It crosses {}:", edge(crossing.from)));
        lines.push(format!("    from {} to {}.", crossing.from.tile, crossing.to));
    }
    lines.extend(match step.wall {
        Some(wall) if wall.tile == to.tile.ahead(to.facing, 1) => {
            Some(format!("  A wall at {} stops it.", wall.tile))
        }
        Some(wall) => Some(format!("  A wall at {} stops it at {}.", wall.tile, edge(*to))),
        None => matches!(instruction, Instruction::Move(_)).then(|| "  No wall stops it.".into()),
    });
    lines.push(format!("  It leads to {to}."));
    lines
}
