//! Naming what goes wrong on one way off the board.
//!
//! A name is given only if it accounts for every crossing tried there. A step that lands wrongly on
//! a wall looks like no step at all, so a name must account for those too.

use std::fmt;

use solve::day22::{Board, Facing, Instruction, Map, Pose, Tile};

use super::lab::{Subject, Trial};
use super::routes::is_open;
use crate::check::password::{self, is_at};

/// An attempt to step over an edge.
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symptom {
    Crash,
    Hang,
    Stays,
    /// It goes where the other part does.
    OtherPart,
    Reversed,
    /// By this many quarter turns from the right facing.
    OffByOne(u8),
    WrongFace,
    Differs,
    KeepsFacing,
    WrongFacing,
    IgnoresWall,
    TurnsAtWall,
    /// The first step is right, and the rest of the move is not.
    KeepsDirection,
    DiffersOnward,
}

impl Probe {
    pub(super) fn passed(&self) -> bool {
        self.went == Some(self.due.password())
    }

    fn stayed(&self) -> bool {
        self.went.is_some_and(|went| is_at(went, self.from.tile))
    }

    fn facing(&self) -> Option<Facing> {
        self.went.map(password::facing)
    }

    /// Whether this is what a program would do that takes the step to lead to `tile`.
    fn fits(&self, board: &Board, tile: Tile) -> bool {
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
    let [first, last] = crate::describe::day22::seam_at(map.net()?, from)?.to.ends;
    Some(Tile {
        row: first.row + last.row - entry.row,
        column: first.column + last.column - entry.column,
    })
}

/// The symptoms that probes of one step show, each with a probe that shows it.
pub(super) fn diagnose<'a>(subject: Subject<'_>, probes: &'a [Probe]) -> Vec<(Symptom, &'a Probe)> {
    let (board, net) = (subject.map.board(), subject.map.net());
    let failed = || probes.iter().filter(|probe| !probe.passed());
    let shown_by = |symptom, shows: &dyn Fn(&Probe) -> bool| {
        failed()
            .filter(|probe| shows(probe))
            .min_by_key(|probe| (probe.trial.passed(), probe.stayed()))
            .map(|probe| (symptom, probe))
    };
    let landing = |symptom, probe: &Probe| match symptom {
        Some(Symptom::OtherPart) => Some(entry(subject.other?, probe.from).tile),
        Some(Symptom::Reversed) => mirrored(subject.map, probe.from, probe.entry.tile),
        Some(Symptom::OffByOne(quarters)) => Some(
            probe
                .entry
                .tile
                .ahead(Facing::ALL[(probe.entry.facing as usize + usize::from(quarters)) % 4], 1),
        ),
        _ => Some(probe.entry.tile),
    };
    let wrong =
        [Symptom::OtherPart, Symptom::Reversed].into_iter().chain((0..4).map(Symptom::OffByOne));
    let misplaced = |probe: &Probe| {
        probe.went.is_some() && !probe.stayed() && !probe.fits(board, probe.entry.tile)
    };
    let mut guesses =
        [None].into_iter().chain(wrong.filter(|_| probes.iter().any(misplaced)).map(Some));
    let fitting = guesses.find(|&guess| {
        probes.iter().all(|probe| landing(guess, probe).is_some_and(|tile| probe.fits(board, tile)))
    });

    let Some(guess) = fitting else {
        let is_elsewhere = |probe: &Probe| {
            let poses = probe.went.map(|went| password::poses(board, went)).unwrap_or_default();
            let face = |pose: &Pose| net.and_then(|net| net.face_of(pose.tile));
            poses.iter().all(|pose| face(pose).is_some() && face(pose) != face(&probe.entry))
        };
        let is_hang =
            |probe: &Probe| probe.trial.answer.as_ref().is_err_and(|failure| failure.is_hang);
        let moved = || probes.iter().filter(|probe| probe.went.is_some() && !probe.stayed());
        let symptom = shown_by(Symptom::Hang, &is_hang)
            .or(shown_by(Symptom::Crash, &|probe| probe.went.is_none()))
            .or(shown_by(Symptom::Stays, &|probe| {
                moved().count() == 0 && !board.is_wall(probe.entry.tile)
            }))
            .or(shown_by(Symptom::WrongFace, &|probe| {
                misplaced(probe) && moved().all(is_elsewhere)
            }))
            .or(shown_by(Symptom::Differs, &|_| true));
        return Vec::from_iter(symptom);
    };
    if guess == Some(Symptom::OtherPart) {
        return Vec::from_iter(shown_by(Symptom::OtherPart, &misplaced));
    }
    let meets_wall = |probe: &Probe| landing(guess, probe).is_some_and(|tile| board.is_wall(tile));
    let crossed = |probe: &Probe| {
        probe.went.is_some() && !(probe.stayed() && probe.entry.tile != probe.from.tile)
    };
    let has_kept = |probe: &Probe| probe.facing() == Some(probe.from.facing);
    let keeps = probes.iter().filter(|probe| crossed(probe)).all(has_kept);
    let facing = if keeps { Symptom::KeepsFacing } else { Symptom::WrongFacing };
    let symptoms = [
        guess.and_then(|symptom| shown_by(symptom, &misplaced)),
        shown_by(facing, &|probe| crossed(probe) && probe.facing() != Some(probe.entry.facing)),
        shown_by(Symptom::IgnoresWall, &|probe| meets_wall(probe) && !probe.stayed()),
        shown_by(Symptom::TurnsAtWall, &|probe| {
            meets_wall(probe) && probe.stayed() && !has_kept(probe)
        }),
    ];
    symptoms.into_iter().flatten().collect()
}

