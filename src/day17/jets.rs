//! The pattern of jets and its parser.

use std::str::FromStr;

use crate::input::{self, Content, InputError, Warning, room};

/// Every real input has so many jets, on one line.
const REAL_COUNT: usize = 10_091;

/// A push to one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jet {
    /// `<`
    Left,
    /// `>`
    Right,
}

/// A pattern of at least one jet, which repeats forever.
#[derive(Clone, Debug)]
pub struct Jets {
    /// A bit for each jet of the unit, set for `>`. It runs on for 32 more, for `ahead`.
    bits: Vec<u8>,
    /// The length of the shortest unit that the pattern repeats. The simulator sees only that.
    unit: usize,
    count: usize,
    warnings: Vec<Warning>,
}

/// The next few jets, lowest bit first. A set bit above the last marks their end, which spares the
/// simulator a counter.
pub(super) struct Ahead(u32);

impl Ahead {
    /// Removes `count` jets, and returns their bits.
    pub(super) fn take(&mut self, count: u32) -> usize {
        let jets = self.0 % (1 << count);
        self.0 >>= count;
        jets as usize
    }

    pub(super) fn is_empty(&self) -> bool {
        let only_the_end_mark = 1;
        self.0 == only_the_end_mark
    }
}

impl Jets {
    /// Parses `<` and `>`, ignoring white space. A title or a Markdown fence is skipped, with a
    /// warning.
    ///
    /// # Errors
    ///
    /// If the text is blank, too large, or has any other character. Or if it has an unbroken run of
    /// 10,091 jets, as a real input does, and other jets beside that.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let Content { text, start, warnings } = input::content(text, *b"<>")?;
        let mut jets = room::with_capacity(text.len() + 32)?;
        let mut rest = text.as_bytes()[start..].trim_ascii();
        let mut has_real_run = false;
        while !rest.is_empty() {
            let run = input::span(rest, |byte| matches!(byte, b'<' | b'>'));
            if run == 0 {
                return Err(not_a_jet(text, text.trim_ascii_end().len() - rest.len()));
            }
            has_real_run |= run == REAL_COUNT;
            jets.extend_from_slice(&rest[..run]);
            rest = rest[run..].trim_ascii_start();
        }

        let (count, unit) = (jets.len(), shortest_unit(&jets));
        // A real input that was pasted twice is still the same pattern.
        if has_real_run && !REAL_COUNT.is_multiple_of(unit) {
            return Err(extra_jets(text, start, count - REAL_COUNT));
        }
        jets.truncate(unit);
        for index in 0..32 {
            jets.push(jets[index]);
        }
        let bits = input::pack(&jets, |jet| jet == b'>')?;
        Ok(Self { bits, unit, count, warnings })
    }

    /// What was put right to read the text.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The jets in the pattern, as it was written.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The jet that blows after `used` others have.
    pub fn get(&self, used: u128) -> Jet {
        [Jet::Left, Jet::Right][self.ahead((used % self.unit as u128) as usize).take(1)]
    }

    pub(super) fn unit(&self) -> usize {
        self.unit
    }

    /// The 31 jets from `jet` on.
    pub(super) fn ahead(&self, jet: usize) -> Ahead {
        Ahead(input::bits_from(&self.bits, jet) as u32 | 1 << 31)
    }

    /// The jet that comes `count` after `jet`.
    pub(super) fn after(&self, jet: usize, count: usize) -> usize {
        let next = jet + count;
        if next < self.unit { next } else { self.wrapped(next) }
    }

    /// Kept apart, as a division ties up registers that the simulator needs.
    #[cold]
    #[inline(never)]
    fn wrapped(&self, jet: usize) -> usize {
        jet % self.unit
    }
}

impl FromStr for Jets {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse(text)
    }
}

/// The length of the shortest pattern that, written out several times, gives `jets`.
fn shortest_unit(jets: &[u8]) -> usize {
    let mut unit = jets.len();
    // The number of copies divides the length, so each prime factor is tried in turn.
    let (mut unfactored, mut factor) = (unit, 2);
    while unfactored > 1 {
        if factor * factor > unfactored {
            factor = unfactored;
        }
        if !unfactored.is_multiple_of(factor) {
            factor += 1;
            continue;
        }
        unfactored /= factor;
        if jets[..unit].starts_with(&jets[unit / factor..unit]) {
            unit /= factor;
        }
    }
    unit
}

fn not_a_jet(text: &str, offset: usize) -> InputError {
    let is_row = |line: &str| line.contains('.') && line.bytes().all(|byte| b".# ".contains(&byte));
    // The five rocks are drawn in `.` and `#` too, but have no path.
    let is_path =
        |line: &str| !line.is_empty() && line.bytes().all(|byte| b"0123456789LRlr".contains(&byte));
    let lines = || text.lines().map(str::trim_ascii);
    let is_notes = !text.contains(['<', '>']) && lines().any(is_row) && lines().any(is_path);
    let error = InputError::at(text, offset, "a jet (`<` or `>`)");
    if is_notes { error.other_day("this looks like day 22 notes") } else { error }
}

/// Points at the first jets that are not the real input's. The jets start at byte `start`.
#[cold]
fn extra_jets(text: &str, start: usize, extra: usize) -> InputError {
    let mut rest = text[start..].trim_ascii_start();
    if rest.split_ascii_whitespace().next().is_some_and(|run| run.len() == REAL_COUNT) {
        rest = rest[REAL_COUNT..].trim_ascii_start();
    }
    InputError::at(text, text.len() - rest.len(), "only the 10091 jets of a real input")
        .found(&format!("{extra} extra {}", if extra == 1 { "jet" } else { "jets" }))
        .hint("keep only those, or save the input again. If all are one pattern, join them up")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_jets_ahead_run_out_after_31_and_the_pattern_starts_over() {
        let jets = Jets::parse("<<>").unwrap();
        assert_eq!([1, 2, 3].map(|count| jets.after(1, count)), [2, 0, 1]);
        for first in 0..3 {
            let mut ahead = jets.ahead(first);
            for jet in first..first + 31 {
                assert_eq!((ahead.is_empty(), ahead.take(1)), (false, usize::from(jet % 3 == 2)));
            }
            assert!(ahead.is_empty());
        }
    }

    #[test]
    fn a_pattern_is_cut_to_its_shortest_unit() {
        for unit in ["<", "<>", "<<>", "<><", "<><><", "<<>><<><"] {
            for copies in 1..=60 {
                let jets = Jets::parse(&unit.repeat(copies)).unwrap();
                assert_eq!(
                    (jets.unit(), jets.count()),
                    (unit.len(), copies * unit.len()),
                    "{copies} copies of {unit}"
                );
            }
        }
    }
}
