//! The walker. It is given a way to wrap, and knows nothing else of flat boards or cubes.
//!
//! Going straight on, a walker passes through a few runs of tiles and comes back to where it
//! began, so every straight line is a ring. A move therefore costs the same whatever its count:
//! it meets a wall within one lap, or the ring has no wall and only the remainder matters.

use std::hint::select_unpredictable;

use super::board::{Board, Spot};
use super::notes::{Leg, Path};
use super::pose::Pose;
use super::step::{Crossing, Instruction, Step};
use super::wrap::Wrap;
use crate::cold::cold_path;

/// Where the path ends with each wrap. Each move must wait for the one before, so walks made side
/// by side overlap in the processor, and two cost little more than one.
pub(super) fn ends<const N: usize>(wraps: [&dyn Wrap; N], path: &Path) -> [Pose; N] {
    let mut walkers = wraps.map(|wrap| Walker::at(wrap, wrap.board().start()));
    for Leg { tiles, turn, .. } in path.legs() {
        for walker in &mut walkers {
            walker.forward(tiles, |_, _| {});
            match turn {
                Some(turn) => walker.spot = walker.spot.turned(turn),
                None => cold_path(),
            }
        }
    }
    walkers.map(|walker| walker.board.lanes.pose(walker.spot))
}

pub(super) struct Walker<'a> {
    board: &'a Board,
    wrap: &'a dyn Wrap,
    spot: Spot,
}

impl<'a> Walker<'a> {
    /// `pose` must be on the board.
    pub(super) fn at(wrap: &'a dyn Wrap, pose: Pose) -> Self {
        Self { board: wrap.board(), wrap, spot: wrap.board().lanes.spot(pose) }
    }

    /// Follows one instruction, and reports what it did.
    pub(super) fn step(&mut self, instruction: Instruction) -> Step {
        let lanes = &self.board.lanes;
        let from = lanes.pose(self.spot);
        let mut crossings = Vec::new();
        let mut wanted = 0;
        match instruction {
            Instruction::Turn(turn) => self.spot = self.spot.turned(turn),
            Instruction::Move(tiles) => {
                // A move skips its whole laps, so the first is made a move of its own.
                let lap = self.wrap.open_lap(lanes.start_of(self.spot), tiles).map(u64::from);
                for tiles in lap.into_iter().chain([lap.map_or(tiles, |lap| tiles % lap)]) {
                    wanted += tiles;
                    self.forward(tiles, |edge, entry| {
                        crossings.push(Crossing { from: lanes.pose(edge), to: lanes.pose(entry) });
                    });
                }
            }
        }
        let step = Step { instruction, from, to: lanes.pose(self.spot), crossings, wall: None };
        let straight: u64 =
            step.strides().map(|(first, last)| first.tile.distance(last.tile)).sum();
        let was_stopped = straight + (step.crossings.len() as u64) < wanted;
        Step { wall: was_stopped.then(|| lanes.pose(self.next_spot())), ..step }
    }

    /// One tile on, wall or not.
    fn next_spot(&self) -> Spot {
        if self.spot == self.board.lanes.end_of(self.spot) {
            self.wrap.cross(self.spot)
        } else {
            Spot { place: self.spot.place + 1, ..self.spot }
        }
    }

    /// Makes a move, and shows `watch` the spots on both sides of each edge that it crosses.
    #[inline(always)]
    fn forward(&mut self, tiles: u64, watch: impl FnMut(Spot, Spot)) {
        self.spot = match stride(self.board, self.spot, tiles) {
            (end, 0) => end,
            (edge, remaining) => over_the_edge(self.board, self.wrap, edge, remaining, watch),
        };
    }
}

/// Goes straight on until the move is done, a wall is next or the run ends. Also returns the tiles
/// that remain to go, if the end of the run is what stopped it.
#[inline(always)]
fn stride(board: &Board, from: Spot, tiles: u64) -> (Spot, u64) {
    let run = board.lanes.run(from);
    let to_edge = u64::from((run.last - from.place) as u32);
    let open = u64::from(board.walls.open_from(run.index_of(from.place) + 1));
    let taken = select_unpredictable(tiles < open, tiles, open);
    if taken < to_edge {
        (Spot { place: from.place + taken as i32, ..from }, 0)
    } else {
        cold_path();
        (Spot { place: run.last, ..from }, tiles - to_edge)
    }
}

/// The rest of a move that has reached an edge. Few do, so this is kept out of the main loop.
#[inline(never)]
fn over_the_edge(
    board: &Board,
    wrap: &dyn Wrap,
    mut spot: Spot,
    mut remaining: u64,
    mut watch: impl FnMut(Spot, Spot),
) -> Spot {
    while remaining > 0 {
        let entry = wrap.cross(spot);
        if board.has_wall_at(entry) {
            break;
        }
        watch(spot, entry);
        remaining -= 1;
        if let Some(lap) = wrap.open_lap(entry, remaining) {
            remaining %= u64::from(lap);
        }
        (spot, remaining) = stride(board, entry, remaining);
    }
    spot
}
