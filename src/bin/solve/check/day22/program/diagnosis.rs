//! Naming what goes wrong on one way off the board.
//!
//! A name is given only if it accounts for every crossing tried there, and no other does. A step
//! that lands wrongly on a wall looks like no step at all, so a name must account for those too.

use solve::day22::{Facing, Instruction, Map, Pose, Tile};

use super::finding::{Probe, Symptom};
use super::lab::Subject;
use super::routes::{entry, is_open};
use crate::check::day22::password::{self, is_at};
use crate::check::run::End;
use crate::describe::day22::seam_at;

/// A symptom, with a probe that shows it.
type Shown<'a> = (Symptom, &'a Probe);

/// Where a program may take a step over the edge to lead.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Landing {
    Right,
    OtherPart,
    Reversed,
    /// One tile away, this many quarter turns from the right facing.
    Beside(usize),
}

impl Landing {
    fn tile(self, subject: Subject<'_>, Probe { from, entry: right, .. }: &Probe) -> Option<Tile> {
        match self {
            Self::Right => Some(right.tile),
            Self::OtherPart => Some(entry(subject.other?, *from).tile),
            Self::Reversed => mirrored(subject.map, *from, right.tile),
            Self::Beside(quarters) => {
                Some(right.tile.ahead(Facing::ALL[(right.facing as usize + quarters) % 4], 1))
            }
        }
    }

    fn fits(self, subject: Subject<'_>, probe: &Probe) -> bool {
        let board = subject.map.board();
        self.tile(subject, probe).is_some_and(|tile| match probe.trial.given() {
            Some(went) => is_at(went, tile) || probe.stayed() && !is_open(board, tile),
            None => !board.contains(tile),
        })
    }
}

/// The tile as far from the other end of the edge entered.
pub(super) fn mirrored(map: &Map<'_>, from: Pose, entry: Tile) -> Option<Tile> {
    let [first, last] = seam_at(map.net()?, from)?.to.ends;
    let (row, column) =
        (first.row + last.row - entry.row, first.column + last.column - entry.column);
    Some(Tile { row, column })
}

/// A lane of one tile wraps onto itself, so staying there is crossing.
fn crossed(probe: &Probe) -> bool {
    probe.trial.given().is_some() && (!probe.stayed() || probe.entry.tile == probe.from.tile)
}

fn is_misplaced(probe: &Probe) -> bool {
    !probe.stayed() && probe.trial.given().is_some_and(|went| !is_at(went, probe.entry.tile))
}

/// The symptoms that probes of one step show.
pub(super) fn diagnose<'a>(subject: Subject<'_>, probes: &'a [Probe]) -> Vec<Shown<'a>> {
    let facing = |probe: &Probe| probe.trial.given().map(password::facing);
    let fits = |landing: &Landing| probes.iter().all(|probe| landing.fits(subject, probe));
    // With no step seen to land wrongly, any wall could be made to explain a step not taken.
    let wrong =
        [Landing::OtherPart, Landing::Reversed].into_iter().chain((0..4).map(Landing::Beside));
    let fitting = match probes.iter().any(is_misplaced) {
        true => Vec::from_iter(wrong.filter(fits)),
        false => Vec::from_iter([Landing::Right].into_iter().filter(fits)),
    };
    let [landing] = fitting[..] else { return Vec::from_iter(unexplained(subject.map, probes)) };
    let as_other = |probe: &Probe| {
        let step = subject.other.and_then(|other| other.step(probe.from, Instruction::Move(1)));
        step.map(|step| step.to.password() as i64) == probe.trial.given()
    };
    let place = match landing {
        Landing::OtherPart if probes.iter().all(as_other) => {
            return Vec::from_iter(shown(probes, Symptom::OtherPart, is_misplaced));
        }
        Landing::OtherPart => return Vec::from_iter(unexplained(subject.map, probes)),
        Landing::Reversed => Symptom::Reversed,
        Landing::Right | Landing::Beside(_) => Symptom::OffByOne,
    };

    let is_wall = |tile| subject.map.board().is_wall(tile);
    let meets_wall = |probe: &Probe| landing.tile(subject, probe).is_some_and(is_wall);
    let has_kept = |probe: &Probe| facing(probe) == Some(probe.from.facing);
    let keeps = probes.iter().filter(|probe| crossed(probe)).all(has_kept);
    let symptoms = [
        shown(probes, place, is_misplaced),
        shown(probes, if keeps { Symptom::KeepsFacing } else { Symptom::WrongFacing }, |probe| {
            crossed(probe) && facing(probe) != Some(probe.entry.facing)
        }),
        shown(probes, Symptom::IgnoresWall, |probe| meets_wall(probe) && crossed(probe)),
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
        let poses =
            probe.trial.given().map(|went| password::poses(map.board(), went)).unwrap_or_default();
        !poses.is_empty()
            && poses.iter().all(|pose| face(pose).is_some() && face(pose) != face(&probe.entry))
    };
    let crossings = || probes.iter().filter(|probe| crossed(probe));
    let failure = probes.iter().find_map(|probe| Some((failure(probe)?, probe)));
    failure
        .or(shown(probes, Symptom::Stays, |probe| crossings().count() == 0 && !probe.is_blocked))
        .or(shown(probes, Symptom::WrongFace, |probe| {
            crossed(probe) && crossings().all(is_elsewhere)
        }))
        .or(shown(probes, Symptom::WrongLanding, is_misplaced))
        .or(shown(probes, Symptom::Differs, |_| true))
}

fn failure(probe: &Probe) -> Option<Symptom> {
    Some(match probe.trial.answer.as_ref().err()?.end {
        End::Dismissed => Symptom::NoAnswer,
        End::Exited(status) if status.success() => Symptom::NoAnswer,
        End::Exited(_) => Symptom::Crash,
        End::Stalled(_) | End::Flooded => Symptom::Hang,
    })
}

/// The symptom with its clearest witness, if a failed probe `shows` it.
fn shown(probes: &[Probe], symptom: Symptom, shows: impl Fn(&Probe) -> bool) -> Option<Shown<'_>> {
    let witnesses = probes.iter().filter(|probe| !probe.trial.passed() && shows(probe));
    Some((symptom, witnesses.min_by_key(|probe| (probe.stayed(), probe.is_blocked))?))
}

/// The symptom of a longer move that fails, where one step does not.
pub(super) fn onward(map: &Map<'_>, probe: &Probe) -> Symptom {
    let as_before = Pose { facing: probe.from.facing, ..probe.entry };
    let step = map.step(as_before, Instruction::Move(probe.tiles - 1));
    let is_as_before =
        step.zip(probe.trial.given()).is_some_and(|(step, went)| is_at(went, step.to.tile));
    failure(probe).unwrap_or(match is_as_before && as_before != probe.entry {
        true => Symptom::KeepsDirection,
        false => Symptom::DiffersOnward,
    })
}
