//! Groups of lines that may come from one print statement.
//!
//! We cannot know which words of a line are fixed, so each line joins several groups: see `Kin`.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::lines::Log;
use super::numbers::numbers;

/// The most groups to try, and the most numbers to take from one line.
const MOST_GROUPS: usize = 32;
const MOST_NUMBERS: usize = 16;
const DIRECTIONS: [&str; 8] = ["right", "down", "left", "up", "east", "south", "west", "north"];

/// Lines that are alike, in order. It has two at least.
pub(super) struct Group(Vec<Member>);

#[derive(Clone, Copy)]
struct Member {
    line: u32,
    /// How many lines of the log have just the same words.
    alike: u32,
}

/// The numbers on one line of a group.
pub(super) struct ParsedLine {
    pub(super) line: u32,
    pub(super) numbers: Vec<i64>,
    pub(super) has_unusual_words: bool,
}

/// What the lines of a group share. Text is kept as a short hash, to bound the number of groups.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kin {
    /// All their words, and their count of numbers.
    Words(u16, usize),
    /// The text before their first number, and their count of numbers.
    Prefix(u16, usize),
    FirstWord(u16),
    Count(usize),
    /// Only that they have a number.
    Any,
}

/// The largest groups, the largest first.
pub(super) fn groups(log: &Log) -> Vec<Group> {
    let mut members = HashMap::<Kin, Vec<u32>>::new();
    for (line, text) in log.lines() {
        for kin in kins(text).into_iter().flatten() {
            members.entry(kin).or_default().push(line);
        }
    }
    let mut alike = vec![0; log.lines().count() + 1];
    for (_, lines) in members.iter().filter(|(kin, _)| matches!(kin, Kin::Words(..))) {
        lines.iter().for_each(|&line| alike[line as usize] = lines.len() as u32);
    }
    let mut lists = Vec::from_iter(members.into_values().filter(|lines| lines.len() > 1));
    lists.sort_unstable_by(|a, b| (Reverse(a.len()), a).cmp(&(Reverse(b.len()), b)));
    lists.dedup();
    let member = |line| Member { line, alike: alike[line as usize] };
    let group = |lines: Vec<u32>| Group(lines.into_iter().map(member).collect());
    lists.into_iter().take(MOST_GROUPS).map(group).collect()
}

/// None for a line with no number.
fn kins(text: &str) -> Option<[Kin; 5]> {
    let prefix = &text[..text.find(|c: char| c.is_ascii_digit())?];
    let count = numbers(text).take(MOST_NUMBERS).count();

    Some([
        Kin::Words(words(text).fold(0, hash), count),
        Kin::Prefix(hash(0, prefix.trim_end_matches(['-', ' '])), count),
        Kin::FirstWord(words(text).take(1).fold(0, hash)),
        Kin::Count(count),
        Kin::Any,
    ])
}

/// The words of a line that are the same each time it is printed.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !may_vary(word))
}

/// A single letter or a direction is a value, and no fixed word:
///
/// ```text
/// R: at 1 11 facing down
/// L: at 6 11 facing right
/// ```
fn may_vary(word: &str) -> bool {
    word.len() < 2 || DIRECTIONS.iter().any(|name| word.eq_ignore_ascii_case(name))
}

fn hash(hash: u16, text: &str) -> u16 {
    text.bytes().fold(hash, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

/// A heading or an answer has numbers too, but at most one line in 20 has its words:
///
/// ```text
/// dropping 2022 rocks      <- no step
/// height 1
/// height 4                 <- and 17 more of these, at least
/// ```
pub(crate) fn has_unusual_words(lines_with_these_words: usize, all_lines: usize) -> bool {
    20 * lines_with_these_words <= all_lines
}

impl Group {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// A line from the middle, where headings and results are not.
    pub(super) fn typical_line(&self) -> u32 {
        self.0[self.len() / 2].line
    }

    /// Whether the group ends before these lines begin, or begins after they end.
    pub(super) fn is_apart_from(&self, first: u32, last: u32) -> bool {
        self.0[self.len() - 1].line < first || self.0[0].line > last
    }

    /// The lines are parsed anew each time, as the numbers of a long log would fill the memory.
    pub(super) fn parsed(&self, log: &Log) -> impl Iterator<Item = ParsedLine> {
        self.0.iter().map(|&Member { line, alike }| ParsedLine {
            line,
            numbers: numbers(log.line(line)).take(MOST_NUMBERS).collect(),
            has_unusual_words: has_unusual_words(alike as usize, self.len()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::words;
    use crate::check::log::examples::*;

    #[test]
    fn a_letter_or_a_direction_is_no_fixed_word() {
        assert!(words("R: at 1 11 facing down").eq(words("L: at 6 11 facing right")));
    }

    #[test]
    fn a_heading_with_rare_words_is_no_step() {
        let steps = lines(heights(JETS, 30)[1..].iter().map(|height| format!("height {height}")));
        let log = steps.replace("height 13\n", "height 13\nheight limit 20\n");
        assert_eq!(day_17(JETS, &log), Told::Agrees);
    }
}
