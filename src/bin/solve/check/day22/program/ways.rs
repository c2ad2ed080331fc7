//! The second stage: every way off the board.
//!
//! A way is tried at an open tile, at a blocked one, at its two ends, and with a move that goes on
//! beyond the edge.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use solve::day22::{Facing, Instruction, Map, Pose};

use super::diagnosis::{self, mirrored};
use super::finding::{Extent, Fault, Findings, Probe, Symptom, Way};
use super::lab::{Lab, Subject};
use super::routes::{Approach, Path, Routes, TURNS, ahead, edges, entry, is_open, on};
use crate::describe::day22::seam_at;

/// The tiles of a move that goes on beyond the edge.
const ONWARD: u64 = 3;
/// The most exits of one way to choose from. No side of a net has as many.
const MOST_EXITS: usize = 100_000;

pub(super) fn way(subject: Subject<'_>, pose: Pose) -> Way {
    (subject.notes.net().ok().and_then(|net| net.face_of(pose.tile)), pose.facing)
}

/// The exits at which to try each way.
pub(super) fn plan(subject: Subject<'_>, routes: &Routes) -> BTreeMap<Way, Vec<Approach>> {
    let ways = match subject.notes.net() {
        Ok(net) => {
            Vec::from_iter(net.seams().iter().map(|seam| (Some(seam.from.face), seam.from.facing)))
        }
        Err(_) => Facing::ALL.map(|facing| (None, facing)).into(),
    };
    let mut exits = BTreeMap::from_iter(ways.into_iter().map(|way| (way, Vec::new())));
    for exit in routes.approaches().filter(|exit| !subject.map.board().contains(ahead(exit.pose))) {
        let way = exits.entry(way(subject, exit.pose)).or_default();
        way.extend((way.len() < MOST_EXITS).then_some(exit));
    }
    exits.into_iter().map(|(way, exits)| (way, samples(subject.map, &exits))).collect()
}

/// A few paths on which the two parts differ, which the survey will need anyway.
pub(super) fn telling_paths(subject: Subject<'_>, routes: &Routes) -> Vec<Path> {
    let firsts = plan(subject, routes).into_values().filter_map(|exits| exits.first().copied());
    let differs = |exit: &Approach| {
        subject.other.is_some_and(|other| entry(other, exit.pose) != entry(subject.map, exit.pose))
    };
    firsts.filter(differs).take(3).map(|exit| routes.path(exit, 1)).collect()
}

/// Tries the ways that are newly in reach, and adds their faults to the `findings`. It stops at a
/// path that fails before its edge, and gives that.
pub(super) fn survey(
    lab: &mut Lab<'_>,
    routes: &Routes,
    findings: &mut Findings,
) -> Result<Option<Path>> {
    let Findings { faults, coverage, .. } = findings;
    for (way, exits) in plan(lab.subject, routes) {
        let tried = coverage.ways.entry(way).or_default();
        let is_faulty = tried.iter().any(|probe| !probe.trial.passed());
        if is_faulty
            || tried.len() >= exits.len()
            || !lab.program.has_room_for(exits.len() as u32 + 2)
        {
            continue;
        }
        let (probes, found) = visit(lab, routes, &exits)?;
        if let Some((mut symptoms, witness)) = found {
            let exit = exits.iter().find(|exit| exit.pose == witness.from).unwrap_or(&exits[0]);
            // The edge is to blame only if the program got there, and could turn towards it.
            let arrival = routes.path(*exit, 0);
            if !lab.try_path(&arrival).and_then(|trial| lab.confirm(&trial.path))?.passed() {
                return Ok(Some(arrival));
            }
            if let Some(turn) = TURNS.iter().position(|&turn| Some(turn) == exit.turn)
                && !coverage.basics[exit.pose.facing.turned(TURNS[1 - turn]) as usize][turn]
            {
                symptoms = vec![Symptom::DiffersOrTurn];
            }
            faults.push(fault(lab.subject, way, &probes, symptoms, witness));
        }
        coverage.ways.insert(way, probes);
    }
    Ok(None)
}

/// What is wrong on a way, with a probe that has shown it twice.
type Found = Option<(Vec<Symptom>, Probe)>;

fn visit(lab: &mut Lab<'_>, routes: &Routes, exits: &[Approach]) -> Result<(Vec<Probe>, Found)> {
    let (subject, mut probes) = (lab.subject, Vec::<Probe>::new());
    for &exit in exits {
        if probes.iter().all(|probe| probe.trial.answer.is_ok()) {
            probes.push(probe(lab, routes, exit, 1)?);
        }
    }
    let shown = diagnosis::diagnose(subject, &probes);
    let symptoms = Vec::from_iter(shown.iter().map(|shown| shown.0));
    let mut found = shown.first().map(|shown| (symptoms, shown.1.clone()));

    let (exit, tiles) = (exits[0], exits[0].spare.min(ONWARD));
    if probes.iter().all(|probe| probe.trial.answer.is_ok()) && has_room(subject.map, &exit) {
        let onward = probe(lab, routes, exit, tiles)?;
        // After a wrong landing, a wall could make a longer move end rightly.
        let is_unwrapped = probes[0].stayed()
            || probes[0].trial.given() == Some(on(exit.pose, 1).password() as i64);
        match (probes[0].trial.passed(), onward.trial.passed()) {
            (false, true) if is_unwrapped => {
                found = Some((vec![Symptom::LastStep], probes[0].clone()))
            }
            (true, false) => {
                let mut symptoms = found.map(|found| found.0).unwrap_or_default();
                symptoms.push(diagnosis::onward(subject.map, &onward));
                found = Some((symptoms, onward.clone()));
            }
            _ => {}
        }
        probes.push(onward);
    }
    match &found {
        // A failure that does not recur has been forgotten, so the way is judged anew.
        Some((_, witness))
            if lab.confirm(&witness.trial.path)?.given() != witness.trial.given() =>
        {
            visit(lab, routes, exits)
        }
        _ => Ok((probes, found)),
    }
}

