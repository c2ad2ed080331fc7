//! The walls as one string of bits, with the distance to the next in constant time.

use std::ops::Range;

use super::lanes::Lanes;
use super::outline::Outline;
use crate::input::{self, InputError, bits_from, room};

/// The side of a patch of board whose rows and columns each fit a word at any bit offset.
const PATCH: u32 = 56;

#[derive(Clone, Debug)]
pub(crate) struct Walls {
    /// A bit for each index of the lanes, then solid bytes, so that every search ends.
    bits: Vec<u8>,
    /// For each 64-bit word, the index of the first wall in a later one.
    beyond: Vec<u32>,
}

impl Walls {
    pub(crate) fn new(text: &str, outline: &Outline, lanes: &Lanes) -> Result<Self, InputError> {
        let bytes = lanes.indices() / 8;
        let mut bits = room::filled(0, bytes + 16)?;
        copy_walls(text, outline, lanes, &mut bits)?;
        // Lanes below 0 come first, and are the others backwards.
        let (mirrored, copied) = bits[..bytes].as_chunks_mut().0.split_at_mut(bytes / 16);
        for (word, image) in copied.iter().rev().zip(mirrored) {
            *image = u64::from_le_bytes(*word).reverse_bits().to_le_bytes();
        }
        bits[bytes..].fill(u8::MAX);

        let words = bits.as_chunks().0.iter().copied().map(u64::from_le_bytes);
        let mut beyond = room::filled(0, words.len())?;
        let mut next = 0;
        for (index, (word, beyond)) in words.zip(&mut beyond).enumerate().rev() {
            *beyond = next;
            if word != 0 {
                next = 64 * index as u32 + word.trailing_zeros();
            }
        }
        Ok(Self { bits, beyond })
    }

    pub(crate) fn contains(&self, index: u32) -> bool {
        self.bits[index as usize / 8] >> (index % 8) & 1 == 1
    }

    /// How many open tiles there are from `index` on. The count runs on from one run to the next.
    #[inline]
    pub(crate) fn open_from(&self, index: u32) -> u32 {
        match bits_from(&self.bits, index as usize) {
            0 => self.open_far(index as usize),
            near => near.trailing_zeros(),
        }
    }

    #[cold]
    fn open_far(&self, index: usize) -> u32 {
        match bits_from(&self.bits, index / 64 * 64) >> (index % 64) {
            0 => self.beyond[index / 64] - index as u32,
            word => word.trailing_zeros(),
        }
    }
}

/// Sets the bits of the lanes from 0 up: rows going right and columns going up.
fn copy_walls(
    text: &str,
    outline: &Outline,
    lanes: &Lanes,
    bits: &mut [u8],
) -> Result<(), InputError> {
    let in_text = input::pack(&text.as_bytes()[..outline.end()], |byte| byte == b'#')?;
    // From the bottom band up, every lane is met in its own order, so it is simply appended to.
    let mut next_indices = lanes.first_indices()?;
    let (column_ends, row_ends) = next_indices.split_at_mut(lanes.width() as usize);
    let mut append = |end: &mut u32, word, tiles: usize| {
        merge(bits, *end as usize, word);
        *end += tiles as u32;
    };

    for block in outline.bands().rev().flatten() {
        for rows in patches(&block.rows).rev() {
            for columns in patches(&block.columns) {
                let (height, width) = (rows.len(), columns.len());
                let mut patch = [0; 64];
                for (row, word) in rows.clone().rev().zip(&mut patch) {
                    let offset = outline.row_starts[row as usize] + columns.start;
                    *word = bits_from(&in_text, offset as usize) & ((1 << width) - 1);
                    append(&mut row_ends[row as usize], *word, width);
                }
                transpose(&mut patch[..height.max(width).next_power_of_two()]);
                for (end, &word) in
                    column_ends[columns.start as usize..][..width].iter_mut().zip(&patch)
                {
                    append(end, word, height);
                }
            }
        }
    }
    Ok(())
}

/// Swaps rows with columns: first two quarters of the square, then two of each quarter, and so on.
fn transpose(square: &mut [u64]) {
    for half in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << half) + 1);
        for rows in square.chunks_exact_mut(2 * half) {
            let (upper, lower) = rows.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differ = (*upper >> half ^ *lower) & low_halves;
                *upper ^= differ << half;
                *lower ^= differ;
            }
        }
    }
}

fn patches(all: &Range<u32>) -> impl DoubleEndedIterator<Item = Range<u32>> {
    all.clone().step_by(PATCH as usize).map(|start| start..all.end.min(start + PATCH))
}

/// Sets the bits of `word`, a patch's worth at most, from `index` on. Whole words are written, as
/// a load that straddles a recent store has to wait for it.
fn merge(bits: &mut [u8], index: usize, word: u64) {
    let (words, _) = bits.as_chunks_mut();
    let wide = u128::from(word) << (index % 64);
    for (stored, half) in
        words[index / 64..index / 64 + 2].iter_mut().zip([wide as u64, (wide >> 64) as u64])
    {
        *stored = (u64::from_le_bytes(*stored) | half).to_le_bytes();
    }
}
