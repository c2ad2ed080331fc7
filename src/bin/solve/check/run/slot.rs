//! Picking a number from whatever a program prints.
//!
//! A *slot* is a way to pick one number from any output, such as "the last number after the word
//! `password`". Timings, and the numbers in errors, are in no slot.

use std::collections::{BTreeMap, HashMap};

use super::process::Run;
use crate::request::Part;

/// The numbers that have a slot at each end of a group, and the most groups.
const DEPTH: usize = 8;
const GROUPS: usize = 2000;

const UNITS: [&str; 10] =
    ["ns", "us", "ms", "s", "sec", "secs", "seconds", "millis", "milliseconds", "microseconds"];
const TIMES: [&str; 5] = ["time", "took", "elapsed", "duration", "runtime"];
const PARTS: [&str; 9] = ["part", "pt", "p", "sol", "solution", "answer", "task", "star", "puzzle"];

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
    pub(super) value: i64,
    /// The part that the output last mentioned.
    pub(super) label: Option<Part>,
    /// How many lines, and how many numbers, came before it.
    pub(super) line: usize,
    pub(super) position: usize,
    /// Whether its line has nothing else.
    pub(super) is_bare: bool,
    /// Whether it is on one of many lines of the same form, as debugging lines are.
    pub(super) is_one_of_many: bool,
    form: u64,
}

/// The number in each slot of a run's output.
pub(super) fn numbers(run: &Run) -> HashMap<Slot, Number> {
    let mut slots = HashMap::new();
    // After a failure, standard error has the trace.
    for stream in 0..if run.has_failed() { 1 } else { 2 } {
        let groups = alike(&String::from_utf8_lossy(&run.streams[stream]).to_ascii_lowercase());
        for (&(likeness, context), numbers) in &groups {
            for index in 0..numbers.len().min(DEPTH) {
                for (is_from_end, place) in [(false, index), (true, numbers.len() - 1 - index)] {
                    let form = groups.get(&(Likeness::PlaceInLine, numbers[place].form));
                    let is_one_of_many = form.is_some_and(|numbers| numbers.len() > 2);
                    let slot = Slot { stream, likeness, context, is_from_end, index };
                    slots.insert(slot, Number { is_one_of_many, ..numbers[place] });
                }
            }
        }
    }
    slots
}

/// The whole numbers in a text, in groups that are alike. A long group loses its middle.
fn alike(text: &str) -> BTreeMap<(Likeness, u64), Vec<Number>> {
    let (mut groups, mut label, mut position) = (BTreeMap::<_, Vec<_>>::new(), None, 0);
    for (line, text) in text.lines().enumerate() {
        let tokens = Vec::from_iter(tokens(text));
        if tokens.iter().any(|word| word.ends_with("error") || word.ends_with("exception")) {
            continue;
        }
        let count = tokens.iter().filter(|token| token.ends_with(char::is_numeric)).count();
        let (mut word, mut opening) = ("", count as u64);
        for (index, &token) in tokens.iter().enumerate() {
            let [before, after] = [index.wrapping_sub(1), index + 1]
                .map(|index| tokens.get(index).copied().unwrap_or_default());
            let is_label = PARTS.contains(&before) && (token.len() > 1 || index + 1 < tokens.len());
            match token {
                "1" | "one" | "a" if is_label || before == "part" => label = Some(Part::One),
                "2" | "two" | "b" if is_label || before == "part" => label = Some(Part::Two),
                _ if token.starts_with(char::is_alphabetic) => word = token,
                _ if UNITS.contains(&after) || TIMES.contains(&before) => {}
                _ => {
                    let digits = token.strip_suffix(".0").unwrap_or(token).replace([',', '_'], "");
                    let Ok(value) = digits.parse() else { continue };
                    let part = label.map_or(0, |part| part as u64 + 1);
                    let (form, is_bare) = (opening ^ part << 60, tokens.len() == 1);
                    let number = Number {
                        value,
                        label,
                        line,
                        position,
                        is_bare,
                        is_one_of_many: false,
                        form,
                    };
                    let contexts = [
                        (Likeness::Any, 0),
                        (Likeness::WordBefore, hash(part, word)),
                        (Likeness::PlaceInLine, form),
                    ];
                    for context in contexts {
                        if groups.len() < GROUPS || groups.contains_key(&context) {
                            let group = groups.entry(context).or_default();
                            group.push(number);
                            if group.len() == 8 * DEPTH {
                                group.drain(DEPTH..7 * DEPTH);
                            }
                        }
                    }
                    position += 1;
                }
            }
            // The numbers of a long list are all alike.
            opening = if index < 24 { hash(opening, word) } else { opening };
        }
    }
    groups
}

fn hash(start: u64, word: &str) -> u64 {
    let bytes = word.bytes().chain([b' ']);
    bytes.fold(start, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// Words and numbers, without colour codes. A number keeps its sign, its decimals and its
/// thousands: `-1.25`, `6,032`.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let digits = |from: usize| line[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = 0;
    std::iter::from_fn(move || {
        let mut start = end + line[end..].find(|c: char| c.is_ascii_alphanumeric())?;
        while line[..start].ends_with("\x1b[") {
            start += line[start..].find(|c: char| c.is_ascii_alphabetic())? + 1;
            start += line[start..].find(|c: char| c.is_ascii_alphanumeric())?;
        }
        end = start + line[start..].bytes().take_while(u8::is_ascii_alphabetic).count();
        if end > start {
            return Some(&line[start..end]);
        }
        end += digits(start);
        let has_thousands = digits(start) <= 3;
        while line[end..].starts_with('.') && digits(end + 1) > 0
            || line[end..].starts_with([',', '_']) && has_thousands && digits(end + 1) == 3
        {
            end += 1 + digits(end + 1);
        }
        let is_negative =
            matches!(line.as_bytes()[..start], [b'-'] | [.., b' ' | b'=' | b'(', b'-']);
        Some(&line[start - usize::from(is_negative)..end])
    })
}
