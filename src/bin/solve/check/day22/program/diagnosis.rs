//! Naming what goes wrong on one way off the board.
//!
//! A name is given only if it accounts for every crossing tried there, and no other does. A step
//! that lands wrongly on a wall looks like no step at all, so a name must account for those too.

use solve::day22::{Facing, Instruction, Map, Pose, Tile};

use super::finding::{Probe, Symptom};
use super::input::Input;
use super::routes::{entry, is_open};
use crate::check::day22::password::{self, is_at};
use crate::check::run::End;
use crate::describe::day22::seam_at;

pub(super) struct Diagnosis {
    pub(super) symptoms: Vec<Symptom>,
    /// The probe that shows the first symptom best.
    pub(super) witness: Probe,
    /// Where the program's steps lead, if that is all that is wrong with them.
    only_landing: Option<Landing>,
}

impl Diagnosis {
    /// Whether a wrong landing comes to the same as the right one here: both are walls, or they are
    /// one tile, as in the middle of a reversed edge.
    pub(super) fn is_hidden_at(&self, input: Input<'_>, from: Pose) -> bool {
        let (board, right) = (input.map.board(), entry(input.map, from).tile);
        let wrong = self.only_landing.and_then(|landing| landing.tile(input, from));
        wrong.is_some_and(|wrong| wrong == right || board.is_wall(wrong) && board.is_wall(right))
    }

    /// The probes that bear on these symptoms. A turn at a wall says nothing of a wrong landing.
    pub(super) fn telling(&self, probes: &[Probe]) -> Vec<Probe> {
        let is_of_landing = matches!(self.symptoms[..], [Symptom::WrongLanding(_)]);
        let only_turned =
            |probe: &Probe| probe.is_blocked && probe.stayed() && !probe.trial.passed();
        probes.iter().filter(|probe| !(is_of_landing && only_turned(probe))).cloned().collect()
    }

    fn of(symptom: Symptom, witness: &Probe) -> Self {
        Self { symptoms: vec![symptom], witness: witness.clone(), only_landing: None }
    }
}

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
    const WRONG: [Self; 6] = [
        Self::OtherPart,
        Self::Reversed,
        Self::Beside(0),
        Self::Beside(1),
        Self::Beside(2),
        Self::Beside(3),
    ];

    fn tile(self, input: Input<'_>, from: Pose) -> Option<Tile> {
        let right = entry(input.map, from);
        match self {
            Self::Right => Some(right.tile),
            Self::OtherPart => Some(entry(input.other?, from).tile),
            Self::Reversed => mirrored(input.map, from, right.tile),
            Self::Beside(quarters) => {
                Some(right.tile.ahead(Facing::ALL[(right.facing as usize + quarters) % 4], 1))
            }
        }
    }

    /// A program that lands on a wall stays put, and one that lands off the board may crash.
    fn fits(self, input: Input<'_>, probe: &Probe) -> bool {
        let board = input.map.board();
        self.tile(input, probe.from).is_some_and(|tile| match probe.trial.given() {
            Some(went) => is_at(went, tile) || probe.stayed() && !is_open(board, tile),
            None => !board.contains(tile),
        })
    }
}

/// What probes of one step show. None if they all passed.
pub(super) fn of_single_steps(input: Input<'_>, probes: &[Probe]) -> Option<Diagnosis> {
    let landing = the_one_landing(input, probes);
    let shown = match landing {
        Some(Landing::OtherPart) if probes.iter().all(|probe| is_as_other_part(input, probe)) => {
            Vec::from_iter(shown(probes, Symptom::OtherPart, is_misplaced))
        }
        Some(Landing::OtherPart) | None => Vec::from_iter(unexplained(input.map, probes)),
        Some(landing) => symptoms_with(landing, input, probes),
    };
    let symptoms = Vec::from_iter(shown.iter().map(|&(symptom, _)| symptom));
    let is_only_landing =
        matches!(symptoms[..], [Symptom::OtherPart | Symptom::Reversed | Symptom::OffByOne]);
    let witness = shown.first()?.1.clone();
    Some(Diagnosis { symptoms, witness, only_landing: landing.filter(|_| is_only_landing) })
}

/// Adds what a `longer` move shows, from the tile of a single `step`.
pub(super) fn with_longer_move(
    map: &Map<'_>,
    so_far: Option<Diagnosis>,
    step: &Probe,
    longer: &Probe,
) -> Option<Diagnosis> {
    match (step.trial.passed(), longer.trial.passed()) {
        (false, true) => Some(Diagnosis::of(Symptom::LastStep, step)),
        (true, false) => {
            let mut diagnosis = Diagnosis::of(onward(map, longer), longer);
            diagnosis.symptoms.splice(..0, so_far.into_iter().flat_map(|so_far| so_far.symptoms));
            Some(diagnosis)
        }
        _ => so_far,
    }
}

/// The landing that fits every probe, if just one does.
fn the_one_landing(input: Input<'_>, probes: &[Probe]) -> Option<Landing> {
    // With no step seen to land wrongly, any wall could be made to explain a step not taken.
    let landings =
        if probes.iter().any(is_misplaced) { &Landing::WRONG[..] } else { &[Landing::Right] };
    let fits = |landing: &&Landing| probes.iter().all(|probe| landing.fits(input, probe));
    match Vec::from_iter(landings.iter().filter(fits))[..] {
        [&landing] => Some(landing),
        _ => None,
    }
}

