//! Folding any net, by rolling a die over it.
//!
//! Stand a die on the first face and roll it from face to face. The side that touches a face is
//! the side of the cube that the face folds onto, so a net folds when all six sides touch once.
//! The four upright sides name that face's neighbours on the cube:
//!
//! ```text
//!        2                        2
//!     4 [1] 3   roll right ->  1 [3] 6       [ ] touches the board,
//!        5                        5          and opposite sides add up to 7
//! ```
//!
//! Leaving face A by the edge towards B, a walker enters B by the edge towards A, and that gives
//! its new facing. Folding never mirrors a face, so the walker stays as far from the edge on its
//! left hand as it was, and that gives its new tile.

use super::faces::{Faces, Flaw, FoldError};
use crate::day22::board::Outline;
use crate::day22::pose::{Facing, Tile, Turn};

/// Six square faces that fold into a cube. They are numbered from 1, in reading order.
#[derive(Clone, Debug)]
pub struct Net {
    faces: Faces,
    seams: Vec<Seam>,
}

/// One of the 14 ways off a net. Each pair of glued edges has two, one in each direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seam {
    /// The edge that a walker leaves by.
    pub from: Edge,
    /// The edge that it enters by. The first of its ends meets the first of the other's.
    pub to: Edge,
}

/// A side of a face, as a walker crosses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edge {
    /// The face's number.
    pub face: usize,
    /// The walker's facing on that face.
    pub facing: Facing,
    /// The face's tiles at the ends of that side: to the walker's left, then to its right.
    pub ends: [Tile; 2],
}

impl Net {
    pub(in crate::day22) fn fold(outline: &Outline) -> Result<Self, FoldError> {
        let faces = Faces::of(outline).map_err(FoldError)?;
        let seams = roll(&faces).and_then(|dice| seams(&faces, &dice)).map_err(FoldError)?;
        Ok(Self { faces, seams })
    }

    /// The tiles along one side of a face.
    pub fn size(&self) -> u32 {
        self.faces.size
    }

    /// The top left tile of each face, in order.
    pub fn corners(&self) -> [Tile; 6] {
        self.faces.corners
    }

    /// The number of the face that holds a tile.
    pub fn face_of(&self, tile: Tile) -> Option<usize> {
        let spans = |first: u32, place| (first..first + self.size()).contains(&place);
        let holds =
            |corner: &Tile| spans(corner.row, tile.row) && spans(corner.column, tile.column);
        self.faces.corners.iter().position(holds).map(|index| index + 1)
    }

    /// Every way off the net, by face and then by facing.
    pub fn seams(&self) -> &[Seam] {
        &self.seams
    }
}

#[derive(Clone, Copy)]
struct Die {
    bottom: u8,
    /// Indexed by facing.
    upright: [u8; 4],
}

impl Die {
    fn rolled(self, facing: Facing) -> Self {
        let mut upright = self.upright;
        upright[facing as usize] = 7 - self.bottom;
        upright[facing.reversed() as usize] = self.bottom;
        Self { bottom: self.upright[facing as usize], upright }
    }
}

/// The die as it stands on each face.
fn roll(faces: &Faces) -> Result<[Die; 6], Flaw> {
    let first = Die { bottom: 1, upright: [3, 5, 4, 2] };
    let (mut dice, mut reached) = ([first; 6], [false; 6]);
    reached[0] = true;
    let mut pending = vec![0];
    while let Some(face) = pending.pop() {
        for facing in Facing::ALL {
            if let Some(next) = faces.neighbour(face, facing).filter(|&next| !reached[next]) {
                (dice[next], reached[next]) = (dice[face].rolled(facing), true);
                pending.push(next);
            }
        }
    }
    match reached.iter().position(|reached| !reached) {
        Some(face) => Err(Flaw::Apart(face + 1)),
        None => Ok(dice),
    }
}

/// Every way off the net, by face and facing.
fn seams(faces: &Faces, dice: &[Die; 6]) -> Result<Vec<Seam>, Flaw> {
    let mut face_under = [None; 7];
    for (face, die) in dice.iter().enumerate() {
        if let Some(other) = face_under[usize::from(die.bottom)].replace(face) {
            return Err(Flaw::Overlap(other + 1, face + 1));
        }
    }
    let mut seams = Vec::with_capacity(14);
    for (face, die) in dice.iter().enumerate() {
        for facing in
            Facing::ALL.into_iter().filter(|&facing| faces.neighbour(face, facing).is_none())
        {
            let next = face_under[usize::from(die.upright[facing as usize])]
                .expect("six faces cover six sides");
            let back = dice[next].upright.iter().position(|&side| side == die.bottom);
            let back = Facing::ALL[back.expect("neighbours on a die are mutual")];
            let to = entrance(faces, next, back.reversed());
            seams.push(Seam { from: exit(faces, face, facing), to });
        }
    }
    Ok(seams)
}

/// The edge behind a walker who has just entered the face with this index.
fn entrance(faces: &Faces, index: usize, facing: Facing) -> Edge {
    let ends = [facing, facing.turned(Turn::Left)].map(|facing| faces.back_left(index, facing));
    Edge { face: index + 1, facing, ends }
}

/// The edge ahead of a walker who is about to leave it.
fn exit(faces: &Faces, index: usize, facing: Facing) -> Edge {
    let edge @ Edge { ends: [right, left], .. } = entrance(faces, index, facing.reversed());
    Edge { facing, ends: [left, right], ..edge }
}
