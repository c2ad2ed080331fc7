//! An input with known answers, and what a program printed for it.

use super::slot::{self, Slot, Slots};
use crate::check::run::process::Process;
use crate::check::run::process::failure::Failure;
use crate::request::Part;

/// The puzzles' year, which many programs and many paths have.
pub(crate) const YEAR: i64 = 2022;

pub(crate) struct Case {
    pub(crate) text: String,
    /// The right answer to each part, where there is one.
    pub(crate) answers: [Option<i64>; 2],
}

impl Case {
    pub(crate) fn right(&self, part: Part) -> Option<i64> {
        self.answers[part as usize]
    }
}

pub(crate) type Answer = Result<i64, Failure>;

pub(crate) struct Output {
    pub(crate) process: Process,
    pub(crate) slots: Slots,
    answers: [Option<i64>; 2],
}

impl Output {
    pub(crate) fn new(case: &Case, process: Process) -> Self {
        let mut slots = slot::fill(&process.streams);
        // After a crash, standard error has a trace. But `sys.exit("Part 2: 5031")` prints there too.
        if process.has_crashed() {
            slots.retain(|slot, filled| {
                slot.stream == 0 || filled.number.is_labelled || filled.number.is_bare
            });
        }
        Self { slots, process, answers: case.answers }
    }

    pub(crate) fn right(&self, part: Part) -> Option<i64> {
        self.answers[part as usize]
    }

    pub(crate) fn value(&self, slot: &Slot) -> Option<i64> {
        self.slots.get(slot).map(|filled| filled.number.value)
    }

    /// Whether the right answer to this part is in any slot.
    pub(crate) fn holds(&self, part: Part) -> bool {
        self.slots.values().any(|filled| Some(filled.number.value) == self.right(part))
    }

    /// The last number that is given as the answer to this part, as in `Part 2: 5031`.
    pub(crate) fn labelled(&self, part: Part) -> Option<i64> {
        let numbers = self.slots.values().map(|filled| filled.number);
        let labelled = numbers.filter(|number| number.is_labelled && number.section == Some(part));
        Some(labelled.max_by_key(|number| (number.position, number.value))?.value)
    }

    /// Whether the two parts have different answers here, so that a number shows which it is.
    pub(crate) fn tells_parts_apart(&self) -> bool {
        matches!(self.answers, [Some(one), Some(two)] if one != two)
    }

    pub(crate) fn failure(&self) -> Failure {
        Failure::of(&self.process)
    }
}
