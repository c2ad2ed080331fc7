//! Choosing the slot that holds a program's answer.
//!
//! The first runs have known answers, and the slot that follows those best is used from then on. It
//! need not hold right answers, as the program may be wrong in all of them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::output::{Answer, Output};
use super::slot::{Likeness, Number, Slot};
use crate::check::quote;
use crate::request::Part;

/// Reads the answer to one part.
pub(crate) struct Reader {
    pub(crate) part: Part,
    slot: Slot,
    /// Whether it fails as a rule, as when part 2 is unwritten. Its exit code then says nothing.
    always_fails: bool,
    /// Whether more speaks for the slot than the size of its numbers.
    pub(crate) is_sure: bool,
    /// A line that held an answer, safe to print.
    pub(crate) sample: String,
}

/// How well a slot does as the answer. Each field outweighs those below it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// It follows the right answers or has this part's label, and does not just look the part.
    is_vouched_for: bool,
    is_not_the_other_part: bool,
    /// 1 for this part's label, and -1 for the other's.
    label: i8,
    stands_alone: bool,
    right_answers: usize,
    /// The most answers from which it is out by the same amount, as a wrong sum makes it.
    steady_errors: usize,
    near_answers: usize,
    stream: Reverse<usize>,
    /// Its position, counted so that more is better: part 1 comes first, and part 2 last.
    place: isize,
    runs: usize,
    likeness: Reverse<Likeness>,
    /// A crash in part 2 must not move part 1, so that is best counted from the start.
    is_counted_from_its_side: bool,
    /// It is right where the two parts differ.
    has_proved_itself: bool,
    /// It is always near the right answer, and as a rule not equal to it.
    is_close: bool,
}

impl Reader {
    /// The first of the `outputs` is for the user's own file. Even a wrong answer lies in `range`.
    pub(crate) fn choose(part: Part, outputs: &[Output], range: &Range<i64>) -> Option<Self> {
        let slots = BTreeSet::from_iter(outputs.iter().flat_map(|output| output.numbers.keys()));
        let merits =
            slots.iter().filter_map(|&slot| Some((merit(part, outputs, slot, range)?, slot)));
        let mut ranked = Vec::from_iter(merits);

        // Part 2 does not come before part 1, unless it proves itself. A debugging line may.
        let other = ranked.iter().filter(|(merit, _)| !merit.is_not_the_other_part).max();
        if let Some((place, stream)) = other.map(|(merit, _)| (merit.place, merit.stream)) {
            ranked.retain(|(merit, _)| {
                let is_placed = merit.place > place || merit.stream != stream;
                is_placed || !merit.is_not_the_other_part || merit.has_proved_itself
            });
        }
        // The other part's answer stands in for this one only if nothing says what it is.
        let failed = outputs.iter().filter(|output| output.run.has_failed());
        let has_crashed =
            |slot| failed.clone().any(|run| run.is_telling() && run.value(slot).is_some());
        ranked.retain(|(merit, slot)| {
            merit.is_not_the_other_part || merit.label > 0 || merit.label == 0 && !has_crashed(slot)
        });
        ranked.retain(|(merit, _)| merit.label >= 0 || merit.is_vouched_for);

        let (merit, slot) = ranked.iter().max()?;
        // After `rows: 3208`, a last `3207` may be the answer, and the right one a debugging line.
        let disputes = |(other, _): &(Merit, _)| {
            let is_later = other.stream == merit.stream && other.place.abs() > merit.place.abs();
            is_later && other.is_close && other.is_not_the_other_part && other.label >= 0
        };
        if merit.label == 0 && merit.right_answers == outputs.len() && ranked.iter().any(disputes) {
            return None;
        }
        let (output, number) =
            outputs.iter().find_map(|run| Some((run, run.numbers.get(slot)?)))?;
        let is_only = ranked.iter().all(|(_, other)| output.value(other) == Some(number.value));
        let text = String::from_utf8_lossy(&output.run.streams[slot.stream]);
        Some(Self {
            part,
            slot: **slot,
            always_fails: outputs[1..].iter().all(|output| output.run.has_failed()),
            is_sure: merit.is_vouched_for || is_only && number.is_bare,
            sample: quote::line(text.lines().nth(number.line).unwrap_or_default()),
        })
    }

