//! A log as lines of whole numbers, and the groups of lines that are alike.

use std::collections::HashMap;

use anyhow::{Result, ensure};

use crate::source::Source;

/// The most lines, which bounds time and memory, and the most numbers to take from one.
const MOST_LINES: usize = 3_000_000;
const FIELDS: usize = 16;
/// Any greater number is kept as this.
pub(super) const VAST: i64 = 1 << 30;
const DIRECTIONS: [&str; 8] = ["right", "down", "left", "up", "east", "south", "west", "north"];

pub(crate) struct Log {
    pub(super) text: String,
    /// Only those that have a number.
    pub(super) lines: Vec<Line>,
    numbers: Vec<i32>,
}

pub(super) struct Line {
    /// From 1, over all lines.
    pub(super) number: u32,
    first: u32,
    count: u8,

    /// How many lines have the same words.
    pub(super) alike: u32,
}

impl Log {
    pub(crate) fn read(source: &Source) -> Result<Self> {
        let text =
            String::from_utf8_lossy(&source.bytes()?).replace("\r\n", "\n").replace('\r', "\n");
        let too_long = "it has over 3 million lines: give the first of them";
        ensure!(text.lines().nth(MOST_LINES).is_none(), "{source}: {too_long}");
        Ok(Self { text, lines: Vec::new(), numbers: Vec::new() })
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = (u32, &str)> {
        (1..).zip(self.text.lines())
    }

    /// Whether the program may have been stopped in the middle of this line.
    pub(super) fn is_cut_at(&self, line: u32) -> bool {
        let text = self.text.split_inclusive('\n').nth(line as usize - 1).unwrap_or_default();
        !text.ends_with('\n') || text.contains("^C")
    }

    pub(super) fn numbers(&self, line: &Line) -> &[i32] {
        &self.numbers[line.first as usize..][..line.count.into()]
    }

    /// Parses the lines, and gives the largest groups that may come of one print statement.
    pub(super) fn groups(&mut self) -> Vec<Vec<u32>> {
        let hash = |hash: u16, text: &str| {
            text.bytes().fold(hash, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
        };
        let mut groups = HashMap::<_, Vec<u32>>::new();
        for (number, text) in (1..).zip(self.text.lines()) {
            let Some(digit) = text.find(|c: char| c.is_ascii_digit()) else { continue };
            let first = self.numbers.len();
            let clamped = numbers(text).map(|value| value.clamp(-VAST, VAST) as i32);
            self.numbers.extend(clamped.take(FIELDS));
            // A direction or a single letter may differ from line to line.
            let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| {
                word.len() > 1 && !DIRECTIONS.iter().any(|name| word.eq_ignore_ascii_case(name))
            });
            let opening = hash(0, words.clone().next().unwrap_or_default());
            let prefix = hash(0, text[..digit].trim_end_matches(['-', ' ']));
            let (words, count) = (words.fold(0, hash), (self.numbers.len() - first) as u8);
            // Alike in all words, in what comes before the first number, in the first word, or not.
            for key in [(0_u8, words, count), (1, prefix, count), (2, opening, 0), (3, 0, count)] {
                groups.entry(key).or_default().push(self.lines.len() as u32);
            }
            self.lines.push(Line { number, first: first as u32, count, alike: 0 });
        }
        for (_, group) in groups.iter().filter(|(key, _)| key.0 == 0) {
            group.iter().for_each(|&line| self.lines[line as usize].alike = group.len() as u32);
        }
        let mut groups = Vec::from_iter(groups.into_values());
        groups.push((0..self.lines.len() as u32).collect());
        groups.sort_unstable_by(|a, b| (b.len(), a).cmp(&(a.len(), b)));
        groups.dedup();
        groups.into_iter().filter(|group| group.len() > 1).take(32).collect()
    }
}

/// The whole numbers on a line, as in `(-3, 4.0)`, `3-4`, `np.int64(32)` or `4j`, which is `0+4j`.
pub(crate) fn numbers(text: &str) -> impl Iterator<Item = i64> {
    let (text, mut end) = (text.as_bytes(), 0);
    let tokens = text.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let values = tokens.filter_map(move |token| {
        let before = &text[..end];
        end += token.len();
        let is_type = before.ends_with(b"int") || before.ends_with(b"float");
        let is_fraction = matches!(before, [.., b'0'..=b'9', b'.']);
        if !token[0].is_ascii_digit() || is_fraction || is_type && text[end..].starts_with(b"(") {
            return None;
        }
        let is_joined = matches!(before, [.., b'0'..=b'9', b'-' | b'+']);
        let is_imaginary = text[end..].starts_with(b"j");
        let digit =
            |value: i64, digit: &u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
        let sign = if before.ends_with(b"-") && (is_imaginary || !is_joined) { -1 } else { 1 };
        Some([(is_imaginary && !is_joined).then_some(0), Some(sign * token.iter().fold(0, digit))])
    });
    values.flatten().flatten()
}
