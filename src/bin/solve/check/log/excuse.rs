//! Reasons not to blame a line that differs: a right program could have printed it, or the fault
//! may lie on another line. Each turns an accusation into a refusal.

use super::day::{Ending, Repeats};
use super::doubt::Reason;
use super::pairing::{Guide, Pair};
use super::reading::{Point, Timing};
use super::score;
use super::track::{Track, Values};

/// The first line of a run that differs, with what is needed to excuse it.
#[derive(Clone, Copy)]
struct Case<'a> {
    guide: Guide<'a>,
    pair: Pair,
    /// The run before its point, and from its point on.
    before: &'a [Point],
    rest: &'a [Point],
    track: &'a Track<'a>,
}

/// A rule, and what the refusal says if it holds.
type Excuse = (fn(Case<'_>) -> bool, Reason);

/// For a log in which each line is taken for the next step. The first that holds is given.
const BY_ORDER: [Excuse; 10] = [
    (starts_over_after_other_output, Reason::MayStartARun),
    (may_start_a_run, Reason::MayStartARun),
    (may_start_the_next_part, Reason::MayStartARun),
    (leaves_lines_out, Reason::LinesLeftOut),
    (adds_lines, Reason::LinesAdded),
    (leaps, Reason::MayBeNoStep),
    (may_be_a_heading, Reason::MayBeNoStep),
    (may_be_a_closing_line, Reason::MayBeNoStep),
    (follows_only_the_start, Reason::TwoReadings),
    (follows_repeats, Reason::AfterRepeats),
];

/// A reason not to blame this pair, which is the first of its run that differs.
pub(super) fn find(
    guide: Guide<'_>,
    pair: Pair,
    run: &[Point],
    track: &Track<'_>,
) -> Option<Reason> {
    let case = Case { guide, pair, before: &run[..pair.index], rest: &run[pair.index..], track };
    if pair.point.step.is_none() {
        BY_ORDER.iter().find(|(holds, _)| holds(case)).map(|&(_, reason)| reason)
    } else {
        // A line with its step's number cannot be paired with the wrong step, so it can only be other
        // output. In the certain shape it cannot be even that.
        (!guide.reading.is_certain_shape() && leaps(case)).then_some(Reason::MayBeNoStep)
    }
}

/// A value that no mistake would give is of something else:
///
/// ```text
/// 15
/// 17
/// 10091   <- the number of jets
/// ```
fn leaps(Case { guide, pair, track, .. }: Case<'_>) -> bool {
    let previous = pair.previous.map_or([0; 2], |previous| previous.values);
    let due = track.after(pair.step).map_or(previous, |due| due.values);
    [previous, due].into_iter().all(|near| guide.day.is_leap(near, pair.point.values))
}

/// The lines from here on open as a run does, though too briefly to be split off as one:
///
/// ```text
/// 9
/// 1       <- 4, 6, 7, 9 and 10 follow, and then a wrong height
/// 4
/// ```
fn may_start_a_run(Case { guide, pair, rest, .. }: Case<'_>) -> bool {
    pair.index > 0 && score::best_opening(guide, rest).agreement.is_beyond_chance()
}

/// Lines that come before their steps never show the end of the path. A line in its place, with many
/// to follow, may be the wrong start of part 2:
///
/// ```text
/// 6 8     <- before the last move
/// 7 7
/// 7 9     <- and so on
/// ```
fn may_start_the_next_part(Case { guide, pair, rest, track, .. }: Case<'_>) -> bool {
    guide.day.ending() == Ending::WithTrack
        && track.after(pair.step + 1).is_none()
        && rest.len() > 3
}

/// One line that fits the start of a run is enough, if other output comes just before it:
///
/// ```text
/// 35 71
/// Part 2
/// 1 54    <- right for the first move, though the next line is wrong
/// ```
fn starts_over_after_other_output(Case { guide, pair, before, .. }: Case<'_>) -> bool {
    let mut steps = before.iter().rev().filter(|point| !point.is_aside).map(|point| point.line);
    let (Some(last), Some(earlier)) = (steps.next(), steps.next()) else { return false };
    guide.is_at_the_start(pair.point) && pair.point.line - last > last - earlier
}

/// Where only the start agrees, the first line may be the wrong one:
///
/// ```text
/// 1 9     <- printed before the first move, or after one that went nowhere
/// 1 9
/// ```
fn follows_only_the_start(Case { guide, pair, .. }: Case<'_>) -> bool {
    !guide.reading.is_certain_shape()
        && guide.reading.timing == Timing::BeforeItsStep
        && pair.step == 1
}

/// A line in the place of the start may be a heading, unless the run needs it to have a line for
/// each step:
///
/// ```text
/// 12 16   <- the size of the board
/// 1 11
/// ```
fn may_be_a_heading(Case { guide, pair, rest, track, .. }: Case<'_>) -> bool {
    if pair.step > 0 {
        return false;
    }
    let steps = guide.pairs(rest, track).last().map_or(0, |last| last.step + 1);
    let has_a_line_for_each_step = track.after(steps).is_some() && track.after(steps + 1).is_none();
    !has_a_line_for_each_step
}

/// A few last lines may be the results, if they follow a whole run or give its last value again:
///
/// ```text
/// 3068    <- the height after rock 2022
/// 3075    <- the rows of the grid
///
/// 18      <- the height after rock 11, where the program stops
/// 18      <- its answer, which is 1 more if the log counts from 0
/// ```
fn may_be_a_closing_line(Case { guide, pair, rest, .. }: Case<'_>) -> bool {
    let Ending::UsuallyAfter(usual_steps) = guide.day.ending() else { return false };
    let said = [pair.point.values, guide.reading.scale.written(pair.point.values)];
    let is_again = pair.previous.is_some_and(|last| said.iter().any(|it| it[0] == last.values[0]));
    (pair.step == usual_steps + 1 || is_again) && rest.len() < 4
}

/// Where repeats are passed over, one of them may have been the step that went wrong:
///
/// ```text
/// 4
/// 4       <- this may be the line that should have 6
/// 7
/// ```
fn follows_repeats(Case { guide, before, .. }: Case<'_>) -> bool {
    let ends_in_a_repeat = matches!(before, [.., a, b] if a.values == b.values);
    guide.unit.repeats == Repeats::PassOver && ends_in_a_repeat
}

/// The rest is right, but only some steps have a line:
///
/// ```text
/// 6
/// 17      <- from here on, only every tenth rock
/// 36
/// ```
fn leaves_lines_out(case: Case<'_>) -> bool {
    lies_within(seen(case), due(case))
}

/// The rest is right, but has more lines than steps:
///
/// ```text
/// 6 12
/// 6 13    <- off the board, before the wrap
/// 6 1
/// ```
fn adds_lines(case: Case<'_>) -> bool {
    lies_within(due(case), seen(case))
}

fn seen(case: Case<'_>) -> impl Iterator<Item = Values> {
    case.rest.iter().filter(|point| !point.is_aside).map(|point| point.values)
}

fn due(case: Case<'_>) -> impl Iterator<Item = Values> {
    (case.pair.step..).map_while(move |step| case.track.after(step)).map(|due| due.values)
}

/// Whether `few` come in the same order among `many`, and too many of them for chance.
fn lies_within(few: impl Iterator<Item = Values>, many: impl Iterator<Item = Values>) -> bool {
    const MOST_SOUGHT: usize = 5000;
    const WIDEST_GAP: usize = 500;
    /// How many must be found: of all, or before `many` run out.
    const ENOUGH: usize = 6;
    const ENOUGH_IF_CUT_OFF: usize = 20;

    let (mut many, mut found) = (many.peekable(), 0);
    for values in few.take(MOST_SOUGHT) {
        if !many.by_ref().take(WIDEST_GAP).any(|other| other == values) {
            return many.peek().is_none() && found >= ENOUGH_IF_CUT_OFF;
        }
        found += 1;
    }
    found >= ENOUGH
}

#[cfg(test)]
mod tests {
    use crate::check::log::examples::*;
    use crate::request::Part;

    #[test]
    fn a_value_that_leaps_is_not_blamed() {
        assert_eq!(day_17(JETS, &log("1, 4, 6, 7, 9, 10, 13, 15, 17, 10091")), Told::Refused(10));
    }

    #[test]
    fn lines_that_open_as_a_run_are_not_blamed() {
        let log = log("1, 4, 6, 7, 9, 10, 13, 1, 4, 6, 7, 9, 10, 14");
        assert_eq!(day_17(JETS, &log), Told::Refused(8));
    }

    #[test]
    fn a_wrong_start_of_part_2_is_not_blamed_on_part_1() {
        let log = log("1 9, 1 11, 6 11, 6 4, 8 4, 8 8, 6 8, 7 7, 7 9, 9 9, 9 12, 3 3");
        assert_eq!(day_22(NOTES, None, &log), Told::Refused(8));
    }

    #[test]
    fn the_start_after_other_output_is_not_blamed() {
        let log = lines(moves(REAL_NOTES, Part::One, 9)) + &log("Part two, 1 57, 9 9");
        assert_eq!(day_22(REAL_NOTES, None, &log), Told::Refused(11));
    }

    #[test]
    fn a_line_after_only_the_start_is_not_blamed() {
        let mut tiles = moves(REAL_NOTES, Part::One, 60);
        tiles[..2].fill("1 51".into());
        assert_eq!(day_22(REAL_NOTES, None, &lines(tiles)), Told::Refused(2));
    }

    #[test]
    fn a_line_in_the_place_of_the_start_may_be_a_heading() {
        let log = "200 150\n".to_owned() + &lines(moves(REAL_NOTES, Part::One, 60));
        assert_eq!(day_22(REAL_NOTES, None, &log), Told::Refused(1));
    }

    #[test]
    fn a_line_after_a_whole_run_may_be_a_result() {
        assert_eq!(
            day_17(JETS, &(lines(&heights(JETS, 2022)[1..]) + "3075\n")),
            Told::Refused(2023)
        );
    }

    #[test]
    fn a_last_line_that_gives_the_height_again_may_be_the_answer() {
        for lacking in [0, 1] {
            let log = lines(heights(JETS, 11)[1..].iter().map(|height| height - lacking));
            assert_eq!(day_17(JETS, &(log + "18\n")), Told::Refused(12));
        }
    }

    #[test]
    fn a_line_after_repeats_that_were_passed_over_is_not_blamed() {
        let thrice = heights(JETS, 60).into_iter().flat_map(|height| [height; 3]);
        let log = lines(thrice.map(|height| height + i64::from(height > 60)));
        assert_eq!(day_17(JETS, &log), Told::Refused(109));
    }

    #[test]
    fn a_right_log_may_leave_lines_out() {
        let heights = heights(JETS, 100);
        let log = lines(&heights[1..10]) + &lines(heights[20..].iter().step_by(10));
        assert_eq!(day_17(JETS, &log), Told::Refused(10));
    }

    #[test]
    fn a_right_log_may_add_lines() {
        let mut tiles = moves(REAL_NOTES, Part::One, 60);
        for index in [50, 40, 30, 20, 10] {
            tiles.insert(index, "31 151".into());
        }
        assert_eq!(day_22(REAL_NOTES, None, &lines(tiles)), Told::Refused(11));
    }
}
