//! What real inputs are like, and so which input may be one that was cut short.
//!
//! What is left of a cut input is often a valid one, with other answers. People also cut theirs on
//! purpose, and generate others. So a size near the real one gets its exact answer, and a warning.
//! Only a line of the very length at which a terminal cuts is an error.

use std::ops::RangeInclusive;

use anyhow::{Result, bail};
use solve::day17::Jets;
use solve::day22::Notes;

use crate::source::Source;

/// Every real input that was seen has exactly these sizes.
pub(crate) const JETS: usize = 10_091;
const INSTRUCTIONS: usize = 4001;
const FACE: u32 = 50;
const TILES: u32 = 6 * FACE * FACE;

/// A smaller input is taken for an experiment, and a larger one for a generated test.
const NEAR_JETS: RangeInclusive<usize> = 1000..=11_000;
const NEAR_INSTRUCTIONS: RangeInclusive<usize> = 500..=4500;
const NEAR_TILES: RangeInclusive<usize> = 5000..=20_000;

/// A terminal on Linux takes so many bytes of a pasted line, and drops the rest in silence.
const TERMINAL_LIMIT: usize = 4095;

const SAVE_AGAIN: &str = "If it was meant to be whole, save the input again";

/// The warning that the jets call for, if any.
pub(crate) fn check_jets(source: &Source, text: &str, jets: &Jets) -> Result<Option<String>> {
    let count = jets.count();
    // All the jets of a real input are there, however they were wrapped.
    if count == JETS {
        return Ok(None);
    }
    refuse_cut_line(source, text, |last| matches!(last, '<' | '>'))?;
    let warning = || format!("it has {count} jets, and a real input has {JETS}. {SAVE_AGAIN}");
    Ok(NEAR_JETS.contains(&count).then(warning))
}

/// The warning that the notes call for, if any.
pub(crate) fn check_notes(source: &Source, text: &str, notes: &Notes) -> Result<Option<String>> {
    if notes.path().len() == TERMINAL_LIMIT {
        refuse_cut_line(source, text, |last| last.is_ascii_alphanumeric())?;
    }
    Ok(match notes.net() {
        Ok(net) if net.size() == FACE => check_path(notes),
        Ok(_) => None,
        Err(_) => check_board(text, notes),
    })
}

fn check_path(notes: &Notes) -> Option<String> {
    let count = notes.instructions().take(NEAR_INSTRUCTIONS.end() + 1).count();
    (count != INSTRUCTIONS && NEAR_INSTRUCTIONS.contains(&count)).then(|| {
        format!(
            "its path has {count} instructions, and a real input's has {INSTRUCTIONS}. {SAVE_AGAIN}"
        )
    })
}

/// For a board that does not fold. A plain rectangle is taken to be made by hand, unless it has a
/// real path: the last 50 rows of a real board are a square.
fn check_board(text: &str, notes: &Notes) -> Option<String> {
    let board = notes.board();
    let tiles = text.bytes().filter(|byte| matches!(byte, b'.' | b'#')).count();
    let is_rectangle = tiles as u64 == u64::from(board.width()) * u64::from(board.height());
    let has_real_path = notes.instructions().take(INSTRUCTIONS + 1).count() == INSTRUCTIONS;
    (has_real_path || NEAR_TILES.contains(&tiles) && !is_rectangle).then(|| {
        format!(
            "its board has {tiles} tiles and does not fold, and a real input's has {TILES} and \
             folds. {SAVE_AGAIN}"
        )
    })
}

/// Only a line that ends in a character which `may_go_on` can have been cut.
fn refuse_cut_line(source: &Source, text: &str, may_go_on: fn(char) -> bool) -> Result<()> {
    let is_cut = |line: &str| line.len() == TERMINAL_LIMIT && line.ends_with(may_go_on);
    let Some(index) = text.lines().position(is_cut) else { return Ok(()) };
    bail!(
        "{source}: line {} has exactly {TERMINAL_LIMIT} bytes, which is where a terminal cuts off a \
         pasted line\n\
         hint: save the input again, with an editor or a browser. If the line is whole, a space at \
         its end gets it through",
        index + 1
    )
}
