//! Whether some numbers look like the heights of a tower, right or wrong.

use crate::check::log::{Likeness, Values};

/// No rock adds more rows.
const TALLEST_ROCK: i64 = 4;

/// How much these look like a height for each rock.
pub(super) fn of_heights(heights: &[Values]) -> Likeness {
    let gains = Vec::from_iter(heights.windows(2).map(|two| two[1][0] - two[0][0]));
    if !rises_as_a_tower(heights) || !is_uneven(&gains) {
        Likeness::Unlike
    } else if gains.iter().all(|gain| (0..=TALLEST_ROCK).contains(gain)) {
        Likeness::VeryLike
    } else {
        // One known mistake lets the height fall, but so does the row in which each rock lands.
        Likeness::Like
    }
}

/// A tower gains about a row and a half with each rock. The count of jets gains more:
///
/// ```text
/// 4, 8, 13, 20
/// ```
fn rises_as_a_tower(heights: &[Values]) -> bool {
    let rocks = heights.len() - 1;
    (0.9..2.6).contains(&((heights[rocks][0] - heights[0][0]) as f64 / rocks as f64))
}

/// Rocks add 0, 1, 2 or more rows. A count rises evenly:
///
/// ```text
/// 1, 2, 3, 4
/// ```
fn is_uneven(gains: &[i64]) -> bool {
    (0..3).all(|gain| gains.contains(&gain)) && gains.iter().any(|&gain| gain > 2)
}

/// A log with several lines for each rock has every height more than once. One that has only some
/// of them twice is no such log, but a tower that sticks:
///
/// ```text
/// 1, 4, 7, 9, 9, 10, 10, 13
/// ```
pub(super) fn has_a_lone_height(heights: &[Values]) -> bool {
    let stays = Vec::from_iter(heights.chunk_by(|a, b| a == b).map(<[_]>::len));
    // The log may begin and end in the middle of a rock.
    stays.len() > 2 && stays[1..stays.len() - 1].contains(&1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_of_jets_rises_too_fast() {
        assert!(rises_as_a_tower(&[1, 4, 6, 7].map(|height| [height, 0])));
        assert!(!rises_as_a_tower(&[4, 8, 13, 20].map(|jets| [jets, 0])));
    }

    #[test]
    fn a_count_of_rocks_rises_too_evenly() {
        assert!(is_uneven(&[3, 2, 1, 0]));
        assert!(!is_uneven(&[1, 1, 1]));
    }

    #[test]
    fn a_tower_that_sticks_has_a_lone_height() {
        assert!(has_a_lone_height(&[1, 4, 7, 9, 9, 10, 10, 13].map(|height| [height, 0])));
        assert!(!has_a_lone_height(&[0, 1, 1, 4, 4, 4, 7].map(|height| [height, 0])));
    }
}
