//! The first stage: the start, the sum, turns, walls and numbers.
//!
//! No path tries one of these alone, so a failure is not blamed on what its path was meant to try.
//! A habit is named only if it gives every answer seen, and then foretells those of new paths.

use std::cmp::Reverse;

use anyhow::{Result, bail};
use solve::day22::Instruction::{self, Move};
use solve::day22::{Facing, Map, Step};

use super::finding::{Coverage, Findings, Trial};
use super::habit::Habit;
use super::lab::{Lab, Subject};
use super::routes::{Approach, Path, Routes, TURNS, ahead, has_both_letters, is_open, steps};
use super::{bisect, report};
use crate::check::random::Random;

/// The new paths on which a habit must foretell a wrong answer, and the most to try for all habits.
const PREDICTIONS: usize = 4;
const MOST_PREDICTIONS: usize = 40;

/// Paths for what has not been tried and can now be reached, which is noted in `coverage`.
pub(super) fn paths(map: &Map<'_>, routes: &Routes, coverage: &mut Coverage) -> Vec<Path> {
    let (board, mut paths) = (map.board(), Vec::new());
    for (facing, tried) in Facing::ALL.into_iter().zip(&mut coverage.basics) {
        for (turn, is_tried) in TURNS.map(Some).into_iter().chain([None]).zip(tried) {
            let facing = turn.map_or(facing, |turn| facing.turned(turn));
            let find = |is_blocked: bool| {
                routes.approaches().find(|Approach { pose, turn: own, .. }| {
                    pose.facing == facing
                        && (turn.is_none() || turn == *own)
                        && board.contains(ahead(*pose))
                        && is_open(board, ahead(*pose)) != is_blocked
                })
            };
            if !*is_tried && let Some(approach) = find(turn.is_none()).or_else(|| find(true)) {
                paths.push(
                    routes.path(approach, if turn.is_some() { 1 } else { approach.spare.min(2) }),
                );
                *is_tried = true;
            }
        }
    }
    paths
}

/// Paths with openings of their own, as one opening may hide a wrong start. They go far down, far
/// across, and far in moves of two digits.
pub(super) fn rambles(subject: Subject<'_>) -> Vec<Path> {
    let mut random = Random(22);
    let paths =
        Vec::from_iter((0..200).filter_map(|_| ramble(subject, Habit::Steps(0), &mut random)));
    let measures: [fn(Step) -> u64; 3] = [
        |step| step.to.tile.row.into(),
        |step| step.to.tile.column.into(),
        |step| {
            if let Move(10..) = step.instruction {
                step.from.tile.distance(step.to.tile)
            } else {
                0
            }
        },
    ];
    let farthest = measures.map(|measure| {
        paths.iter().max_by_key(|path| steps(subject.map, path).last().map(measure))
    });
    farthest.into_iter().flatten().chain(paths.iter().take(2)).cloned().collect()
}

/// What is wrong on these paths, if anything.
pub(super) fn examine(lab: &mut Lab<'_>, paths: &[Path]) -> Result<Option<Findings>> {
    let mut seen = Vec::new();
    for path in paths {
        let trial = lab.try_path(path)?;
        let is_first = seen.iter().all(|(_, trial): &(Path, Trial)| trial.passed());
        seen.push((path.clone(), if is_first { lab.confirm(&trial.path)? } else { trial }));
        if seen.iter().filter(|(_, trial)| trial.answer.is_err()).count() > 3 {
            break;
        }
    }
    let failed = seen.iter().map(|(_, trial)| trial).filter(|trial| !trial.passed());
    let Some(witness) =
        failed.min_by_key(|trial| (trial.answer.is_err(), trial.path.len())).cloned()
    else {
        return Ok(None);
    };
    // The user's own path has the basics too, so a crash on ours alone may be about ours.
    if let (Err(failure), Ok(_)) = (&witness.answer, &lab.control().answer) {
        bail!(report::only_ours(lab, &witness.path, failure));
    }
    let (board, habits) = (lab.subject.map.board(), habits(lab, &mut seen)?);
    let shown = habits.first().and_then(|habit| {
        let shown = seen
            .iter()
            .filter(|(path, trial)| !trial.passed() && habit.answer(board, path).is_some());
        shown.min_by_key(|(path, _)| path.len())
    });
    let none = Findings::default();
    Ok(Some(match shown {
        Some((_, trial)) => Findings { habits: Some((habits, lab.confirm(&trial.path)?)), ..none },
        None => Findings { slip: Some(bisect::slip(lab, &witness.path, 0)?), ..none },
    }))
}

/// The habits that give all the answers, with those to the new paths that each is put to.
fn habits(lab: &mut Lab<'_>, seen: &mut Vec<(Path, Trial)>) -> Result<Vec<Habit>> {
    let subject @ Subject { map, notes, .. } = lab.subject;
    let ends = seen.iter().filter_map(|(path, trial)| {
        Some((steps(map, path).last()?.to, trial.given().filter(|answer| answer.abs() < 1 << 40)?))
    });
    let face = notes.net().ok().map(|net| net.size());
    let mut habits = Habit::all(map.board(), face, &Vec::from_iter(ends));
    // The wrong answers that a habit gives, unless it is at odds with a run.
    let support = |habit: Habit, seen: &[(Path, Trial)]| {
        seen.iter().try_fold(0, |count, (path, trial)| match habit.answer(map.board(), path) {
            None => Some(count),
            answer => (answer == trial.given()).then_some(count + usize::from(!trial.passed())),
        })
    };
    habits.retain(|&habit| support(habit, seen).is_some());
    habits.sort_by_cached_key(|&habit| Reverse(support(habit, seen)));
    let (mut random, most) = (Random(2022), seen.len() + MOST_PREDICTIONS);
    for &habit in &habits {
        let is_telling = |path: &Path| {
            habit.answer(map.board(), path)
                != steps(map, path).last().map(|end| end.to.password() as i64)
        };
        let paths = (0..300).filter_map(|_| ramble(subject, habit, &mut random));
        for path in paths.filter(is_telling).take(PREDICTIONS) {
            if seen.len() == most || support(habit, seen).is_none() {
                break;
            }
            seen.push((path.clone(), lab.try_path(&path)?));
        }
    }
    habits.retain(|&habit| support(habit, seen) >= Some(PREDICTIONS));
    // Short paths may keep to one face, and then the user's own path tells two sums apart.
    let (end, given) = (map.end(), lab.control().given());
    if habits.iter().any(|habit| habit.sum(end).is_some_and(|sum| Some(sum) == given)) {
        habits.retain(|habit| habit.sum(end).is_none_or(|sum| Some(sum) == given));
    }
    Ok(habits)
}

/// A random path on which a program with this habit meets no edge.
fn ramble(subject: Subject<'_>, habit: Habit, random: &mut Random) -> Option<Path> {
    let (board, longest) = (subject.map.board(), random.up_to(3) * 16);
    let longest = longest.min(subject.longest);
    let mut path = vec![Move(random.up_to(longest))];
    for _ in 0..3 + random.up_to(16) {
        let turn = Instruction::Turn(TURNS[random.up_to(2) as usize - 1]);
        path.extend([turn, Move(random.up_to(longest))]);
        if habit.answer(board, &path).is_none() {
            path.truncate(path.len() - 2);
        }
    }
    has_both_letters(&path).then_some(path)
}