/// The symptom of a longer move that fails, where one step does not.
pub(super) fn onward(map: &Map<'_>, probe: &Probe) -> Symptom {
    let as_before = Pose { facing: probe.from.facing, ..probe.entry };
    let step = map.step(as_before, Instruction::Move(probe.tiles - 1));
    match (&probe.trial.answer, probe.went.zip(step)) {
        (Err(failure), _) if failure.is_hang => Symptom::Hang,
        (Err(_), _) => Symptom::Crash,
        (_, Some((went, step))) if as_before != probe.entry && is_at(went, step.to.tile) => {
            Symptom::KeepsDirection
        }
        _ => Symptom::DiffersOnward,
    }
}

impl Symptom {
    /// Whether the rest of the crossing can still be judged.
    pub(super) fn is_about_walls(self) -> bool {
        matches!(self, Self::IgnoresWall | Self::TurnsAtWall)
    }

    /// Whether it is so exact that no fault on the route could have caused it.
    pub(super) fn is_exact(self) -> bool {
        !matches!(self, Self::Crash | Self::Hang | Self::Stays | Self::WrongFace | Self::Differs)
    }

    /// Whether a probe would have shown it, or None if that depends on more than the probe.
    pub(super) fn would_show(self, subject: Subject<'_>, probe: &Probe) -> Option<bool> {
        let (turns, is_blocked) = (
            probe.entry.facing != probe.from.facing,
            subject.map.board().is_wall(probe.entry.tile),
        );
        Some(match self {
            Self::OtherPart => {
                !is_blocked
                    && subject.other.is_some_and(|other| entry(other, probe.from) != probe.entry)
            }
            Self::KeepsFacing => turns && !is_blocked,
            Self::KeepsDirection => turns && probe.tiles > 1,
            Self::DiffersOnward => probe.tiles > 1,
            Self::IgnoresWall => is_blocked,
            Self::TurnsAtWall => turns && is_blocked,
            _ => return None,
        })
    }

    /// The fault in plain words, if it can be one that all ways share.
    pub(super) fn as_shared(self) -> Option<&'static str> {
        Some(match self {
            Self::Crash => "a crash, or no answer, at every edge",
            Self::Hang => "a hang at every edge",
            Self::Stays => "no edge is ever crossed: the wrap is missing",
            Self::OtherPart => "every edge wraps as it does in the other part",
            Self::OffByOne(_) => "every wrap is off by one",
            Self::KeepsFacing => "the new facing is lost after an edge: the old one is kept",
            Self::IgnoresWall => "a wall beyond an edge is ignored",
            Self::TurnsAtWall => "the facing changes although a wall blocks the way",
            Self::KeepsDirection => "after an edge, the move goes on in the old facing",
            Self::DiffersOnward => {
                "after an edge, the first step is right but the rest of the move differs"
            }
            Self::Reversed | Self::WrongFace | Self::WrongFacing | Self::Differs => return None,
        })
    }
}

impl fmt::Display for Symptom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Crash => "a crash",
            Self::Hang => "a hang",
            Self::Stays => "differs, as it does not cross",
            Self::OtherPart => "wrong face, that of the other part",
            Self::Reversed => "reversed",
            Self::OffByOne(_) => "off by one",
            Self::WrongFace => "wrong face",
            Self::Differs => "differs",
            Self::KeepsFacing | Self::WrongFacing => "wrong facing",
            Self::IgnoresWall => "a wall is ignored",
            Self::TurnsAtWall => "turns at a wall",
            Self::KeepsDirection => "goes on in the old facing",
            Self::DiffersOnward => "differs after the first step",
        })
    }
}