    pub(crate) fn answer(&self, output: &Output) -> Answer {
        // In a run that was cut short, a looser slot may well hold some other number.
        let is_firm = self.slot.likeness == Likeness::PlaceInLine && !self.slot.is_from_end;
        let stands = |number: &&Number| {
            !output.run.has_failed()
                || Some(number.value) == output.right(self.part)
                || (self.always_fails || is_firm) && !number.is_one_of_many
        };
        let number = output.numbers.get(&self.slot).filter(stands);
        number.map(|number| number.value).ok_or_else(|| output.failure())
    }
}

/// None for a slot that cannot be an answer at all.
fn merit(part: Part, outputs: &[Output], slot: &Slot, range: &Range<i64>) -> Option<Merit> {
    let with_right = |run: &'_ Output| Some((*run.numbers.get(slot)?, run.right(part)?));
    let seen = Vec::from_iter(outputs.iter().filter_map(|run| Some((run, with_right(run)?))));
    let count = |holds: &dyn Fn(&Output, i64, i64) -> bool| {
        seen.iter().filter(|(run, (number, right))| holds(run, number.value, *right)).count()
    };
    let within = |share| count(&|_, value, right| value.abs_diff(right) <= right as u64 / share);
    let mut by_error = BTreeMap::<_, BTreeSet<_>>::new();
    for (_, (number, right)) in &seen {
        by_error.entry(number.value.wrapping_sub(*right)).or_default().insert(right);
    }
    let rights = BTreeSet::from_iter(outputs.iter().map(|run| run.right(part))).len();
    let values = BTreeSet::from_iter(seen.iter().map(|(_, (number, _))| number.value)).len();
    let needed = |error| if error == 0 { rights.min(2) } else { 3 };
    let follows = by_error.iter().any(|(&error, rights)| rights.len() >= needed(error))
        || values > 2 && within(100) == seen.len();
    // Part 2 may be a formula that was typed in, if part 1 shows that the input is read.
    let is_typed_in = part == Part::Two
        && within(10) == outputs.len()
        && outputs.iter().all(|run| run.holds(Part::One) && !run.run.has_failed());
    let in_range = count(&|_, value, _| range.contains(&value.saturating_abs()));
    let looks_the_part = 2 * in_range > seen.len() && (values >= rights.min(3) || is_typed_in);
    // Which debugging lines there are depends on the input, but an answer is always there.
    let is_due = |run: &&Output| !run.run.has_failed() && !run.is_telling();
    let is_missed = outputs[1..].iter().filter(is_due).any(|run| run.value(slot).is_none());
    if is_missed || !follows && !looks_the_part {
        return None;
    }

    let Number { label, position, .. } = seen.last()?.1.0;
    let label = label.map_or(0, |label| if label == part { 1 } else { -1 });
    let is_other =
        |run: &Output, value, _| run.is_telling() && Some(value) == run.right(part.other());
    let right_answers = count(&|_, value, right| value == right);
    Some(Merit {
        is_vouched_for: follows || label > 0,
        is_not_the_other_part: 2 * count(&is_other) <= count(&|run, _, _| run.is_telling()),
        label,
        stands_alone: seen.iter().all(|(_, (number, _))| !number.is_one_of_many),
        right_answers,
        steady_errors: by_error
            .values()
            .map(BTreeSet::len)
            .max()
            .filter(|&most| most > 2)
            .unwrap_or(0),
        near_answers: within(20),
        stream: Reverse(slot.stream),
        place: position as isize * if part == Part::Two { 1 } else { -1 },
        runs: seen.len(),
        likeness: Reverse(slot.likeness),
        is_counted_from_its_side: slot.is_from_end == (part == Part::Two),
        is_close: within(100) == outputs.len() && 2 * right_answers < outputs.len(),
        has_proved_itself: count(&|run, value, right| run.is_telling() && value == right) > 0,
    })
}
