//! A board that is quick to set up, as a check starts the program about 80 times.
//!
//! The reference folds every tile. So it is given the same net with faces of 2, and its steps are
//! scaled up.

use crate::ahead;
use crate::walk::{self, Pose};

pub type Tile = (i64, i64);

pub struct Board<'a> {
    rows: Vec<&'a [u8]>,
    pub size: i64,
    /// The row and column of each face among the others, in reading order.
    squares: Vec<(i64, i64)>,
    small_cube: Option<walk::Board>,
}

impl<'a> Board<'a> {
    pub fn new(text: &'a str) -> Self {
        let count = text.bytes().filter(|byte| b".#".contains(byte)).count();
        let size = (count / 6).isqrt().max(1);
        let rows = Vec::from_iter(text.lines().map(str::as_bytes));
        let (mut squares, mut small) = (Vec::new(), String::new());
        for (down, row) in (0..).zip(rows.iter().step_by(size)) {
            let cells = row.iter().step_by(size);
            let faces = (0..).zip(cells.clone()).filter(|(_, cell)| **cell != b' ');
            squares.extend(faces.map(|(across, _)| (down, across)));
            let line = String::from_iter(cells.flat_map(|&cell| [char::from(cell); 2]));
            small += &format!("{line}\n{line}\n");
        }
        Self { rows, size: size as i64, squares, small_cube: walk::Board::cube(&small) }
    }

    /// `.` or `#`, unless the tile is off the board.
    pub fn get(&self, (row, column): Tile) -> Option<char> {
        let cell = *self.rows.get((row - 1) as usize)?.get((column - 1) as usize)?;
        (cell != b' ').then_some(cell.into())
    }

    pub fn height(&self) -> i64 {
        self.rows.len() as i64
    }

    pub fn first_open(&self, row: i64) -> Tile {
        let open = self.rows[row as usize - 1].iter().position(|&cell| cell == b'.');
        (row, open.unwrap() as i64 + 1)
    }

    /// The number of a tile's face, from 1.
    pub fn face(&self, (row, column): Tile) -> usize {
        let own = ((row - 1) / self.size, (column - 1) / self.size);
        self.squares.partition_point(|&square| square <= own)
    }

    /// The top left tile of a face.
    pub fn corner(&self, face: usize) -> Tile {
        let (down, across) = self.squares[face - 1];
        (down * self.size + 1, across * self.size + 1)
    }

    /// Where a step off the flat board leads.
    pub fn wrap_flat(&self, (mut tile, facing): Pose) -> Pose {
        let back = (facing + 2) % 4;
        while self.get(ahead((tile, back))).is_some() {
            tile = ahead((tile, back));
        }
        (tile, facing)
    }

    /// Where a step off the net leads.
    pub fn wrap_cube(&self, ((row, column), facing): Pose) -> Pose {
        let far = self.size - 1;
        let offset = (if facing % 2 == 0 { row } else { column } - 1) % self.size;
        // On the small cube, leave by the first tile of the same edge.
        let small = |place: i64, is_far: bool| (place - 1) / self.size * 2 + 1 + i64::from(is_far);
        let from = (small(row, facing == 1), small(column, facing == 0));
        let ((row, column), facing) = self.small_cube.as_ref().unwrap().step((from, facing));
        let large = |place: i64, inset: i64| {
            (place - 1) / 2 * self.size + 1 + if place % 2 == 1 { inset } else { far - inset }
        };
        let insets = if facing % 2 == 0 { (offset, 0) } else { (0, offset) };
        ((large(row, insets.0), large(column, insets.1)), facing)
    }
}
