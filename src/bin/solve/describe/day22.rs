//! Passwords, edges and the names of glued pairs.

use solve::day22::{Net, Pose, Seam, Tile};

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
