//! Splitting points into runs. A log may hold several: the example, part 1, part 2.

use std::ops::Range;

use super::day::Ending;
use super::pairing::{Guide, Pair, Status};
use super::reading::Point;
use super::score::{self, LONG};
use super::track::Track;

/// Where each run is among the points.
pub(super) fn runs(guide: Guide<'_>, points: &[Point]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end;
        end += length_of_first_run(guide, &points[start..]);
        (end > start).then_some(start..end)
    })
}

fn length_of_first_run(guide: Guide<'_>, points: &[Point]) -> usize {
    if points.first().is_none_or(|first| first.step.is_some()) {
        let drop = points.windows(2).position(|two| two[1].step < two[0].step);
        return drop.map_or(points.len(), |last| last + 1);
    }
    // Of tracks that do equally well, `max_by_key` takes the last. We want the first.
    let tracks = guide.unit.tracks.iter().rev();
    let track = tracks.max_by_key(|track| score::opening(guide, points, track).agreement);
    let track = track.expect("every day has a subject");
    let mut pairs = guide.pairs(points, track);
    let next = pairs.find(|&pair| starts_a_run(guide, pair, &points[pair.index..], track));
    next.map_or(points.len(), |pair| pair.index)
}

/// `rest` is the pair's point and all that follow it.
fn starts_a_run(guide: Guide<'_>, pair: Pair, rest: &[Point], track: &Track<'_>) -> bool {
    if pair.previous.is_none() || matches!(pair.status, Status::Agrees(_)) {
        return false;
    }
    // A wrong walk may well come by the start, so to be there is not enough.
    falls_to_the_floor(guide, pair, rest)
        || guide.is_at_the_start(pair.point)
            && (follows_a_whole_run(guide, pair, rest, track)
                || goes_on_as_a_run(guide, pair, rest))
}

/// The day may know a new run by its values alone, even if it is wrong at once:
///
/// ```text
/// 3068
/// 1       <- a new run
/// 5
/// ```
fn falls_to_the_floor(guide: Guide<'_>, pair: Pair, rest: &[Point]) -> bool {
    let (Some(previous), [first, second, ..]) = (pair.previous, rest) else { return false };
    guide.day.is_fresh_start(previous.values, [first.values, second.values])
}

/// Where a run is due to end, one line at the start is enough:
///
/// ```text
/// 6 8     <- the end of the path
/// 1 11    <- a new run
/// 9 9
/// ```
fn follows_a_whole_run(guide: Guide<'_>, pair: Pair, rest: &[Point], track: &Track<'_>) -> bool {
    // A log of lines before their steps never shows the last entry.
    let spare = u64::from(rest.len() > 1);
    guide.day.ending() == Ending::WithTrack && track.after(pair.step + spare).is_none()
}

/// Anywhere else, the lines that follow must agree with the start of a track too:
///
/// ```text
/// 9       <- the program was stopped here
/// 1       <- a new run, as 4, 6, 7, 9 and 10 follow
/// 4
/// ```
fn goes_on_as_a_run(guide: Guide<'_>, pair: Pair, rest: &[Point]) -> bool {
    const SHORTEST_RUN: u64 = 4;

    let opening = score::best_opening(guide, rest);
    let is_sure =
        opening.agreement.score >= LONG || opening.is_whole && opening.agreement.is_beyond_chance();
    pair.step >= SHORTEST_RUN && is_sure
}

#[cfg(test)]
mod tests {
    use crate::check::log::examples::*;

    #[test]
    fn a_fall_to_the_floor_starts_a_run_that_is_wrong_at_once() {
        let mut second = heights(JETS, 40).split_off(1);
        second[1] = 3;
        let log = lines(&heights(JETS, 100)[1..]) + &lines(second);
        assert_eq!(day_17(JETS, &log), Told::Wrong(102));
    }

    #[test]
    fn one_line_at_the_start_is_enough_after_a_whole_run() {
        let log = log("1 11, 6 11, 6 4, 8 4, 8 8, 6 8, 6 8, 1 11");
        assert_eq!(day_22(NOTES, None, &log), Told::Agrees);
    }

    #[test]
    fn a_run_may_start_anywhere_if_it_goes_on_as_one() {
        assert_eq!(day_17(JETS, &log("1, 4, 6, 7, 9, 1, 4, 6, 7, 9, 10, 13")), Told::Agrees);
    }
}
