//! Seeing that part 1 has been printed, so that a slow part 2 need not be waited for.
//!
//! To stop too late only costs time, so a number counts only if it is right, or labelled, or stands
//! where the control's did. A run that is stopped too soon all the same is made again in full.

use super::slot::{Filled, Group, Side, Slot, Slots};
use super::task::Puzzle;
use crate::request::Part;

pub(super) enum Cue {
    /// For the control: the right answer, or any number that is labelled as part 1.
    Label,
    /// For later runs: the right answer, or a number in each place where the control had one that
    /// could be its answer.
    LikeControl { numbers: Vec<(Slot, i64)>, right: i64 },
}

impl Cue {
    pub(super) fn like(control: &Slots, right: i64, puzzle: &Puzzle) -> Self {
        Self::LikeControl { numbers: likely_answers(control, right, puzzle), right }
    }

    /// Whether an output so far has part 1, to which the answer is `right`.
    pub(super) fn is_met(&self, slots: &Slots, right: i64, puzzle: &Puzzle) -> bool {
        if slots.values().any(|filled| filled.is_lone() && filled.number.value == right) {
            return true;
        }
        match self {
            Self::Label => slots.values().any(|filled| is_labelled(filled, puzzle)),
            Self::LikeControl { numbers, right: own_right } => {
                let value = |slot| slots.get(slot).map(|filled| filled.number.value);
                let has_all = numbers.iter().all(|(slot, _)| value(slot).is_some());
                // The same number for another input is an example's answer, with more to come.
                let is_fresh = |(slot, own)| right == *own_right || value(slot) != Some(own);
                has_all && numbers.iter().any(|(slot, own)| is_fresh((slot, *own)))
            }
        }
    }
}

/// The numbers that could be an answer to part 1, even a wrong one. Neither `jets: 10091` nor
/// `dropping 2022 rocks` is among them, as a number with words beside it must be near the right one.
pub(super) fn likely_answers(slots: &Slots, right: i64, puzzle: &Puzzle) -> Vec<(Slot, i64)> {
    let is_fixed =
        |slot: &Slot| matches!(slot.group, Group::SameForm(..)) && slot.side == Side::Start;
    let is_likely = |filled: &Filled| {
        let number = filled.number;
        let is_near = number.value.abs_diff(right) <= right as u64 / 4;
        let is_bare = number.is_bare && puzzle.has_size(Part::One, number.value);
        filled.is_lone() && (is_near || is_bare) || is_labelled(filled, puzzle)
    };
    let likely = slots.iter().filter(|(slot, filled)| is_fixed(slot) && is_likely(filled));
    likely.map(|(slot, filled)| (*slot, filled.number.value)).collect()
}

fn is_labelled(filled: &Filled, puzzle: &Puzzle) -> bool {
    let number = filled.number;
    let is_part_1 = number.is_labelled && number.section == Some(Part::One);
    is_part_1 && filled.is_lone() && puzzle.has_size(Part::One, number.value)
}
