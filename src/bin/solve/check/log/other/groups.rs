//! Groups of lines that may come from one print statement.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::check::log::{Log, numbers};

/// These bound the time: the most groups to try, and the most numbers to take from one line.
const MOST_GROUPS: usize = 32;
const MOST_NUMBERS: usize = 16;
const DIRECTIONS: [&str; 8] = ["right", "down", "left", "up", "east", "south", "west", "north"];

/// Lines with the same fixed words, and the same count of numbers.
pub(super) struct Group {
    pub(super) lines: Vec<u32>,
    /// How many numbers each line has, and those of each line in turn.
    pub(super) width: usize,
    pub(super) numbers: Vec<i64>,
}

/// The largest groups. Each is parsed only when its turn comes, to bound the memory.
pub(super) fn groups(log: &Log) -> impl Iterator<Item = Group> {
    let keyed = log.lines().filter_map(|(line, text)| Some((key(text)?, line)));
    let mut keyed = Vec::from_iter(keyed);
    keyed.sort_unstable();
    let mut groups = Vec::from_iter(keyed.chunk_by(|a, b| a.0 == b.0));
    groups.sort_by_key(|group| (Reverse(group.len()), group[0].1));
    let lines = |group: &&[(u64, u32)]| Vec::from_iter(group.iter().map(|&(_, line)| line));
    Vec::from_iter(groups.iter().take(MOST_GROUPS).map(lines)).into_iter().map(|lines| {
        let width = first_numbers(log.line(lines[0])).count();
        let mut numbers = Vec::with_capacity(lines.len() * width);
        numbers.extend(lines.iter().flat_map(|&line| first_numbers(log.line(line))));
        Group { lines, width, numbers }
    })
}

/// What the lines of a group share. None for a line with no number.
fn key(text: &str) -> Option<u64> {
    let (mut hasher, count) = (DefaultHasher::new(), first_numbers(text).count());
    fixed_words(text).for_each(|word| word.hash(&mut hasher));
    count.hash(&mut hasher);
    (count > 0).then(|| hasher.finish())
}

fn first_numbers(text: &str) -> impl Iterator<Item = i64> {
    numbers(text).take(MOST_NUMBERS)
}

/// A single letter or a direction is a value, and no fixed word:
///
/// ```text
/// R: at 1 11 facing down
/// L: at 6 11 facing right
/// ```
fn fixed_words(text: &str) -> impl Iterator<Item = &str> {
    let is_direction = |word: &str| DIRECTIONS.iter().any(|name| word.eq_ignore_ascii_case(name));
    let words = text.split(|c: char| !c.is_ascii_alphabetic());
    words.filter(move |word| word.len() > 1 && !is_direction(word))
}
