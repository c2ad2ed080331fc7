//! The user's number beside the right one. `--my-answer` opens with this on both days.

use std::io::{self, Write};

use super::Verdict;

/// `is_for_example` says that the answer is that of the puzzle's example, and the input another.
pub(super) fn write(
    out: &mut impl Write,
    answer: i128,
    right: i128,
    is_for_example: bool,
) -> io::Result<Verdict> {
    if answer == right {
        writeln!(out, "{answer} is right.")?;
        return Ok(Verdict::Agrees);
    }
    let (side, error) = (if answer > right { "high" } else { "low" }, answer.abs_diff(right));
    writeln!(out, "{answer} is too {side}, by {error}. The right answer is {right}.\n")?;
    if is_for_example {
        writeln!(out, "Yours is an answer to the example, so check which file you read.")?;
    }
    Ok(Verdict::Differs)
}
