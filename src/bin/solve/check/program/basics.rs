//! The first stage: the start, the sum, turns, walls and the last number.
//!
//! No path tries one of these alone, so a failure is not blamed on what its path was meant to try.
//! Instead, the fewest habits are sought that would give every answer seen.

use anyhow::Result;
use solve::day22::{Board, Facing, Instruction, Map, Pose, Step, Tile, Turn};

use super::bisect;
use super::finding::Finding;
use super::habits::{Habit, Habits, TURNS};
use super::lab::{self, Lab};
use super::routes::{Approach, Routes, ahead, is_open};
use super::trial::Trial;
use crate::check::password;

type Path = Vec<Instruction>;

const NO_MOVE: &[Instruction] = &[Instruction::Move(0)];

/// Paths that cross no edge. Only the last has a 0, unless the board leaves no choice.
pub(super) fn paths(board: &Board, routes: &Routes<'_>) -> Vec<Path> {
    let first = |tiles, is_wanted: &dyn Fn(Approach) -> bool| {
        routes
            .approaches()
            .find(|&approach| is_wanted(approach))
            .map(|approach| routes.path(approach, tiles))
    };
    let has_room = |Approach { pose, .. }: Approach, tiles| {
        (1..=tiles).all(|distance| is_open(board, pose.tile.ahead(pose.facing, distance)))
    };
    let mut paths = Vec::new();
    for turn in Facing::ALL.into_iter().flat_map(|from| TURNS.map(|turn| Some((from, turn)))) {
        let moving_on = first(1, &|approach| approach.turn == turn && has_room(approach, 1));
        paths.extend(moving_on.or_else(|| first(0, &|approach| approach.turn == turn)));
    }
    for facing in Facing::ALL {
        paths.extend(first(2, &|Approach { pose, .. }| {
            pose.facing == facing && board.is_wall(ahead(pose))
        }));
    }
    // A number of two digits, which a small board can only stop with a wall.
    let long = first(12, &|approach| approach.turn.is_some() && has_room(approach, 13));
    paths.extend(long.or_else(|| first(12, &|Approach { pose, .. }| board.is_wall(ahead(pose)))));
    paths.extend(board.contains(ahead(board.start())).then(|| vec![Instruction::Move(1)]));
    paths.push(NO_MOVE.into());
    paths
}

/// The turns and walls that those paths try.
pub(super) fn tried(map: &Map<'_>, paths: &[Path]) -> String {
    let steps = Vec::from_iter(paths.iter().flat_map(|path| lab::steps(map, path.iter().copied())));
    let count = |is_sought: &dyn Fn(&Step) -> bool| {
        let is_met =
            |facing| steps.iter().any(|step| step.from.facing == facing && is_sought(step));
        Facing::ALL.into_iter().filter(|&facing| is_met(facing)).count()
    };
    let turns = TURNS.map(|turn| count(&|step| step.instruction == Instruction::Turn(turn)));
    let walls = count(&|step| step.wall.is_some());
    format!(
        "{} of the 8 turns, and stopping at a wall in {walls} of the 4 facings",
        turns[0] + turns[1]
    )
}

