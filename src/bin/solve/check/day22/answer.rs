//! A wrong password. Walks that part often meet again, so it says where one ended, but not why.

use std::io::{self, Write};

use solve::day22::{Map, Notes};

use super::password;
use crate::request::Part;

pub(crate) fn interpret(
    out: &mut impl Write,
    notes: &Notes,
    map: &Map<'_>,
    answer: u64,
) -> io::Result<()> {
    let (end, part) = (map.end(), Part::of(map));
    writeln!(out, "Yours stands for {}.", password::place(map.board(), answer as i64))?;
    writeln!(out, "The walk ends at {end}.")?;
    if password::is_at(answer as i64, end.tile) {
        writeln!(out, "Only the facing differs. Right, down, left and up count as 0, 1, 2 and 3.")?;
    }
    for (lacks, what) in [(1004, "rows and columns"), (1000, "rows"), (4, "columns")] {
        if answer == end.password() - lacks {
            writeln!(out, "Yours is what counting {what} from 0 would give. They count from 1.")?;
        }
    }
    if part.other().map(notes).is_ok_and(|other| other.password() == answer) {
        writeln!(out, "Yours is the answer to part {}.", part.other())?;
    }
    writeln!(
        out,
        "\nNext: a password does not name its cause, so let --my-program run your program."
    )
}
