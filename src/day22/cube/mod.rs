//! The wrap of part 2. `faces` cuts the board into six squares, `net` folds them, and the cube
//! keeps the seams as a table of lanes.

mod faces;
mod net;

use std::iter;
use std::sync::OnceLock;

pub use faces::FoldError;
pub use net::{Edge, Net, Seam};

use super::board::{Board, Spot};
use super::pose::Pose;
use super::wrap::Wrap;

/// A board folded into a cube.
#[derive(Clone, Debug)]
pub(super) struct Cube<'a> {
    board: &'a Board,
    pub(super) net: &'a Net,
    /// Where each lane leads. No net has a gap in a row or a column, so a lane has one way off.
    entries: Vec<Spot>,
    /// Whether each lane's ring has no wall. Made when a move is first long enough to ask.
    open_rings: OnceLock<Vec<bool>>,
}

impl<'a> Cube<'a> {
    pub(super) fn new(board: &'a Board, net: &'a Net) -> Self {
        let leftmost =
            |edge: Edge| board.lanes.spot(Pose { tile: edge.ends[0], facing: edge.facing });
        let mut entries = vec![Spot::default(); board.lanes.count()];
        for seam in net.seams() {
            let (from, to) = (leftmost(seam.from), leftmost(seam.to));
            // Lanes are numbered from the walker's left, so they meet in order.
            let leaving = &mut entries[board.lanes.slot(from.lane)..][..net.size() as usize];
            for (entry, lane) in leaving.iter_mut().zip(to.lane..) {
                *entry = Spot { lane, ..to };
            }
        }
        Self { board, net, entries, open_rings: OnceLock::new() }
    }

    fn find_open_rings(&self) -> Vec<bool> {
        // A ring passes over four faces, and so through four lanes at most.
        let ring = |&entry| iter::successors(Some(entry), |&spot| Some(self.cross(spot))).take(4);
        let is_open = |entry| self.board.is_open_from(entry);
        self.entries.iter().map(|entry| ring(entry).all(is_open)).collect()
    }
}

impl Wrap for Cube<'_> {
    fn board(&self) -> &Board {
        self.board
    }

    fn cross(&self, edge: Spot) -> Spot {
        self.entries[self.board.lanes.slot(edge.lane)]
    }

    fn open_lap(&self, entry: Spot, tiles: u64) -> Option<u32> {
        let lap = 4 * self.net.size();
        let rings = || self.open_rings.get_or_init(|| self.find_open_rings());
        (tiles >= lap.into() && rings()[self.board.lanes.slot(entry.lane)]).then_some(lap)
    }
}
