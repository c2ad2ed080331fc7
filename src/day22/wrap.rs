//! All that the walker needs to know of how a board's edges are joined.

use super::board::{Board, Spot};

pub(super) trait Wrap: Sync {
    fn board(&self) -> &Board;

    /// Where going off the board from `edge` leads, wall or not.
    fn cross(&self, edge: Spot) -> Spot;

    /// The length of the ring through `entry`, the first tile of a run, if it has no wall and a
    /// move of `tiles` goes all the way round.
    fn open_lap(&self, entry: Spot, tiles: u64) -> Option<u32>;
}
