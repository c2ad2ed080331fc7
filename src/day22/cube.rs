//! The wrap of part 2: folding any net, by rolling a die over it.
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

use std::cell::OnceCell;
use std::iter;

use super::board::Board;
use super::lanes::Spot;
use super::net::{Flaw, FoldError, Heading, Net};
use super::pose::Facing;
use super::walk::Wrap;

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

/// One of the 14 ways off the net.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seam {
    pub(super) from: Heading,
    pub(super) to: Heading,
}

/// A board folded into a cube.
pub(super) struct Cube<'a> {
    board: &'a Board,
    pub(super) net: Net,
    pub(super) seams: Vec<Seam>,
    /// Where each lane leads. No net has a gap in a row or a column, so a lane has one way off.
    entries: Vec<Spot>,
    /// Whether each lane's ring has no wall. Made when a move is first long enough to ask.
    open_rings: OnceCell<Vec<bool>>,
}

impl<'a> Cube<'a> {
    pub(super) fn fold(board: &'a Board) -> Result<Self, FoldError> {
        let net = Net::of(&board.outline).map_err(FoldError)?;
        let seams = roll(&net).and_then(|dice| seams(&net, &dice)).map_err(FoldError)?;

        let mut entries = vec![Spot::default(); board.lanes.count()];
        for seam in &seams {
            let [from, to] =
                [seam.from, seam.to].map(|heading| board.lanes.spot(net.back_left(heading)));
            // Lanes are numbered from the walker's left, so they meet in order.
            let leaving = &mut entries[board.lanes.slot(from.lane)..][..net.size as usize];
            for (entry, lane) in leaving.iter_mut().zip(to.lane..) {
                *entry = Spot { lane, ..to };
            }
        }
        Ok(Self { board, net, seams, entries, open_rings: OnceCell::new() })
    }

    /// The seven pairs of glued edges, each as one of its two seams, with a letter to name it.
    pub(super) fn glues(&self) -> impl Iterator<Item = (Seam, char)> {
        self.seams.iter().copied().filter(|seam| seam.from.face < seam.to.face).zip('A'..)
    }

    fn find_open_rings(&self) -> Vec<bool> {
        // A ring passes over four faces, and so through four lanes at most.
        let ring = |&entry| iter::successors(Some(entry), |&spot| Some(self.cross(spot))).take(4);
        let is_open = |entry| self.board.is_open_from(entry);
        self.entries.iter().map(|entry| ring(entry).all(is_open)).collect()
    }
}

/// The die as it stands on each face.
fn roll(net: &Net) -> Result<[Die; 6], Flaw> {
    let first = Die { bottom: 1, upright: [3, 5, 4, 2] };
    let (mut dice, mut reached) = ([first; 6], [false; 6]);
    reached[0] = true;
    let mut pending = vec![0];
    while let Some(face) = pending.pop() {
        for facing in Facing::ALL {
            if let Some(next) = net.neighbour(face, facing).filter(|&next| !reached[next]) {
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
fn seams(net: &Net, dice: &[Die; 6]) -> Result<Vec<Seam>, Flaw> {
    let mut face_under = [None; 7];
    for (face, die) in dice.iter().enumerate() {
        if let Some(other) = face_under[usize::from(die.bottom)].replace(face) {
            return Err(Flaw::Overlap(other + 1, face + 1));
        }
    }
    let mut seams = Vec::with_capacity(14);
    for (face, die) in dice.iter().enumerate() {
        for facing in
            Facing::ALL.into_iter().filter(|&facing| net.neighbour(face, facing).is_none())
        {
            let next = face_under[usize::from(die.upright[facing as usize])]
                .expect("six faces cover six sides");
            let back = dice[next].upright.iter().position(|&side| side == die.bottom);
            let back = Facing::ALL[back.expect("neighbours on a die are mutual")];
            let to = Heading { face: next, facing: back.reversed() };
            seams.push(Seam { from: Heading { face, facing }, to });
        }
    }
    Ok(seams)
}

impl Wrap for Cube<'_> {
    fn board(&self) -> &Board {
        self.board
    }

    fn cross(&self, edge: Spot) -> Spot {
        self.entries[self.board.lanes.slot(edge.lane)]
    }

    fn open_lap(&self, entry: Spot, steps: u64) -> Option<u32> {
        let lap = 4 * self.net.size;
        let rings = || self.open_rings.get_or_init(|| self.find_open_rings());
        (steps >= lap.into() && rings()[self.board.lanes.slot(entry.lane)]).then_some(lap)
    }
}
