//! A log as lines of whole numbers, and the ways in which lines can be alike.

use std::mem;

use anyhow::Result;

use crate::check::quote;
use crate::source::Source;

/// What a number too large to be a place or a height in a log is read as.
pub(crate) const VAST: i32 = 1_000_000_000;
/// The most numbers on one line that are looked at.
const FIELDS: usize = 24;

pub(crate) struct Log {
    pub(crate) bytes: Vec<u8>,
    /// Only those that have a number.
    pub(crate) lines: Vec<Line>,
    numbers: Vec<i32>,
}

#[derive(Clone, Copy)]
pub(crate) struct Line {
    /// From 1, over all lines.
    pub(crate) number: u32,
    first: u32,
    count: u8,
    /// A hash of all that stands before its first number.
    prefix: u16,
    /// Hashes of the first word there, and of all its words. Directions do not count as words.
    opening: u16,
    words: u16,
}

/// What the lines of a reading have in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    Words,
    Prefix,
    Opening,
    Count,
    /// They only end alike, so their numbers are counted from the end.
    Ending,
}

impl Likeness {
    pub(crate) const ALL: [Self; 5] =
        [Self::Words, Self::Prefix, Self::Opening, Self::Count, Self::Ending];

    /// The place on its line of a field, or the field at a place.
    pub(crate) fn place(self, field: usize, count: usize) -> Option<usize> {
        let from_end = count.checked_sub(field + 1)?;
        Some(if self == Self::Ending { from_end } else { field })
    }
}

impl Line {
    /// Lines of one kind are taken to come from one print statement.
    pub(crate) fn kind(self) -> (u16, u8) {
        (self.opening, self.count)
    }
}

impl Log {
    pub(crate) fn read(source: &Source) -> Result<Self> {
        let bytes = source.bytes()?;
        let (mut lines, mut numbers) = (Vec::new(), Vec::new());
        for (number, text) in (1..).zip(bytes.split(|&byte| byte == b'\n')) {
            lines.extend(parse(number, text, &mut numbers));
        }
        Ok(Self { bytes, lines, numbers })
    }

    pub(crate) fn numbers(&self, index: usize) -> &[i32] {
        let Line { first, count, .. } = self.lines[index];
        &self.numbers[first as usize..][..count.into()]
    }

    /// For each line, the index of the next that is like it, or else one past the last.
    pub(crate) fn links(&self, likeness: Likeness) -> Vec<u32> {
        let end = self.lines.len() as u32;
        // The next line with each count and hash. The first line is no line's next, so 0 is none.
        let mut next = vec![[0; FIELDS + 2]; 1 << u16::BITS];
        let links = (0..end).zip(&self.lines).rev().map(|(index, line)| {
            let (hash, count) = match likeness {
                Likeness::Words => (line.words, line.count),
                Likeness::Opening => (line.opening, 0),
                Likeness::Prefix => (line.prefix, line.count),
                Likeness::Count => (0, line.count),
                Likeness::Ending => return index + 1,
            };
            let link = mem::replace(&mut next[usize::from(hash)][usize::from(count)], index);
            if link == 0 { end } else { link }
        });
        let mut links = Vec::from_iter(links);
        links.reverse();
        links
    }

    pub(crate) fn quote(&self, index: usize) -> String {
        let mut texts = self.bytes.split(|&byte| byte == b'\n');
        let text = texts.nth(self.lines[index].number as usize - 1).unwrap_or_default();
        quote::line(&String::from_utf8_lossy(text))
    }
}

fn parse(number: u32, text: &[u8], numbers: &mut Vec<i32>) -> Option<Line> {
    let hash = |hash: u16, text: &[u8]| {
        text.iter().fold(hash, |hash, &byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let first = numbers.len();
    let mut line = Line { number, first: first as u32, count: 0, prefix: 0, opening: 0, words: 0 };
    let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic());
    let mut end = 0;
    for token in text.chunk_by(|a, b| class(a) == class(b)) {
        let before = &text[..end];
        end += token.len();
        if token[0].is_ascii_digit() && numbers.len() < first + FIELDS {
            if numbers.len() == first {
                line.prefix = hash(0, before.trim_ascii());
            }
            // The dash in `3-4` is no sign, and Python prints `0+4j` as `4j`.
            let is_joined = matches!(before, [.., b'0'..=b'9', b'-' | b'+']);
            let is_imaginary = text[end..].starts_with(b"j");
            if is_imaginary && !is_joined {
                numbers.push(0);
            }
            let value = token
                .iter()
                .fold(0, |value, digit| (10 * value + i64::from(digit - b'0')).min(VAST.into()));
            let is_negative = before.ends_with(b"-") && (is_imaginary || !is_joined);
            numbers.push(if is_negative { -value } else { value } as i32);
        } else if token[0].is_ascii_alphabetic() && !is_direction(token) {
            line.words = hash(line.words, token);
            if numbers.len() == first && line.opening == 0 {
                line.opening = line.words;
            }
        }
    }
    line.count = (numbers.len() - first) as u8;
    (line.count > 0).then_some(line)
}

fn is_direction(word: &[u8]) -> bool {
    let names = ["right", "down", "left", "up", "east", "south", "west", "north"];
    word.len() == 1 || names.iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes()))
}
