//! What both days say about an answer.

use std::io::{self, Write};

/// Opens the report on an answer, and says whether it is right. For any other input than the
/// example, `examples` has that one's answers.
pub(super) fn compare(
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
