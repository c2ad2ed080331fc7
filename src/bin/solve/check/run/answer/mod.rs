//! Which number in a program's output is its answer.
//!
//! The first runs have known answers, and one slot is chosen from them for all later runs. To be a
//! candidate, a slot must have numbers of an answer's size that change with the input. A slot with
//! this part's label wins, as in `Part 2: 5031`. Otherwise the best [`Claim`] wins: right most
//! often, or else near the right answers, or else on a line of its own. Among equals, part 1 is the
//! first and part 2 the last. If there is no candidate, the program is refused.
//!
//! A number that is always right may still be a debugging line, with a wrong answer after it. So a
//! later number that is near the right one is a *rival*, and is not passed over in silence.
//!
//! An `output` is split into `tokens`, and its `numbers` are put in `slot`s. A `column` is one slot
//! over all the first runs. `early_stop` looks for part 1 while a run still goes on.

mod column;
pub(super) mod early_stop;
mod numbers;
pub(super) mod output;
pub(super) mod slot;
mod tokens;

use self::column::{Cell, Column};
use self::output::{Answer, Output, YEAR};
use self::slot::{Filled, Side, Slot};
use super::task::Puzzle;
use crate::request::Part;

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

impl Claim {
    fn of(column: &Column<'_>) -> Option<Self> {
        if column.has_other_parts_answers() {
            Some(Self::OtherPart)
        } else if column.is_in_other_section() && !column.has_proved_itself() {
            None
        } else if column.mostly(Cell::is_right) {
            Some(Self::Right(column.count(Cell::is_right)))
        } else if column.is_often_missing() {
            None
        } else if column.is_lone() {
            Some(if column.is_near() { Self::Near } else { Self::Lone })
        } else {
            column.is_near().then_some(Self::NearAmongMany)
        }
    }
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
    /// The line of a later number that may be the answer instead: `height 3208`, `top row 3207`.
    pub(super) rival: Option<String>,
    /// Whether that is presented as the answer, and ours is not: `top 3208`, `Answer: 3209`.
    pub(super) is_disputed: bool,
    slot: Slot,
    /// How many numbers of the answer's form a run usually prints.
    usual_alike: usize,
}

impl Reader {
    /// The first of the `outputs` is the control's.
    pub(crate) fn choose(part: Part, outputs: &[Output], puzzle: &Puzzle) -> Option<Self> {
        let columns = Column::all(part, outputs, puzzle).filter(Column::varies);
        let mut claims =
            Vec::from_iter(columns.filter_map(|column| Some((Claim::of(&column)?, column))));
        drop_guesses_before_part_1(&mut claims);
        drop_logs_before_an_answer(&mut claims);
        claims.retain(|(claim, column)| *claim != Claim::OtherPart || column.may_stand_in());
        let (claim, column) = claims
            .iter()
            .max_by_key(|(claim, column)| (column.is_labelled(), *claim, column.place()))?;
        let is_open_to_doubt = matches!(claim, Claim::Right(_)) && !column.is_presented();
        let rival = rival(column, &claims).filter(|_| is_open_to_doubt);
        let is_disputed = rival.is_some_and(Column::is_presented);
        Some(Self { rival: rival.map(Column::sample), is_disputed, ..Self::of(column, *claim) })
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
        Some((value, Self::of(&column, Claim::Lone)))
    }

    fn of(column: &Column<'_>, claim: Claim) -> Self {
        let mut alike = Vec::from_iter(column.cells.iter().map(|cell| cell.filled.alike));
        alike.sort_unstable();
        Self {
            part: column.part,
            claim,
            is_labelled: column.is_labelled(),
            is_bare: column.cells[0].filled.number.is_bare,
            sample: column.sample(),
            rival: None,
            is_disputed: false,
            slot: column.slot,
            usual_alike: alike[alike.len() / 2],
        }
    }

    pub(crate) fn answer(&self, output: &Output) -> Answer {
        let filled = output.slots.get(&self.slot).filter(|filled| {
            output.process.is_complete()
                || Some(filled.number.value) == output.right(self.part)
                || self.is_in_its_place(filled)
        });
        filled.map(|filled| filled.number.value).ok_or_else(|| output.failure())
    }

    pub(super) fn may_be_overwritten_in(&self, output: &Output) -> bool {
        output.process.was_opened_by_name[self.slot.stream]
    }

    /// In a run that was cut short, a slot may pick the wrong number. If `6032` and `5031` are
    /// usual, then after a crash in part 2 the last number is part 1's.
    fn is_in_its_place(&self, filled: &Filled) -> bool {
        filled.is_lone() && (self.slot.side == Side::Start || filled.alike >= self.usual_alike)
    }
}

/// After `rock 2022: height 3208` and many like it, a last `3210` is the answer.
fn drop_logs_before_an_answer(claims: &mut Vec<(Claim, Column<'_>)>) {
    let near = claims.iter().filter(|(claim, _)| *claim == Claim::Near);
    let Some(last) = near.map(|(_, column)| column.position()).max() else { return };
    claims.retain(|(_, column)| column.is_lone() || column.position() > last);
}

fn rival<'a>(chosen: &Column<'_>, claims: &'a [(Claim, Column<'a>)]) -> Option<&'a Column<'a>> {
    let later =
        claims.iter().filter(|(claim, other)| *claim == Claim::Near && other.follows(chosen));
    later.map(|(_, other)| other).max_by_key(|other| other.is_presented())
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
