//! Faults in the basics, and what each would make of a path.
//!
//! These can be modelled where a seam's faults cannot, as there are few of them and a short path
//! that crosses no edge shows each one exactly.

use solve::day22::{Board, Facing, Instruction, Pose, Tile, Turn};

use super::routes::{TURNS, ahead};
use crate::check::day22::password;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Habit {
    /// With what is added for each facing.
    Sum(Place, [i64; 4]),
    Starts(Pose),
    DropsLastNumber,
    DropsLastDigit,
    KeepsLastDigits,
    ExtraTurn(Turn),
    RepeatsLastTurn,
    SwapsTurns,
    /// From the first facing, this turn gives the second.
    Turns(Facing, Turn, Facing),
    IgnoresWalls,
    /// Added to every move.
    Steps(i64),
}

/// How a sum takes the row and the column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Right,
    Swapped,
    /// Within a face of this size.
    Within(i64),
}

impl Place {
    fn of(self, tile: Tile) -> i64 {
        let (row, column) = (i64::from(tile.row), i64::from(tile.column));
        match self {
            Self::Right => 1000 * row + 4 * column,
            Self::Swapped => 1000 * column + 4 * row,
            Self::Within(size) => 1004 + 1000 * ((row - 1) % size) + 4 * ((column - 1) % size),
        }
    }
}

impl Habit {
    /// Every habit, with the sums and starts that fit where some walks ended and what was answered.
    pub(super) fn all(board: &Board, face: Option<u32>, seen: &[(Pose, i64)]) -> Vec<Self> {
        let mut all = Vec::new();
        let within = face.map(|size| Place::Within(size.into()));
        for place in [Place::Right, Place::Swapped].into_iter().chain(within) {
            let facings = Facing::ALL.map(|facing| {
                let shown = seen.iter().find(|(pose, _)| pose.facing == facing);
                shown.map_or(facing as i64, |(pose, answer)| answer - place.of(pose.tile))
            });
            // Values that lie far apart would be a fault in the last move.
            let are_near = facings.iter().all(|value| value.abs_diff(facings[0]) <= 4);
            all.extend(are_near.then_some(Self::Sum(place, facings)));
        }
        let start = board.start();
        let shifted = seen.iter().filter_map(|&(right, answer)| {
            let went = password::poses(board, answer).first()?.tile;
            let row = (start.tile.row + went.row).checked_sub(right.tile.row)?;
            let column = (start.tile.column + went.column).checked_sub(right.tile.column)?;
            Some(Pose { tile: Tile { row, column }, ..start })
        });
        let turned = Facing::ALL.map(|facing| Pose { facing, ..start });
        let beside = turned.map(|pose| Pose { tile: ahead(pose), ..start });
        for pose in shifted.chain(turned).chain(beside) {
            let habit = Self::Starts(pose);
            all.extend((pose != start && !all.contains(&habit)).then_some(habit));
        }

        all.extend([Self::DropsLastNumber, Self::DropsLastDigit, Self::KeepsLastDigits]);
        all.extend([Self::RepeatsLastTurn, Self::SwapsTurns]);
        all.extend([Self::IgnoresWalls, Self::Steps(1), Self::Steps(-1)]);
        for turn in TURNS {
            all.push(Self::ExtraTurn(turn));
            for from in Facing::ALL {
                let wrong = Facing::ALL.into_iter().filter(|&to| to != from.turned(turn));
                all.extend(wrong.map(|to| Self::Turns(from, turn, to)));
            }
        }
        all
    }

    /// The answer that such a program gives, unless it meets an edge, where it may do anything.
    pub(super) fn answer(self, board: &Board, path: &[Instruction]) -> Option<i64> {
        let mut pose = if let Self::Starts(pose) = self { pose } else { board.start() };
        let mut last_turn = None;
        for (number, &instruction) in (1..).zip(path) {
            match instruction {
                Instruction::Turn(turn) => {
                    (pose.facing, last_turn) = (self.turned(pose.facing, turn), Some(turn));
                }
                Instruction::Move(tiles) => {
                    for _ in 0..self.tiles(tiles, number == path.len()) {
                        let next = ahead(pose);
                        if next == pose.tile || board.contains(pose.tile) && !board.contains(next) {
                            return None;
                        } else if board.is_wall(next) && self != Self::IgnoresWalls {
                            break;
                        }
                        pose.tile = next;
                    }
                }
            }
        }
        let extra = match self {
            Self::ExtraTurn(turn) => Some(turn),
            _ => last_turn.filter(|_| self == Self::RepeatsLastTurn),
        };
        pose.facing = extra.map_or(pose.facing, |turn| pose.facing.turned(turn));
        self.sum(pose).or(Some(pose.password() as i64))
    }

    /// The answer for a walk that ends here, if the habit is in the sum.
    pub(super) fn sum(self, pose: Pose) -> Option<i64> {
        let Self::Sum(place, facings) = self else { return None };
        Some(place.of(pose.tile) + facings[pose.facing as usize])
    }

    fn turned(self, facing: Facing, letter: Turn) -> Facing {
        match self {
            Self::SwapsTurns => facing.turned(letter).reversed(),
            Self::Turns(from, turn, to) if (from, turn) == (facing, letter) => to,
            _ => facing.turned(letter),
        }
    }

    fn tiles(self, tiles: u64, is_last: bool) -> u64 {
        match self {
            Self::DropsLastNumber if is_last => 0,
            Self::DropsLastDigit if is_last => tiles / 10,
            Self::KeepsLastDigits => tiles % 10,
            Self::Steps(more) => tiles.saturating_add_signed(more),
            _ => tiles,
        }
    }
}
