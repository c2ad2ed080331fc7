//! The second stage: every way off the board.
//!
//! A way is a side of a face or, if the board is no net, a facing. It is tried at an open tile, at
//! a blocked one, at its two ends, and with a move that goes on beyond the edge.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use solve::day22::{Facing, Instruction, Map, Pose};

use super::bisect;
use super::diagnosis;
use super::finding::Finding;
use super::habits::Habits;
use super::lab::{Lab, Subject};
use super::probe::{Probe, entry, mirrored};
use super::routes::{Approach, Routes, ahead, is_open};
use super::symptom::Symptom;

/// The face, if there are faces, and the facing.
pub(super) type Way = (Option<usize>, Facing);

/// The tiles of a move that goes on beyond the edge.
const ONWARD: u64 = 3;
/// The most exits of one way to choose from. No side of a net has as many.
const MOST_EXITS: usize = 100_000;

/// What the program does on one way.
pub(super) struct Visit {
    pub(super) probes: Vec<Probe>,
    pub(super) symptoms: Vec<(Symptom, Probe)>,
}

/// What it does on all of them.
pub(super) struct Survey {
    /// None for a way that could not be reached.
    pub(super) ways: BTreeMap<Way, Option<Visit>>,
    /// A fault that was met on a route.
    pub(super) on_route: Option<Finding>,
}

impl Survey {
    pub(super) fn take(lab: &mut Lab<'_>, habits: &Habits) -> Result<Self> {
        let subject = lab.subject;
        let routes = Routes::new(subject.map.board(), habits);
        let mut survey = Self { ways: BTreeMap::new(), on_route: None };
        for (way, exits) in exits(subject, &routes) {
            let visit = survey.visit(lab, habits, &routes, &exits)?;
            survey.ways.insert(way, visit);
        }
        Ok(survey)
    }

    fn visit(
        &mut self,
        lab: &mut Lab<'_>,
        habits: &Habits,
        routes: &Routes<'_>,
        exits: &[Approach],
    ) -> Result<Option<Visit>> {
        let (subject, map) = (lab.subject, lab.subject.map);
        let samples = samples(map, exits);
        let Some(&first) = samples.first() else { return Ok(None) };
        let mut probes = Vec::new();
        for &exit in &samples {
            let probe = probe(lab, habits, routes, exit, 1)?;
            let is_hang = probe.hung();
            probes.push(probe);
            if is_hang {
                break;
            }
        }
        let symptoms = diagnosis::diagnose(subject, &probes).into_iter();
        let mut symptoms =
            Vec::from_iter(symptoms.map(|(symptom, probe)| (symptom, probe.clone())));

        if let Some((_, witness)) = symptoms.iter().find(|(symptom, _)| !symptom.is_exact())
            && let Some(&exit) = samples.iter().find(|exit| exit.pose == witness.from)
        {
            // The edge is to blame only if the program got there.
            let facing = exit.turn.map_or(exit.pose.facing, |(facing, _)| facing);
            let arrival = Approach { pose: Pose { facing, ..exit.pose }, turn: None };
            if !probe(lab, habits, routes, arrival, 0)?.passed() {
                if self.on_route.is_none() && habits.list.is_empty() {
                    self.on_route =
                        Some(bisect::short_path(lab, habits, &routes.path(arrival, 0))?);
                }
                return Ok(None);
            }
        }
        // A habit can cancel a wrong facing in the answer, and then only a longer move shows it.
        let is_hidden =
            |(symptom, probe): &(Symptom, Probe)| symptom.is_about_walls() || probe.trial.passed();
        if symptoms.iter().all(is_hidden) && has_room(map, first.pose) {
            let onward = probe(lab, habits, routes, first, ONWARD)?;
            match symptoms.iter_mut().find(|(symptom, _)| !symptom.is_about_walls()) {
                Some((_, witness)) => *witness = onward.clone(),
                None if onward.passed() => {}
                None => symptoms.push((diagnosis::onward(map, &onward), onward.clone())),
            }
            probes.push(onward);
        }
        Ok(Some(Visit { probes, symptoms }))
    }
}

/// A few paths on which the two parts differ, which the survey will need anyway.
pub(super) fn telling_paths(subject: Subject<'_>, routes: &Routes<'_>) -> Vec<Vec<Instruction>> {
    let exits = exits(subject, routes).into_values();
    let firsts = exits.filter_map(|exits| samples(subject.map, &exits).first().copied());
    let differs = |exit: &Approach| {
        subject.other.is_some_and(|other| entry(other, exit.pose) != entry(subject.map, exit.pose))
    };
    firsts.filter(differs).take(3).map(|exit| routes.path(exit, 1)).collect()
}

fn probe(
    lab: &mut Lab<'_>,
    habits: &Habits,
    routes: &Routes<'_>,
    exit: Approach,
    tiles: u64,
) -> Result<Probe> {
    let (map, from, path) = (lab.subject.map, exit.pose, routes.path(exit, tiles));
    let due = map.step(from, Instruction::Move(tiles)).map_or(from, |step| step.to);
    let trial = lab.try_path(&habits.padded(path.clone()))?;
    let went =
        trial.answer.as_ref().ok().map(|&answer| habits.corrected(&path, answer, due.facing));
    Ok(Probe { from, entry: entry(map, from), tiles, due, went, trial })
}

/// The approaches to each way, shortest first.
fn exits(subject: Subject<'_>, routes: &Routes<'_>) -> BTreeMap<Way, Vec<Approach>> {
    let (board, net) = (subject.map.board(), subject.notes.net().ok());
    let ways = match net {
        Some(net) => {
            Vec::from_iter(net.seams().iter().map(|seam| (Some(seam.from.face), seam.from.facing)))
        }
        None => Facing::ALL.map(|facing| (None, facing)).into(),
    };
    let mut exits = BTreeMap::from_iter(ways.into_iter().map(|way| (way, Vec::new())));
    for exit in routes.approaches().filter(|exit| !board.contains(ahead(exit.pose))) {
        let face = net.and_then(|net| net.face_of(exit.pose.tile));
        let way = exits.entry((face, exit.pose.facing)).or_default();
        way.extend((way.len() < MOST_EXITS).then_some(exit));
    }
    exits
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
        Reverse((is_clear, has_room(map, exit.pose), is_inner, is_far, open))
    };
    let best = |is_blocked| {
        exits
            .iter()
            .filter(|exit| board.is_wall(entry(map, exit.pose).tile) == is_blocked)
            .min_by_key(clarity)
    };
    let mut samples = Vec::<Approach>::new();
    for &exit in [best(false), best(true)].into_iter().chain(ends).flatten() {
        if samples.iter().all(|sample| sample.pose != exit.pose) {
            samples.push(exit);
        }
    }
    samples
}

/// Whether a longer move gets beyond its first step, and meets no second edge.
fn has_room(map: &Map<'_>, from: Pose) -> bool {
    let entry = entry(map, from);
    let inside = |tiles| map.board().contains(entry.tile.ahead(entry.facing, tiles));
    (1..ONWARD as u32).all(inside)
        && [entry.tile, ahead(entry)].iter().all(|&tile| is_open(map.board(), tile))
}
