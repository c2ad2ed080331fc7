//! The whole numbers in a program's output, and what stands around each.
//!
//! Timings, and the numbers in an error's message, are left out.

use crate::request::Part;

const TIME_UNITS: [&str; 10] =
    ["ns", "us", "ms", "s", "sec", "secs", "seconds", "millis", "milliseconds", "microseconds"];
const TIME_WORDS: [&str; 5] = ["time", "took", "elapsed", "duration", "runtime"];
/// The words that name a part, as in `Part 2`, `p2` or `star two`.
const PART_WORDS: [&str; 9] =
    ["part", "pt", "p", "sol", "solution", "answer", "task", "star", "puzzle"];
/// The words that may stand between a part's name and its answer.
const LABEL_WORDS: [&str; 7] = ["the", "final", "answer", "result", "solution", "password", "is"];
/// Beyond so many words and numbers a line is a list, and all its numbers have one form.
const LONG_LINE: usize = 24;

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub(super) value: i64,
    /// How many lines, and how many numbers, came before it.
    pub(super) line: usize,
    pub(super) position: usize,
    /// The part that the output last named.
    pub(super) section: Option<Part>,
    /// Whether it is given as that part's answer, as in `Part 2: 5031`.
    pub(super) is_labelled: bool,
    /// Whether its line has nothing else.
    pub(super) is_bare: bool,
    /// A hash of the last word before it.
    pub(super) word: u64,
    /// A hash of its line's form up to here, which `rock 1: height 1` and `rock 2: height 4` share.
    pub(super) form: u64,
}

/// Calls `found` with each number, in order.
pub(super) fn scan(text: &str, mut found: impl FnMut(Number)) {
    let mut scanner = Scanner { section: None, position: 0 };
    for (line, text) in text.lines().enumerate() {
        let text = text.to_ascii_lowercase();
        let tokens = Vec::from_iter(tokens(&text));
        if !tokens.iter().any(|word| word.ends_with("error") || word.ends_with("exception")) {
            scanner.scan_line(line, &tokens, &mut found);
        }
    }
}

struct Scanner {
    section: Option<Part>,
    position: usize,
}

impl Scanner {
    fn scan_line(&mut self, line: usize, tokens: &[&str], found: &mut impl FnMut(Number)) {
        let count = tokens.iter().filter(|token| !is_word(token)).count();
        let (mut word, mut form, mut follows_label) = ("", count as u64, false);
        for (index, &token) in tokens.iter().enumerate() {
            let before = index.checked_sub(1).map_or("", |index| tokens[index]);
            let after = tokens.get(index + 1).copied().unwrap_or_default();
            if let Some(part) = part_named(before, token, after) {
                (self.section, follows_label) = (Some(part), true);
            } else if is_word(token) {
                word = token;
                follows_label &= LABEL_WORDS.contains(&token);
            } else if let Some(value) = whole(token).filter(|_| !is_time(before, after)) {
                found(Number {
                    value,
                    line,
                    position: self.position,
                    section: self.section,
                    // `Part 1: 1730 rocks to the cycle` gives no answer.
                    is_labelled: follows_label && !is_word(after),
                    is_bare: tokens.len() == 1,
                    word: hash(0, word),
                    form,
                });
                self.position += 1;
                follows_label = false;
            }
            if index < LONG_LINE {
                form = hash(form, word);
            }
        }
    }
}

/// `answer 2` names a part if more follows on its line. Alone, it may be an answer of 2.
fn part_named(before: &str, token: &str, after: &str) -> Option<Part> {
    let part = match token {
        "1" | "one" | "a" => Part::One,
        "2" | "two" | "b" => Part::Two,
        _ => return None,
    };
    let is_clear = before == "part" || token.len() > 1 || !after.is_empty();
    (PART_WORDS.contains(&before) && is_clear).then_some(part)
}

fn is_time(before: &str, after: &str) -> bool {
    TIME_WORDS.contains(&before) || TIME_UNITS.contains(&after)
}

fn is_word(token: &str) -> bool {
    token.starts_with(char::is_alphabetic)
}

/// `6032`, `6,032` or `6032.00`, but not `6032.5`.
fn whole(token: &str) -> Option<i64> {
    let (digits, decimals) = token.split_once('.').unwrap_or((token, ""));
    let is_whole = decimals.bytes().all(|digit| digit == b'0');
    digits.replace([',', '_'], "").parse().ok().filter(|_| is_whole)
}

/// FNV-1a, as only equality matters.
fn hash(start: u64, word: &str) -> u64 {
    let bytes = word.bytes().chain([b' ']);
    bytes.fold(start, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// The words and numbers of a line.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = next_start(line, end)?;
        if is_word(&line[start..]) {
            end = start + line[start..].bytes().take_while(u8::is_ascii_alphabetic).count();
            return Some(&line[start..end]);
        }
        end = end_of_number(line, start);
        // The dash in `day 22-1` is no sign.
        let is_negative =
            matches!(line.as_bytes()[..start], [b'-'] | [.., b' ' | b'=' | b'(', b'-']);
        Some(&line[start - usize::from(is_negative)..end])
    })
}

/// The next letter or digit that is not in a colour code such as `\x1b[32m`.
fn next_start(line: &str, from: usize) -> Option<usize> {
    let mut start = from + line[from..].find(|c: char| c.is_ascii_alphanumeric())?;
    while line[..start].ends_with("\x1b[") {
        start += line[start..].find(|c: char| c.is_ascii_alphabetic())? + 1;
        start += line[start..].find(|c: char| c.is_ascii_alphanumeric())?;
    }
    Some(start)
}

/// A number keeps its decimals and its thousands: `1.25`, `6,032`. But `6032,503` is two numbers.
fn end_of_number(line: &str, start: usize) -> usize {
    let digits = |from: usize| line[from..].bytes().take_while(u8::is_ascii_digit).count();
    let (mut end, may_have_thousands) = (start + digits(start), digits(start) <= 3);
    while line[end..].starts_with('.') && digits(end + 1) > 0
        || line[end..].starts_with([',', '_']) && may_have_thousands && digits(end + 1) == 3
    {
        end += 1 + digits(end + 1);
    }
    end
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
        let text = "6,032 (6032,503) \x1b[32m7.00\x1b[0m 1.5 x=-5 day 22-1";
        assert_eq!(found(text, |_| true), [6032, 6032, 503, 7, -5, 22, 1]);
    }

    #[test]
    fn timings_and_errors_are_left_out() {
        assert_eq!(found("took 1200, 5031 in 1500 ms\nKeyError: 4321", |_| true), [5031]);
    }

    #[test]
    fn a_label_gives_only_the_number_that_it_introduces() {
        let text = "Part 1: 1730 rocks\npart 1 height 3000\np1=3068 4000\nPart two answer is 5031";
        assert_eq!(found(text, |number| number.is_labelled), [3068, 5031]);
    }
}
