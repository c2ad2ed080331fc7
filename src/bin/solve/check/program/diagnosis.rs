//! Naming what goes wrong on one way off the board.
//!
//! A name is given only if it accounts for every crossing tried there. A step that lands wrongly on
//! a wall looks like no step at all, so a name must account for those too.

use solve::day22::{Facing, Instruction, Map, Pose, Tile};

use super::lab::Subject;
use super::probe::{Probe, entry, mirrored};
use super::symptom::Symptom;
use crate::check::password::{self, is_at};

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
