//! `--my-answer`: what a wrong password shows.
//!
//! Walks that part often meet again, so a password says where a walk ended, but not why.

use std::io::Write;

use anyhow::Result;
use solve::day22::{Map, Notes};

use super::report::place;
use super::{EXAMPLE, EXAMPLE_ANSWERS, password};
use crate::check::{Verdict, comparison};
use crate::request::Part;

pub(crate) fn check(
    out: &mut impl Write,
    notes: &Notes,
    map: &Map<'_>,
    answer: i128,
) -> Result<Verdict> {
    let is_example = EXAMPLE.contains(&notes.path().to_uppercase());
    let is_for_example = EXAMPLE_ANSWERS.contains(&answer) && !is_example;
    if comparison::write(out, answer, map.password().into(), is_for_example)? == Verdict::Agrees {
        return Ok(Verdict::Agrees);
    }
    // A number too large for a password stands for no place, and neither does -1.
    let answer = i64::try_from(answer).unwrap_or(-1);
    writeln!(out, "Yours stands for {}.", place(map.board(), answer))?;
    writeln!(out, "The correct walk ends at {}.", map.end())?;
    let clues = clues(notes, map, answer);
    clues.iter().try_for_each(|clue| writeln!(out, "{clue}"))?;
    let first = if clues.is_empty() { "" } else { "look into that. If it is not the cause, " };
    writeln!(out, "\nNext: {first}use --my-program to look for the bug.")?;
    Ok(Verdict::Differs)
}

fn clues(notes: &Notes, map: &Map<'_>, answer: i64) -> Vec<String> {
    let (end, other) = (map.end(), Part::of(map).other());
    let mut clues = Vec::new();
    if password::is_at(answer, end.tile) {
        let facings = "Right, down, left and up count as 0, 1, 2 and 3.";
        clues.push(format!("Only the facing differs. {facings}"));
    }
    for (lacking, what) in [(1004, "rows and columns"), (1000, "rows"), (4, "columns")] {
        if answer == end.password() as i64 - lacking {
            clues.push(format!(
                "Yours is what counting {what} from 0 would give. They count from 1."
            ));
        }
    }
    if other.map(notes).is_ok_and(|other| other.password() as i64 == answer) {
        clues.push(format!("Yours is the answer to part {other}."));
    }
    clues
}