fn probe(lab: &mut Lab<'_>, routes: &Routes, exit: Approach, tiles: u64) -> Result<Probe> {
    let (map, from) = (lab.subject.map, exit.pose);
    let (entry, trial) = (entry(map, from), lab.try_path(&routes.path(exit, tiles))?);
    let due = map.step(from, Instruction::Move(tiles)).map_or(from, |step| step.to);
    Ok(Probe { from, entry, is_blocked: map.board().is_wall(entry.tile), tiles, due, trial })
}

/// Adds how far a fault extends, and whether the user's own path meets it.
fn fault(
    subject: Subject<'_>,
    at: Way,
    probes: &[Probe],
    symptoms: Vec<Symptom>,
    witness: Probe,
) -> Fault {
    let seam = subject.notes.net().ok().and_then(|net| seam_at(net, witness.from));
    let is_end = |probe: &Probe| seam.is_some_and(|seam| seam.from.ends.contains(&probe.from.tile));
    let (passed, failed): (Vec<_>, Vec<_>) = probes.iter().partition(|probe| probe.trial.passed());
    let is_inner_right = passed.iter().any(|probe| !is_end(probe));
    let is_wall_right = passed.iter().any(|probe| probe.is_blocked);
    let is_open = |probe: &&Probe| !probe.is_blocked;
    let extent = match failed.iter().any(is_open) || is_wall_right {
        true if is_inner_right && failed.iter().all(|probe| is_end(probe)) => Extent::Ends,
        false if passed.iter().any(is_open) => Extent::Blocked,
        _ => Extent::Any,
    };
    let first = |counts: &dyn Fn(Pose, bool, Pose) -> bool| {
        let mut steps = (1..).zip(subject.map.steps());
        let step = steps.find(|(_, step)| {
            edges(step).any(|(from, wall)| way(subject, from) == at && counts(from, wall, step.to))
        });
        step.map(|(number, _)| number)
    };
    let met = first(&|from, is_blocked, to| match (extent, &symptoms[..]) {
        (Extent::Ends, _) => failed.iter().any(|probe| probe.from == from),
        (Extent::Blocked, _) => is_blocked,
        (_, [Symptom::LastStep]) => to == entry(subject.map, from),
        (_, [Symptom::KeepsFacing | Symptom::WrongFacing]) => !is_blocked,
        _ => true,
    });
    Fault { way: at, taken: first(&|_, _, _| true), met, extent, symptoms, witness }
}

/// The most telling open exit, a blocked one, and the two that lie farthest apart.
fn samples(map: &Map<'_>, exits: &[Approach]) -> Vec<Approach> {
    let board = map.board();
    let place = |exit: &&Approach| match exit.pose.facing {
        Facing::Right | Facing::Left => exit.pose.tile.row,
        Facing::Down | Facing::Up => exit.pose.tile.column,
    };
    let ends =
        [exits.iter().min_by_key(place), exits.iter().min_by_key(|exit| Reverse(place(exit)))];
    // The more that is open about the right tile, the less can hide behind a wall.
    let clarity = |exit: &&Approach| {
        let tile = entry(map, exit.pose).tile;
        let mirror = mirrored(map, exit.pose, tile);
        let is_clear = mirror.is_some_and(|mirror| mirror != tile && is_open(board, mirror));
        let is_far = mirror.is_some_and(|mirror| mirror.distance(tile) > 1);
        let open =
            Facing::ALL.iter().filter(|&&facing| is_open(board, tile.ahead(facing, 1))).count();
        let is_inner = ends.iter().flatten().all(|end| end.pose != exit.pose);
        Reverse((is_inner, is_clear, has_room(map, exit), is_far, open))
    };
    let best = |is_blocked| {
        let alike =
            exits.iter().filter(|exit| board.is_wall(entry(map, exit.pose).tile) == is_blocked);
        alike.min_by_key(clarity)
    };
    let mut samples = Vec::<Approach>::new();
    for &exit in [best(false), best(true)].into_iter().chain(ends).flatten() {
        samples.extend(samples.iter().all(|sample| sample.pose != exit.pose).then_some(exit));
    }
    samples
}

/// Whether a longer move gets beyond its first step, and meets no second edge.
fn has_room(map: &Map<'_>, exit: &Approach) -> bool {
    let (board, entry) = (map.board(), entry(map, exit.pose));
    exit.spare > 1
        && board.contains(on(entry, ONWARD as u32 - 1).tile)
        && [entry.tile, ahead(entry)].iter().all(|&tile| is_open(board, tile))
}
