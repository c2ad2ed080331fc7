//! A rock is one word, and a collision is one AND.
//!
//! A row of the chamber is a byte: bit 0 is the leftmost column, and bit 7 is the wall. Four rows
//! make a word, lowest row first. A push rotates the word by one bit, so a rock that leaves the
//! chamber on either side meets a wall bit.
//!
//! ```text
//! bit      0123456 7
//! byte 3   ....... |
//! byte 2   ....#.. |
//! byte 1   ....#.. |
//! byte 0   ..###.. |     the corner, as it starts: 0x00_10_10_1c
//! ```

use std::fmt;
use std::hint::select_unpredictable;

/// A row with no rock in it.
pub(super) const EMPTY_ROW: u8 = 0x80;
/// Four of them.
pub(super) const EMPTY_ROWS: u32 = u32::from_le_bytes([EMPTY_ROW; 4]);

/// One of the five kinds of rock. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Four in a row.
    Flat,
    /// A cross of five.
    Plus,
    /// Three in a row, with two more standing on the right end.
    Corner,
    /// Four in a column.
    Tall,
    /// Two by two.
    Square,
}

impl Shape {
    /// In the order they fall.
    pub const ALL: [Self; 5] = [Self::Flat, Self::Plus, Self::Corner, Self::Tall, Self::Square];

    /// The shape of a rock, counting rocks from 1.
    pub(super) fn of(rock: u64) -> Self {
        Self::ALL[((rock - 1) % 5) as usize]
    }

    /// The rows that it spans.
    pub fn height(self) -> u8 {
        match self {
            Self::Flat => 1,
            Self::Square => 2,
            Self::Plus | Self::Corner => 3,
            Self::Tall => 4,
        }
    }

    /// Each cell's distance to the right of and above the lower left corner of the bounding box.
    pub fn cells(self) -> impl Iterator<Item = (u8, u8)> {
        (0..32).filter(move |bit| self.mask() >> bit & 1 == 1).map(|bit| (bit % 8, bit / 8))
    }

    /// The shape against the left wall.
    const fn mask(self) -> u32 {
        u32::from_le_bytes(match self {
            Self::Flat => [0b1111, 0, 0, 0],
            Self::Plus => [0b010, 0b111, 0b010, 0],
            Self::Corner => [0b111, 0b100, 0b100, 0],
            Self::Tall => [1, 1, 1, 1],
            Self::Square => [0b11, 0b11, 0, 0],
        })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ["flat", "plus", "corner", "tall", "square"][*self as usize].fmt(f)
    }
}

/// A shape in a column.
#[derive(Clone, Copy)]
pub(super) struct Rock(u32);

impl Rock {
    pub(super) fn start(shape: Shape) -> Self {
        Self(shape.mask() << 2)
    }

    /// The rock after a jet has tried to push it within `rows`.
    pub(super) fn pushed(self, right: bool, rows: u32) -> Self {
        let moved = Self(select_unpredictable(right, self.0 << 1, self.0.rotate_right(1)));
        select_unpredictable(moved.hits(rows), self, moved)
    }

    pub(super) fn hits(self, rows: u32) -> bool {
        self.0 & rows != 0
    }

    pub(super) fn added_to(self, rows: u32) -> u32 {
        self.0 | rows
    }

    /// The columns to the left of the rock's bounding box.
    pub(super) fn x(self, shape: Shape) -> u8 {
        (self.0.trailing_zeros() - u32::from(shape == Shape::Plus)) as u8
    }
}
