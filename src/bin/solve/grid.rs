//! A value for each tile of a board.

use std::ops::{Index, IndexMut};

use anyhow::{Context, Result};
use solve::day22::{Board, Tile};

const NO_MEMORY: &str = "there is not enough memory for a board of this size and shape";

/// Rows lie end to end, so that a ragged board takes no more room than its text.
pub(crate) struct Grid<T> {
    cells: Vec<T>,
    /// Where each row starts, and last where the cells end.
    bounds: Vec<u32>,
}

impl<T> Grid<T> {
    /// Makes each value from the board's character there: `.`, `#` or a space.
    pub(crate) fn new(board: &Board, value: impl Fn(u8) -> T) -> Result<Self> {
        let (mut cells, mut bounds) = (Vec::new(), vec![0]);
        bounds.try_reserve_exact(board.height() as usize).context(NO_MEMORY)?;
        for row in board.rows() {
            cells.try_reserve(row.len()).context(NO_MEMORY)?;
            cells.extend(row.bytes().map(&value));
            bounds.push(cells.len() as u32);
        }
        Ok(Self { cells, bounds })
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.bounds.windows(2).map(|bounds| &self.cells[bounds[0] as usize..bounds[1] as usize])
    }

    fn offset(&self, tile: Tile) -> usize {
        (self.bounds[tile.row as usize - 1] + tile.column - 1) as usize
    }
}

impl<T> Index<Tile> for Grid<T> {
    type Output = T;

    fn index(&self, tile: Tile) -> &T {
        &self.cells[self.offset(tile)]
    }
}

impl<T> IndexMut<Tile> for Grid<T> {
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        let offset = self.offset(tile);
        &mut self.cells[offset]
    }
}
