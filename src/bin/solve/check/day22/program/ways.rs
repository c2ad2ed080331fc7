//! The second stage: trying every way off the board, with one step at each of its chosen exits, and
//! with a move that goes on beyond the edge.

use anyhow::Result;
use solve::day22::Instruction;

use super::diagnosis::{self, Diagnosis};
use super::exits::{self, ONWARD};
use super::finding::{Edges, Fault, Probe};
use super::lab::Lab;
use super::reach;
use super::routes::{Approach, Path, Routes, entry, on};

/// Besides its exits, a way takes a run for the longer move and one for the route alone.
const FURTHER_RUNS: u32 = 2;

/// Tries the ways that are newly in reach, and adds their faults. It stops at a path that fails
/// before it comes to its edge, and gives that.
pub(super) fn survey(
    lab: &mut Lab<'_>,
    routes: &Routes,
    edges: &mut Edges,
) -> Result<Option<Path>> {
    let Edges { faults, coverage, .. } = edges;
    for (way, exits) in exits::plan(lab.input, routes) {
        let tried = coverage.ways.entry(way).or_default();
        if tried.len() >= exits.len() || tried.iter().any(|probe| !probe.trial.passed()) {
            continue;
        } else if !lab.program.has_room_for(exits.len() as u32 + FURTHER_RUNS) {
            coverage.is_cut_short = true;
            continue;
        }
        let (probes, diagnosis) = visit_until_confirmed(lab, routes, &exits)?;
        if let Some(diagnosis) = diagnosis {
            let from = diagnosis.witness.from;
            let exit = *exits.iter().find(|exit| exit.pose == from).unwrap_or(&exits[0]);
            // The edge is to blame only if the program got there.
            let arrival = routes.path(exit, 0);
            let trial = lab.try_path(&arrival)?;
            if !lab.confirm(&trial.path)?.passed() {
                return Ok(Some(arrival));
            }
            let telling = diagnosis.telling(&probes);
            faults.push(Fault {
                way,
                extent: reach::extent(lab.input, &telling),
                own_path: reach::own_path(lab.input, way, &telling, &diagnosis),
                symptoms: diagnosis.symptoms,
                witness: diagnosis.witness,
            });
        }
        coverage.ways.insert(way, probes);
    }
    Ok(None)
}

/// The lab forgets a failure that does not repeat, and then the way is judged anew.
fn visit_until_confirmed(
    lab: &mut Lab<'_>,
    routes: &Routes,
    exits: &[Approach],
) -> Result<(Vec<Probe>, Option<Diagnosis>)> {
    loop {
        let (probes, diagnosis) = visit(lab, routes, exits)?;
        let Some(Diagnosis { witness, .. }) = &diagnosis else { return Ok((probes, None)) };
        if lab.confirm(&witness.trial.path)?.given() == witness.trial.given() {
            return Ok((probes, diagnosis));
        }
    }
}

fn visit(
    lab: &mut Lab<'_>,
    routes: &Routes,
    exits: &[Approach],
) -> Result<(Vec<Probe>, Option<Diagnosis>)> {
    let mut probes = Vec::new();
    for &exit in exits {
        let probe = probe(lab, routes, exit, 1)?;
        let has_answer = probe.trial.answer.is_ok();
        probes.push(probe);
        // One crash or hang is enough, and more would only cost time.
        if !has_answer {
            let diagnosis = diagnosis::of_single_steps(lab.input, &probes);
            return Ok((probes, diagnosis));
        }
    }
    let mut diagnosis = diagnosis::of_single_steps(lab.input, &probes);
    let (exit, step) = (exits[0], &probes[0]);
    if exits::has_room(lab.input.map, &exit) && (step.trial.passed() || has_not_wrapped(step)) {
        let longer = probe(lab, routes, exit, exit.spare.min(ONWARD))?;
        diagnosis = diagnosis::with_longer_move(lab.input.map, diagnosis, step, &longer);
        probes.push(longer);
    }
    Ok((probes, diagnosis))
}

/// A step that stays put or hangs off the board may be wrapped by the next. After any other wrong
/// step, a longer move shows nothing: a wall could make it end rightly by chance.
fn has_not_wrapped(step: &Probe) -> bool {
    step.stayed() || step.trial.given() == Some(on(step.from, 1).password() as i64)
}

fn probe(lab: &mut Lab<'_>, routes: &Routes, exit: Approach, tiles: u64) -> Result<Probe> {
    let (map, from) = (lab.input.map, exit.pose);
    let (entry, trial) = (entry(map, from), lab.try_path(&routes.path(exit, tiles))?);
    let due = map.step(from, Instruction::Move(tiles)).map_or(from, |step| step.to);
    Ok(Probe { from, entry, is_blocked: map.board().is_wall(entry.tile), tiles, due, trial })
}
