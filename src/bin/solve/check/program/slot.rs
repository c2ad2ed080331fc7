//! Picking a number from whatever a program prints.
//!
//! A *slot* is a way to pick one number from any output, such as "the last number after the word
//! `password`".

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::runner::Run;
use crate::request::Part;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Slot {
    pub(super) stream: usize,
    pub(super) likeness: Likeness,
    /// A hash of what the numbers that are alike have in common.
    context: u64,
    pub(super) is_from_end: bool,
    /// Which of those numbers it is.
    index: usize,
}

/// What makes numbers alike, surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Likeness {
    PlaceInLine,
    WordBefore,
    Any,
}

#[derive(Clone, Copy)]
pub(super) struct Number {
    /// A negative one wraps around, far from any password.
    pub(super) value: u64,
    /// The part that the output last mentioned.
    pub(super) label: Option<Part>,
    /// How many lines, and how many numbers, came before it.
    pub(super) line: usize,
    pub(super) position: usize,
    /// Whether it is on one of many lines of the same form, as debugging lines are.
    pub(super) is_one_of_many: bool,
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
    for (line, text) in text.lines().enumerate() {
        let tokens = Vec::from_iter(tokens(text));
        let count = tokens.iter().filter(|token| token.ends_with(char::is_numeric)).count();
        let (mut word, mut opening) = ("", hash(count));
        for (before, &token) in [""].iter().chain(&tokens).zip(&tokens) {
            match (*before, token) {
                ("part" | "pt" | "p", "1" | "one" | "a") => label = Some(Part::One),
                ("part" | "pt" | "p", "2" | "two" | "b") => label = Some(Part::Two),
                _ if token.starts_with(char::is_alphabetic) => word = token,
                _ => {
                    let digits = token.strip_suffix(".0").unwrap_or(token).replace(',', "");
                    let Ok(value) = digits.parse::<i128>() else { continue };
                    let number = Number {
                        value: value as u64,
                        label,
                        line,
                        position,
                        is_one_of_many: false,
                    };
                    let contexts = [
                        (Likeness::PlaceInLine, hash((label, opening))),
                        (Likeness::WordBefore, hash((label, word))),
                        (Likeness::Any, 0),
                    ];
                    for context in contexts {
                        groups.entry(context).or_default().push(number);
                    }
                    position += 1;
                }
            }
            opening = hash((opening, word));
        }
    }
    let mut is_one_of_many = vec![false; position];
    for ((likeness, _), numbers) in &groups {
        if *likeness == Likeness::PlaceInLine && numbers.len() > 2 {
            numbers.iter().for_each(|number| is_one_of_many[number.position] = true);
        }
    }
    for number in groups.values_mut().flatten() {
        number.is_one_of_many = is_one_of_many[number.position];
    }
    groups
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// Words and numbers. A number keeps its sign, its decimals and its thousands: `-1.25`, `6,032`.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let digits = |from: usize| line[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + line[end..].find(|c: char| c.is_ascii_alphanumeric())?;
        end = start + line[start..].bytes().take_while(u8::is_ascii_alphabetic).count();
        if end > start {
            return Some(&line[start..end]);
        }
        end += digits(start);
        let has_thousands = digits(start) <= 3;
        while line[end..].starts_with('.') && digits(end + 1) > 0
            || line[end..].starts_with(',') && has_thousands && digits(end + 1) == 3
        {
            end += 1 + digits(end + 1);
        }
        let is_negative =
            matches!(line.as_bytes()[..start], [b'-'] | [.., b' ' | b'=' | b'(', b'-']);
        Some(&line[start - usize::from(is_negative)..end])
    })
}
