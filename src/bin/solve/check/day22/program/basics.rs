//! The first stage: the start, the sum, turns, walls and numbers.
//!
//! No path tries one of these alone, so a failure is not blamed on what its path was meant to try.
//! A habit is named only if it gives every answer seen, and then foretells those of new paths.

use std::cmp::Reverse;

use anyhow::{Result, bail};
use solve::day22::Instruction::{self, Move};
use solve::day22::{Board, Facing, Map, Step, Tile, Turn};

use super::finding::{Basic, Coverage, Skill, Trial};
use super::habit::Habit;
use super::lab::Lab;
use super::routes::{Approach, Path, Routes, TURNS, ahead, has_both_letters, is_open, steps};
use super::subject::Subject;
use super::{bisect, report};
use crate::check::day22::password;
use crate::check::random::Random;

/// The new paths on which a habit must foretell a wrong answer, and the most to try for all habits.
const PREDICTIONS: usize = 4;
const MOST_PREDICTIONS: usize = 40;
/// After so many runs with no answer, more would show nothing new.
const MOST_FAILURES: usize = 4;

/// The paths that have been tried, and what came of each.
type Seen = Vec<(Path, Trial)>;

/// Paths for the skills that have not been tried and can now be reached. It notes them as tried.
pub(super) fn paths(map: &Map<'_>, routes: &Routes, coverage: &mut Coverage) -> Vec<Path> {
    let skills = Facing::ALL.into_iter().flat_map(|facing| {
        TURNS.map(|turn| Skill::Turn(facing, turn)).into_iter().chain([Skill::StopAtWall(facing)])
    });
    let mut paths = Vec::new();
    for skill in skills {
        if !coverage.basics.contains(&skill)
            && let Some(path) = path_for(skill, map.board(), routes)
        {
            paths.push(path);
            coverage.basics.push(skill);
        }
    }
    paths
}

fn path_for(skill: Skill, board: &Board, routes: &Routes) -> Option<Path> {
    let is_before_open = |approach: &Approach| is_open(board, ahead(approach.pose));
    let is_before_wall = |approach: &Approach| board.is_wall(ahead(approach.pose));
    match skill {
        // A path must end with a number, and a step shows the new facing best.
        Skill::Turn(facing, turn) => {
            let is_such =
                |to: &Approach| to.turn == Some(turn) && to.pose.facing == facing.turned(turn);
            let turning = || routes.approaches().filter(is_such);
            let approach =
                turning().find(is_before_open).or_else(|| turning().find(is_before_wall));
            Some(routes.path(approach?, 1))
        }
        // A second step shows a program that goes through the wall, and not only into it.
        Skill::StopAtWall(facing) => {
            let mut facing_it = routes.approaches().filter(|to| to.pose.facing == facing);
            let approach = facing_it.find(is_before_wall)?;
            Some(routes.path(approach, approach.spare.min(2)))
        }
    }
}

/// Random paths, as the routes all open alike, and one opening may hide a wrong start. Three are
/// picked to end far down, far across, and far along a move of two digits.
pub(super) fn rambles(subject: Subject<'_>) -> Vec<Path> {
    let mut random = Random(22);
    let paths = Vec::from_iter((0..200).filter_map(|_| ramble(subject, Habit::NONE, &mut random)));
    let measures: [fn(Step) -> u64; 3] = [
        |last| last.to.tile.row.into(),
        |last| last.to.tile.column.into(),
        |last| match last.instruction {
            Move(10..) => last.from.tile.distance(last.to.tile),
            _ => 0,
        },
    ];
    let farthest = measures.map(|measure| {
        paths.iter().max_by_key(|path| steps(subject.map, path).last().map(measure))
    });
    farthest.into_iter().flatten().chain(paths.iter().take(2)).cloned().collect()
}

/// What is wrong on these paths, if anything.
pub(super) fn examine(lab: &mut Lab<'_>, paths: &[Path]) -> Result<Option<Basic>> {
    let mut seen = try_all(lab, paths)?;
    let failed = seen.iter().map(|(_, trial)| trial).filter(|trial| !trial.passed());
    let simplest = failed.min_by_key(|trial| (trial.answer.is_err(), trial.path.len()));
    let Some(witness) = simplest.cloned() else { return Ok(None) };
    // The user's own path has the basics too, so a crash on ours alone may be about ours.
    if let (Err(failure), Ok(_)) = (&witness.answer, &lab.control().answer) {
        bail!(report::only_on_ours(&witness.path, failure, lab.control(), &lab.reader.sample));
    }
    if let Some(basic) = one_tile(lab.subject.map.board(), &seen, &witness) {
        return Ok(Some(basic));
    } else if let Some(basic) = habit(lab, &mut seen)? {
        return Ok(Some(basic));
    } else if let Some(basic) = start_in_other_row(lab)? {
        return Ok(Some(basic));
    }
    Ok(Some(Basic::Unexplained(bisect::slip(lab, &witness.path, 0)?)))
}

/// Only the first failure is confirmed, as one is proof enough of a fault.
fn try_all(lab: &mut Lab<'_>, paths: &[Path]) -> Result<Seen> {
    let mut seen = Seen::new();
    for path in paths {
        let mut trial = lab.try_path(path)?;
        if seen.iter().all(|(_, earlier)| earlier.passed()) {
            trial = lab.confirm(&trial.path)?;
        }
        seen.push((path.clone(), trial));
        if seen.iter().filter(|(_, trial)| trial.answer.is_err()).count() == MOST_FAILURES {
            break;
        }
    }
    Ok(seen)
}

