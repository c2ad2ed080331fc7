//! Short paths to every pose that can be reached without an untried edge.
//!
//! Programs rely on a path like their own, so each of these has both letters, no 0, and no move
//! longer than the user's longest. They share an opening that has both letters. From its end, this
//! is a breadth-first search by turns: from each pose reached, turn and sweep ahead to a wall.

use std::collections::VecDeque;

use anyhow::Result;
use solve::day22::Instruction::{self, Move};
use solve::day22::{Board, Map, Pose, Step, Tile, Turn};

use crate::grid::Grid;

pub(super) const TURNS: [Turn; 2] = [Turn::Right, Turn::Left];
/// The most poses to reach, which bounds time and memory. A net with faces of 1000 has as many,
/// and takes about 30 s. On a larger board, the ways that are not reached are listed.
const MOST_POSES: u32 = 24_000_000;

pub(super) type Path = Vec<Instruction>;

/// The poses that one turn and then a move of 1, 2 and so on lead to.
#[derive(Clone, Copy)]
struct Line {
    first: Pose,
    count: u32,
    /// The line that it turns off, and how far along.
    parent: (u32, u32),
    turn: Turn,
    /// Whether a longer move would go further.
    goes_on: bool,
}

pub(super) struct Routes {
    opening: Path,
    longest: u64,
    /// In the order in which they were reached. The first is the end of the opening.
    lines: Vec<Line>,
}

/// A pose from which a move can set out, and the way to it.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    pub(super) pose: Pose,
    /// The turn on that tile, unless the move that reaches it just goes on.
    pub(super) turn: Option<Turn>,
    /// The most tiles that the move may go from there.
    pub(super) spare: u64,
    /// The line that it is on, and how far along.
    place: (u32, u32),
}

impl Routes {
    /// Routes with no move over `longest`, which leave the board only where they `may_cross`.
    pub(super) fn new(
        map: &Map<'_>,
        longest: u64,
        may_cross: impl Fn(Pose) -> bool,
    ) -> Result<Self> {
        let (board, opening) = (map.board(), opening(map, longest));
        let first = steps(map, &opening).last().map_or(board.start(), |step| step.to);
        let mut lines =
            vec![Line { first, count: 1, parent: (0, 0), turn: TURNS[0], goes_on: false }];
        let (mut is_reached, mut reached) = (Grid::new(board, |_| [false; 4])?, 0);
        let mut reach = |pose: Pose| {
            let was_reached = &mut is_reached[pose.tile][pose.facing as usize];
            let is_new = reached < MOST_POSES && !std::mem::replace(was_reached, true);
            reached += u32::from(is_new);
            is_new
        };
        let mut index = 0;
        while let Some(&line) = lines.get(index as usize) {
            for (along, turn) in (0..line.count).flat_map(|along| TURNS.map(|turn| (along, turn))) {
                let from = Pose { facing: line.first.facing.turned(turn), ..on(line.first, along) };
                let first = match board.contains(ahead(from)) {
                    true => on(from, 1),
                    false if may_cross(from) => entry(map, from),
                    false => continue,
                };
                let goes_on = !board.is_wall(first.tile);
                let (first, most) = if goes_on { (first, longest) } else { (from, 1) };
                // The sweep stops at a pose that was reached before, as that one's own goes on.
                let poses = (0..most).map(|tiles| on(first, tiles as u32));
                let count =
                    poses.take_while(|&pose| is_open(board, pose.tile) && reach(pose)).count();
                let (count, parent) = (count as u32, (index, along));
                lines.extend((count > 0).then_some(Line { first, count, parent, turn, goes_on }));
            }
            index += 1;
        }
        Ok(Self { opening, longest, lines })
    }

    /// Every approach, shortest first. A pose may have several.
    pub(super) fn approaches(&self) -> impl Iterator<Item = Approach> {
        (0..).zip(&self.lines).flat_map(move |(index, line)| {
            (0..line.count).flat_map(move |along| {
                let (pose, place) = (on(line.first, along), (index, along));
                let spare = if line.goes_on { self.longest - u64::from(along) - 1 } else { 0 };
                let turning = TURNS.map(|turn| {
                    let pose = Pose { facing: pose.facing.turned(turn), ..pose };
                    Approach { pose, turn: Some(turn), spare: self.longest, place }
                });
                (spare > 0)
                    .then_some(Approach { pose, turn: None, spare, place })
                    .into_iter()
                    .chain(turning)
            })
        })
    }

    /// The path that takes an approach, and then tries to go this many tiles on. With 0, it only
    /// arrives on the tile.
    pub(super) fn path(&self, Approach { turn, mut place, .. }: Approach, tiles: u64) -> Path {
        // It is built from its end.
        let (mut path, mut more) = match turn.filter(|_| tiles > 0) {
            Some(turn) => (vec![Move(tiles), Instruction::Turn(turn)], 0),
            None => (Vec::new(), tiles),
        };
        while place.0 > 0 {
            let line = self.lines[place.0 as usize];
            path.extend([Move(u64::from(place.1) + 1 + more), Instruction::Turn(line.turn)]);
            (place, more) = (line.parent, 0);
        }
        self.opening.iter().copied().chain(path.into_iter().rev()).collect()
    }
}

/// The shortest path with both letters that meets no edge, if the board has room for one.
fn opening(map: &Map<'_>, longest: u64) -> Path {
    let moves = || (1..=longest.min(3)).map(Move);
    let mut paths = VecDeque::from_iter(moves().map(|first| vec![first]));
    while let Some(path) = paths.pop_front().filter(|path| path.len() < 10) {
        if steps(map, &path).any(|step| edges(&step).next().is_some()) {
            continue;
        } else if has_both_letters(&path) {
            return path;
        }
        for turn in TURNS.map(Instruction::Turn) {
            paths.extend(moves().map(|tiles| [&path[..], &[turn, tiles]].concat()));
        }
    }
    let [right, left] = TURNS.map(Instruction::Turn);
    vec![Move(1), right, Move(1), left, Move(1)]
}

pub(super) fn has_both_letters(path: &[Instruction]) -> bool {
    TURNS.iter().all(|&turn| path.contains(&Instruction::Turn(turn)))
}

/// What each instruction of any path does.
pub(super) fn steps(map: &Map<'_>, path: &[Instruction]) -> impl Iterator<Item = Step> {
    path.iter().scan(map.board().start(), |pose, &instruction| {
        map.step(*pose, instruction).inspect(|step| *pose = step.to)
    })
}

/// Whether a wall stands just over an edge.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Passage {
    Open,
    Blocked,
}

/// The poses from which a step tries to leave the board.
pub(super) fn edges(step: &Step) -> impl Iterator<Item = (Pose, Passage)> {
    let crossed = step.crossings.iter().map(|crossing| (crossing.from, Passage::Open));
    let wall_over_edge = step.wall.filter(|wall| wall.tile != ahead(step.to));
    crossed.chain(wall_over_edge.map(|_| (step.to, Passage::Blocked)))
}

/// Where one step leads, wall or not.
pub(super) fn entry(map: &Map<'_>, from: Pose) -> Pose {
    map.step(from, Move(1)).map_or(from, |step| step.wall.unwrap_or(step.to))
}

pub(super) fn on(pose: Pose, tiles: u32) -> Pose {
    Pose { tile: pose.tile.ahead(pose.facing, tiles), ..pose }
}

pub(super) fn ahead(pose: Pose) -> Tile {
    on(pose, 1).tile
}

pub(super) fn is_open(board: &Board, tile: Tile) -> bool {
    board.contains(tile) && !board.is_wall(tile)
}
