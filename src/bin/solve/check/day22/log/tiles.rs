//! The tiles that a right walk passes, in each of the ways that people log them.

use std::iter;

use solve::day22::{Instruction, Map, Pose, Step, Tile};

use crate::check::log::{Entry, Values};

/// What a line stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Each {
    Instruction,
    /// Each instruction but the turns.
    Move,
    TileReached,
    /// Each tile reached, and the last once more if a wall stops the move.
    StepTried,
    /// Each tile reached, and the last once more for every step that a wall stops.
    StepAskedFor,
    /// The tile that each step tries to enter, wall or not.
    TileAhead,
    /// The same before any wrap, so it may be off the board.
    PlaceAhead,
}

pub(super) fn values(tile: Tile) -> Values {
    [tile.row.into(), tile.column.into()]
}

/// The start, and then the tile of each line.
pub(super) fn entries<'a>(map: &'a Map<'_>, each: Each) -> impl Iterator<Item = Entry> + 'a {
    let start = Entry { values: values(map.board().start().tile), cause: 0 };
    let later = (1..).zip(map.steps()).flat_map(move |(cause, step)| {
        tiles_of(map, each, &step).map(move |tile| Entry { values: values(tile), cause })
    });
    iter::once(start).chain(later)
}

/// The tile of each line that one instruction prints.
fn tiles_of<'a>(map: &'a Map<'_>, each: Each, step: &Step) -> Box<dyn Iterator<Item = Tile> + 'a> {
    match (each, step.instruction) {
        (Each::Instruction, _) | (Each::Move, Instruction::Move(_)) => {
            Box::new(iter::once(step.to.tile))
        }
        (_, Instruction::Move(length)) => Box::new(tile_by_tile(map, each, step.from, length)),
        (_, Instruction::Turn(_)) => Box::new(iter::empty()),
    }
}

fn tile_by_tile<'a>(
    map: &'a Map<'_>,
    each: Each,
    mut pose: Pose,
    length: u64,
) -> impl Iterator<Item = Tile> + 'a {
    let mut lines_at_a_wall: u64 = match each {
        Each::StepAskedFor => length,
        Each::StepTried | Each::TileAhead | Each::PlaceAhead => 1,
        _ => 0,
    };
    (0..length).map_while(move |_| {
        let step = map.step(pose, Instruction::Move(1))?;
        if step.to == pose {
            lines_at_a_wall = lines_at_a_wall.checked_sub(1)?;
        }
        pose = step.to;
        Some(match each {
            Each::TileAhead => step.wall.unwrap_or(step.to).tile,
            Each::PlaceAhead => step.from.tile.ahead(step.from.facing, 1),
            _ => step.to.tile,
        })
    })
}
