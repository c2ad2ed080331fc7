//! Choosing the slot that holds a program's answer.
//!
//! The first experiments have known answers, and the slot that follows those best is used from then
//! on. It need not hold right answers, as the program may be wrong in all of them. The two parts
//! agree until an edge is crossed, so only a few *telling* runs keep them apart.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::slot::{Likeness, Number, Slot};
use crate::request::Part;

/// A run, with the right answer to the part that is checked, and to the other if it has one.
pub(super) struct Known {
    pub(super) numbers: HashMap<Slot, Number>,
    pub(super) right: u64,
    pub(super) other: Option<u64>,
    pub(super) has_failed: bool,
}

/// How well a slot does as the answer. Each field outweighs those below it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// It follows the right answers or has this part's label, and does not just look the part.
    is_vouched_for: bool,
    is_not_the_other_part: bool,
    label: Label,
    stands_alone: bool,
    right_answers: usize,
    /// The most tiles on which it is out by the same amount, as a wrong start or sum makes it.
    steady_errors: usize,
    stream: Reverse<usize>,
    /// Its position, counted so that more is better: part 1 comes first, and part 2 last.
    place: isize,
    runs: usize,
    likeness: Reverse<Likeness>,
    /// A crash in part 2 must not move part 1, so that is best counted from the start.
    is_counted_from_its_side: bool,
    /// It is right where the two parts differ.
    has_crossed: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Label {
    OtherPart,
    None,
    ThisPart,
}

/// The slot that holds the answer, if any seems to. The first run was made `again`, which shows up
/// timings.
pub(super) fn choose(part: Part, runs: &[Known], again: &HashMap<Slot, Number>) -> Option<Slot> {
    let slots = BTreeSet::from_iter(runs.iter().flat_map(|run| run.numbers.keys().copied()));
    let value = |numbers: &HashMap<Slot, Number>, slot| Some(numbers.get(&slot)?.value);
    let steady =
        slots.into_iter().filter(|&slot| value(&runs[0].numbers, slot) == value(again, slot));
    let mut ranked =
        Vec::from_iter(steady.filter_map(|slot| Some((merit(part, runs, slot)?, slot))));

    // Part 2 does not come before part 1, unless it proves itself. A debugging line may.
    let other = ranked.iter().filter(|(merit, _)| !merit.is_not_the_other_part).max();
    if let Some((place, stream)) = other.map(|(merit, _)| (merit.place, merit.stream)) {
        ranked.retain(|(merit, _)| {
            let is_placed = merit.place > place || merit.stream != stream;
            is_placed || !merit.is_not_the_other_part || merit.has_crossed
        });
    }
    ranked.retain(|(merit, _)| merit.is_not_the_other_part || merit.label != Label::OtherPart);
    ranked.into_iter().max().map(|(_, slot)| slot)
}

/// None for a slot that cannot be an answer at all.
fn merit(part: Part, runs: &[Known], slot: Slot) -> Option<Merit> {
    let seen = Vec::from_iter(runs.iter().filter_map(|run| Some((run, *run.numbers.get(&slot)?))));
    let count = |holds: fn(&Known, Number) -> bool| {
        seen.iter().filter(|(run, number)| holds(run, *number)).count()
    };
    let mut by_error = BTreeMap::<_, BTreeSet<_>>::new();
    for (run, Number { value, .. }) in &seen {
        by_error.entry(value.wrapping_sub(run.right)).or_default().insert(run.right / 4);
    }
    let tiles = BTreeSet::from_iter(runs.iter().map(|run| run.right / 4)).len();
    let needed = |error| if error == 0 { tiles.min(2) } else { 3 };
    let follows = by_error.iter().any(|(&error, tiles)| tiles.len() >= needed(error));
    // Which debugging lines there are depends on the path, but an answer is always there.
    let is_due = |run: &Known| !run.has_failed && !run.is_telling();
    let is_missed = runs.iter().any(|run| is_due(run) && !run.numbers.contains_key(&slot));
    if is_missed || !follows && !looks_the_part(runs, &seen) {
        return None;
    }

    let Number { label, position, .. } = seen[0].1;
    let label =
        label.map_or(
            Label::None,
            |label| if label == part { Label::ThisPart } else { Label::OtherPart },
        );
    let telling = runs.iter().filter(|run| run.is_telling()).count();
    Some(Merit {
        is_vouched_for: follows || label == Label::ThisPart,
        is_not_the_other_part: 2 * count(|run, number| {
            run.is_telling() && Some(number.value) == run.other
        }) <= telling,
        label,
        stands_alone: count(|_, number| number.is_one_of_many) == 0,
        right_answers: count(|run, number| number.value == run.right),
        steady_errors: by_error.values().map(BTreeSet::len).max()?,
        stream: Reverse(slot.stream),
        place: position as isize * if part == Part::Two { 1 } else { -1 },
        runs: seen.len(),
        likeness: Reverse(slot.likeness),
        is_counted_from_its_side: slot.is_from_end == (part == Part::Two),
        has_crossed: count(|run, number| run.is_telling() && number.value == run.right) > 0,
    })
}

/// Whether numbers that do not follow the right answers could be passwords all the same.
fn looks_the_part(runs: &[Known], seen: &[(&Known, Number)]) -> bool {
    let values = BTreeSet::from_iter(seen.iter().map(|(_, number)| number.value));
    let large = seen.iter().filter(|(_, number)| number.value >= 1000).count();
    // A start to the left of the board may crash all but the paths with no move.
    let is_left_of_start = |(run, number): &(&Known, Number)| {
        !run.has_failed && (1004..=run.right).contains(&number.value)
    };
    let ended = runs.iter().filter(|run| !run.has_failed).count();
    values.len() >= 3 && 2 * large > runs.len()
        || ended < runs.len() && seen.len() == ended && seen.iter().all(is_left_of_start)
}

impl Known {
    fn is_telling(&self) -> bool {
        self.other.is_some_and(|other| other != self.right)
    }
}

/// A number the size of a password that every run printed, whatever its path.
pub(super) fn constants(runs: &[Known]) -> impl Iterator<Item = u64> {
    let is_constant = |slot, value| {
        runs.iter().all(|run| run.numbers.get(slot).is_some_and(|number| number.value == value))
    };
    let first = runs[0].numbers.iter().map(|(slot, number)| (slot, number.value));
    first
        .filter(move |&(slot, value)| value >= 1000 && is_constant(slot, value))
        .map(|(_, value)| value)
}

/// Whether the output has the answer to the other part, and so does depend on the path.
pub(super) fn has_other_part(runs: &[Known]) -> bool {
    let holds_other = |run: &&Known| run.numbers.values().any(|n| Some(n.value) == run.other);
    2 * runs.iter().filter(holds_other).count() > runs.len()
}
