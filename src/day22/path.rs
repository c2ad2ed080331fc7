//! The path and its parser.

use std::fmt;

use super::pose::Turn;
use crate::input::InputError;

/// A move and the turn after it. Either may be missing, as in `RR` or at the end of the path.
/// Walking in legs spares a test of each instruction's kind.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed)] // A list of these is most of the memory that a long path needs.
pub(super) struct Leg {
    /// 0 if there is no move.
    pub(super) steps: u64,
    pub(super) has_move: bool,
    pub(super) turn: Option<Turn>,
}

/// A number or a letter of the path.
#[derive(Clone, Copy)]
pub(super) enum Instruction {
    Move(u64),
    Turn(Turn),
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(steps) => steps.fmt(f),
            Self::Turn(Turn::Left) => f.write_str("L"),
            Self::Turn(Turn::Right) => f.write_str("R"),
        }
    }
}

pub(super) fn instructions(path: &[Leg]) -> impl Iterator<Item = Instruction> {
    path.iter().flat_map(|&Leg { steps, has_move, turn }| {
        has_move.then_some(Instruction::Move(steps)).into_iter().chain(turn.map(Instruction::Turn))
    })
}

/// Keeps the first `count` instructions.
pub(super) fn truncate(path: &mut Vec<Leg>, mut count: u64) {
    path.retain_mut(|leg| {
        let is_reached = count > 0;
        count = count.saturating_sub(leg.has_move.into());
        leg.turn = leg.turn.filter(|_| count > 0);
        count = count.saturating_sub(1);
        is_reached
    });
}

/// Parses the path that starts at byte `start` of `text`, and says where it ends.
#[inline(never)]
pub(super) fn parse(text: &str, start: usize) -> Result<(Vec<Leg>, usize), InputError> {
    let mut rest = &text.as_bytes()[start..];
    let mut legs = Vec::with_capacity(rest.len() / 2);
    loop {
        let (leg, mut steps) = (rest, 0_u64);
        while let [digit @ b'0'..=b'9', tail @ ..] = rest {
            steps = steps.wrapping_mul(10).wrapping_add(u64::from(*digit) - u64::from(b'0'));
            rest = tail;
        }
        let digits = leg.len() - rest.len();
        // Fewer digits cannot have wrapped.
        if digits >= 20 {
            check_count(text, text.len() - leg.len(), digits)?;
        }
        let turn = rest.first().and_then(|&letter| TURNS[usize::from(letter)]);
        legs.push(Leg { steps, has_move: digits > 0, turn });
        if turn.is_none() {
            return Ok((legs, text.len() - rest.len()));
        }
        rest = &rest[1..];
    }
}

/// The turn that each byte stands for. Turns are random, so a table beats a branch.
const TURNS: [Option<Turn>; 256] = {
    let mut turns = [None; 256];
    (turns[b'L' as usize], turns[b'l' as usize]) = (Some(Turn::Left), Some(Turn::Left));
    (turns[b'R' as usize], turns[b'r' as usize]) = (Some(Turn::Right), Some(Turn::Right));
    turns
};

#[cold]
fn check_count(text: &str, start: usize, digits: usize) -> Result<u64, InputError> {
    text[start..start + digits].parse().map_err(|_| {
        InputError::at(text, start, "at most 18446744073709551615")
            .found("a count that exceeds 64 bits")
    })
}
