//! Reading a password back into a pose.

use solve::day22::{Board, Facing, Pose, Tile};

/// The poses that a password can stand for, on the board or off it. There is one, unless the board
/// is so wide that 250 more columns can take the place of a row, or the password is out of range.
pub(super) fn poses(board: &Board, password: i64) -> Vec<Pose> {
    let in_row = |row: i64| {
        let column = ((password - 1000 * row).div_euclid(4)).try_into().ok()?;
        Some(Pose { tile: Tile { row: row.try_into().ok()?, column }, facing: facing(password) })
    };
    let rows = (0..=password / 1000).rev().take(board.width() as usize / 250 + 1);
    let on_board = Vec::from_iter(rows.filter_map(in_row).filter(|pose| board.contains(pose.tile)));
    if on_board.is_empty() { Vec::from_iter(in_row(password / 1000)) } else { on_board }
}

pub(super) fn facing(password: i64) -> Facing {
    Facing::ALL[password.rem_euclid(4) as usize]
}

/// Whether the password is that of this tile, in any facing.
pub(super) fn is_at(password: i64, tile: Tile) -> bool {
    Pose { tile, facing: facing(password) }.password() as i64 == password
}
