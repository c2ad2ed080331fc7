//! A fault, with a path that shows it.

use std::io::{self, Write};

use solve::day22::Board;

use super::trial::Trial;
use crate::check::password;

/// The lines that findings may take, below a headline.
const SCREEN: usize = 22;

#[derive(Clone)]
pub(super) struct Finding {
    pub(super) heading: String,
    pub(super) details: Vec<String>,
    /// One line of the program's error output, which even a brief finding shows.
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
                let lines = &failure.last_lines;
                details.extend(lines.iter().cloned());
                last_words =
                    lines.iter().rfind(|line| line.contains("Error")).or(lines.last()).cloned();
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
        let went = |&answer: &u64| match i64::try_from(answer) {
            Ok(_) => format!("Yours is {answer}: {}.", password::place(board, answer)),
            Err(_) => "Yours is negative or vast, and stands for no place.".into(),
        };
        Self::new(heading, due, trial.answer.as_ref().map(went).unwrap_or_default(), trial)
    }

    /// Writes as many in full as one screen has room for.
    pub(super) fn write_all(
        out: &mut impl Write,
        headline: &str,
        findings: &[Self],
    ) -> io::Result<()> {
        writeln!(out, "{headline}")?;
        let brief = |finding: &Self| 2 + finding.last_words.iter().len();
        let mut lines: usize = findings.iter().map(brief).sum();
        let fitting = findings.iter().take_while(|finding| {
            lines += 3 + finding.details.len() - brief(finding);
            lines <= SCREEN
        });
        let in_full = fitting.count().max(1);
        for (index, Self { heading, details, last_words, advice }) in findings.iter().enumerate() {
            writeln!(out, "{}{heading}", if index <= in_full { "\n" } else { "" })?;
            let details = if index < in_full { details } else { last_words.as_slice() };
            details.iter().chain([advice]).try_for_each(|line| writeln!(out, "  {line}"))?;
        }
        Ok(())
    }
}