/// For a program that never moves.
fn one_tile(board: &Board, seen: &Seen, witness: &Trial) -> Option<Basic> {
    let pose = *password::poses(board, witness.given()?).first()?;
    let answers = Option::<Vec<_>>::from_iter(seen.iter().map(|(_, trial)| trial.given()))?;
    let is_one_tile = answers.iter().all(|&answer| password::is_at(answer, pose.tile));
    let should_differ = seen.iter().any(|(_, trial)| trial.right / 4 != witness.right / 4);
    let facing = Some(pose.facing).filter(|_| answers.iter().all(|&answer| answer == answers[0]));
    let (paths, trial) = (seen.len(), witness.clone());
    (is_one_tile && should_differ).then_some(Basic::OneTile {
        paths,
        tile: pose.tile,
        facing,
        trial,
    })
}

/// The habits that give all the answers, with those to the new paths that each is put to.
fn habit(lab: &mut Lab<'_>, seen: &mut Seen) -> Result<Option<Basic>> {
    let (subject, board) = (lab.subject, lab.subject.map.board());
    let mut habits = candidates(subject, seen);
    habits.retain(|&habit| support(habit, board, seen).is_some());
    habits.sort_by_cached_key(|&habit| Reverse(support(habit, board, seen)));
    put_to_the_test(lab, &habits, seen)?;
    habits.retain(|&habit| support(habit, board, seen) >= Some(PREDICTIONS));

    // Short paths may keep to one face, and then the user's own path tells two sums apart.
    let (end, given) = (subject.map.end(), lab.control().given());
    if habits.iter().any(|habit| habit.sum(end).is_some_and(|sum| Some(sum) == given)) {
        habits.retain(|habit| habit.sum(end).is_none_or(|sum| Some(sum) == given));
    }

    let Some(first) = habits.first() else { return Ok(None) };
    let shows =
        |(path, trial): &&(Path, Trial)| !trial.passed() && first.answer(board, path).is_some();
    let Some((_, shortest)) = seen.iter().filter(shows).min_by_key(|(path, _)| path.len()) else {
        return Ok(None);
    };
    Ok(Some(Basic::Habits(habits, lab.confirm(&shortest.path)?)))
}

fn candidates(subject: Subject<'_>, seen: &Seen) -> Vec<Habit> {
    // A vast answer stands for no place, and sums with it could overflow.
    let is_modest = |answer: &i64| answer.unsigned_abs() < 1 << 40;
    let ends = seen.iter().filter_map(|(path, trial)| {
        Some((steps(subject.map, path).last()?.to, trial.given().filter(is_modest)?))
    });
    Habit::all(subject, &Vec::from_iter(ends))
}

/// The wrong answers that a habit gives. None if it is at odds with any run.
fn support(habit: Habit, board: &Board, seen: &Seen) -> Option<usize> {
    seen.iter().try_fold(0, |count, (path, trial)| match habit.answer(board, path) {
        None => Some(count),
        answer => (answer == trial.given()).then_some(count + usize::from(!trial.passed())),
    })
}

/// Tries new paths on which each habit foretells a wrong answer, for as long as it holds.
fn put_to_the_test(lab: &mut Lab<'_>, habits: &[Habit], seen: &mut Seen) -> Result<()> {
    let (subject, board) = (lab.subject, lab.subject.map.board());
    let (mut random, most) = (Random(2022), seen.len() + MOST_PREDICTIONS);
    for &habit in habits {
        let is_telling = |path: &Path| {
            let right = steps(subject.map, path).last().map(|end| end.to.password() as i64);
            habit.answer(board, path) != right
        };
        let paths = (0..300).filter_map(|_| ramble(subject, habit, &mut random));
        for path in paths.filter(is_telling).take(PREDICTIONS) {
            if seen.len() == most || support(habit, board, seen).is_none() {
                break;
            }
            let trial = lab.try_path(&path)?;
            seen.push((path, trial));
        }
    }
    Ok(())
}

/// A program that starts in the last row meets an edge at once, and then no habit foretells it.
/// Moves of 0 show its start all the same. They come last, as no real path has one.
///
/// A slip in the sum moves the password too, but along row 1, above it, or to the swapped place.
fn start_in_other_row(lab: &mut Lab<'_>) -> Result<Option<Basic>> {
    use Turn::{Left, Right};

    let board = lab.subject.map.board();
    let start = board.start().tile;
    let swapped = Tile { row: start.column, column: start.row };
    let is_other = |tile: &Tile| (2..=board.height()).contains(&tile.row) && *tile != swapped;
    let mut first = None;
    for turns in [&[Right, Left][..], &[Left, Right, Right], &[Right, Left, Left, Left]] {
        let on_the_spot = turns.iter().flat_map(|&turn| [Instruction::Turn(turn), Move(0)]);
        let path = Vec::from_iter([Move(0)].into_iter().chain(on_the_spot));
        let trial = lab.try_once(&lab.subject.written(&path))?;
        let pose = trial.given().and_then(|given| password::poses(board, given).first().copied());
        match pose.map(|pose| pose.tile).filter(is_other) {
            Some(tile) if first.get_or_insert((tile, trial)).0 == tile => {}
            _ => return Ok(None),
        }
    }
    Ok(first.map(|(tile, trial)| Basic::Start(tile, trial)))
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
