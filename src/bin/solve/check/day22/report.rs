//! Every sentence about a day 22 password.

use std::io::Write;

use anyhow::Result;
use solve::day22::{Board, Map, Notes};

use super::password;
use crate::check::Verdict;
use crate::check::report::compare;
use crate::request::Part;

/// Walks that part often meet again, so a wrong password says where one ended, but not why.
pub(crate) fn answer(
    out: &mut impl Write,
    notes: &Notes,
    map: &Map<'_>,
    answer: u64,
) -> Result<Verdict> {
    let (end, other) = (map.end(), Part::of(map).other());
    let examples = (!super::EXAMPLE.contains(notes.path())).then_some([6032, 5031]);
    if compare(out, answer, end.password().into(), examples)? {
        return Ok(Verdict::Agrees);
    }
    writeln!(out, "Yours stands for {}.", place(map.board(), answer as i64))?;
    writeln!(out, "The walk ends at {end}.")?;
    if password::is_at(answer as i64, end.tile) {
        writeln!(out, "Only the facing differs. Right, down, left and up count as 0, 1, 2 and 3.")?;
    }
    for (lacks, what) in [(1004, "rows and columns"), (1000, "rows"), (4, "columns")] {
        if answer == end.password() - lacks {
            writeln!(out, "Yours is what counting {what} from 0 would give. They count from 1.")?;
        }
    }
    if other.map(notes).is_ok_and(|other| other.password() == answer) {
        writeln!(out, "Yours is the answer to part {other}.")?;
    }
    writeln!(out, "\nNext: a password does not name its cause, so try --my-program.")?;
    Ok(Verdict::Differs)
}

/// What a password stands for, in words.
pub(super) fn place(board: &Board, password: i64) -> String {
    match password::poses(board, password)[..] {
        [] => "a place far off the board".into(),
        [pose] if !board.contains(pose.tile) => format!("{pose}, which is off the board"),
        [pose] if board.is_wall(pose.tile) => format!("{pose}, which is a wall"),
        [pose] => pose.to_string(),
        [first, ..] => format!("{first}, or a tile with the same password in a row above"),
    }
}
