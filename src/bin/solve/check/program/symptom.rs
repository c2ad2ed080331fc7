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

    pub(super) fn hung(&self) -> bool {
        self.trial.answer.as_ref().is_err_and(|failure| failure.is_hang)
    }

    /// A lane of one tile wraps onto itself, so staying there is crossing.
    fn crossed(&self) -> bool {
        self.went.is_some() && (!self.stayed() || self.entry.tile == self.from.tile)
    }

    fn is_misplaced(&self) -> bool {
        !self.stayed() && self.went.is_some_and(|went| !is_at(went, self.entry.tile))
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

/// Where a program may take a step over the edge to lead.
#[derive(Clone, Copy)]
enum Landing {
    Right,
    OtherPart,
    Reversed,
    /// One tile away, this many quarter turns from the right facing.
    Beside(u8),
}

impl Landing {
    fn tile(self, subject: Subject<'_>, Probe { from, entry: right, .. }: &Probe) -> Option<Tile> {
        match self {
            Self::Right => Some(right.tile),
            Self::OtherPart => Some(entry(subject.other?, *from).tile),
            Self::Reversed => mirrored(subject.map, *from, right.tile),
            Self::Beside(quarters) => Some(
                right
                    .tile
                    .ahead(Facing::ALL[(right.facing as usize + usize::from(quarters)) % 4], 1),
            ),
        }
    }
}

/// A symptom, with a probe that shows it.
type Shown<'a> = (Symptom, &'a Probe);

/// The symptoms that probes of one step show.
pub(super) fn diagnose<'a>(subject: Subject<'_>, probes: &'a [Probe]) -> Vec<Shown<'a>> {
    let board = subject.map.board();
    // With no step seen to land wrongly, any wall could be made to explain a step not taken.
    let wrong =
        [Landing::OtherPart, Landing::Reversed].into_iter().chain((0..4).map(Landing::Beside));
    let wrong = wrong.filter(|_| probes.iter().any(Probe::is_misplaced));
    let fitting = [Landing::Right].into_iter().chain(wrong).find(|landing| {
        probes
            .iter()
            .all(|probe| landing.tile(subject, probe).is_some_and(|tile| probe.fits(board, tile)))
    });
    let misplaced = |symptom| shown(probes, symptom, Probe::is_misplaced);
    let (landing, place) = match fitting {
        None => return Vec::from_iter(unexplained(subject.map, probes)),
        Some(Landing::OtherPart) => return Vec::from_iter(misplaced(Symptom::OtherPart)),
        Some(landing @ Landing::Right) => (landing, None),
        Some(landing @ Landing::Reversed) => (landing, misplaced(Symptom::Reversed)),
        Some(landing @ Landing::Beside(quarters)) => {
            (landing, misplaced(Symptom::OffByOne(quarters)))
        }
    };

    let meets_wall =
        |probe: &Probe| landing.tile(subject, probe).is_some_and(|tile| board.is_wall(tile));
    let has_kept = |probe: &Probe| probe.facing() == Some(probe.from.facing);
    let keeps = probes.iter().filter(|probe| probe.crossed()).all(has_kept);
    let facing = if keeps { Symptom::KeepsFacing } else { Symptom::WrongFacing };
    let symptoms = [
        place,
        shown(probes, facing, |probe| {
            probe.crossed() && probe.facing() != Some(probe.entry.facing)
        }),
        shown(probes, Symptom::IgnoresWall, |probe| meets_wall(probe) && probe.crossed()),
        shown(probes, Symptom::TurnsAtWall, |probe| {
            meets_wall(probe) && probe.stayed() && !has_kept(probe)
        }),
    ];
    symptoms.into_iter().flatten().collect()
}

/// The most that can be said where no one landing accounts for all the probes.
fn unexplained<'a>(map: &Map<'_>, probes: &'a [Probe]) -> Option<Shown<'a>> {
    let face = |pose: &Pose| map.net()?.face_of(pose.tile);
    let is_elsewhere = |probe: &Probe| {
        let poses = probe.went.map(|went| password::poses(map.board(), went)).unwrap_or_default();
        !poses.is_empty()
            && poses.iter().all(|pose| face(pose).is_some() && face(pose) != face(&probe.entry))
    };
    let is_blocked = |probe: &Probe| map.board().is_wall(probe.entry.tile);
    let crossed = || probes.iter().filter(|probe| probe.crossed());
    let only_at_walls = crossed().any(Probe::passed)
        && probes.iter().all(|probe| probe.passed() || is_blocked(probe));
    shown(probes, Symptom::Hang, Probe::hung)
        .or(shown(probes, Symptom::Crash, |probe| probe.went.is_none()))
        .or(shown(probes, Symptom::Stays, |probe| crossed().count() == 0 && !is_blocked(probe)))
        .or(shown(probes, Symptom::IgnoresWall, |probe| only_at_walls && probe.crossed()))
        .or(shown(probes, Symptom::WrongFace, |probe| {
            probe.is_misplaced() && crossed().all(is_elsewhere)
        }))
        .or(shown(probes, Symptom::Differs, |_| true))
}

/// The symptom with its clearest witness, if a failed probe `shows` it.
fn shown(probes: &[Probe], symptom: Symptom, shows: impl Fn(&Probe) -> bool) -> Option<Shown<'_>> {
    let witnesses = probes.iter().filter(|probe| !probe.passed() && shows(probe));
    Some((symptom, witnesses.min_by_key(|probe| (probe.trial.passed(), probe.stayed()))?))
}

/// The symptom of a longer move that fails, where one step does not.
pub(super) fn onward(map: &Map<'_>, probe: &Probe) -> Symptom {
    let as_before = Pose { facing: probe.from.facing, ..probe.entry };
    let step = map.step(as_before, Instruction::Move(probe.tiles - 1));
    match (&probe.trial.answer, probe.went.zip(step)) {
        _ if probe.hung() => Symptom::Hang,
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

    /// Whether a way with this symptom could have `other` too, without showing it.
    pub(super) fn hides(self, other: Self) -> bool {
        match other {
            Self::KeepsFacing => !self.is_exact() || self == Self::OtherPart,
            Self::IgnoresWall | Self::TurnsAtWall => !self.is_about_walls(),
            _ => false,
        }
    }

    /// Whether a probe would have shown it.
    pub(super) fn would_show(self, subject: Subject<'_>, probe: &Probe) -> bool {
        let (turns, is_blocked) = (
            probe.entry.facing != probe.from.facing,
            subject.map.board().is_wall(probe.entry.tile),
        );
        match self {
            Self::OtherPart => {
                !is_blocked
                    && subject.other.is_some_and(|other| entry(other, probe.from) != probe.entry)
            }
            Self::KeepsFacing => turns && !is_blocked,
            Self::KeepsDirection => turns && probe.tiles > 1,
            Self::DiffersOnward => probe.tiles > 1,
            Self::IgnoresWall => is_blocked,
            Self::TurnsAtWall => turns && is_blocked,
            _ => true,
        }
    }

    /// The fault in plain words, for when all ways share it.
    pub(super) fn as_shared(self) -> &'static str {
        match self {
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
            Self::Reversed => "every edge is joined reversed",
            Self::WrongFace => "every edge leads to a wrong face",
            Self::WrongFacing => "the facing is wrong after every edge",
            Self::Differs => "the wrap differs at every edge",
        }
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
