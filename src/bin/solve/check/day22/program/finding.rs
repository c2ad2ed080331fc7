//! What the experiments showed, as data.

use std::collections::BTreeMap;

use solve::day22::{Facing, Pose, Step};

use super::habit::Habit;
use crate::check::day22::password;
use crate::check::run::Answer;

/// One experiment.
#[derive(Clone)]
pub(super) struct Trial {
    pub(super) path: String,
    pub(super) right: i64,
    pub(super) answer: Answer,
}

impl Trial {
    pub(super) fn given(&self) -> Option<i64> {
        self.answer.as_ref().ok().copied()
    }

    pub(super) fn passed(&self) -> bool {
        self.given() == Some(self.right)
    }
}

/// An experiment that ends by stepping over an edge.
#[derive(Clone)]
pub(super) struct Probe {
    pub(super) from: Pose,
    /// Where that step leads, wall or not.
    pub(super) entry: Pose,
    pub(super) is_blocked: bool,
    /// The tiles asked for, and where they lead.
    pub(super) tiles: u64,
    pub(super) due: Pose,
    pub(super) trial: Trial,
}

impl Probe {
    pub(super) fn stayed(&self) -> bool {
        self.trial.given().is_some_and(|went| password::is_at(went, self.from.tile))
    }
}

#[derive(Default)]
pub(super) struct Findings {
    /// Each of these gives all the answers in the basics, such as that of the trial.
    pub(super) habits: Option<(Vec<Habit>, Trial)>,
    pub(super) faults: Vec<Fault>,
    pub(super) slip: Option<Slip>,
    pub(super) coverage: Coverage,
}

impl Findings {
    pub(super) fn is_empty(&self) -> bool {
        self.habits.is_none() && self.faults.is_empty() && self.slip.is_none()
    }
}

/// A path that fails, cut as short as it goes.
pub(super) struct Slip {
    pub(super) trial: Trial,
    /// The numbered steps since a shorter cut passed, if one did.
    pub(super) steps: Vec<(u64, Step)>,
    pub(super) meets_edge: bool,
}

/// A side of a face or, if the board is no net, a facing.
pub(super) type Way = (Option<usize>, Facing);

pub(super) struct Fault {
    pub(super) way: Way,
    pub(super) symptoms: Vec<Symptom>,
    pub(super) extent: Extent,
    pub(super) witness: Probe,
    /// The instructions at which the user's path first takes the way, and first meets the fault.
    pub(super) taken: Option<u64>,
    pub(super) met: Option<u64>,
}

/// Which of the tiles tried on a way showed its fault.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    Any,
    Ends,
    Blocked,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symptom {
    Crash,
    Hang,
    NoAnswer,
    Stays,
    /// It goes where the other part does.
    OtherPart,
    Reversed,
    OffByOne,
    WrongFace,
    WrongLanding,
    Differs,
    /// The way could be tried only after a turn that could not be tried alone.
    DiffersOrTurn,
    KeepsFacing,
    WrongFacing,
    IgnoresWall,
    TurnsAtWall,
    /// The first step is wrong if the move ends with it, and else right.
    LastStep,
    /// The first step is right, and the rest of the move is not.
    KeepsDirection,
    DiffersOnward,
}

/// What has been tried.
#[derive(Default)]
pub(super) struct Coverage {
    /// Each facing with its right turn, its left turn and a wall ahead.
    pub(super) basics: [[bool; 3]; 4],
    /// Each way, with its probes.
    pub(super) ways: BTreeMap<Way, Vec<Probe>>,
}
