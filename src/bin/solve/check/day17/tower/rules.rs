//! The rules that a program follows, which are the puzzle's unless it makes a mistake.

use crate::check::day17::mistake::{Floor, Lost, Mistake, Push, Spare, Used, Wall};

pub(super) struct Rules {
    pub(super) shapes: usize,
    /// The first column inside the chamber, and the first beyond it.
    pub(super) left_wall: i8,
    pub(super) right_wall: i8,
    /// The empty rows below a new rock.
    pub(super) first_gap: usize,
    pub(super) later_gap: usize,
    pub(super) spare_rows: Option<Spare>,

    /// The jets that follow the pattern's last, and how they push.
    pub(super) extra_jets: usize,
    pub(super) extra_push: Push,
    pub(super) lost_jet: Option<Lost>,

    pub(super) push_tests_rocks: bool,
    /// The rows of a rock, from its lowest, that a fall tests.
    pub(super) fall_tests_rows: usize,
    pub(super) floor: Option<Floor>,

    pub(super) erases_corners: bool,
    pub(super) fills_columns: bool,
    pub(super) last_rock: Option<Used>,
    /// What is taken off the height that is told.
    pub(super) rows_left_out: i64,
}

impl Rules {
    const TRUE: Self = Self {
        shapes: 5,
        left_wall: 0,
        right_wall: 7,
        first_gap: 3,
        later_gap: 3,
        spare_rows: None,
        extra_jets: 0,
        extra_push: Push::Nowhere,
        lost_jet: None,
        push_tests_rocks: true,
        fall_tests_rows: 4,
        floor: None,
        erases_corners: false,
        fills_columns: false,
        last_rock: None,
        rows_left_out: 0,
    };

    pub(super) fn with(mistakes: &[Mistake]) -> Self {
        let mut rules = Self::TRUE;
        mistakes.iter().for_each(|&mistake| rules.make(mistake));
        rules
    }

    fn make(&mut self, mistake: Mistake) {
        match mistake {
            Mistake::ColumnTops => self.fills_columns = true,
            Mistake::RaisedFloor(floor) => self.floor = Some(floor),
            Mistake::ErasedRock => self.erases_corners = true,
            Mistake::Newline { characters, push } => {
                (self.extra_jets, self.extra_push) = (characters, push);
            }
            Mistake::LostJet(lost) => self.lost_jet = Some(lost),
            Mistake::FallTest => self.fall_tests_rows = 1,
            Mistake::PushTest => self.push_tests_rocks = false,
            Mistake::LastRock(used) => self.last_rock = Some(used),
            Mistake::Gaps { first, later } => (self.first_gap, self.later_gap) = (first, later),
            Mistake::SpareRows(spare) => self.spare_rows = Some(spare),
            Mistake::Width(Wall::LeftOut) => self.left_wall = -1,
            Mistake::Width(Wall::LeftIn) => self.left_wall = 1,
            Mistake::Width(Wall::RightIn) => self.right_wall = 6,
            Mistake::Width(Wall::RightOut) => self.right_wall = 8,
            Mistake::MissingShape => self.shapes = 4,
            Mistake::TopRow => self.rows_left_out = 1,
            // These change what is asked of the tower, and not how it grows.
            Mistake::OneRockMore
            | Mistake::OneRockFewer
            | Mistake::FirstRepeat
            | Mistake::Remainder
            | Mistake::FixedCycle => {}
        }
    }
}
