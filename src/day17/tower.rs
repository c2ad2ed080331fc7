//! The simulator. It keeps every row, since a rock may fall any distance.

use std::array;
use std::collections::TryReserveError;

use super::jets::Jets;
use super::rock::{EMPTY_ROW, EMPTY_ROWS, Rock, Shape};
use crate::cold::cold_path;

/// The empty rows that are laid at a time.
const FRESH_ROWS: usize = 4096;

/// A landing as the log keeps it: where a rock settled, and how it left the tower.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed)] // A log of these is most of the memory that a large input needs.
pub(super) struct Record {
    /// The rows below the rock.
    pub(super) y: u32,
    /// The tower's height with the rock in it.
    pub(super) height: u32,
    /// The jet that the next rock starts with.
    pub(super) next_jet: u32,
    /// The columns to the left of the rock.
    pub(super) x: u8,
}

pub(super) struct Tower<'a> {
    jets: &'a Jets,
    /// The floor, then the tower's rows, then empty ones.
    rows: Vec<u8>,
    /// A rock's first four pushes meet only walls, so they are looked up, by shape and jets.
    openings: [[Rock; 16]; 5],
    height: usize,
    next_jet: usize,
    pushes: u64,
}

impl<'a> Tower<'a> {
    pub(super) fn new(jets: &'a Jets) -> Self {
        let opening = |shape, jets: usize| {
            let push = |rock: Rock, jet: usize| rock.pushed(jets >> jet & 1 == 1, EMPTY_ROWS);
            (0..4).fold(Rock::start(shape), push)
        };
        Self {
            jets,
            rows: vec![u8::MAX],
            openings: Shape::ALL.map(|shape| array::from_fn(|jets| opening(shape, jets))),
            height: 0,
            next_jet: 0,
            pushes: 0,
        }
    }

    /// The jets used so far, which measures the work done.
    pub(super) fn pushes(&self) -> u64 {
        self.pushes
    }

    /// Sets memory aside for this many more rocks, so that dropping them cannot fail.
    pub(super) fn make_room(&mut self, rocks: usize) -> Result<(), TryReserveError> {
        // One rock of each shape adds at most 13 rows.
        let rows = self.height + 3 * rocks + FRESH_ROWS;
        self.rows.try_reserve_exact(rows.saturating_sub(self.rows.len()))
    }

    /// Drops one rock of each shape. They are spelt out so that each gets its own machine code,
    /// with its shape a constant and its falls predicted apart from the others'.
    #[inline(never)]
    pub(super) fn drop_five(&mut self) -> [Record; 5] {
        if self.rows.len() < self.height + 20 {
            self.rows.resize(self.height + FRESH_ROWS, EMPTY_ROW);
        }
        [
            self.drop_rock(Shape::Flat),
            self.drop_rock(Shape::Plus),
            self.drop_rock(Shape::Corner),
            self.drop_rock(Shape::Tall),
            self.drop_rock(Shape::Square),
        ]
    }

    #[inline(always)]
    fn drop_rock(&mut self, shape: Shape) -> Record {
        let jets = self.jets;
        let mut ahead = jets.ahead(self.next_jet);
        let mut rock = self.openings[shape as usize][ahead.take(4)];

        // The four rows that the rock spans. It starts just above the tower.
        let mut around = EMPTY_ROWS;
        let mut y = self.height;
        loop {
            // The floor is `rows[0]`, so `rows[y]` is the row just below the rock.
            let lower = around << 8 | u32::from(self.rows[y]);
            if rock.hits(lower) {
                break;
            }
            if ahead.is_empty() {
                cold_path();
                ahead = jets.ahead(jets.after(self.next_jet, self.height + 4 - y));
            }
            (around, y) = (lower, y - 1);
            rock = rock.pushed(ahead.take(1) == 1, around);
        }
        // A rock takes one jet in every row that it visits.
        let used = self.height + 4 - y;
        self.rows[y + 1..y + 5].copy_from_slice(&rock.added_to(around).to_le_bytes());

        self.height = self.height.max(y + usize::from(shape.height()));
        self.next_jet = jets.after(self.next_jet, used);
        self.pushes += used as u64;
        Record {
            y: y as u32,
            height: self.height as u32,
            next_jet: self.next_jet as u32,
            x: rock.x(shape),
        }
    }
}
