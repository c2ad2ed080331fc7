//! The shape of a board, as rectangles of tiles, and its parser.

use std::ops::Range;

use super::pose::Tile;
use crate::input::{self, InputError};

/// A rectangle of tiles, with none directly to its left or right.
#[derive(Clone, Debug)]
pub(super) struct Block {
    pub(super) rows: Range<u32>,
    pub(super) columns: Range<u32>,
}

/// Where a board's tiles are, on the board and in its text. A net is at most five blocks, and
/// however ragged a board is, it has no more blocks than its text has characters.
pub(super) struct Outline {
    /// In reading order, and never empty.
    pub(super) blocks: Vec<Block>,
    /// The byte at which each row starts, and last the byte at which the board ends.
    pub(super) row_starts: Vec<u32>,
}

impl Outline {
    /// Parses rows up to a blank line. The first, at byte `start`, must not be blank.
    pub(super) fn parse(text: &str, start: usize) -> Result<Self, InputError> {
        let mut outline = Self { blocks: Vec::new(), row_starts: vec![start as u32] };
        let mut runs = Vec::new();
        let mut row_start = start;
        loop {
            row_start = parse_row(text, row_start, &mut runs)?;
            if runs.is_empty() {
                return Ok(outline);
            }
            outline.add_row(&runs);
            outline.row_starts.push(row_start as u32);
        }
    }

    fn add_row(&mut self, runs: &[Range<u32>]) {
        let row = self.height();
        let above = self.blocks.iter().rev().take_while(|block| block.rows.end == row);
        if above.map(|block| &block.columns).eq(runs.iter().rev()) {
            let above = self.blocks.iter_mut().rev().take(runs.len());
            above.for_each(|block| block.rows.end += 1);
        } else {
            let block = |run: &Range<u32>| Block { rows: row..row + 1, columns: run.clone() };
            self.blocks.extend(runs.iter().map(block));
        }
    }

    pub(super) fn height(&self) -> u32 {
        self.row_starts.len() as u32 - 1
    }

    pub(super) fn width(&self) -> u32 {
        self.blocks.iter().fold(0, |width, block| width.max(block.columns.end))
    }

    pub(super) fn tiles(&self) -> u32 {
        self.blocks.iter().map(|block| (block.rows.len() * block.columns.len()) as u32).sum()
    }

    pub(super) fn all_tiles(&self) -> impl Iterator<Item = Tile> {
        self.blocks.iter().flat_map(|Block { rows, columns }| {
            rows.clone().flat_map(|row| columns.clone().map(move |column| Tile { row, column }))
        })
    }

    /// The byte at which the tiles start.
    pub(super) fn first_tile(&self) -> usize {
        (self.row_starts[0] + self.blocks[0].columns.start) as usize
    }

    pub(super) fn end(&self) -> usize {
        self.row_starts[self.height() as usize] as usize
    }
}

/// Lists the columns of each run of tiles in the row at byte `start`, and finds the next row.
fn parse_row(text: &str, start: usize, runs: &mut Vec<Range<u32>>) -> Result<usize, InputError> {
    runs.clear();
    let mut offset = start;
    loop {
        let rest = &text.as_bytes()[offset..];
        match rest {
            [b' ', ..] => offset += input::span(rest, |byte| byte == b' '),
            [b'.' | b'#', ..] => {
                let column = (offset - start) as u32;
                offset += input::span(rest, |byte| (byte == b'.') | (byte == b'#'));
                runs.push(column..(offset - start) as u32);
            }
            [b'\n', ..] => return Ok(offset + 1),
            [b'\r', b'\n', ..] => return Ok(offset + 2),
            [] | [b'\r'] => return Ok(text.len()),
            _ => return Err(not_a_tile(text, offset, runs.is_empty())),
        }
    }
}

#[cold]
fn not_a_tile(text: &str, offset: usize, starts_row: bool) -> InputError {
    let mut opening = text.trim_ascii_start().bytes().take(20);
    let error = InputError::at(text, offset, "a tile (`.` or `#`) or a space");
    let hint = match text.as_bytes()[offset] {
        b'<' | b'>' if opening.all(|byte| b"<> \r\n".contains(&byte)) => {
            return error.other_day("this looks like day 17 jets");
        }
        b'0'..=b'9' | b'L' | b'R' | b'l' | b'r' if starts_row => {
            Some("the board comes first, then a blank line, then the path")
        }
        b'\t' => Some("a tab has no fixed width: use spaces"),
        _ => None,
    };
    error.hint(hint)
}
