//! Tiles, facings and turns, as the puzzle describes them.

/// Numbered as the password counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Facing {
    Right,
    Down,
    Left,
    Up,
}

impl Facing {
    pub(super) const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub(super) fn reversed(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(super) fn turned_left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The columns and rows that one step adds.
    pub(super) fn step(self) -> (i32, i32) {
        [(1, 0), (0, 1), (-1, 0), (0, -1)][self as usize]
    }

    pub(super) fn name(self) -> &'static str {
        ["right", "down", "left", "up"][self as usize]
    }
}

/// Numbered as the bit masks that `Spot::turned` needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Left = 0,
    Right = !0,
}

/// A place on the board, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tile {
    pub(super) row: u32,
    pub(super) column: u32,
}

/// A tile and a facing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pose {
    pub(super) tile: Tile,
    pub(super) facing: Facing,
}

impl Pose {
    pub(super) fn new(row: u32, column: u32, facing: Facing) -> Self {
        Self { tile: Tile { row, column }, facing }
    }

    pub(super) fn password(self) -> u64 {
        let Tile { row, column } = self.tile;
        1000 * u64::from(row + 1) + 4 * u64::from(column + 1) + self.facing as u64
    }
}
