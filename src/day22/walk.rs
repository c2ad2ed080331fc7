//! The walker. It is given a way to wrap, and knows nothing else of flat boards or cubes.
//!
//! Going straight on, a walker passes through a few runs of tiles and comes back to where it
//! began, so every straight line is a ring. A move therefore costs the same whatever its count:
//! it meets a wall within one lap, or the ring has no wall and only the remainder matters.

use std::hint::select_unpredictable;

use super::board::Board;
use super::lanes::Spot;
use super::path::{Leg, Path};
use super::pose::{Pose, Turn};
use crate::cold::cold_path;

/// A board, and how its edges are joined.
pub(super) trait Wrap {
    fn board(&self) -> &Board;

    /// Where a step off the board from `edge` leads, wall or not.
    fn cross(&self, edge: Spot) -> Spot;

    /// The length of the ring through `entry`, the first tile of a run, if it has no wall and
    /// `steps` go all the way round.
    fn open_lap(&self, entry: Spot, steps: u64) -> Option<u32>;
}

/// Where the path ends with each wrap. Each move must wait for the one before, so walks made in
/// step overlap in the processor, and two cost little more than one.
pub(super) fn ends<const N: usize>(wraps: [&dyn Wrap; N], path: &Path) -> [Pose; N] {
    let mut walkers = wraps.map(Walker::new);
    for Leg { steps, turn, .. } in path.legs() {
        for walker in &mut walkers {
            walker.forward(steps, |_, _| {});
            match turn {
                Some(turn) => walker.turn(turn),
                None => cold_path(),
            }
        }
    }
    walkers.map(|walker| walker.pose())
}

pub(super) struct Walker<'a> {
    board: &'a Board,
    wrap: &'a dyn Wrap,
    spot: Spot,
}

impl<'a> Walker<'a> {
    pub(super) fn new(wrap: &'a dyn Wrap) -> Self {
        Self { board: wrap.board(), wrap, spot: wrap.board().start }
    }

    pub(super) fn spot(&self) -> Spot {
        self.spot
    }

    pub(super) fn pose(&self) -> Pose {
        self.board.lanes.pose(self.spot)
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        self.spot = self.spot.turned(turn);
    }

    /// Makes a move, and shows `watch` the two ends of each stride.
    #[inline(always)]
    pub(super) fn forward(&mut self, steps: u64, mut watch: impl FnMut(Spot, Spot)) {
        let (end, left) = stride(self.board, self.spot, steps);
        watch(self.spot, end);
        self.spot =
            if left == 0 { end } else { over_the_edge(self.board, self.wrap, end, left, watch) };
    }
}

/// Goes straight on until the steps run out, a wall is next or the run ends. Also returns the
/// steps that lead off the end of the run, if that is what stopped it.
#[inline(always)]
fn stride(board: &Board, from: Spot, steps: u64) -> (Spot, u64) {
    let run = board.lanes.run(from);
    let to_edge = u64::from((run.last - from.place) as u32);
    let open = u64::from(board.walls.open_from(run.index_of(from.place) + 1));
    let taken = select_unpredictable(steps < open, steps, open);
    if taken < to_edge {
        (Spot { place: from.place + taken as i32, ..from }, 0)
    } else {
        cold_path();
        (Spot { place: run.last, ..from }, steps - to_edge)
    }
}

/// The rest of a move that has reached an edge. Few do, so this is kept out of the main loop.
#[inline(never)]
fn over_the_edge(
    board: &Board,
    wrap: &dyn Wrap,
    mut spot: Spot,
    mut left: u64,
    mut watch: impl FnMut(Spot, Spot),
) -> Spot {
    while left > 0 {
        let entry = wrap.cross(spot);
        if board.is_wall(entry) {
            break;
        }
        left -= 1;
        if let Some(lap) = wrap.open_lap(entry, left) {
            left %= u64::from(lap);
        }
        (spot, left) = stride(board, entry, left);
        watch(entry, spot);
    }
    spot
}
