//! A fault, with a path that shows it.

use std::io::{self, Write};

use solve::day22::Board;

use super::lab::Trial;
use crate::check::password;

#[derive(Clone)]
pub(super) struct Finding {
    pub(super) heading: String,
    pub(super) details: Vec<String>,
    /// The last line of the program's error output, which even a brief finding shows.
    last_words: Option<String>,
    /// How to see it.
    pub(super) advice: String,
}

impl Finding {
    /// A finding that tells what was `due`, and then where the program went or how it failed.
    pub(super) fn new(heading: String, due: String, went: String, trial: &Trial) -> Self {
        let (mut details, mut last_words) = (vec![due], None);
        match &trial.answer {
            Ok(_) => details.push(went),
            Err(failure) => {
                details.push(format!("Yours {}.", failure.what));
                details.extend(failure.last_lines.iter().cloned());
                last_words = failure.last_lines.last().cloned();
            }
        }
        Self {
            heading,
            details,
            last_words,
            advice: format!("To see it, use the path {}", trial.path),
        }
    }

    /// A finding that sets the right answer beside the program's.
    pub(super) fn about(board: &Board, heading: String, trial: &Trial) -> Self {
        let due = format!("The right answer is {}: {}.", trial.right.password(), trial.right);
        let went =
            |&answer: &u64| format!("Yours is {answer}: {}.", password::place(board, answer));
        Self::new(heading, due, trial.answer.as_ref().map(went).unwrap_or_default(), trial)
    }

    /// Writes as many in full as one screen has room for.
    pub(super) fn write_all(out: &mut impl Write, findings: &[Self]) -> io::Result<()> {
        let in_full = if findings.len() <= 4 { 4 } else { 1 };
        for (index, Self { heading, details, last_words, advice }) in findings.iter().enumerate() {
            writeln!(out, "{}{heading}", if index <= in_full { "\n" } else { "" })?;
            let details = if index < in_full { details } else { last_words.as_slice() };
            details.iter().chain([advice]).try_for_each(|line| writeln!(out, "  {line}"))?;
        }
        Ok(())
    }
}
