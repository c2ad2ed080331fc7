//! The wrap of part 1: each run of tiles is a ring of its own.

use super::board::{Board, Spot};
use super::wrap::Wrap;

/// A board lying flat.
#[derive(Clone, Debug)]
pub(super) struct Flat<'a>(pub(super) &'a Board);

impl Wrap for Flat<'_> {
    fn board(&self) -> &Board {
        self.0
    }

    fn cross(&self, edge: Spot) -> Spot {
        self.0.lanes.start_of(edge)
    }

    fn open_lap(&self, entry: Spot, tiles: u64) -> Option<u32> {
        let lap = self.0.lanes.run(entry).tiles_from(entry.place);
        (tiles >= lap.into() && self.0.is_open_from(entry)).then_some(lap)
    }
}
