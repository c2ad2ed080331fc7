//! The pattern of jets and its parser.

use crate::input::{self, InputError};

/// A pattern of at least one jet, cut to its shortest repeating unit.
#[derive(Debug)]
pub struct Jets {
    /// A bit for each jet, set for `>`. The pattern runs on for 32 more, for `ahead`.
    bits: Vec<u8>,
    len: usize,
}

impl Jets {
    /// Parses `<` and `>`, ignoring white space.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let text = input::content(text)?;
        let mut jets = Vec::with_capacity(text.len() + 32);
        let mut rest = text.as_bytes().trim_ascii();
        while !rest.is_empty() {
            let run = input::span(rest, |byte| matches!(byte, b'<' | b'>'));
            if run == 0 {
                return Err(not_a_jet(text, text.trim_ascii_end().len() - rest.len()));
            }
            jets.extend_from_slice(&rest[..run]);
            rest = rest[run..].trim_ascii_start();
        }

        let len = shortest_unit(&jets);
        jets.truncate(len);
        for index in 0..32 {
            jets.push(jets[index]);
        }
        let bits = input::pack(&jets, |jet| jet == b'>');
        Ok(Self { bits, len })
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The 31 jets from `jet` on, lowest bit first, then a set bit that marks their end.
    pub(super) fn ahead(&self, jet: usize) -> u32 {
        input::bits_from(&self.bits, jet) as u32 | 1 << 31
    }

    /// The jet that comes `count` after `jet`.
    pub(super) fn after(&self, jet: usize, count: usize) -> usize {
        let next = jet + count;
        if next < self.len { next } else { self.wrapped(next) }
    }

    /// Kept apart, as a division ties up registers that the simulator needs.
    #[cold]
    #[inline(never)]
    fn wrapped(&self, jet: usize) -> usize {
        jet % self.len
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
    let mut opening = text.trim_ascii_start().bytes().take_while(|&byte| byte != b'\n');
    let is_board = opening.all(|byte| b".# \r".contains(&byte));
    let hint = is_board.then_some("this looks like day 22 notes: try `solve day22`");
    InputError::at(text, offset, "a jet (`<` or `>`)").hint(hint)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_is_cut_to_its_shortest_unit() {
        for unit in ["<", "<>", "<<>", "<><", "<><><", "<<>><<><"] {
            for copies in 1..=60 {
                let jets = Jets::parse(&unit.repeat(copies)).unwrap();
                assert_eq!(jets.len(), unit.len(), "{copies} copies of {unit}");
            }
        }
    }
}
