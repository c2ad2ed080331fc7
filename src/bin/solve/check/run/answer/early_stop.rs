//! Seeing that part 1 has been printed, so that a slow part 2 need not be waited for.
//!
//! To stop too late only costs time, so a number counts only if it is right, or stands where the
//! control's did. A run that is stopped with no answer is made again in full.

use super::slot::{Filled, Group, Side, Slot, Slots};
use crate::check::run::task::Puzzle;
use crate::request::Part;

/// The control's likely answers, and its right one.
pub(crate) struct EarlyStop {
    likely: Vec<(Slot, Filled)>,
    right: i64,
}

impl EarlyStop {
    pub(crate) fn like(control: &Slots, right: i64, puzzle: &Puzzle) -> Self {
        Self { likely: likely_answers(control, right, puzzle), right }
    }

    /// Whether an output seems to have part 1, to which the answer is `right`.
    pub(crate) fn has_part_1(&self, slots: &Slots, right: i64, puzzle: &Puzzle) -> bool {
        let is_right = |filled: &Filled| filled.is_lone() && filled.number.value == right;
        let Self { likely, right: own_right } = self;
        let missing = Vec::from_iter(likely.iter().filter(|(slot, _)| !slots.contains_key(slot)));
        // The same number for another input is an example's answer, with more to come.
        let is_fresh = |(slot, own): &(Slot, Filled)| {
            right == *own_right
                || slots.get(slot).is_some_and(|new| new.number.value != own.number.value)
        };
        let has_all = missing.is_empty() && likely.iter().any(is_fresh);
        // What is missing may belong to part 2, unless it was labelled as part 1.
        let lacks_part_1 = missing.iter().any(|(_, own)| is_labelled(own, puzzle));
        has_all || slots.values().any(is_right) && !lacks_part_1
    }
}

/// The numbers that could be an answer to part 1, even a wrong one. Neither `read 25003 bytes` nor
/// `dropping 2022 rocks` is among them, as a number with words beside it must be near the right one.
pub(crate) fn likely_answers(slots: &Slots, right: i64, puzzle: &Puzzle) -> Vec<(Slot, Filled)> {
    let is_fixed =
        |slot: &Slot| matches!(slot.group, Group::SameForm(..)) && slot.side == Side::Start;
    let is_likely = |filled: &Filled| {
        let number = filled.number;
        let is_near = number.value.abs_diff(right) <= right as u64 / 4;
        let is_bare = number.is_bare && puzzle.has_size(Part::One, number.value);
        filled.is_lone() && (is_near || is_bare) || is_labelled(filled, puzzle)
    };
    let likely = slots.iter().filter(|(slot, filled)| is_fixed(slot) && is_likely(filled));
    likely.map(|(slot, filled)| (*slot, *filled)).collect()
}

fn is_labelled(filled: &Filled, puzzle: &Puzzle) -> bool {
    let number = filled.number;
    let is_part_1 = number.is_labelled && number.section == Some(Part::One);
    is_part_1 && filled.is_lone() && puzzle.has_size(Part::One, number.value)
}
