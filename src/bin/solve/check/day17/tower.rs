//! A plain tower that makes mistakes. With none, it is the true one.

use std::cell::Cell;
use std::iter;

use solve::day17::{History, Jet, Jets, Landing, PART_1_ROCKS, Shape};

use super::mistake::{
    self,
    Mistake::{self, *},
};

/// The most pushes for all the towers of one pattern, as some mistakes make falls ever longer.
const BUDGET: u64 = 200_000_000;

/// A pattern, from which any number of towers can be built.
pub(super) struct Pattern {
    /// -1 for a jet to the left, and 1 for one to the right.
    pushes: Vec<i8>,
    budget: Cell<u64>,
}

/// Where a rock landed, and the height that the program then takes the tower to have.
pub(super) struct Landed {
    pub(super) place: (Shape, i8, usize),
    pub(super) height: i64,
}

/// A shape's cells, and the same as a bit mask for each row.
struct Rock {
    shape: Shape,
    cells: Vec<(u8, u8)>,
    masks: [u16; 4],
    wide: i8,
    tall: usize,
}

impl Rock {
    fn new(shape: Shape) -> Self {
        let (cells, mut masks) = (Vec::from_iter(shape.cells()), [0_u16; 4]);
        cells.iter().for_each(|&(right, up)| masks[usize::from(up)] |= 1 << right);
        let wide = masks.iter().max().map_or(0, |mask| mask.ilog2() as i8 + 1);
        Self { shape, cells, masks, wide, tall: shape.height().into() }
    }
}

impl Pattern {
    pub(super) fn new(jets: &Jets) -> Self {
        let push = |jet| if jets.get(jet) == Jet::Left { -1 } else { 1 };
        Self { pushes: (0..jets.count() as u128).map(push).collect(), budget: BUDGET.into() }
    }

    /// The answer to part 1 with these mistakes.
    pub(super) fn answer(&self, mistakes: &[Mistake]) -> Option<i64> {
        let rocks = PART_1_ROCKS as i64 + mistake::miscount(mistakes).0;
        Some(self.tower(mistakes).nth(rocks as usize - 1)?.height)
    }

    /// The first rock that lands elsewhere with these mistakes.
    pub(super) fn first_misplaced(&self, truth: &History, mistakes: &[Mistake]) -> Option<u64> {
        let mut rocks = early_landings(truth).zip(self.tower(mistakes));
        let wrong =
            rocks.find(|(right, own)| (right.shape, right.x as i8, right.y as usize) != own.place);
        wrong.map(|(right, _)| right.rock)
    }

    /// The first rock after which the height differs with these mistakes.
    pub(super) fn first_wrong_height(&self, truth: &History, mistakes: &[Mistake]) -> Option<u64> {
        let mut rocks = early_landings(truth).zip(self.tower(mistakes));
        let wrong = rocks.find(|(right, own)| right.height as i64 != own.height);
        wrong.map(|(right, _)| right.rock)
    }

    /// Each landing, until the budget is spent.
    pub(super) fn tower(&self, mistakes: &[Mistake]) -> impl Iterator<Item = Landed> {
        let has = |mistake| mistakes.contains(&mistake);
        let (mut walls, mut gaps) = ((0, 7), (3, 3));
        let (mut jets, mut newline, mut kept) = (self.pushes.len(), 0, usize::MAX);
        for mistake in mistakes {
            match *mistake {
                Newline(more, push) => (jets, newline) = (jets + more, push),
                LostJet(true) => jets -= 1,
                Width(left, right) => walls = (left, 7 + right),
                Gaps(first, later) => gaps = (first, later),
                RaisedFloor(Some(rows)) => kept = rows,
                _ => {}
            }
        }
        let (again, tested) = (has(LostJet(false)).into(), if has(FallTest) { 1 } else { 4 });
        let (shapes, is_ghost) = (5 - usize::from(has(MissingShape)), has(PushTest));
        // A row has a bit for each of the columns -1 to 7, and `tops` their heights.
        let (mut rows, mut tops) = (Vec::<u16>::new(), [0; 9]);
        let (mut jet, mut height, mut floor, mut ceiling) = (0, 0, 0, 0_usize);

        let (rocks, mut turns) = (Shape::ALL.map(Rock::new), (0..shapes).cycle());
        iter::from_fn(move || {
            let Rock { shape, ref cells, masks, wide, tall } = rocks[turns.next()?];
            let is_clear = |x: i8, y: usize, tested: usize| {
                let is_apart = |(row, mask): (&u16, &u16)| row & mask << (x + 1) == 0;
                y >= rows.len() || rows[y..].iter().zip(&masks[..tested]).all(is_apart)
            };
            let spare = if has(SpareRows(true)) { ceiling } else { ceiling.saturating_sub(tall) };
            let (mut x, mut y) = (2, height + if rows.is_empty() { gaps.0 } else { gaps.1 });
            y = if has(SpareRows(true)) || has(SpareRows(false)) { y.max(spare) } else { y };
            ceiling = y + tall;
            loop {
                let push = self.pushes.get(jet).unwrap_or(&newline);
                let to = (x + push).clamp(walls.0, walls.1 - wide);
                jet = if jet + 1 < jets { jet + 1 } else { again };
                if is_ghost || is_clear(to, y, 4) {
                    x = to;
                }
                if y <= floor || !is_clear(x, y - 1, tested) {
                    break;
                }
                y -= 1;
            }
            self.budget.set(self.budget.get().checked_sub((ceiling - y) as u64)?);

            rows.resize(rows.len().max(y + tall), 0);
            let corners = if has(ErasedRock) { (1 << wide) - 1 } else { 0 };
            rows[y..y + tall].iter_mut().for_each(|row| *row &= !(corners << (x + 1)));
            for &(right, up) in cells {
                let (column, row) = ((x + 1) as usize + usize::from(right), y + usize::from(up));
                let lowest = if has(ColumnTops) { tops[column].min(row) } else { row };
                rows[lowest..=row].iter_mut().for_each(|row| *row |= 1 << column);
                tops[column] = tops[column].max(row + 1);
            }
            height = if has(LastRock(true)) { y + tall } else { rows.len() };
            let lowest = tops[(walls.0 + 1) as usize..=walls.1 as usize].iter().copied().min();
            let lowest = lowest.filter(|_| has(RaisedFloor(None)));
            floor = lowest.unwrap_or(height.saturating_sub(kept));
            let told = if has(LastRock(false)) { y + tall } else { height };
            Some(Landed {
                place: (shape, x, y),
                height: told as i64 - mistake::miscount(mistakes).1,
            })
        })
    }
}

/// The true landings of part 1, and some way beyond if those are known.
fn early_landings(truth: &History) -> impl Iterator<Item = Landing> {
    let end = truth.after(10 * PART_1_ROCKS).or(truth.after(PART_1_ROCKS));
    end.into_iter().flat_map(|end| end.landings())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_mistake_it_is_the_true_tower() {
        let full_size = include_str!("../../../../../inputs/day17-full-size.txt");
        for text in [crate::check::day17::EXAMPLE, full_size, "<", "<<<<><>>"] {
            let jets = Jets::parse(text).unwrap();
            let (history, pattern) = (History::new(&jets, 5000), Pattern::new(&jets));
            let landings = history.after(5000).unwrap().landings();
            let right = landings.map(|r| ((r.shape, r.x as i8, r.y as usize), r.height as i64));
            assert!(pattern.tower(&[]).take(5000).map(|own| (own.place, own.height)).eq(right));
        }
    }
}
