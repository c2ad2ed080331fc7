//! Short paths to every pose that can be reached without leaving the board.
//!
//! This is a breadth-first search by turns: from each pose reached, turn and sweep ahead to the
//! next wall. Real paths have no move of 0, and a program may stumble on one, so those come last.

use solve::day22::{Board, Facing, Instruction, Pose, Tile, Turn};

use super::habits::{Habits, TURNS};
use crate::grid::Grid;

/// The most poses to reach, which bounds time and memory. A net with faces of 1000 has as many.
const MOST_POSES: u32 = 24_000_000;

/// How a pose was first reached. The facing is the one before the last turn, if there was a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Came {
    Not,
    /// By going on from the tile behind.
    Onward,
    /// By a move that began on the tile behind.
    FromBehind(Option<Facing>),
    /// By a move that went nowhere.
    OnTheSpot(Option<Facing>),
}

pub(super) struct Routes<'a> {
    board: &'a Board,
    habits: &'a Habits,
    came: Grid<[Came; 4]>,
    /// Lines of poses, as the first and a count, in the order in which they were reached.
    lines: Vec<(Pose, u32)>,
    reached: u32,
}

/// A pose from which a move can set out, and the way to it.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    pub(super) pose: Pose,
    /// The facing in which the tile is reached, and the turn that is then needed.
    pub(super) turn: Option<(Facing, Turn)>,
}

impl<'a> Routes<'a> {
    /// Routes for a program with these habits, which must start on the board.
    pub(super) fn new(board: &'a Board, habits: &'a Habits) -> Self {
        let came = Grid::new(board, |_| [Came::Not; 4]);
        let mut routes = Self { board, habits, came, lines: Vec::new(), reached: 0 };
        // The lines are the queue. Each is turned from twice: to move on, and later to stay.
        let (mut moved_on, mut stayed) = (0, 0);
        let (start, mut has_stayed_at_start) = (habits.start(board), false);
        routes.sweep(start, None);
        loop {
            if let Some(&line) = routes.lines.get(moved_on) {
                routes.turn_from(line, Self::sweep);
                moved_on += 1;
            } else if habits.takes_zero && !has_stayed_at_start {
                routes.stay(start, None);
                has_stayed_at_start = true;
            } else if let Some(&line) = routes.lines.get(stayed).filter(|_| habits.takes_zero) {
                routes.turn_from(line, Self::stay);
                stayed += 1;
            } else {
                return routes;
            }
        }
    }

    /// Every approach, shortest first. A pose may have several.
    pub(super) fn approaches(&self) -> impl Iterator<Item = Approach> {
        self.lines.iter().copied().flat_map(poses).flat_map(|pose| {
            let [right, left] = TURNS.map(|turn| Approach {
                pose: Pose { facing: self.habits.turned(pose.facing, turn), ..pose },
                turn: Some((pose.facing, turn)),
            });
            [Approach { pose, turn: None }, right, left]
        })
    }

    /// The path that takes an approach, and then tries to go this many tiles on.
    pub(super) fn path(
        &self,
        Approach { mut pose, turn }: Approach,
        tiles: u64,
    ) -> Vec<Instruction> {
        // It is built from its end.
        let (mut path, mut count) = (Vec::new(), tiles);
        if let Some((facing, turn)) = turn {
            path.extend([Instruction::Move(tiles), Instruction::Turn(turn)]);
            (pose.facing, count) = (facing, 0);
        }
        loop {
            let came = self.came[pose.tile][pose.facing as usize];
            if let Came::OnTheSpot(_) = came {
                count = count.max(self.board.is_wall(ahead(pose)).into());
            } else {
                (pose.tile, count) = (pose.tile.ahead(pose.facing.reversed(), 1), count + 1);
            }
            if let Came::FromBehind(before) | Came::OnTheSpot(before) = came {
                path.push(Instruction::Move(count));
                let Some(before) = before else { break };
                let turn =
                    TURNS.into_iter().find(|&turn| self.habits.turned(before, turn) == pose.facing);
                path.extend(turn.map(Instruction::Turn));
                (pose.facing, count) = (before, 0);
            }
        }
        path.reverse();
        path
    }

    fn turn_from(&mut self, line: (Pose, u32), then: fn(&mut Self, Pose, Option<Facing>)) {
        for pose in poses(line) {
            for facing in TURNS.map(|turn| self.habits.turned(pose.facing, turn)) {
                then(self, Pose { facing, ..pose }, Some(pose.facing));
            }
        }
    }

    /// Reaches the tiles ahead. Beyond one that is already reached, all are.
    fn sweep(&mut self, from: Pose, before: Option<Facing>) {
        if self.board.is_wall(ahead(from)) {
            return self.stay(from, before);
        }
        let (mut pose, mut came, mut count) = (from, Came::FromBehind(before), 0);
        while is_open(self.board, ahead(pose))
            && self.reach(Pose { tile: ahead(pose), ..pose }, came)
        {
            (pose.tile, came, count) = (ahead(pose), Came::Onward, count + 1);
        }
        self.lines.extend((count > 0).then_some((Pose { tile: ahead(from), ..from }, count)));
    }

    fn stay(&mut self, pose: Pose, before: Option<Facing>) {
        if self.reach(pose, Came::OnTheSpot(before)) {
            self.lines.push((pose, 1));
        }
    }

    /// Notes how a pose is reached, if it is new.
    fn reach(&mut self, pose: Pose, came: Came) -> bool {
        let known = &mut self.came[pose.tile][pose.facing as usize];
        let is_new = *known == Came::Not && self.reached < MOST_POSES;
        if is_new {
            (*known, self.reached) = (came, self.reached + 1);
        }
        is_new
    }
}

fn poses((first, count): (Pose, u32)) -> impl Iterator<Item = Pose> {
    (0..count).map(move |tiles| Pose { tile: first.tile.ahead(first.facing, tiles), ..first })
}

pub(super) fn ahead(pose: Pose) -> Tile {
    pose.tile.ahead(pose.facing, 1)
}

pub(super) fn is_open(board: &Board, tile: Tile) -> bool {
    board.contains(tile) && !board.is_wall(tile)
}
