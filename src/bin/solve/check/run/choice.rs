//! Which number in a program's output is its answer.
//!
//! The first runs have known answers, and one slot is chosen from them for all later runs. To be a
//! candidate, a slot must have numbers of an answer's size that change with the input. A slot with
//! this part's label wins, as in `Part 2: 5031`. Otherwise the best [`Claim`] wins: right most
//! often, or else near the right answers, or else on a line of its own. Among equals, part 1 is the
//! first and part 2 the last. If there is no candidate, the program is refused.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::output::{Answer, Output};
use super::slot::{Filled, Side, Slot};
use super::task::Puzzle;
use crate::check::quote;
use crate::request::Part;

/// The puzzles' year, which many programs print.
const YEAR: i64 = 2022;

/// Why a slot may be the answer, from the weakest reason to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Claim {
    /// It has the other part's answers. So does a part 2 that still wraps as part 1 did.
    OtherPart,
    /// It is near the right answers, but on one of many lines of its form.
    NearAmongMany,
    /// It is on a line of its own kind, and that is all.
    Lone,
    /// It is on a line of its own kind, and near the right answer in most runs.
    Near,
    /// It is right in most runs: in this many.
    Right(usize),
}

/// Reads the answer to one part.
pub(crate) struct Reader {
    pub(crate) part: Part,
    pub(crate) claim: Claim,
    pub(crate) is_labelled: bool,
    /// Whether the answer has its line to itself.
    pub(crate) is_bare: bool,
    /// A line that held an answer, safe to print.
    pub(crate) sample: String,
    slot: Slot,
    /// How many numbers of the answer's form a run usually prints.
    usual_alike: usize,
}

impl Reader {
    /// The first of the `outputs` is the control's.
    pub(crate) fn choose(part: Part, outputs: &[Output], puzzle: &Puzzle) -> Option<Self> {
        let columns = Column::all(part, outputs, puzzle).filter(Column::varies);
        let mut claims =
            Vec::from_iter(columns.filter_map(|column| Some((column.claim()?, column))));
        drop_guesses_before_part_1(&mut claims);
        claims.retain(|(claim, column)| *claim != Claim::OtherPart || column.may_stand_in());
        let (claim, column) = claims
            .into_iter()
            .max_by_key(|(claim, column)| (column.is_labelled(), *claim, column.place()))?;
        Some(column.into_reader(claim))
    }

    /// The likeliest answer of a program that prints the same for every input, and its reader.
    pub(crate) fn constant(part: Part, outputs: &[Output], puzzle: &Puzzle) -> Option<(i64, Self)> {
        let (right, other) = (outputs[0].right(part), outputs[0].right(part.other()));
        let is_other_part = |value, column: &Column<'_>| {
            Some(value) != right && (Some(value) == other || column.is_in_other_section())
        };
        let (value, column) = Column::all(part, outputs, puzzle)
            .filter_map(|column| Some((column.constant()?, column)))
            .filter(|(value, column)| *value != YEAR && !is_other_part(*value, column))
            .max_by_key(|(value, column)| {
                (Some(*value) == right, column.is_labelled(), column.place())
            })?;
        Some((value, column.into_reader(Claim::Lone)))
    }

    pub(crate) fn answer(&self, output: &Output) -> Answer {
        let filled = output.slots.get(&self.slot).filter(|filled| {
            output.run.is_complete()
                || Some(filled.number.value) == output.right(self.part)
                || self.is_in_its_place(filled)
        });
        filled.map(|filled| filled.number.value).ok_or_else(|| output.failure())
    }

    /// In a run that was cut short, a slot may pick the wrong number. If `6032` and `5031` are
    /// usual, then after a crash in part 2 the last number is part 1's.
    fn is_in_its_place(&self, filled: &Filled) -> bool {
        filled.is_lone() && (self.slot.side == Side::Start || filled.alike >= self.usual_alike)
    }
}

/// In `read 25003 bytes` and then `6032`, the first number is no answer to part 2.
fn drop_guesses_before_part_1(claims: &mut Vec<(Claim, Column<'_>)>) {
    let part_1 = claims.iter().filter(|(claim, _)| *claim == Claim::OtherPart);
    let Some(part_1) = part_1.map(|(_, column)| column.position()).min() else { return };
    claims.retain(|(claim, column)| {
        let is_guess = matches!(claim, Claim::Lone | Claim::NearAmongMany);
        column.part == Part::One || !is_guess || column.position() > part_1
    });
}

/// What one slot held in each run.
struct Column<'a> {
    part: Part,
    slot: Slot,
    outputs: &'a [Output],
    /// The runs that filled it, of which there is one at least.
    cells: Vec<Cell<'a>>,
}

struct Cell<'a> {
    output: &'a Output,
    filled: Filled,
    value: i64,
    right: i64,
}

