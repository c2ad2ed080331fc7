//! The shape of a board, as rectangles of tiles.

use std::ops::Range;

use crate::input::{InputError, room};

/// A rectangle of tiles, with none directly to its left or right. It counts from 0.
#[derive(Clone, Debug)]
pub(crate) struct Block {
    pub(crate) rows: Range<u32>,
    pub(crate) columns: Range<u32>,
}

/// Where a board's tiles are, on the board and in its text. A net is at most five blocks, and
/// however ragged a board is, it has no more blocks than its text has characters.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    /// In reading order.
    pub(crate) blocks: Vec<Block>,
    /// The byte at which each row starts, and last the byte at which the board ends.
    pub(crate) row_starts: Vec<u32>,
}

impl Outline {
    /// An outline with no rows yet, whose first will start at this byte.
    pub(crate) fn starting_at(start: usize) -> Self {
        Self { blocks: Vec::new(), row_starts: vec![start as u32] }
    }

    /// Adds a row that has tiles in these runs of columns, and ends at byte `end`.
    #[inline]
    pub(crate) fn add_row(&mut self, runs: &[Range<u32>], end: usize) -> Result<(), InputError> {
        let row = self.height();
        let above = self.blocks.iter().rev().take_while(|block| block.rows.end == row);
        if above.map(|block| &block.columns).eq(runs.iter().rev()) {
            let above = self.blocks.iter_mut().rev().take(runs.len());
            above.for_each(|block| block.rows.end += 1);
        } else {
            let block = |run: &Range<u32>| Block { rows: row..row + 1, columns: run.clone() };
            room::reserve(&mut self.blocks, runs.len())?;
            self.blocks.extend(runs.iter().map(block));
        }
        room::push(&mut self.row_starts, end as u32)
    }

    pub(crate) fn height(&self) -> u32 {
        self.row_starts.len() as u32 - 1
    }

    pub(crate) fn width(&self) -> u32 {
        self.blocks.iter().fold(0, |width, block| width.max(block.columns.end))
    }

    pub(crate) fn tiles(&self) -> u32 {
        self.blocks.iter().map(|block| (block.rows.len() * block.columns.len()) as u32).sum()
    }

    pub(crate) fn is_all_indented(&self) -> bool {
        self.blocks.iter().all(|block| block.columns.start > 0)
    }

    /// The blocks that share their rows, from the top down.
    pub(crate) fn bands(&self) -> impl DoubleEndedIterator<Item = &[Block]> {
        self.blocks.chunk_by(|a, b| a.rows == b.rows)
    }

    /// The byte at which the tiles start.
    pub(crate) fn first_tile(&self) -> usize {
        (self.row_starts[0] + self.blocks[0].columns.start) as usize
    }

    pub(crate) fn end(&self) -> usize {
        self.row_starts[self.height() as usize] as usize
    }
}
