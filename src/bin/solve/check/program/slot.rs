//! Finding the answer among whatever else a program prints.
//!
//! A *slot* is a way to pick one number from any output, such as "the last number after the word
//! `password`". The first experiments have known answers, and the slot that follows those best is
//! used from then on. It need not hold right answers, as the program may be wrong in all of them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::runner::Run;
use crate::request::Part;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Slot {
    stream: usize,
    likeness: Likeness,
    /// A hash of what the numbers that are alike have in common.
    context: u64,
    is_from_end: bool,
    /// Which of those numbers it is.
    index: usize,
}

/// What makes numbers alike, surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Likeness {
    PlaceInLine,
    WordBefore,
    Any,
}

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub(super) value: u64,
    /// The part that the output last mentioned.
    label: Option<Part>,
    /// How many numbers came before it.
    position: usize,
}

/// A run, with the right answer to the part that is checked, and to the other if it has one.
pub(super) struct Known {
    pub(super) numbers: HashMap<Slot, Number>,
    pub(super) right: u64,
    pub(super) other: Option<u64>,
    pub(super) has_failed: bool,
}

/// The number in each slot of a run's output.
pub(super) fn numbers(run: &Run) -> HashMap<Slot, Number> {
    let mut slots = HashMap::new();
    for (stream, bytes) in run.streams.iter().enumerate() {
        for ((likeness, context), numbers) in alike(&String::from_utf8_lossy(bytes).to_lowercase())
        {
            let slot = |is_from_end, index| Slot { stream, likeness, context, is_from_end, index };
            slots.extend((0..8).zip(&numbers).map(|(index, &n)| (slot(false, index), n)));
            slots
                .extend((0..8).zip(numbers.iter().rev()).map(|(index, &n)| (slot(true, index), n)));
        }
    }
    slots
}

/// The whole numbers in a text, in groups that are alike.
fn alike(text: &str) -> HashMap<(Likeness, u64), Vec<Number>> {
    let (mut groups, mut label, mut position) = (HashMap::<_, Vec<_>>::new(), None, 0);
    for line in text.lines() {
        let tokens = Vec::from_iter(tokens(line));
        let count = tokens.iter().filter(|token| token.starts_with(char::is_numeric)).count();
        let (mut word, mut opening) = ("", hash(count));
        for (before, &token) in [""].iter().chain(&tokens).zip(&tokens) {
            match (*before, token) {
                ("part" | "pt" | "p", "1" | "one" | "a") => label = Some(Part::One),
                ("part" | "pt" | "p", "2" | "two" | "b") => label = Some(Part::Two),
                _ if token.starts_with(char::is_alphabetic) => word = token,
                _ => {
                    let digits = token.strip_suffix(".0").unwrap_or(token).replace(',', "");
                    let Ok(value) = digits.parse() else { continue };
                    let contexts = [
                        (Likeness::PlaceInLine, hash((label, opening))),
                        (Likeness::WordBefore, hash((label, word))),
                        (Likeness::Any, 0),
                    ];
                    for context in contexts {
                        groups.entry(context).or_default().push(Number { value, label, position });
                    }
                    position += 1;
                }
            }
            opening = hash((opening, word));
        }
    }
    groups
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// Words and numbers. A number keeps its decimals and its thousands, as in `1.25` and `6,032`.
fn tokens(mut line: &str) -> impl Iterator<Item = &str> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    std::iter::from_fn(move || {
        line = line.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
        let mut end = digits(line);
        let may_have_thousands = end <= 3;
        while end > 0
            && let Some((mark, rest)) = line[end..].split_at_checked(1)
            && (mark == "." && digits(rest) > 0
                || mark == "," && may_have_thousands && digits(rest) == 3)
        {
            end += 1 + digits(rest);
        }
        let token;
        (token, line) =
            line.split_at(end.max(line.bytes().take_while(u8::is_ascii_alphabetic).count()));
        (!token.is_empty()).then_some(token)
    })
}

/// The slot that holds the answer, if any seems to. The first run was made `again`, which shows up
/// timings.
pub(super) fn choose(part: Part, runs: &[Known], again: &HashMap<Slot, Number>) -> Option<Slot> {
    let slots = BTreeSet::from_iter(runs.iter().flat_map(|run| run.numbers.keys().copied()));
    let value = |numbers: &HashMap<Slot, Number>, slot| Some(numbers.get(&slot)?.value);
    let steady =
        slots.into_iter().filter(|&slot| value(&runs[0].numbers, slot) == value(again, slot));
    steady.filter_map(|slot| Some((merit(part, runs, slot)?, slot))).max().map(|(_, slot)| slot)
}

/// How well a slot does as the answer, if it could be that at all.
fn merit(part: Part, runs: &[Known], slot: Slot) -> Option<impl Ord + use<>> {
    let seen = Vec::from_iter(runs.iter().filter_map(|run| Some((run, *run.numbers.get(&slot)?))));
    let count = |holds: fn(&Known, u64) -> bool| {
        seen.iter().filter(|(run, number)| holds(run, number.value)).count()
    };
    let Number { label, position, .. } = seen[0].1;

    // A wrong start or sum puts many answers out by the same amount.
    let mut by_error = BTreeMap::<_, BTreeSet<_>>::new();
    for (run, Number { value, .. }) in &seen {
        by_error.entry(value.wrapping_sub(run.right)).or_default().insert(run.right / 4);
    }
    let tiles = BTreeSet::from_iter(runs.iter().map(|run| run.right / 4)).len();
    let needed = |error| if error == 0 { tiles.min(2) } else { 3 };
    let follows = by_error.iter().any(|(&error, tiles)| tiles.len() >= needed(error));
    let values = BTreeSet::from_iter(seen.iter().map(|(_, number)| number.value));
    let could_be_passwords = values.len() >= 3 && 2 * count(|_, value| value >= 1000) > runs.len();

    // A start to the left of the board may leave only the paths with no move to go by.
    let is_left_of_start =
        |run: &Known, value| !run.has_failed && (1004..=run.right).contains(&value);
    let is_all_there_is = runs.iter().any(|run| run.has_failed)
        && count(is_left_of_start) == seen.len()
        && seen.len() == runs.iter().filter(|run| !run.has_failed).count();

    let telling = runs.iter().filter(|run| run.other.is_some_and(|other| other != run.right));
    let is_other =
        2 * count(|run, value| value != run.right && Some(value) == run.other) > telling.count();
    let is_labelled = label.map(|label| label == part);
    if !(follows || could_be_passwords || is_all_there_is) || is_other && is_labelled == Some(false)
    {
        return None;
    }
    // Part 1 is printed first, and a crash in part 2 must not move it.
    let is_late = part == Part::Two;
    Some((
        (
            follows || is_labelled == Some(true),
            !is_other,
            is_labelled.map_or(1, |own| 2 * u8::from(own)),
        ),
        (count(|run, value| value == run.right), by_error.values().map(BTreeSet::len).max()),
        (Reverse(slot.stream), if is_late { position } else { usize::MAX - position }),
        (seen.len(), Reverse(slot.likeness), slot.is_from_end == is_late),
    ))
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
