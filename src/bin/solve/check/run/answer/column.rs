//! What one slot held over all the first runs, and the questions that the choice of a slot asks.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::output::Output;
use super::slot::{Filled, Side, Slot};
use super::tokens;
use crate::check::quote;
use crate::check::run::task::Puzzle;
use crate::request::Part;

pub(super) struct Column<'a> {
    pub(super) part: Part,
    pub(super) slot: Slot,
    outputs: &'a [Output],
    /// The runs that filled it, of which there is one at least.
    pub(super) cells: Vec<Cell<'a>>,
}

pub(super) struct Cell<'a> {
    pub(super) output: &'a Output,
    pub(super) filled: Filled,
    value: i64,
    right: i64,
}

impl<'a> Column<'a> {
    /// Each slot whose numbers mostly have the size of an answer.
    pub(super) fn all(
        part: Part,
        outputs: &'a [Output],
        puzzle: &Puzzle,
    ) -> impl Iterator<Item = Self> {
        let slots = BTreeSet::from_iter(outputs.iter().flat_map(|output| output.slots.keys()));
        let column = move |&slot| {
            let cell = |output: &'a Output| {
                let (filled, right) = (*output.slots.get(&slot)?, output.right(part)?);
                Some(Cell { output, filled, value: filled.number.value, right })
            };
            Self { part, slot, outputs, cells: outputs.iter().filter_map(cell).collect() }
        };
        let columns = slots.into_iter().map(column);
        columns.filter(move |column| column.mostly(|cell| puzzle.has_size(part, cell.value)))
    }

    /// Three values show that it follows the input, and so do two that are right. A tiny board may
    /// have fewer right answers than that.
    pub(super) fn varies(&self) -> bool {
        let rights = BTreeSet::from_iter(self.outputs.iter().map(|run| run.right(self.part))).len();
        let values = |counts: fn(&Cell<'a>) -> bool| {
            let cells = self.cells.iter().filter(|cell| counts(cell));
            BTreeSet::from_iter(cells.map(|cell| cell.value)).len()
        };
        values(|_| true) >= rights.min(3) || values(Cell::is_right) >= 2
    }

    /// Its value, if every run has the same.
    pub(super) fn constant(&self) -> Option<i64> {
        let first = self.cells[0].value;
        (self.count(|cell| cell.value == first) == self.outputs.len()).then_some(first)
    }

    pub(super) fn is_lone(&self) -> bool {
        self.cells.iter().all(|cell| cell.filled.is_lone())
    }

    /// Whether it is within a twentieth of the right answer in most runs.
    pub(super) fn is_near(&self) -> bool {
        self.mostly(|cell| cell.value.abs_diff(cell.right) <= cell.right as u64 / 20)
    }

    pub(super) fn is_labelled(&self) -> bool {
        self.cells.iter().all(|Cell { filled, .. }| {
            filled.number.is_labelled && filled.number.section == Some(self.part)
        }) && self.is_lone()
    }

    /// Whether it stands under this part's name, or after a word such as `answer`.
    pub(super) fn is_presented(&self) -> bool {
        self.mostly(|Cell { filled, .. }| {
            filled.number.section == Some(self.part) || filled.number.is_called_answer
        })
    }

    /// Whether it comes later in the output than the other.
    pub(super) fn follows(&self, other: &Self) -> bool {
        self.slot.stream == other.slot.stream && self.position() > other.position()
    }

    /// The first line that filled it, safe to print.
    pub(super) fn sample(&self) -> String {
        let Cell { output, filled, .. } = self.cells[0];
        let line = tokens::lines(&output.process.streams[self.slot.stream]).nth(filled.number.line);
        quote::line(line.unwrap_or_default().trim_start())
    }

    pub(super) fn is_in_other_section(&self) -> bool {
        self.mostly(|cell| cell.filled.number.section == Some(self.part.other()))
    }

    /// Both answers may be labelled `Part 1`, by a slip. Then the second is right where they differ.
    pub(super) fn has_proved_itself(&self) -> bool {
        self.cells.iter().any(|cell| cell.output.tells_parts_apart() && cell.is_right())
    }

    pub(super) fn has_other_parts_answers(&self) -> bool {
        let is_telling = |cell: &Cell<'_>| cell.output.tells_parts_apart();
        let is_other = |cell: &Cell<'_>| Some(cell.value) == cell.output.right(self.part.other());
        2 * self.count(|cell| is_telling(cell) && is_other(cell)) > self.count(is_telling)
    }

    /// The other part's answer is taken for this one only if nothing says what it is: no label, and
    /// no crash after it, as when part 2 is unwritten.
    pub(super) fn may_stand_in(&self) -> bool {
        let is_cut_short = |cell: &Cell<'_>| cell.output.process.has_failed();
        self.is_labelled() || !self.is_in_other_section() && self.count(is_cut_short) == 0
    }

    /// Which debugging lines there are depends on the input, but an answer is nearly always there.
    pub(super) fn is_often_missing(&self) -> bool {
        let complete = self.outputs.iter().filter(|output| output.process.is_complete()).count();
        3 * self.count(|cell| cell.output.process.is_complete()) < 2 * complete
    }

    /// More is better. Standard output comes before standard error. Part 1 is the first number and
    /// part 2 the last, and each is counted from that side, where debugging lines cannot move it.
    pub(super) fn place(&self) -> impl Ord + use<> {
        let (stream, position) = self.position();
        let (position, side) = match self.part {
            Part::One => (-(position as i64), Side::Start),
            Part::Two => (position as i64, Side::End),
        };
        (Reverse(stream), position, Reverse(self.slot.group), self.slot.side == side)
    }

    /// Its stream, and the numbers before it there, in the last run that filled it.
    pub(super) fn position(&self) -> (usize, usize) {
        (self.slot.stream, self.cells[self.cells.len() - 1].filled.number.position)
    }

    pub(super) fn count(&self, holds: impl Fn(&Cell<'a>) -> bool) -> usize {
        self.cells.iter().filter(|cell| holds(cell)).count()
    }

    pub(super) fn mostly(&self, holds: impl Fn(&Cell<'a>) -> bool) -> bool {
        2 * self.count(holds) > self.cells.len()
    }
}

impl Cell<'_> {
    pub(super) fn is_right(&self) -> bool {
        self.value == self.right
    }
}
