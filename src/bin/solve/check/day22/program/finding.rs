//! What the trials showed, as data.

use std::collections::BTreeMap;

use solve::day22::{Facing, Pose, Step, Tile, Turn};

use super::habit::Habit;
use super::input::Way;
use super::routes::Passage;
use crate::check::Verdict;
use crate::check::day22::password;
use crate::check::run::Answer;
use crate::check::run::report::Remarks;

/// So many ways with the same symptoms are told as one fault. Two are told apart, as they are most
/// often the two directions of one seam, and each needs its own line in the user's table.
const MANY_WAYS: usize = 3;

pub(super) enum Finding {
    Basics(Basic),
    /// The basics passed.
    Edges(Edges),
}

impl Finding {
    pub(super) fn verdict(&self) -> Verdict {
        match self {
            Self::Edges(Edges { faults, slip: None, .. }) if faults.is_empty() => Verdict::Agrees,
            _ => Verdict::Differs,
        }
    }
}

/// What is told beside any finding.
pub(super) struct Summary {
    pub(super) control: Trial,
    /// A line that held an answer.
    pub(super) sample: String,
    pub(super) remarks: Remarks,
}

/// A fault in the basics. Each trial here shows it.
pub(super) enum Basic {
    /// So many paths all ended on one tile, and perhaps in one facing.
    OneTile {
        paths: usize,
        tile: Tile,
        facing: Option<Facing>,
        trial: Trial,
    },
    /// Each of these gives all the answers.
    Habits(Vec<Habit>, Trial),
    /// Paths that take no step all ended on this tile, which is not the start.
    Start(Tile, Trial),
    Unexplained(Slip),
}

impl Basic {
    pub(super) fn starts_at(&self, start: Tile) -> bool {
        let is_such = |habit: &Habit| matches!(habit, Habit::Starts(pose) if pose.tile == start);
        match self {
            Self::Habits(habits, _) => habits.iter().any(is_such),
            Self::Start(tile, _) | Self::OneTile { tile, .. } => *tile == start,
            Self::Unexplained(_) => false,
        }
    }
}

pub(super) struct Edges {
    pub(super) faults: Vec<Fault>,
    /// Where the user's own path fails, if no fault explains that.
    pub(super) slip: Option<Slip>,
    pub(super) coverage: Coverage,
}

impl Edges {
    /// The faults as they are told: one by one, or many alike at once. A group begins with the way
    /// on which the user's own path meets it first.
    pub(super) fn groups(&self) -> Vec<Vec<&Fault>> {
        let mut groups = Vec::new();
        for fault in &self.faults {
            let mut alike = Vec::from_iter(self.faults.iter().filter(|other| other.is_like(fault)));
            if alike.len() < MANY_WAYS {
                groups.push(vec![fault]);
            } else if alike[0].way == fault.way {
                alike.sort_by_key(|fault| fault.own_path);
                groups.push(alike);
            }
        }
        groups
    }
}

/// One run, on the user's board with this path.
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

    pub(super) fn has_hung(&self) -> bool {
        self.answer.as_ref().is_err_and(|failure| failure.end.is_hang())
    }
}

/// A trial that ends by stepping over an edge.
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

/// A path that fails, cut as short as it goes.
pub(super) struct Slip {
    pub(super) trial: Trial,
    /// The instructions in it, and in the next shorter cut, which passed. None if it has no cut.
    pub(super) length: u64,
    pub(super) passed_length: Option<u64>,
    /// What the instructions between the two cuts do in a right walk, with their numbers.
    pub(super) steps: Vec<(u64, Step)>,
}

pub(super) struct Fault {
    pub(super) way: Way,
    pub(super) symptoms: Vec<Symptom>,
    pub(super) extent: Extent,
    pub(super) witness: Probe,
    pub(super) own_path: OwnPath,
}

impl Fault {
    /// Which probes meet a wall is chance, but a fault at an end tile alone is another fault.
    fn is_like(&self, other: &Self) -> bool {
        self.symptoms == other.symptoms
            && (self.extent == Extent::Ends) == (other.extent == Extent::Ends)
    }
}

/// Whether the user's own path meets a fault, from the soonest to never.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum OwnPath {
    /// At this instruction it first comes to the edge as a probe that failed did.
    Meets(u64, Passage),
    /// It comes to the edge, but only as probes that passed did.
    Escapes,
    NeverComes,
}

impl OwnPath {
    pub(super) fn instruction(self) -> Option<u64> {
        if let Self::Meets(instruction, _) = self { Some(instruction) } else { None }
    }
}

/// Which of the tiles tried on a way showed its fault.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    Any,
    Ends,
    Blocked,
}

/// Each is put in words in `words`.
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
    /// So many tiles beyond the right one, or short of it. Faults that differ in that are not alike.
    WrongLanding(u32),
    Differs,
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
    pub(super) basics: Vec<Skill>,
    /// Each way, with its probes.
    pub(super) ways: BTreeMap<Way, Vec<Probe>>,
    /// Whether a way was left out as the time or the runs were spent.
    pub(super) is_cut_short: bool,
}

/// One of the basics, and the facing that it starts from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Skill {
    Turn(Facing, Turn),
    StopAtWall(Facing),
}

impl Coverage {
    /// The ways that a route may take: each has been crossed, and has never failed.
    pub(super) fn passed_ways(&self) -> Vec<Way> {
        self.ways_where(|probes| {
            probes.iter().all(|probe| probe.trial.passed())
                && probes.iter().any(|probe| !probe.is_blocked)
        })
    }

    pub(super) fn untried_ways(&self) -> Vec<Way> {
        self.ways_where(<[Probe]>::is_empty)
    }

    /// The ways that were tried, but at no passage of this kind.
    pub(super) fn ways_lacking(&self, passage: Passage) -> Vec<Way> {
        let is_such = |probe: &Probe| probe.is_blocked == (passage == Passage::Blocked);
        self.ways_where(|probes| !probes.is_empty() && !probes.iter().any(is_such))
    }

    fn ways_where(&self, holds: impl Fn(&[Probe]) -> bool) -> Vec<Way> {
        self.ways.iter().filter(|(_, probes)| holds(probes)).map(|(&way, _)| way).collect()
    }
}
