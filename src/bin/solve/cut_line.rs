//! Refusing an input whose long line was cut short by a terminal.
//!
//! A terminal on Linux takes 4,095 bytes of a pasted line, and drops the rest in silence. Real jets
//! and real paths are longer, and what is left of them is a valid input with other answers.

use anyhow::{Result, bail};
use solve::day17::Jets;
use solve::day22::Notes;

use crate::source::Source;

const TERMINAL_LIMIT: usize = 4095;
const REAL_JETS: usize = 10_091;

pub(crate) fn check_jets(source: &Source, text: &str, jets: &Jets) -> Result<()> {
    // All the jets of a real input are there, however they were wrapped.
    if jets.count() == REAL_JETS {
        return Ok(());
    }
    check(source, text, |last| matches!(last, '<' | '>'))
}

pub(crate) fn check_path(source: &Source, text: &str, notes: &Notes) -> Result<()> {
    if notes.path().len() != TERMINAL_LIMIT {
        return Ok(());
    }
    check(source, text, |last| last.is_ascii_alphanumeric())
}

/// Only a line that ends in a character which `may_go_on` can have been cut.
fn check(source: &Source, text: &str, may_go_on: fn(char) -> bool) -> Result<()> {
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
