//! Faults in the basics, and what each would make of a path.
//!
//! These can be modelled where a seam's faults cannot, as there are few of them and a short path
//! that crosses no edge shows each one exactly.

use solve::day22::{Board, Facing, Instruction, Pose, Tile, Turn};

use super::input::Input;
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
    /// A program that does the basics rightly.
    pub(super) const NONE: Self = Self::Steps(0);

    /// Every habit worth trying. `seen` has where some right walks end, and the program's answers.
    pub(super) fn all(input: Input<'_>, seen: &[(Pose, i64)]) -> Vec<Self> {
        let mut all = Self::sums(input, seen);
        all.extend(Self::starts(input.map.board(), seen));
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

    /// For each way to take the place, the sum whose facings add what the answers leave over.
    fn sums(input: Input<'_>, seen: &[(Pose, i64)]) -> Vec<Self> {
        let within = input.notes.net().ok().map(|net| Place::Within(net.size().into()));
        let sum = |place: Place| {
            let facings = Facing::ALL.map(|facing| {
                let shown = seen.iter().find(|(pose, _)| pose.facing == facing);
                shown.map_or(facing as i64, |(pose, answer)| answer - place.of(pose.tile))
            });
            // If facing down added 1000 more than facing right, the last move would be at fault.
            let are_near = facings.iter().all(|value| value.abs_diff(facings[0]) <= 4);
            are_near.then_some(Self::Sum(place, facings))
        };
        [Place::Right, Place::Swapped].into_iter().chain(within).filter_map(sum).collect()
    }

    /// The start moved as far as some answer is out, or turned, or moved by one tile.
    fn starts(board: &Board, seen: &[(Pose, i64)]) -> Vec<Self> {
        let start = board.start();
        let shifted = seen.iter().filter_map(|&(right, answer)| {
            let went = password::poses(board, answer).first()?.tile;
            let row = (start.tile.row + went.row).checked_sub(right.tile.row)?;
            let column = (start.tile.column + went.column).checked_sub(right.tile.column)?;
            Some(Pose { tile: Tile { row, column }, ..start })
        });
        let turned = Facing::ALL.map(|facing| Pose { facing, ..start });
        let beside = turned.map(|pose| Pose { tile: ahead(pose), ..start });
        let mut starts = Vec::new();
        for pose in shifted.chain(turned).chain(beside) {
            if pose != start && !starts.contains(&Self::Starts(pose)) {
                starts.push(Self::Starts(pose));
            }
        }
        starts
    }

    /// The answer that such a program gives, unless it meets an edge, where it may do anything.
    pub(super) fn answer(self, board: &Board, path: &[Instruction]) -> Option<i64> {
        self.walk(board, path, |pose, tiles| self.moved(board, pose, tiles))
    }

    /// Whether such a program would be wrong on the user's own path, even with every edge right.
    pub(super) fn spoils_own_answer(self, Input { map, notes, .. }: Input<'_>) -> bool {
        let moved = |pose, tiles| Some(map.step(pose, Instruction::Move(tiles))?.to);
        let answer = self.walk(map.board(), &Vec::from_iter(notes.instructions()), moved);
        answer.is_some_and(|answer| answer != map.password() as i64)
    }

    fn walk(
        self,
        board: &Board,
        path: &[Instruction],
        moved: impl Fn(Pose, u64) -> Option<Pose>,
    ) -> Option<i64> {
        let mut pose = if let Self::Starts(pose) = self { pose } else { board.start() };
        for (number, &instruction) in (1..).zip(path) {
            match instruction {
                Instruction::Turn(turn) => pose.facing = self.turned(pose.facing, turn),
                Instruction::Move(tiles) if number == path.len() => {
                    pose = moved(pose, self.last_tiles(tiles))?;
                }
                Instruction::Move(tiles) => pose = moved(pose, self.tiles(tiles))?,
            }
        }
        let extra = match self {
            Self::ExtraTurn(turn) => Some(turn),
            Self::RepeatsLastTurn => turns(path).last(),
            _ => None,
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

    /// None at an edge. A program that starts off the board is taken to walk on freely.
    fn moved(self, board: &Board, mut pose: Pose, tiles: u64) -> Option<Pose> {
        for _ in 0..tiles {
            let next = ahead(pose);
            if next == pose.tile || board.contains(pose.tile) && !board.contains(next) {
                return None;
            } else if board.is_wall(next) && self != Self::IgnoresWalls {
                break;
            }
            pose.tile = next;
        }
        Some(pose)
    }

    fn tiles(self, tiles: u64) -> u64 {
        match self {
            Self::KeepsLastDigits => tiles % 10,
            Self::Steps(more) => tiles.saturating_add_signed(more),
            _ => tiles,
        }
    }

    fn last_tiles(self, tiles: u64) -> u64 {
        match self {
            Self::DropsLastNumber => 0,
            Self::DropsLastDigit => tiles / 10,
            _ => self.tiles(tiles),
        }
    }
}

fn turns(path: &[Instruction]) -> impl Iterator<Item = Turn> {
    path.iter().filter_map(|instruction| match *instruction {
        Instruction::Turn(turn) => Some(turn),
        Instruction::Move(_) => None,
    })
}
