//! The whole numbers in a program's output, and what stands around each.
//!
//! Timings, and the numbers in an error's message, are left out.

use super::tokens::{self, Token};
use crate::number::whole;
use crate::request::Part;

const TIME_UNITS: [&str; 10] =
    ["ns", "us", "ms", "s", "sec", "secs", "seconds", "millis", "milliseconds", "microseconds"];
const TIME_WORDS: [&str; 5] = ["time", "took", "elapsed", "duration", "runtime"];
/// The words that name a part, as in `Part 2`, `p2` or `star two`.
const PART_WORDS: [&str; 9] =
    ["part", "pt", "p", "sol", "solution", "answer", "task", "star", "puzzle"];
/// The words that call a number the answer, and the others that a label may have.
const ANSWER_WORDS: [&str; 4] = ["answer", "result", "solution", "password"];
const SMALL_WORDS: [&str; 7] = ["day", "the", "final", "is", "to", "for", "of"];
/// Beyond so many words and numbers a line is a list, and all its numbers have one form.
const LONG_LINE: usize = 24;

#[derive(Clone, Copy)]
pub(crate) struct Number {
    pub(crate) value: i64,
    /// How many lines, and how many numbers, came before it.
    pub(crate) line: usize,
    pub(crate) position: usize,
    /// The part that the output last named.
    pub(crate) section: Option<Part>,
    /// Whether it is given as that part's answer, as in `Part 2: 5031`.
    pub(crate) is_labelled: bool,
    /// Whether it follows a word such as `answer`.
    pub(crate) is_called_answer: bool,
    /// Whether its line has nothing else, not even a row of the map.
    pub(crate) is_bare: bool,
    /// A hash of the last word before it.
    pub(crate) word: u64,
    /// A hash of its line's form up to here, which `rock 1: height 1` and `rock 2: height 4` share.
    pub(crate) form: u64,
}

/// Calls `found` with each number, in order.
pub(crate) fn scan(text: &str, mut found: impl FnMut(Number)) {
    let mut scanner = Scanner { section: None, position: 0 };
    for (line, text) in tokens::lines(text).enumerate() {
        scanner.scan_line(line, &text.to_ascii_lowercase(), &mut found);
    }
}

struct Scanner {
    section: Option<Part>,
    position: usize,
}

impl Scanner {
    fn scan_line(&mut self, line: usize, text: &str, found: &mut impl FnMut(Number)) {
        let tokens = tokens::split(text);
        let is_error = |word: &str| word.ends_with("error") || word.ends_with("exception");
        if tokens.iter().any(|token| is_error(token.text)) {
            return;
        }
        let is_bare = matches!(tokens[..], [only] if only.text == text.trim());
        let count = tokens.iter().filter(|token| !token.is_word()).count();
        let (mut word, mut form) = ("", if is_bare { 0 } else { count as u64 });
        // `Max row for part 1: 3207` names a part, but is no label.
        let (mut has_part, mut has_other_words) = (false, false);
        for (index, token) in tokens.iter().enumerate() {
            let (before, after) =
                (tokens[..index].last().map_or("", |t| t.text), &tokens[index + 1..]);
            if let Some(part) = part_named(before, token.text, after) {
                (self.section, has_part) = (Some(part), true);
            } else if token.is_word() {
                word = token.text;
                has_other_words |= !is_label_word(word);
            } else if let Some(value) = whole(token.text).and_then(|value| value.try_into().ok())
                && !is_time(before, after)
            {
                found(Number {
                    value,
                    line,
                    position: self.position,
                    section: self.section,
                    is_labelled: has_part && !has_other_words && ends_statement(after),
                    is_called_answer: ANSWER_WORDS.contains(&word),
                    is_bare,
                    word: hash(0, word),
                    form,
                });
                self.position += 1;
                has_part = false;
            }
            if index < LONG_LINE {
                form = hash(form, word);
            }
        }
    }
}

/// `answer 2` names a part if more follows on its line. Alone, it may be an answer of 2.
fn part_named(before: &str, token: &str, after: &[Token<'_>]) -> Option<Part> {
    let part = match token {
        "1" | "one" | "a" => Part::One,
        "2" | "two" | "b" => Part::Two,
        _ => return None,
    };
    let is_clear = before == "part" || token.len() > 1 || !after.is_empty();
    (PART_WORDS.contains(&before) && is_clear).then_some(part)
}

fn is_label_word(word: &str) -> bool {
    [&PART_WORDS[..], &ANSWER_WORDS, &SMALL_WORDS].iter().any(|words| words.contains(&word))
}

/// Only the next part or a time may follow an answer. Neither `Part 1: 1730 rocks to the cycle` nor
/// `Part 1: 3207 + 1` gives one.
fn ends_statement(after: &[Token<'_>]) -> bool {
    let Some((next, rest)) = after.split_first() else { return true };
    let opens_time = next.text == "in" || TIME_WORDS.contains(&next.text) || is_time("", rest);
    opens_time || PART_WORDS.contains(&next.text)
}

/// `took 1200` or `1200 ms`. But in `"part2": 5031, "ms": 85` the unit belongs to the next number.
fn is_time(before: &str, after: &[Token<'_>]) -> bool {
    let is_unit = |next: &Token<'_>| TIME_UNITS.contains(&next.text) && !next.gap.contains(',');
    TIME_WORDS.contains(&before) || after.first().is_some_and(is_unit)
}

/// FNV-1a, as only equality matters.
fn hash(start: u64, word: &str) -> u64 {
    let bytes = word.bytes().chain([b' ']);
    bytes.fold(start, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str, is_wanted: fn(&Number) -> bool) -> Vec<i64> {
        let mut values = Vec::new();
        scan(text, |number| values.extend(is_wanted(&number).then_some(number.value)));
        values
    }

    #[test]
    fn numbers_are_read_as_programs_print_them() {
        let text = "6,032 (6032,503) \x1b[32m7.00\x1b[0m 1.5 x=-5 day 22-1 1.25E+3";
        assert_eq!(found(text, |_| true), [6032, 6032, 503, 7, -5, 22, 1, 1250]);
    }

    #[test]
    fn timings_and_errors_are_left_out() {
        assert_eq!(found(r#"{"two": 5031, "ms": 85}"#, |_| true), [5031, 85]);
        assert_eq!(found("took 1200, 5031 in 1500 ms\nKeyError: 4321", |_| true), [5031]);
    }

    #[test]
    fn a_label_gives_only_the_number_that_it_introduces() {
        let labelled = |text| found(text, |number| number.is_labelled);
        assert_eq!(labelled("p1=3068 p2=5031"), [3068, 5031]);
        assert_eq!(labelled("Day 22, the answer to part two is 5031 (12 ms)"), [5031]);
        for text in ["Part 1: 1730 rocks", "Max row for part 1: 3207", "Part 1: 3207 + 1 = 3208"] {
            assert_eq!(labelled(text), [], "{text}");
        }
    }
}
