//! Paths that meet no edge: one for each turn and each stop at a wall, and some random ones.

use solve::day22::Instruction::{self, Move};
use solve::day22::{Board, Facing, Map, Step};

use crate::check::day22::program::finding::{Coverage, Skill};
use crate::check::day22::program::habit::Habit;
use crate::check::day22::program::input::Input;
use crate::check::day22::program::routes::{
    Approach, Path, Routes, TURNS, ahead, has_both_letters, is_open, steps,
};
use crate::check::random::Random;

/// Paths for the skills that have not been tried and can now be reached. It notes them as tried.
pub(crate) fn for_skills(map: &Map<'_>, routes: &Routes, coverage: &mut Coverage) -> Vec<Path> {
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
pub(crate) fn rambles(input: Input<'_>) -> Vec<Path> {
    let mut random = Random(22);
    let paths = Vec::from_iter((0..200).filter_map(|_| ramble(input, Habit::NONE, &mut random)));
    let measures: [fn(Step) -> u64; 3] = [
        |last| last.to.tile.row.into(),
        |last| last.to.tile.column.into(),
        |last| match last.instruction {
            Move(10..) => last.from.tile.distance(last.to.tile),
            _ => 0,
        },
    ];
    let farthest = measures
        .map(|measure| paths.iter().max_by_key(|path| steps(input.map, path).last().map(measure)));
    farthest.into_iter().flatten().chain(paths.iter().take(2)).cloned().collect()
}

/// A random path on which a program with this habit meets no edge.
pub(super) fn ramble(input: Input<'_>, habit: Habit, random: &mut Random) -> Option<Path> {
    let (board, longest) = (input.map.board(), random.up_to(3) * 16);
    let longest = longest.min(input.longest);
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
