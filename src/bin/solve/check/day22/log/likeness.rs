//! Whether some tiles look like a walk, right or wrong.

use std::collections::HashSet;

use super::tiles::Each;
use crate::check::log::Values;

/// The rows and columns between one line and the next.
type Change = [u64; 2];
const STILL: Change = [0, 0];

/// Whether these tiles look like a walk with a line for `each`.
pub(super) fn is_like_a_walk(tiles: &[Values], each: Each) -> bool {
    let change = |two: &[Values]| [0, 1].map(|axis| two[0][axis].abs_diff(two[1][axis]));
    let changes = Vec::from_iter(tiles.windows(2).map(change));
    goes_straight(&changes) && ranges_widely(tiles) && has_the_pace_of(each, &changes)
}

/// But for a wrap, a move keeps its row or its column. Two unrelated numbers do not:
///
/// ```text
/// 10 1    <- a length and a row
/// 5 6
/// ```
fn goes_straight(changes: &[Change]) -> bool {
    percent_of_moves(changes, |change| change.contains(&0)) >= 60
}

/// A facing has only four values, so it is no row or column:
///
/// ```text
/// 11 0    <- a column and a facing
/// 11 1
/// ```
fn ranges_widely(tiles: &[Values]) -> bool {
    [0, 1].into_iter().all(|axis| {
        let places = tiles.iter().map(|tile| tile[axis]).filter(|&place| place > 0);
        HashSet::<i64>::from_iter(places).len() > 4
    })
}

/// Units differ in how far a line gets, and in how often it stands still:
///
/// ```text
/// 1 11, 1 11, 6 11, 6 11      <- instructions: every other one is a turn
/// 1 10, 1 11, 2 11, 3 11      <- tiles: always one further
/// ```
fn has_the_pace_of(each: Each, changes: &[Change]) -> bool {
    let is_turn = |first| changes.iter().skip(first).step_by(2).all(|&change| change == STILL);
    let has_turns = is_turn(0) || is_turn(1);
    let goes_by_tiles = percent_of_moves(changes, |[down, across]| down + across == 1) >= 70;
    let percent_still = 100 - 100 * moves(changes).count() / changes.len();
    match each {
        Each::Instruction => has_turns,
        Each::Move => !has_turns && !goes_by_tiles && percent_still < 50,
        Each::TileReached => goes_by_tiles && percent_still == 0,
        Each::StepTried => goes_by_tiles && (1..30).contains(&percent_still),
        Each::StepAskedFor => goes_by_tiles && percent_still >= 30 && !has_turns,
        Each::TileAhead | Each::PlaceAhead => false,
    }
}

fn moves(changes: &[Change]) -> impl Iterator<Item = Change> {
    changes.iter().copied().filter(|&change| change != STILL)
}

fn percent_of_moves(changes: &[Change], counts: impl Fn(Change) -> bool) -> usize {
    100 * moves(changes).filter(|&change| counts(change)).count() / moves(changes).count().max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unrelated_numbers_do_not_go_straight() {
        assert!(goes_straight(&[[0, 2], [5, 0]]));
        assert!(!goes_straight(&[[5, 5], [0, 2]]));
    }

    #[test]
    fn a_facing_does_not_range_widely() {
        let tiles = Vec::from_iter((1..20).map(|column| [column, column]));
        assert!(ranges_widely(&tiles));
        assert!(!ranges_widely(&Vec::from_iter(tiles.iter().map(|tile| [tile[0], tile[1] % 4]))));
    }

    #[test]
    fn each_unit_has_its_pace() {
        let (instructions, tiles) = ([STILL, [5, 0], STILL], [[0, 1], [1, 0], [1, 0]]);
        assert!(has_the_pace_of(Each::Instruction, &instructions));
        assert!(!has_the_pace_of(Each::TileReached, &instructions));
        assert!(has_the_pace_of(Each::TileReached, &tiles));
        assert!(!has_the_pace_of(Each::Move, &tiles));
    }
}
