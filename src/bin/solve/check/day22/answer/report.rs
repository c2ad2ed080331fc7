//! Every sentence about a wrong day 22 answer.

use std::io::{Result, Write};

use solve::day22::Board;

use super::finding::{Clue, Finding, FromZero};
use crate::check::day22::report::place;

pub(super) fn write(out: &mut impl Write, finding: &Finding, board: &Board) -> Result<()> {
    writeln!(out, "Yours stands for {}.", place(board, finding.answer))?;
    writeln!(out, "The correct walk ends at {}.", finding.end)?;
    finding.clues.iter().try_for_each(|one| writeln!(out, "{}", clue(one)))?;
    let first =
        if finding.clues.is_empty() { "" } else { "look into that. If it is not the cause, " };
    writeln!(out, "\nNext: {first}try --my-program, which can find it.")
}

fn clue(clue: &Clue) -> String {
    let from_zero =
        |what| format!("Yours is what counting {what} from 0 would give. They count from 1.");
    match clue {
        Clue::OnlyTheFacing => {
            "Only the facing differs. Right, down, left and up count as 0, 1, 2 and 3.".into()
        }
        Clue::CountedFromZero(FromZero::RowsAndColumns) => from_zero("rows and columns"),
        Clue::CountedFromZero(FromZero::Rows) => from_zero("rows"),
        Clue::CountedFromZero(FromZero::Columns) => from_zero("columns"),
        Clue::AnswerTo(part) => format!("Yours is the answer to part {part}."),
    }
}
