//! Checks hold someone's own answer, log or program against ours.
//!
//! `run` and `log` know neither day, and each day's folder has what is its own. A check gathers
//! evidence, judges it into a value, and leaves the words to a `report`. If it cannot be made, that
//! is an error. It names a cause only if that gives all the evidence, and else says what it saw.

pub(crate) mod day17;
pub(crate) mod day22;
mod log;
mod quote;
mod random;
mod run;

use std::io::{self, Write};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Agrees,
    Differs,
}

/// Opens the report on an answer, and says whether it is right. For any other input than the
/// example, `examples` has that one's answers.
fn compare(
    out: &mut impl Write,
    answer: u64,
    right: u128,
    examples: Option<[u64; 2]>,
) -> io::Result<bool> {
    let side = if right < answer.into() { "high" } else { "low" };
    let error = right.abs_diff(answer.into());
    if error == 0 {
        return writeln!(out, "{answer} is right.").map(|()| true);
    }
    writeln!(out, "{answer} is too {side}, by {error}. The right answer is {right}.\n")?;
    if examples.is_some_and(|examples| examples.contains(&answer)) {
        writeln!(out, "Yours is an answer to the example, so check which file you read.")?;
    }
    Ok(false)
}
