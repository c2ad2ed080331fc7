//! A plain tower that follows any rules, right or wrong.

use solve::day17::Shape;

use super::rules::Rules;
use crate::check::day17::mistake::{Floor, Lost, Push, Spare, Used};

/// With a wall moved out, a chamber has columns from -1 to 7.
const COLUMNS: usize = 9;

pub(super) struct Tower<'a> {
    pushes: &'a [Push],
    rules: Rules,
    rocks: [Rock; 5],
    /// A bit for each column, from the floor up.
    rows: Vec<u16>,
    column_tops: [usize; COLUMNS],
    next_rock: usize,
    next_jet: usize,
    /// The height that the next rock starts from, and the lowest row that it can reach.
    height: usize,
    floor: usize,
    /// The row above the last rock, as it was before it fell.
    ceiling: usize,
}

pub(crate) struct Landed {
    /// The shape, the columns to its left and the rows below it.
    pub(crate) place: (Shape, i8, usize),
    /// The height that the program then takes the tower to have.
    pub(crate) height: i64,
    /// The rows from where its top started to where its bottom landed.
    pub(super) fall: usize,
}

#[derive(Clone, Copy)]
struct Rock {
    shape: Shape,
    /// A bit for each cell, from its lowest row up.
    rows: [u16; 4],
    width: i8,
    height: usize,
}

impl Rock {
    fn new(shape: Shape) -> Self {
        let mut rows = [0; 4];
        shape.cells().for_each(|(right, up)| rows[usize::from(up)] |= 1 << right);
        let width = shape.cells().map(|(right, _)| right as i8 + 1).max().unwrap_or(0);
        Self { shape, rows, width, height: shape.height().into() }
    }
}

/// The number of a column's bit.
fn bit(column: i8) -> usize {
    (column + 1) as usize
}

impl<'a> Tower<'a> {
    pub(super) fn new(pushes: &'a [Push], rules: Rules) -> Self {
        Self {
            pushes,
            rules,
            rocks: Shape::ALL.map(Rock::new),
            rows: Vec::new(),
            column_tops: [0; COLUMNS],
            next_rock: 0,
            next_jet: 0,
            height: 0,
            floor: 0,
            ceiling: 0,
        }
    }

    pub(super) fn drop_rock(&mut self) -> Landed {
        let rock = self.rocks[self.next_rock];
        self.next_rock = (self.next_rock + 1) % self.rules.shapes;

        let start = self.start_row(&rock);
        self.ceiling = start + rock.height;
        let (x, y) = self.fall(&rock, start);
        self.settle(&rock, x, y);

        let own_top = y + rock.height;
        let (height, told) = match self.rules.last_rock {
            None => (self.rows.len(), self.rows.len()),
            Some(Used::OnlyAsTheAnswer) => (self.rows.len(), own_top),
            Some(Used::AlsoToStartTheNext) => (own_top, own_top),
        };
        self.height = height;
        self.floor = self.raised_floor();
        let height = told as i64 - self.rules.rows_left_out;
        Landed { place: (rock.shape, x, y), height, fall: self.ceiling - y }
    }

    fn start_row(&self, rock: &Rock) -> usize {
        let gap = if self.rows.is_empty() { self.rules.first_gap } else { self.rules.later_gap };
        let lowest = match self.rules.spare_rows {
            None => 0,
            Some(Spare::TopStartsNoLower) => self.ceiling.saturating_sub(rock.height),
            Some(Spare::BottomStartsAbove) => self.ceiling,
        };
        lowest.max(self.height + gap)
    }

    /// Where a rock comes to rest.
    fn fall(&mut self, rock: &Rock, start: usize) -> (i8, usize) {
        let (mut x, mut y) = (2, start);
        loop {
            let pushed = x + self.next_push() as i8;
            let pushed = pushed.clamp(self.rules.left_wall, self.rules.right_wall - rock.width);
            if !self.rules.push_tests_rocks || self.is_clear(&rock.rows, pushed, y) {
                x = pushed;
            }
            let tested = &rock.rows[..self.rules.fall_tests_rows];
            if y <= self.floor || !self.is_clear(tested, x, y - 1) {
                return (x, y);
            }
            y -= 1;
        }
    }

    fn next_push(&mut self) -> Push {
        let push = self.pushes.get(self.next_jet).copied().unwrap_or(self.rules.extra_push);
        let all = self.pushes.len() + self.rules.extra_jets;
        let (end, restart) = match self.rules.lost_jet {
            None => (all, 0),
            Some(Lost::Last) => (all - 1, 0),
            Some(Lost::FirstOnRepeat) => (all, 1),
        };
        self.next_jet = if self.next_jet + 1 < end { self.next_jet + 1 } else { restart };
        push
    }

    fn is_clear(&self, rock_rows: &[u16], x: i8, y: usize) -> bool {
        let settled = self.rows.get(y..).unwrap_or_default();
        settled.iter().zip(rock_rows).all(|(settled, own)| settled & own << bit(x) == 0)
    }

    fn settle(&mut self, rock: &Rock, x: i8, y: usize) {
        self.rows.resize(self.rows.len().max(y + rock.height), 0);
        if self.rules.erases_corners {
            let outline = ((1 << rock.width) - 1) << bit(x);
            self.rows[y..y + rock.height].iter_mut().for_each(|row| *row &= !outline);
        }
        for (right, up) in rock.shape.cells() {
            let (column, row) = (bit(x + right as i8), y + usize::from(up));
            let top = self.column_tops[column];
            let lowest = if self.rules.fills_columns { top.min(row) } else { row };
            self.rows[lowest..=row].iter_mut().for_each(|row| *row |= 1 << column);
            self.column_tops[column] = top.max(row + 1);
        }
    }

    fn raised_floor(&self) -> usize {
        match self.rules.floor {
            None => 0,
            Some(Floor::RowsKept(rows)) => self.height.saturating_sub(rows),
            Some(Floor::LowestColumnTop) => {
                let inside = bit(self.rules.left_wall)..bit(self.rules.right_wall);
                self.column_tops[inside].iter().copied().min().unwrap_or(0)
            }
        }
    }
}
