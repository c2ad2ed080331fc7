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

use super::outline::Outline;
use super::runs::{self, Extent};
use crate::day22::pose::{Facing, Pose, Tile, Turn};
use crate::input::{InputError, room};

/// A pose, as a lane and a place in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) lane: i32,
    pub(crate) place: i32,
}

impl Spot {
    /// A left turn leads to `(place, !lane)`, and a right turn to the reverse, `(!place, lane)`.
    pub(crate) fn turned(self, turn: Turn) -> Self {
        // Turns cannot be predicted, so XOR with all ones or none does the reversing, not a branch.
        let reverse = if turn == Turn::Right { !0 } else { 0 };
        Self { lane: self.place ^ reverse, place: !self.lane ^ reverse }
    }

    fn reversed(self) -> Self {
        Self { lane: !self.lane, place: !self.place }
    }
}

/// A run as the walker needs it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Run {
    /// The place of its last tile.
    pub(crate) last: i32,
    /// What to add to a place to get its index.
    offset: i32,
}

impl Run {
    /// The tiles from `place` to the end, both included.
    pub(crate) fn tiles_from(self, place: i32) -> u32 {
        (self.last - place) as u32 + 1
    }

    pub(crate) fn index_of(self, place: i32) -> u32 {
        (self.offset + place) as u32
    }
}

/// The first tile of a run in a lane from 0 up. The run's indices reach up to the next head's.
#[derive(Clone, Copy, Debug)]
struct Head {
    lane: i32,
    place: i32,
    index: i32,
}

#[derive(Clone, Debug)]
pub(crate) struct Lanes {
    width: i32,
    /// The width plus the height: lanes run from `-half` up to `half`.
    half: i32,
    /// How many indices there are, with the unused ones that pad each end.
    indices: i32,
    /// In order, and last one more that only ends the one before.
    heads: Vec<Head>,
    /// The first run of each lane. On a net it is the only one, so a walk never has to search.
    first: Vec<Run>,
}

impl Lanes {
    pub(crate) fn new(outline: &Outline) -> Result<Self, InputError> {
        let width = outline.width() as i32;
        let half = width + outline.height() as i32;
        // Each half of the indices fills whole words, which mirror easily.
        let indices = (4 * outline.tiles()).next_multiple_of(128) as i32;

        let mut extents = runs::extents(outline, width)?;
        room::push(&mut extents, Extent { lane: half, places: 0..0 })?;
        let mut next_index = indices / 2;
        let lay = |Extent { lane, places }| {
            let head = Head { lane, place: places.start, index: next_index };
            next_index += places.end - places.start;
            head
        };
        let heads: Vec<_> = extents.into_iter().map(lay).collect();

        let mut first = room::filled(Run::default(), 2 * half as usize)?;
        let (backwards, forwards) = first.split_at_mut(half as usize);
        let mut previous_lane = -1;
        for pair in heads.windows(2) {
            let (lane, (run, mirrored)) = (pair[0].lane, both_ways(pair[0], pair[1], indices));
            if lane != previous_lane {
                forwards[lane as usize] = run;
            }
            // The last run of a lane is the first of its opposite.
            backwards[(half + !lane) as usize] = mirrored;
            previous_lane = lane;
        }
        Ok(Self { width, half, indices, heads, first })
    }

    pub(crate) fn width(&self) -> u32 {
        self.width as u32
    }

    /// The first index of each lane from 0 up.
    pub(crate) fn first_indices(&self) -> Result<Vec<u32>, InputError> {
        let mut indices = room::filled(0, self.half as usize + 1)?;
        for head in self.heads.iter().rev() {
            indices[head.lane as usize] = head.index as u32;
        }
        Ok(indices)
    }

    pub(crate) fn count(&self) -> usize {
        self.first.len()
    }

    pub(crate) fn indices(&self) -> usize {
        self.indices as usize
    }

    /// A lane's position in a table of all lanes.
    pub(crate) fn slot(&self, lane: i32) -> usize {
        (self.half + lane) as u32 as usize
    }

    /// The run that holds `spot`.
    #[inline]
    pub(crate) fn run(&self, spot: Spot) -> Run {
        let first = self.first[self.slot(spot.lane)];
        if spot.place <= first.last { first } else { self.later_run(spot) }
    }

    #[cold]
    fn later_run(&self, spot: Spot) -> Run {
        self.search(spot).expect("a walker stays on the board")
    }

    /// The run that holds `spot`, if any does. Its lane must be one of the board's.
    pub(crate) fn search(&self, spot: Spot) -> Option<Run> {
        let Spot { lane, place } = if spot.lane < 0 { spot.reversed() } else { spot };
        let next = self.heads.partition_point(|head| (head.lane, head.place) <= (lane, place));
        let head = self.heads[next.checked_sub(1)?];
        let (run, mirrored) = both_ways(head, self.heads[next], self.indices);
        (head.lane == lane && place <= run.last).then_some(if spot.lane < 0 {
            mirrored
        } else {
            run
        })
    }

    pub(crate) fn index_of(&self, spot: Spot) -> u32 {
        self.run(spot).index_of(spot.place)
    }

    /// The last tile of the run that holds `spot`.
    pub(crate) fn end_of(&self, spot: Spot) -> Spot {
        Spot { place: self.run(spot).last, ..spot }
    }

    /// The first tile of the run that holds `spot`.
    pub(crate) fn start_of(&self, spot: Spot) -> Spot {
        self.end_of(spot.reversed()).reversed()
    }

    pub(crate) fn spot(&self, Pose { tile, facing }: Pose) -> Spot {
        let right = Spot { lane: self.width + tile.row as i32 - 1, place: tile.column as i32 - 1 };
        match facing {
            Facing::Right => right,
            Facing::Down => right.turned(Turn::Right),
            Facing::Left => right.reversed(),
            Facing::Up => right.turned(Turn::Left),
        }
    }

    pub(crate) fn pose(&self, spot: Spot) -> Pose {
        let (right, facing) = match (spot.lane < 0, spot.place < 0) {
            (false, false) => (spot, Facing::Right),
            (true, false) => (spot.turned(Turn::Left), Facing::Down),
            (true, true) => (spot.reversed(), Facing::Left),
            (false, true) => (spot.turned(Turn::Right), Facing::Up),
        };
        let (row, column) = ((right.lane - self.width) as u32 + 1, right.place as u32 + 1);
        Pose { tile: Tile { row, column }, facing }
    }
}

/// The run between two heads, and its mirror image in the opposite lane.
fn both_ways(head: Head, next: Head, indices: i32) -> (Run, Run) {
    let (last, offset) = (head.place + next.index - head.index - 1, head.index - head.place);
    (Run { last, offset }, Run { last: !head.place, offset: indices - offset })
}
