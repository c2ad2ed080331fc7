//! One attempt to step over an edge, and what it shows.

use solve::day22::{Board, Facing, Instruction, Map, Pose, Tile};

use super::routes::is_open;
use super::trial::Trial;
use crate::check::password::{self, is_at};
use crate::describe::day22::seam_at;

#[derive(Clone)]
pub(super) struct Probe {
    pub(super) from: Pose,
    /// Where that step leads, wall or not.
    pub(super) entry: Pose,
    /// The tiles asked for, and where they lead.
    pub(super) tiles: u64,
    pub(super) due: Pose,
    /// The password of where the program went, with its habits allowed for.
    pub(super) went: Option<u64>,
    pub(super) trial: Trial,
}

impl Probe {
    pub(super) fn passed(&self) -> bool {
        self.went == Some(self.due.password())
    }

    pub(super) fn stayed(&self) -> bool {
        self.went.is_some_and(|went| is_at(went, self.from.tile))
    }

    pub(super) fn hung(&self) -> bool {
        self.trial.answer.as_ref().is_err_and(|failure| failure.is_hang)
    }

    /// A lane of one tile wraps onto itself, so staying there is crossing.
    pub(super) fn crossed(&self) -> bool {
        self.went.is_some() && (!self.stayed() || self.entry.tile == self.from.tile)
    }

    pub(super) fn is_misplaced(&self) -> bool {
        !self.stayed() && self.went.is_some_and(|went| !is_at(went, self.entry.tile))
    }

    pub(super) fn facing(&self) -> Option<Facing> {
        self.went.map(password::facing)
    }

    /// Whether this is what a program would do that takes the step to lead to `tile`.
    pub(super) fn fits(&self, board: &Board, tile: Tile) -> bool {
        self.went.is_some_and(|went| is_at(went, tile))
            || self.stayed() && !is_open(board, tile)
            || self.went.is_none() && !board.contains(tile)
    }
}

/// Where one step from an edge leads, wall or not.
pub(super) fn entry(map: &Map<'_>, from: Pose) -> Pose {
    map.step(from, Instruction::Move(1)).map_or(from, |step| step.wall.unwrap_or(step.to))
}

/// The tile as far from the other end of the edge entered.
pub(super) fn mirrored(map: &Map<'_>, from: Pose, entry: Tile) -> Option<Tile> {
    let [first, last] = seam_at(map.net()?, from)?.to.ends;
    Some(Tile {
        row: first.row + last.row - entry.row,
        column: first.column + last.column - entry.column,
    })
}