/// What is wrong in the basics and, if the program can still be led about, the habits to allow for.
pub(super) fn examine(lab: &mut Lab<'_>, paths: &[Path]) -> Result<(Option<Habits>, Vec<Finding>)> {
    let map = lab.subject.map;
    let mut seen = Vec::new();
    for path in paths {
        seen.push((path.clone(), lab.try_path(path)?));
    }
    if seen.iter().all(|(_, trial)| trial.passed()) {
        return Ok((Some(Habits::default()), Vec::new()));
    }
    // Turning on the spot shows each turn without the help of any move.
    let standing = lab.try_path(NO_MOVE)?.answer.ok();
    for (turn, count) in TURNS.into_iter().flat_map(|turn| (1..=4).map(move |count| (turn, count)))
    {
        let path = spin(turn, count);
        if standing.is_some() {
            seen.push((path.clone(), lab.try_path(&path)?));
        }
    }
    seen.sort_by_key(|(path, _)| (has_zero(path), path.len()));

    let habits = candidates(map.board(), standing);
    let without_zero = &seen[..seen.partition_point(|(path, _)| !has_zero(path))];
    let explained = match explain(map, &habits, &seen) {
        Some(list) => Some(Habits::of(&list)),
        None if without_zero.is_empty() => None,
        None => explain(map, &habits, without_zero).map(|list| Habits { list, takes_zero: false }),
    };
    let Some(habits) = explained else {
        let (path, _) = seen.iter().find(|(_, trial)| !trial.passed()).expect("one failed");
        let habits = Habits { list: Vec::new(), takes_zero: lab.try_path(NO_MOVE)?.passed() };
        return Ok((None, vec![bisect::short_path(lab, &habits, path)?]));
    };

    let findings = habits.list.iter().filter_map(|&habit| {
        // The best witness fails for this habit alone.
        let others = Habits::of(&Vec::from_iter(
            habits.list.iter().copied().filter(|&other| other != habit),
        ));
        let witnesses = seen.iter().filter(|(path, trial)| {
            let answer = habits.answer(map, path);
            !trial.passed()
                && answer.is_some()
                && answer == trial.answer.clone().ok()
                && answer != others.answer(map, path)
        });
        let is_mixed = |(path, trial): &&(Path, Trial)| {
            others.answer(map, path) != Some(trial.right.password())
        };
        let (_, trial) = witnesses.min_by_key(is_mixed)?;
        Some(Finding::about(map.board(), habit.to_string(), trial))
    });
    let findings = findings.collect();
    let can_go_on = habits.can_be_led(map.board()) && (habits.takes_zero || habits.list.is_empty());
    Ok((can_go_on.then_some(habits), findings))
}

fn spin(turn: Turn, count: usize) -> Path {
    [NO_MOVE, &[Instruction::Turn(turn), Instruction::Move(0)].repeat(count)].concat()
}

fn has_zero(path: &[Instruction]) -> bool {
    path.contains(&Instruction::Move(0))
}

/// Every habit, with the wrong starts that are common or that the answer for no move suggests.
fn candidates(board: &Board, standing: Option<u64>) -> Vec<Habit> {
    let start = board.start();
    let top_row = (1..start.tile.column).map(|column| Tile { row: 1, column });
    // The sum may be wrong as well.
    let sums = Habit::all()
        .into_iter()
        .filter(|habit| matches!(habit, Habit::Base(..) | Habit::Transposed));
    let corrected =
        sums.filter_map(|sum| Some(Habits::of(&[sum]).corrected(NO_MOVE, standing?, start.facing)));
    let shown = standing
        .into_iter()
        .chain(corrected)
        .flat_map(|answer| password::poses(board, answer).into_iter().take(3));
    let tiles =
        shown.map(|pose| pose.tile).chain(top_row.filter(|&tile| board.contains(tile)).take(1));
    let tiles = tiles.chain([ahead(start)]).filter(|tile| tile.row > 0 || tile.column > 0);
    let poses = tiles
        .map(|tile| Pose { tile, ..start })
        .chain(Facing::ALL.map(|facing| Pose { facing, ..start }));
    Habit::all().into_iter().chain(poses.filter(|&pose| pose != start).map(Habit::Starts)).collect()
}

/// The list of up to two habits that gives the most of the answers seen, and contradicts none.
fn explain(map: &Map<'_>, habits: &[Habit], seen: &[(Path, Trial)]) -> Option<Vec<Habit>> {
    let unexplained = |list: &[Habit]| {
        let habits = Habits::of(list);
        seen.iter().try_fold(0, |count, (path, trial)| match habits.answer(map, path) {
            None => Some(count + 1),
            answer => (answer == trial.answer.clone().ok()).then_some(count),
        })
    };
    if unexplained(&[]).is_some() {
        return Some(Vec::new());
    }
    let singles = habits.iter().map(|&habit| vec![habit]);
    // A habit that is enough alone needs no other.
    let partial = Vec::from_iter(habits.iter().filter(|&&habit| unexplained(&[habit]).is_none()));
    let pairs = partial.iter().enumerate().flat_map(|(index, &&first)| {
        partial[index + 1..].iter().map(move |&&second| vec![first, second])
    });
    let lists = singles.chain(pairs).filter_map(|list| Some((unexplained(&list)?, list)));
    // Habits that only send every failing path over an edge explain nothing.
    let shows = |list: &[Habit]| {
        seen.iter()
            .any(|(path, trial)| !trial.passed() && Habits::of(list).answer(map, path).is_some())
    };
    lists.filter(|(_, list)| shows(list)).min_by_key(|(count, _)| *count).map(|(_, list)| list)
}
