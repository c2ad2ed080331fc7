//! Cutting a board into the six square faces of a net.

use thiserror::Error;

use super::outline::{Block, Outline};
use super::pose::{Facing, Pose, Tile};

/// A board that is not the net of a cube.
#[derive(Debug, Error)]
#[error("the board does not fold into a cube: {0}{hint}", hint = self.hint())]
pub struct FoldError(pub(super) Flaw);

/// Faces are numbered from 1 here, in reading order.
#[derive(Debug, Error)]
pub(super) enum Flaw {
    #[error("its tile count, {0}, is not six times a square")]
    TileCount(u32),
    #[error(
        "its faces of {size} by {size} tiles are off the grid, near row {row}, column {column}"
    )]
    OffGrid { size: u32, row: u32, column: u32 },
    #[error("its faces lie apart: face {0}, in reading order, is not joined to face 1")]
    Apart(usize),
    #[error("faces {0} and {1}, in reading order, overlap")]
    Overlap(usize, usize),
}

impl FoldError {
    /// Whether the board has the tiles for a cube, but in the wrong places.
    pub(super) fn suggests_lost_indentation(&self) -> bool {
        !matches!(self.0, Flaw::TileCount(_))
    }

    fn hint(&self) -> &'static str {
        if self.suggests_lost_indentation() {
            "\nhint: it has the tiles for six faces, so indentation may have been lost"
        } else {
            ""
        }
    }
}

/// A face, and a direction of travel over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heading {
    pub(super) face: usize,
    pub(super) facing: Facing,
}

/// Six squares of tiles on a common grid, which may or may not fold.
pub(super) struct Net {
    pub(super) size: u32,
    /// The top left tile of each face, in reading order.
    pub(super) corners: [Tile; 6],
}

impl Net {
    pub(super) fn of(outline: &Outline) -> Result<Self, Flaw> {
        let tiles = outline.tiles();
        let size = (tiles / 6).isqrt();
        if 6 * size * size != tiles {
            return Err(Flaw::TileCount(tiles));
        }

        let mut corners = Vec::with_capacity(6);
        for Block { rows, columns } in &outline.blocks {
            let block_corners =
                [(rows.start, columns.start), (rows.start, columns.end), (rows.end, columns.start)];
            let off_grid =
                block_corners.iter().find(|(row, column)| row % size + column % size > 0);
            if let Some((row, column)) = off_grid {
                return Err(Flaw::OffGrid { size, row: row + 1, column: column + 1 });
            }
            for row in rows.clone().step_by(size as usize) {
                corners.extend(
                    columns.clone().step_by(size as usize).map(|column| Tile { row, column }),
                );
            }
        }
        corners.sort();
        let corners = corners.try_into().map_err(|_| Flaw::TileCount(tiles))?;
        Ok(Self { size, corners })
    }

    /// The face that lies next to `face` on the board.
    pub(super) fn neighbour(&self, face: usize, facing: Facing) -> Option<usize> {
        let Tile { row, column } = self.corners[face];
        let corner = match facing {
            Facing::Right => Tile { row, column: column + self.size },
            Facing::Down => Tile { row: row + self.size, column },
            Facing::Left => Tile { row, column: column.checked_sub(self.size)? },
            Facing::Up => Tile { row: row.checked_sub(self.size)?, column },
        };
        self.corners.iter().position(|&other| other == corner)
    }

    /// The corner of the face that is behind and to the left of a walker on this heading.
    pub(super) fn back_left(&self, Heading { face, facing }: Heading) -> Pose {
        let (Tile { row, column }, far) = (self.corners[face], self.size - 1);
        let (down, across) = match facing {
            Facing::Right => (0, 0),
            Facing::Down => (0, far),
            Facing::Left => (far, far),
            Facing::Up => (far, 0),
        };
        Pose::new(row + down, column + across, facing)
    }

    /// The ends of the edge behind a walker on this heading, from its left to its right.
    pub(super) fn back_edge(&self, heading: Heading) -> [Tile; 2] {
        let leftwards = Heading { facing: heading.facing.turned_left(), ..heading };
        [heading, leftwards].map(|heading| self.back_left(heading).tile)
    }

    /// The ends of the edge ahead, likewise.
    pub(super) fn front_edge(&self, heading: Heading) -> [Tile; 2] {
        let [right, left] =
            self.back_edge(Heading { facing: heading.facing.reversed(), ..heading });
        [left, right]
    }
}
