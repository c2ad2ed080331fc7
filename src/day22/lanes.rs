//! The board as the walker sees it, so that all four facings are walked by the same code.
//!
//! A *lane* is a row or a column, taken in one direction. The columns going up are numbered first,
//! then the rows going right, and the opposite of lane `n` is lane `!n`, which is `-1 - n`:
//!
//! ```text
//!          -1 -2 -3
//!           v  v  v
//!      3 >  .  .  #  < -4        Facing right on the middle tile of the
//!      4 >  .  .  .  < -5        top row is lane 3, place 1.
//!           ^  ^  ^
//!           0  1  2
//! ```
//!
//! The walker's *place* in its lane is the lane that a left turn would take. A move then adds to
//! the place, whatever the facing, and a turn swaps lane and place and inverts one of them.
//!
//! A lane's tiles lie in unbroken *runs*. All runs are laid end to end, which gives each tile an
//! *index* for each facing, and a move passes over consecutive ones. Empty space has no index, so
//! it costs nothing. The indices of lanes below 0 mirror the others.

use std::mem;
use std::ops::Range;

use super::outline::Outline;
use super::pose::{Facing, Pose, Turn};

/// A pose, as a lane and a place in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    pub(super) lane: i32,
    pub(super) place: i32,
}

impl Spot {
    pub(super) fn turned(self, turn: Turn) -> Self {
        Self { lane: self.place ^ turn as i32, place: self.lane ^ !(turn as i32) }
    }

    pub(super) fn reversed(self) -> Self {
        Self { lane: !self.lane, place: !self.place }
    }
}

/// An unbroken run of tiles within a lane.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    /// The place of its last tile.
    pub(super) last: i32,
    /// The index that place 0 would have.
    origin: i32,
}

impl Run {
    /// A run whose first tile has index 0.
    fn over(places: Range<i32>) -> Self {
        Self { last: places.end - 1, origin: -places.start }
    }

    /// The tiles from `place` to the end, both included.
    pub(super) fn tiles_from(self, place: i32) -> u32 {
        (self.last - place) as u32 + 1
    }

    pub(super) fn index_of(self, place: i32) -> u32 {
        (self.origin + place) as u32
    }
}

pub(super) struct Lanes {
    width: i32,
    /// The width plus the height: lanes run from `-half` up to `half`.
    half: i32,
    /// How many indices there are, with the unused ones that pad each end.
    indices: u32,
    /// The first run of each lane. On a net it is the only one.
    first: Vec<Run>,
    /// The other runs with their lanes, in order.
    later: Vec<(i32, Run)>,
}

impl Lanes {
    pub(super) fn new(outline: &Outline) -> Self {
        let width = outline.width() as i32;
        let half = width + outline.height() as i32;
        let indices = (4 * outline.tiles()).next_multiple_of(128);
        let first = vec![Run::over(0..0); 2 * half as usize];
        let mut lanes = Self { width, half, indices, first, later: Vec::new() };

        let blocks = outline.blocks.iter().map(|block| {
            let right = width + block.rows.start as i32..width + block.rows.end as i32;
            (right, block.columns.start as i32..block.columns.end as i32)
        });
        let opposite = |lanes: &Range<i32>| -lanes.end..-lanes.start;
        for (right, up) in blocks.clone() {
            lanes.prepend(opposite(&right), opposite(&up));
            lanes.prepend(up, opposite(&right));
        }
        for (right, up) in blocks.rev() {
            lanes.prepend(right.clone(), up.clone());
            lanes.prepend(opposite(&up), right);
        }
        // Starting late makes each half of the indices fill whole words, which mirror easily.
        lanes.lay_end_to_end((indices / 2 - 2 * outline.tiles()) as i32);
        lanes
    }

    /// Adds tiles in front of all that these lanes have so far.
    fn prepend(&mut self, lanes: Range<i32>, places: Range<i32>) {
        let (slots, piece) = (self.slot(lanes.start)..self.slot(lanes.end), Run::over(places));
        for (lane, run) in lanes.zip(&mut self.first[slots]) {
            let start = -run.origin;
            if start > run.last {
                *run = piece;
            } else if start == piece.last + 1 {
                run.origin = piece.origin;
            } else {
                self.later.push((lane, mem::replace(run, piece)));
            }
        }
    }

    /// Renumbers the runs, which each start at index 0 until now.
    fn lay_end_to_end(&mut self, mut index: i32) {
        let mut lay = |run: &mut Run| {
            run.origin += index;
            index = run.origin + run.last + 1;
        };
        self.later.sort_unstable_by_key(|&(lane, run)| (lane, run.last));
        let mut later = self.later.iter_mut().peekable();
        for (lane, first) in (-self.half..).zip(&mut self.first) {
            lay(first);
            while let Some((_, run)) = later.next_if(|(other, _)| *other == lane) {
                lay(run);
            }
        }
    }

    pub(super) fn count(&self) -> usize {
        self.first.len()
    }

    pub(super) fn indices(&self) -> usize {
        self.indices as usize
    }

    /// A lane's position in a table of all lanes.
    pub(super) fn slot(&self, lane: i32) -> usize {
        (self.half + lane) as u32 as usize
    }

    /// The run that holds `spot`.
    #[inline]
    pub(super) fn run(&self, spot: Spot) -> Run {
        let first = self.first[self.slot(spot.lane)];
        if spot.place <= first.last { first } else { self.later_run(spot) }
    }

    #[cold]
    fn later_run(&self, spot: Spot) -> Run {
        let is_before = |&(lane, run): &(i32, Run)| (lane, run.last) < (spot.lane, spot.place);
        self.later[self.later.partition_point(is_before)].1
    }

    pub(super) fn index_of(&self, spot: Spot) -> u32 {
        self.run(spot).index_of(spot.place)
    }

    /// The last tile of the run that holds `spot`.
    pub(super) fn end_of(&self, spot: Spot) -> Spot {
        Spot { place: self.run(spot).last, ..spot }
    }

    /// The first tile of the run that holds `spot`.
    pub(super) fn start_of(&self, spot: Spot) -> Spot {
        self.end_of(spot.reversed()).reversed()
    }

    pub(super) fn spot(&self, Pose { tile, facing }: Pose) -> Spot {
        let right = Spot { lane: self.width + tile.row as i32, place: tile.column as i32 };
        match facing {
            Facing::Right => right,
            Facing::Down => right.turned(Turn::Right),
            Facing::Left => right.reversed(),
            Facing::Up => right.turned(Turn::Left),
        }
    }

    pub(super) fn pose(&self, spot: Spot) -> Pose {
        let (right, facing) = match (spot.lane < 0, spot.place < 0) {
            (false, false) => (spot, Facing::Right),
            (true, false) => (spot.turned(Turn::Left), Facing::Down),
            (true, true) => (spot.reversed(), Facing::Left),
            (false, true) => (spot.turned(Turn::Right), Facing::Up),
        };
        Pose::new((right.lane - self.width) as u32, right.place as u32, facing)
    }
}