/// With the landing known, the facing and the walls can be judged too.
fn symptoms_with<'a>(landing: Landing, input: Input<'_>, probes: &'a [Probe]) -> Vec<Shown<'a>> {
    let facing = |probe: &Probe| probe.trial.given().map(password::facing);
    let has_kept_facing = |probe: &Probe| facing(probe) == Some(probe.from.facing);
    let meets_wall = |probe: &Probe| {
        landing.tile(input, probe.from).is_some_and(|tile| input.map.board().is_wall(tile))
    };
    let of_place = if landing == Landing::Reversed { Symptom::Reversed } else { Symptom::OffByOne };
    let always_keeps = probes.iter().filter(|probe| crossed(probe)).all(has_kept_facing);
    let of_facing = if always_keeps { Symptom::KeepsFacing } else { Symptom::WrongFacing };
    let symptoms = [
        shown(probes, of_place, is_misplaced),
        shown(probes, of_facing, |probe| {
            crossed(probe) && facing(probe) != Some(probe.entry.facing)
        }),
        shown(probes, Symptom::IgnoresWall, |probe| meets_wall(probe) && crossed(probe)),
        shown(probes, Symptom::TurnsAtWall, |probe| {
            meets_wall(probe) && probe.stayed() && !has_kept_facing(probe)
        }),
    ];
    symptoms.into_iter().flatten().collect()
}

/// The most that can be said where no one landing accounts for all the probes.
fn unexplained<'a>(map: &Map<'_>, probes: &'a [Probe]) -> Option<Shown<'a>> {
    let crossings = || probes.iter().filter(|probe| crossed(probe));
    let misplaced = shown(probes, Symptom::Differs, is_misplaced);
    let never_crosses = crossings().count() == 0;
    let is_always_elsewhere = crossings().all(|probe| is_on_other_face(map, probe));
    (probes.iter().find_map(|probe| Some((failure(probe)?, probe))))
        .or(shown(probes, Symptom::Stays, |probe| never_crosses && !probe.is_blocked))
        .or(shown(probes, Symptom::WrongFace, |probe| is_always_elsewhere && crossed(probe)))
        .or(misplaced.map(|(_, probe)| (Symptom::WrongLanding(depth(map, probe)), probe)))
        .or(shown(probes, Symptom::Differs, |_| true))
}

/// How far a step has landed from the line of the edge that it should enter.
fn depth(map: &Map<'_>, Probe { entry, trial, .. }: &Probe) -> u32 {
    let went = trial.given().and_then(|went| password::poses(map.board(), went).pop());
    went.map_or(0, |went| match entry.facing {
        Facing::Right | Facing::Left => went.tile.column.abs_diff(entry.tile.column),
        Facing::Down | Facing::Up => went.tile.row.abs_diff(entry.tile.row),
    })
}

/// The symptom of a longer move that fails, where one step does not.
fn onward(map: &Map<'_>, probe: &Probe) -> Symptom {
    let unturned = Pose { facing: probe.from.facing, ..probe.entry };
    let rest = map.step(unturned, Instruction::Move(probe.tiles - 1));
    let goes_unturned =
        rest.zip(probe.trial.given()).is_some_and(|(rest, went)| is_at(went, rest.to.tile));
    let is_telling = unturned != probe.entry;
    let symptom =
        if goes_unturned && is_telling { Symptom::KeepsDirection } else { Symptom::DiffersOnward };
    failure(probe).unwrap_or(symptom)
}

fn failure(probe: &Probe) -> Option<Symptom> {
    Some(match probe.trial.answer.as_ref().err()?.end {
        End::Exited(status) if !status.success() => Symptom::Crash,
        End::Exited(_) | End::Dismissed => Symptom::NoAnswer,
        End::Stalled(_) | End::Flooded => Symptom::Hang,
    })
}

/// The symptom with its clearest witness, if a failed probe `shows` it.
fn shown(probes: &[Probe], symptom: Symptom, shows: impl Fn(&Probe) -> bool) -> Option<Shown<'_>> {
    let witnesses = probes.iter().filter(|probe| !probe.trial.passed() && shows(probe));
    Some((symptom, witnesses.min_by_key(|probe| (probe.stayed(), probe.is_blocked))?))
}

/// The tile as far from the other end of the edge entered.
pub(super) fn mirrored(map: &Map<'_>, from: Pose, entry: Tile) -> Option<Tile> {
    let [first, last] = seam_at(map.net()?, from)?.to.ends;
    let (row, column) =
        (first.row + last.row - entry.row, first.column + last.column - entry.column);
    Some(Tile { row, column })
}

/// A row of one tile wraps onto itself, so there a program that stays has crossed.
fn crossed(probe: &Probe) -> bool {
    probe.trial.given().is_some() && (!probe.stayed() || probe.entry.tile == probe.from.tile)
}

fn is_misplaced(probe: &Probe) -> bool {
    !probe.stayed() && probe.trial.given().is_some_and(|went| !is_at(went, probe.entry.tile))
}

fn is_as_other_part(input: Input<'_>, probe: &Probe) -> bool {
    let step = input.other.and_then(|other| other.step(probe.from, Instruction::Move(1)));
    step.map(|step| step.to.password() as i64) == probe.trial.given()
}

fn is_on_other_face(map: &Map<'_>, probe: &Probe) -> bool {
    let face = |pose: &Pose| map.net()?.face_of(pose.tile);
    let poses = probe.trial.given().map(|went| password::poses(map.board(), went));
    let is_other = |pose: &Pose| face(pose).is_some() && face(pose) != face(&probe.entry);
    poses.is_some_and(|poses| !poses.is_empty() && poses.iter().all(is_other))
}
