//! What one wrong password shows, as data.

use solve::day22::Pose;

use crate::request::Part;

pub(super) struct Finding {
    pub(super) answer: i64,
    /// Where the walk truly ends.
    pub(super) end: Pose,
    pub(super) clues: Vec<Clue>,
}

pub(super) enum Clue {
    OnlyTheFacing,
    CountedFromZero(FromZero),
    AnswerTo(Part),
}

pub(super) enum FromZero {
    RowsAndColumns,
    Rows,
    Columns,
}
