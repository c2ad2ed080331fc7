//! Tiles, facings and turns, as the puzzle describes them.

use std::fmt;

/// A direction on the board. It casts to its value in a password, and displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Facing {
    /// Towards higher columns.
    Right = 0,
    /// Towards higher rows.
    Down = 1,
    /// Towards lower columns.
    Left = 2,
    /// Towards lower rows.
    Up = 3,
}

impl Facing {
    /// In the order of their values.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The facing after a turn.
    #[must_use]
    pub fn turned(self, turn: Turn) -> Self {
        let quarters_clockwise = if turn == Turn::Right { 1 } else { 3 };
        Self::ALL[(self as usize + quarters_clockwise) % 4]
    }

    /// The opposite facing.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

impl fmt::Display for Facing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ["right", "down", "left", "up"][*self as usize].fmt(f)
    }
}

/// A quarter turn. It displays as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// `L`, anticlockwise.
    Left,
    /// `R`, clockwise.
    Right,
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ["L", "R"][*self as usize].fmt(f)
    }
}

/// A place on the board. Tiles sort in reading order, and display as `row 6, column 8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    /// Counted from 1, at the top.
    pub row: u32,
    /// Counted from 1, at the left.
    pub column: u32,
}

impl Tile {
    /// The place `distance` tiles away in a straight line, which may be off the board. It stops at
    /// row or column 0.
    #[must_use]
    pub fn ahead(self, facing: Facing, distance: u32) -> Self {
        match facing {
            Facing::Right => Self { column: self.column.saturating_add(distance), ..self },
            Facing::Down => Self { row: self.row.saturating_add(distance), ..self },
            Facing::Left => Self { column: self.column.saturating_sub(distance), ..self },
            Facing::Up => Self { row: self.row.saturating_sub(distance), ..self },
        }
    }

    /// The rows plus the columns between two tiles.
    pub fn distance(self, other: Self) -> u64 {
        u64::from(self.row.abs_diff(other.row)) + u64::from(self.column.abs_diff(other.column))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

/// A tile and a facing. It displays as `row 6, column 8, facing right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    /// Where the walker stands.
    pub tile: Tile,
    /// Which way it faces.
    pub facing: Facing,
}

impl Pose {
    /// The password of a walk that ends here.
    pub fn password(self) -> u64 {
        1000 * u64::from(self.tile.row) + 4 * u64::from(self.tile.column) + self.facing as u64
    }
}

impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, facing {}", self.tile, self.facing)
    }
}
