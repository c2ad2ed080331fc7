//! The board: its outline, its lanes, its walls and the start.

use super::lanes::{Lanes, Spot};
use super::outline::Outline;
use super::pose::{Facing, Pose, Tile};
use super::walls::Walls;
use crate::input::InputError;

pub(super) struct Board {
    pub(super) outline: Outline,
    pub(super) lanes: Lanes,
    pub(super) walls: Walls,
    pub(super) start: Spot,
}

impl Board {
    /// Parses rows up to a blank line. The first, at byte `start`, must not be blank.
    pub(super) fn parse(text: &str, start: usize) -> Result<Self, InputError> {
        let outline = Outline::parse(text, start)?;
        let Some(column) = text[start..outline.row_starts[1] as usize].find('.') else {
            return Err(InputError::at(
                text,
                outline.first_tile(),
                "an open tile (`.`) to start on",
            )
            .found("only walls in the top row"));
        };

        let lanes = Lanes::new(&outline);
        let walls = Walls::new(text, &outline, &lanes);
        let start = lanes.spot(Pose::new(0, column as u32, Facing::Right));
        Ok(Self { outline, lanes, walls, start })
    }

    pub(super) fn is_wall(&self, spot: Spot) -> bool {
        self.walls.contains(self.lanes.index_of(spot))
    }

    pub(super) fn has_wall_on(&self, tile: Tile) -> bool {
        self.is_wall(self.lanes.spot(Pose { tile, facing: Facing::Right }))
    }

    /// Whether there is no wall from `spot` to the end of its run.
    pub(super) fn is_open_from(&self, spot: Spot) -> bool {
        let run = self.lanes.run(spot);
        self.walls.open_from(run.index_of(spot.place)) >= run.tiles_from(spot.place)
    }
}
