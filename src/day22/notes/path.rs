//! The path and its parser.

use std::iter;

use crate::day22::pose::Turn;
use crate::day22::step::Instruction;
use crate::input::{self, InputError};

/// Turns, and numbers that fit 64 bits. They stay as text, which is their smallest form, and are
/// decoded while the walker waits for its previous move.
#[derive(Clone, Debug)]
pub(crate) struct Path(String);

/// A move and the turn after it. Either may be missing, as in `RR` or at the end of the path.
/// Walking in legs spares a test of each instruction's kind.
#[derive(Clone, Copy)]
pub(crate) struct Leg {
    /// 0 if there is no move.
    pub(crate) tiles: u64,
    has_move: bool,
    pub(crate) turn: Option<Turn>,
}

impl Path {
    /// Parses the path that starts at byte `start` of `text`, and says where it ends.
    pub(crate) fn parse(text: &str, start: usize) -> Result<(Self, usize), InputError> {
        let rest = &text.as_bytes()[start..];
        let end = start + input::span(rest, is_instruction);
        check_counts(text, start, end)?;
        Ok((Self(text[start..end].into()), end))
    }

    /// Whether the next line looks like more of this path. A lone number may be a pasted answer,
    /// unless a number is due or it is shorter than any password.
    pub(super) fn may_go_on_with(&self, line: &str) -> bool {
        let line = line.trim_ascii();
        let is_number_due = self.0.bytes().next_back().is_some_and(is_turn);
        let is_number = !line.is_empty() && line.bytes().all(is_instruction);
        has_turns(line) || is_number && (is_number_due || line.len() < 4)
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    #[inline(always)]
    pub(crate) fn legs(&self) -> impl Iterator<Item = Leg> {
        let mut bytes = self.0.as_bytes().iter();
        iter::from_fn(move || {
            let (mut tiles, mut has_move) = (0, false);
            for &byte in &mut bytes {
                if byte > b'9' {
                    let turn = if byte | 0x20 == b'l' { Turn::Left } else { Turn::Right };
                    return Some(Leg { tiles, has_move, turn: Some(turn) });
                }
                (tiles, has_move) = (10 * tiles + u64::from(byte - b'0'), true);
            }
            has_move.then_some(Leg { tiles, has_move, turn: None })
        })
    }

    pub(crate) fn instructions(&self) -> impl Iterator<Item = Instruction> {
        self.legs().flat_map(|Leg { tiles, has_move, turn }| {
            let forward = has_move.then_some(Instruction::Move(tiles));
            forward.into_iter().chain(turn.map(Instruction::Turn))
        })
    }

    /// Keeps the first `count` instructions.
    pub(crate) fn truncate(&mut self, count: u64) {
        let instructions =
            self.0.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        let len = instructions.zip(0..count).map(|(text, _)| text.len()).sum();
        self.0.truncate(len);
    }
}

fn is_turn(byte: u8) -> bool {
    (byte | 0x20 == b'l') | (byte | 0x20 == b'r')
}

pub(super) fn is_instruction(byte: u8) -> bool {
    byte.is_ascii_digit() | is_turn(byte)
}

/// Whether the line is a path, and more than a number.
pub(super) fn has_turns(line: &str) -> bool {
    line.trim_ascii().bytes().all(is_instruction) && line.bytes().any(is_turn)
}

/// Only a number of 20 digits or more can be too large, so this skips on to the last turn in each
/// 20 characters, and stops only where there is none.
fn check_counts(text: &str, mut start: usize, end: usize) -> Result<(), InputError> {
    while let Some(window) = text.as_bytes()[start..end].first_chunk::<20>() {
        if let Some(turn) = window.iter().rposition(|byte| !byte.is_ascii_digit()) {
            start += turn + 1;
            continue;
        }
        let digits = input::span(&text.as_bytes()[start..], |byte| byte.is_ascii_digit());
        if text[start..start + digits].parse::<u64>().is_err() {
            return Err(InputError::at(text, start, "at most 18446744073709551615")
                .found("a count that exceeds 64 bits"));
        }
        start += digits;
    }
    Ok(())
}
