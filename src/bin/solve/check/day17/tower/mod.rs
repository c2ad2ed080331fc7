//! What a program with given mistakes makes of a pattern of jets.
//!
//! `rules` turns mistakes into the rules that such a program follows, and `plain` builds a tower by
//! any rules. With no mistake, that is the true tower.

mod plain;
mod rules;

use std::cell::Cell;
use std::iter;

use solve::day17::{History, Jet, Jets, Landing, PART_1_ROCKS};

use self::plain::{Landed, Tower};
use self::rules::Rules;
use super::mistake::{self, Mistake, Push};

/// The most rows that rocks may fall in all the towers of one pattern, as some mistakes make falls
/// ever longer.
const BUDGET: u64 = 200_000_000;

/// A pattern, from which any number of towers can be built.
pub(super) struct Pattern {
    pushes: Vec<Push>,
    budget: Cell<u64>,
}

impl Pattern {
    pub(super) fn new(jets: &Jets) -> Self {
        let push = |jet| if jets.get(jet) == Jet::Left { Push::Left } else { Push::Right };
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

    /// Each landing, until the budget is spent.
    pub(super) fn tower(&self, mistakes: &[Mistake]) -> impl Iterator<Item = Landed> {
        let mut tower = Tower::new(&self.pushes, Rules::with(mistakes));
        iter::from_fn(move || {
            let landed = tower.drop_rock();
            self.budget.set(self.budget.get().checked_sub(landed.fall as u64)?);
            Some(landed)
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
        let full_size = include_str!("../../../../../../inputs/day17-full-size.txt");
        for text in [crate::check::day17::EXAMPLE, full_size, "<", "<<<<><>>"] {
            let jets = Jets::parse(text).unwrap();
            let (history, pattern) = (History::new(&jets, 5000), Pattern::new(&jets));
            let landings = history.after(5000).unwrap().landings();
            let right = landings.map(|r| ((r.shape, r.x as i8, r.y as usize), r.height as i64));
            assert!(pattern.tower(&[]).take(5000).map(|own| (own.place, own.height)).eq(right));
        }
    }
}
