//! An instruction, and what it did.

use std::fmt;

use super::pose::{Pose, Turn};

/// A number or a letter of the path. It displays as the path has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Instruction {
    /// Go straight on for up to this many tiles.
    Move(u64),
    /// Turn on the spot.
    Turn(Turn),
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(tiles) => tiles.fmt(f),
            Self::Turn(turn) => write!(f, "{turn}"),
        }
    }
}

/// What one instruction did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The instruction.
    pub instruction: Instruction,
    /// The pose before it.
    pub from: Pose,
    /// The pose after it.
    pub to: Pose,
    /// The edges that it crossed, in order. Of several whole laps, only one is listed.
    pub crossings: Vec<Crossing>,
    /// The wall that cut it short, as the pose that one more tile would have led to.
    pub wall: Option<Pose>,
}

/// Leaving the board at an edge, and coming back on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crossing {
    /// The last pose before the edge.
    pub from: Pose,
    /// The first pose after it.
    pub to: Pose,
}

impl Step {
    /// The first and last pose of each straight piece, with a crossing between each two.
    pub fn strides(&self) -> impl Iterator<Item = (Pose, Pose)> {
        let firsts =
            [self.from].into_iter().chain(self.crossings.iter().map(|crossing| crossing.to));
        firsts.zip(self.crossings.iter().map(|crossing| crossing.from).chain([self.to]))
    }
}
