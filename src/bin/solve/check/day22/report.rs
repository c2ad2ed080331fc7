//! The words that day 22's checks share.

use solve::day22::Board;

use super::password;

/// What a password stands for, in words.
pub(super) fn place(board: &Board, password: i64) -> String {
    match password::poses(board, password)[..] {
        [] => "a place far off the board".into(),
        [pose] if !board.contains(pose.tile) => format!("{pose}, which is off the board"),
        [pose] if board.is_wall(pose.tile) => format!("{pose}, which is a wall"),
        [pose] => pose.to_string(),
        [first, ..] => {
            format!("{first}, or a tile with the same password, as the board is over 250 wide")
        }
    }
}
