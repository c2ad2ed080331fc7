//! Where the board lies on the card.

use solve::day22::{Facing, Tile};

/// The room around the board, for the arrows on its edges.
pub(super) const MARGIN: f64 = 30.0;

pub(super) type Point = (f64, f64);

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) origin: Point,
    /// The side of a tile.
    pub(super) scale: f64,
}

impl Frame {
    pub(super) fn centre(self, Tile { row, column }: Tile) -> Point {
        let (x, y) = self.origin;
        (x + self.scale * (f64::from(column) - 0.5), y + self.scale * (f64::from(row) - 0.5))
    }
}

/// How far right and down one tile in this facing leads.
pub(super) fn direction(facing: Facing) -> (i32, i32) {
    [(1, 0), (0, 1), (-1, 0), (0, -1)][facing as usize]
}