impl<'a> Column<'a> {
    /// Each slot whose numbers mostly have the size of an answer.
    fn all(part: Part, outputs: &'a [Output], puzzle: &Puzzle) -> impl Iterator<Item = Self> {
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

    fn claim(&self) -> Option<Claim> {
        let is_lone = self.cells.iter().all(|cell| cell.filled.is_lone());
        let is_near = self.mostly(|cell| cell.value.abs_diff(cell.right) <= cell.right as u64 / 20);
        if self.has_other_parts_answers() {
            Some(Claim::OtherPart)
        } else if self.is_in_other_section() && !self.has_proved_itself() {
            None
        } else if self.mostly(Cell::is_right) {
            Some(Claim::Right(self.count(Cell::is_right)))
        } else if self.is_often_missing() {
            None
        } else {
            match (is_lone, is_near) {
                (true, true) => Some(Claim::Near),
                (true, false) => Some(Claim::Lone),
                (false, true) => Some(Claim::NearAmongMany),
                (false, false) => None,
            }
        }
    }

    /// Three values show that it follows the input, and so do two that are right. A tiny board may
    /// have fewer right answers than that.
    fn varies(&self) -> bool {
        let rights = BTreeSet::from_iter(self.outputs.iter().map(|run| run.right(self.part))).len();
        let values = |counts: fn(&Cell<'a>) -> bool| {
            let cells = self.cells.iter().filter(|cell| counts(cell));
            BTreeSet::from_iter(cells.map(|cell| cell.value)).len()
        };
        values(|_| true) >= rights.min(3) || values(Cell::is_right) >= 2
    }

    /// Its value, if every run has the same.
    fn constant(&self) -> Option<i64> {
        let first = self.cells[0].value;
        (self.count(|cell| cell.value == first) == self.outputs.len()).then_some(first)
    }

    fn is_labelled(&self) -> bool {
        self.cells.iter().all(|Cell { filled, .. }| {
            filled.number.is_labelled
                && filled.number.section == Some(self.part)
                && filled.is_lone()
        })
    }

    fn is_in_other_section(&self) -> bool {
        self.mostly(|cell| cell.filled.number.section == Some(self.part.other()))
    }

    /// Both answers may be labelled `Part 1`, by a slip. Then the second is right where they differ.
    fn has_proved_itself(&self) -> bool {
        self.cells.iter().any(|cell| cell.output.tells_parts_apart() && cell.is_right())
    }

    fn has_other_parts_answers(&self) -> bool {
        let is_telling = |cell: &Cell<'_>| cell.output.tells_parts_apart();
        let is_other = |cell: &Cell<'_>| Some(cell.value) == cell.output.right(self.part.other());
        2 * self.count(|cell| is_telling(cell) && is_other(cell)) > self.count(is_telling)
    }

    /// The other part's answer is taken for this one only if nothing says what it is: no label, and
    /// no crash after it, as when part 2 is unwritten.
    fn may_stand_in(&self) -> bool {
        let is_cut_short = |cell: &Cell<'_>| cell.output.run.has_failed();
        self.is_labelled() || !self.is_in_other_section() && self.count(is_cut_short) == 0
    }

    /// Which debugging lines there are depends on the input, but an answer is nearly always there.
    fn is_often_missing(&self) -> bool {
        let complete = self.outputs.iter().filter(|output| output.run.is_complete()).count();
        3 * self.count(|cell| cell.output.run.is_complete()) < 2 * complete
    }

    /// More is better. Standard output comes before standard error. Part 1 is the first number and
    /// part 2 the last, and each is counted from that side, where debugging lines cannot move it.
    fn place(&self) -> impl Ord + use<> {
        let (stream, position) = self.position();
        let (position, side) = match self.part {
            Part::One => (-(position as i64), Side::Start),
            Part::Two => (position as i64, Side::End),
        };
        (Reverse(stream), position, Reverse(self.slot.group), self.slot.side == side)
    }

    /// Its stream, and the numbers before it there, in the last run that filled it.
    fn position(&self) -> (usize, usize) {
        (self.slot.stream, self.cells[self.cells.len() - 1].filled.number.position)
    }

    fn count(&self, holds: impl Fn(&Cell<'a>) -> bool) -> usize {
        self.cells.iter().filter(|cell| holds(cell)).count()
    }

    fn mostly(&self, holds: impl Fn(&Cell<'a>) -> bool) -> bool {
        2 * self.count(holds) > self.cells.len()
    }

    fn into_reader(self, claim: Claim) -> Reader {
        let Cell { output, filled: Filled { number, .. }, .. } = self.cells[0];
        let line = output.run.streams[self.slot.stream].lines().nth(number.line);
        let mut alike = Vec::from_iter(self.cells.iter().map(|cell| cell.filled.alike));
        alike.sort_unstable();
        Reader {
            part: self.part,
            claim,
            is_labelled: self.is_labelled(),
            is_bare: number.is_bare,
            sample: quote::line(line.unwrap_or_default()),
            slot: self.slot,
            usual_alike: alike[alike.len() / 2],
        }
    }
}

impl Cell<'_> {
    fn is_right(&self) -> bool {
        self.value == self.right
    }
}
