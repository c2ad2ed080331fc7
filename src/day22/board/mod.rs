//! The board, and the index that makes a move in any facing one bit scan.
//!
//! The `outline` says where the tiles are. `runs` cuts them into unbroken lines, `lanes` numbers
//! the tiles of those in all four facings, and `walls` has a bit for each number.

mod lanes;
mod outline;
mod runs;
mod walls;

pub(super) use lanes::{Lanes, Spot};
pub(super) use outline::{Block, Outline};
use walls::Walls;

use super::pose::{Facing, Pose, Tile};
use crate::input::InputError;

/// Open tiles and walls, with an open one in the top row to start on.
#[derive(Clone, Debug)]
pub struct Board {
    outline: Outline,
    pub(super) lanes: Lanes,
    pub(super) walls: Walls,
    start: Tile,
}

impl Board {
    /// Takes the walls from `text`, in which `outline` was found. Its top row has an open tile.
    pub(super) fn new(text: &str, outline: Outline) -> Result<Self, InputError> {
        let rows = &text[outline.row_starts[0] as usize..];
        let start = Tile { row: 1, column: rows.find('.').expect("an open tile") as u32 + 1 };
        let lanes = Lanes::new(&outline)?;
        let walls = Walls::new(text, &outline, &lanes)?;
        Ok(Self { outline, lanes, walls, start })
    }

    /// The last column that has a tile.
    pub fn width(&self) -> u32 {
        self.lanes.width()
    }

    /// The last row.
    pub fn height(&self) -> u32 {
        self.outline.height()
    }

    /// The pose in which every walk begins.
    pub fn start(&self) -> Pose {
        Pose { tile: self.start, facing: Facing::Right }
    }

    /// Whether the board has this tile, open or wall.
    pub fn contains(&self, tile: Tile) -> bool {
        (1..=self.height()).contains(&tile.row)
            && (1..=self.width()).contains(&tile.column)
            && self.lanes.search(self.rightwards(tile)).is_some()
    }

    /// Whether the board has a wall here.
    pub fn is_wall(&self, tile: Tile) -> bool {
        self.contains(tile) && self.has_wall_at(self.rightwards(tile))
    }

    /// Each row in the puzzle's notation, with no trailing spaces.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let rows =
            self.outline.bands().flat_map(|band| band[0].rows.clone().map(move |row| (row, band)));
        rows.map(|(row, band)| {
            let mut text = String::new();
            for Block { columns, .. } in band {
                text.extend((text.len() as u32..columns.start).map(|_| ' '));
                let first = Tile { row: row + 1, column: columns.start + 1 };
                let indices = (self.lanes.index_of(self.rightwards(first))..).take(columns.len());
                text.extend(
                    indices.map(|index| if self.walls.contains(index) { '#' } else { '.' }),
                );
            }
            text
        })
    }

    pub(super) fn has_wall_at(&self, spot: Spot) -> bool {
        self.walls.contains(self.lanes.index_of(spot))
    }

    /// Whether there is no wall from `spot` to the end of its run.
    pub(super) fn is_open_from(&self, spot: Spot) -> bool {
        let run = self.lanes.run(spot);
        self.walls.open_from(run.index_of(spot.place)) >= run.tiles_from(spot.place)
    }

    fn rightwards(&self, tile: Tile) -> Spot {
        self.lanes.spot(Pose { tile, facing: Facing::Right })
    }
}
