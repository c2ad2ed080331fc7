//! `--my-answer`: what a wrong password shows.
//!
//! Walks that part often meet again, so a password says where a walk ended, but not why.

mod finding;
mod report;

use std::io::Write;

use anyhow::Result;
use solve::day22::{Map, Notes};

use self::finding::{Clue, Finding, FromZero};
use super::{EXAMPLE, EXAMPLE_ANSWERS, password};
use crate::check::Verdict;
use crate::check::comparison::Comparison;
use crate::request::Part;

pub(crate) fn check(
    out: &mut impl Write,
    notes: &Notes,
    map: &Map<'_>,
    answer: i128,
) -> Result<Verdict> {
    let comparison = Comparison {
        answer,
        right: map.password().into(),
        is_for_example: EXAMPLE_ANSWERS.contains(&answer) && !EXAMPLE.contains(notes.path()),
    };
    comparison.write(out)?;
    if comparison.verdict() == Verdict::Differs {
        // A number too large for a password stands for no place, and neither does -1.
        let answer = i64::try_from(answer).unwrap_or(-1);
        let finding = Finding { answer, end: map.end(), clues: clues(notes, map, answer) };
        report::write(out, &finding, map.board())?;
    }
    Ok(comparison.verdict())
}

fn clues(notes: &Notes, map: &Map<'_>, answer: i64) -> Vec<Clue> {
    let (end, other) = (map.end(), Part::of(map).other());
    let mut clues = Vec::new();
    if password::is_at(answer, end.tile) {
        clues.push(Clue::OnlyTheFacing);
    }
    clues.extend(match (end.password() as i64).checked_sub(answer) {
        Some(1004) => Some(Clue::CountedFromZero(FromZero::RowsAndColumns)),
        Some(1000) => Some(Clue::CountedFromZero(FromZero::Rows)),
        Some(4) => Some(Clue::CountedFromZero(FromZero::Columns)),
        _ => None,
    });
    if other.map(notes).is_ok_and(|other| other.password() as i64 == answer) {
        clues.push(Clue::AnswerTo(other));
    }
    clues
}
