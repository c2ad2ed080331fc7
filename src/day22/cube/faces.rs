//! Cutting a board into the six square faces of a net.

use thiserror::Error;

use crate::day22::board::{Block, Outline};
use crate::day22::pose::{Facing, Tile};

/// A board that is not the net of a cube.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("the board does not fold into a cube: {0}{hint}", hint = self.hint())]
pub struct FoldError(pub(super) Flaw);

/// Faces are numbered from 1 here, in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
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
    pub fn suggests_lost_indentation(&self) -> bool {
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

/// Six squares of tiles on a common grid, which may or may not fold.
#[derive(Clone, Debug)]
pub(super) struct Faces {
    pub(super) size: u32,
    /// The top left tile of each face, in reading order.
    pub(super) corners: [Tile; 6],
}

impl Faces {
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
                    columns
                        .clone()
                        .step_by(size as usize)
                        .map(|column| Tile { row: row + 1, column: column + 1 }),
                );
            }
        }
        corners.sort();
        let corners = corners.try_into().map_err(|_| Flaw::TileCount(tiles))?;
        Ok(Self { size, corners })
    }

    /// The index of the face that lies next to this one on the board.
    pub(super) fn neighbour(&self, index: usize, facing: Facing) -> Option<usize> {
        let corner = self.corners[index].ahead(facing, self.size);
        self.corners.iter().position(|&other| other == corner)
    }

    /// The corner of a face that is behind and to the left of a walker with this facing.
    pub(super) fn back_left(&self, index: usize, facing: Facing) -> Tile {
        let (Tile { row, column }, far) = (self.corners[index], self.size - 1);
        let (down, across) = match facing {
            Facing::Right => (0, 0),
            Facing::Down => (0, far),
            Facing::Left => (far, far),
            Facing::Up => (far, 0),
        };
        Tile { row: row + down, column: column + across }
    }
}
