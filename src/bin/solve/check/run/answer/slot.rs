//! Places in a program's output.
//!
//! A *slot* is a way to pick one number from any output, such as "the last number after the word
//! `password`". Each number is in several slots, as it is not yet known which of them will pick the
//! answer in the next run too.

use std::collections::{BTreeMap, HashMap};

use super::numbers::{self, Number};
use crate::check::run::process::Streams;
use crate::request::Part;

/// The numbers that have a slot at each end of a group.
const DEPTH: usize = 8;
/// This bounds the memory for an output whose lines all differ.
const MOST_GROUPS: usize = 2000;
/// More lines of one form than this are debugging lines. There may be as many answers: both parts,
/// for the example and for the input.
const FEW: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Slot {
    /// 0 for standard output, and 1 for standard error.
    pub(crate) stream: usize,
    pub(crate) group: Group,
    pub(crate) side: Side,
    index: usize,
}

/// Numbers that are alike, from the strictest likeness to none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Group {
    SameForm(Option<Part>, u64),
    AfterWord(Option<Part>, u64),
    All,
}

/// The end of its group from which a slot counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Side {
    Start,
    End,
}

/// The number in a slot.
#[derive(Clone, Copy)]
pub(crate) struct Filled {
    pub(crate) number: Number,
    /// How many numbers of the output have its form, itself included.
    pub(crate) alike: usize,
}

impl Filled {
    /// Whether it is on a line of its own kind, and not on one of many debugging lines.
    pub(crate) fn is_lone(&self) -> bool {
        self.alike <= FEW
    }
}

pub(crate) type Slots = HashMap<Slot, Filled>;

pub(crate) fn fill(streams: &Streams) -> Slots {
    let mut slots = Slots::new();
    for (stream, text) in streams.iter().enumerate() {
        let groups = groups(text);
        let filled = |number: Number| {
            let alike = groups.get(&Group::SameForm(number.section, number.form));
            Filled { number, alike: alike.map_or(1, Vec::len) }
        };
        for (&group, numbers) in &groups {
            for index in 0..numbers.len().min(DEPTH) {
                let [first, last] = [numbers[index], numbers[numbers.len() - 1 - index]];
                slots.insert(Slot { stream, group, side: Side::Start, index }, filled(first));
                slots.insert(Slot { stream, group, side: Side::End, index }, filled(last));
            }
        }
    }
    slots
}

/// A long group loses its middle, which no slot reaches.
fn groups(text: &str) -> BTreeMap<Group, Vec<Number>> {
    let mut groups = BTreeMap::<Group, Vec<Number>>::new();
    numbers::scan(text, |number| {
        let Number { section, word, form, .. } = number;
        for group in [Group::All, Group::AfterWord(section, word), Group::SameForm(section, form)] {
            if groups.len() < MOST_GROUPS || groups.contains_key(&group) {
                let numbers = groups.entry(group).or_default();
                numbers.push(number);
                if numbers.len() == 8 * DEPTH {
                    numbers.drain(DEPTH..7 * DEPTH);
                }
            }
        }
    });
    groups
}
