//! The user's number beside the right one. `--my-answer` opens with this on both days.

use std::io::{self, Write};

use super::Verdict;

pub(super) struct Comparison {
    pub(super) answer: i128,
    pub(super) right: i128,
    /// Whether it answers the puzzle's example, although the input is another.
    pub(super) is_for_example: bool,
}

impl Comparison {
    pub(super) fn verdict(&self) -> Verdict {
        if self.answer == self.right { Verdict::Agrees } else { Verdict::Differs }
    }

    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { answer, right, is_for_example } = *self;
        if answer == right {
            return writeln!(out, "{answer} is right.");
        }
        let (side, error) = (if answer > right { "high" } else { "low" }, answer.abs_diff(right));
        writeln!(out, "{answer} is too {side}, by {error}. The right answer is {right}.\n")?;
        if is_for_example {
            writeln!(out, "Yours is an answer to the example, so check which file you read.")?;
        }
        Ok(())
    }
}
