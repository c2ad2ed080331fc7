//! Choosing among readings. The best believable one is taken, a rival may take over from it, and
//! each rival may then dispute it.

use std::cmp::Ordering;

use super::audit::{Fault, Outcome};
use super::candidate::Candidate;
use super::day::{Day, Likeness, Rarity};
use super::doubt::{Doubt, Reason};
use super::score::{BEYOND_CHANCE, LONG};

/// The better candidate comes first. Each reason counts only if those before it are tied.
pub(super) fn by_merit(a: &Candidate, b: &Candidate) -> Ordering {
    // It agrees for longer.
    (b.evidence().cmp(&a.evidence()))
        // Its values look more like a log of its unit.
        .then(b.likeness.cmp(&a.likeness))
        // It comes to a verdict.
        .then(a.outcome.doubt().is_some().cmp(&b.outcome.doubt().is_some()))
        // It accounts for more lines.
        .then(b.lines_agreed.cmp(&a.lines_agreed))
        // Its row and column stand closer together.
        .then(a.reading.spacing().abs().cmp(&b.reading.spacing().abs()))
}

/// The index of the candidate to go by. They are in the order of merit, and `best` is the first
/// that is believable.
pub(super) fn choose(day: &dyn Day, all: &[Candidate], best: usize) -> Result<usize, Doubt> {
    // No rival may dispute a skip, as one that counts lines cannot see it.
    if let Some(skipping) = all.iter().position(|rival| sees_a_skip(&all[best], rival)) {
        return Ok(skipping);
    }
    let mut chosen = best;
    for (index, rival) in all.iter().enumerate() {
        if takes_over(day, &all[chosen], rival) {
            chosen = index;
        }
    }
    match all.iter().find_map(|rival| dispute(day, &all[chosen], rival, all)) {
        Some(doubt) => Err(doubt),
        None => Ok(chosen),
    }
}

/// Whether a rival with less merit is still the one to go by. One that shows our own fault need not
/// be believable by itself, as ours vouches for it.
fn takes_over(day: &dyn Day, ours: &Candidate, rival: &Candidate) -> bool {
    let is_close = is_close(day, ours, rival);
    is_close && shows_the_fault_earlier(ours, rival)
        || rival.is_believable
            && (is_the_usual_value(ours, rival) || is_close && has_a_slip_of_its_own(ours, rival))
}

/// The doubt that a rival raises. `ours` is among the rivals too.
fn dispute(day: &dyn Day, ours: &Candidate, rival: &Candidate, all: &[Candidate]) -> Option<Doubt> {
    if fits_as_well_if_raised(ours, rival) {
        return Some(Reason::Offset(-rival.reading.scale.offset).at(rival.first_line));
    }
    match (ours.outcome, rival.outcome) {
        (Outcome::Wrong(fault), _)
            if clears_the_same_numbers(ours, rival)
                || takes_the_same_numbers_further(ours, rival) =>
        {
            Some(between(ours, rival).at(fault.line()))
        }
        (Outcome::Wrong(fault), Outcome::Wrong(other))
            if is_close(day, ours, rival)
                && blames_something_else((ours, fault), (rival, other)) =>
        {
            Some(between(ours, rival).at(fault.line().min(other.line())))
        }
        (Outcome::Wrong(fault), Outcome::Wrong(other))
            if other.line() < fault.line() && reads_more_lines_alike(ours, rival) =>
        {
            Some(Reason::MayBeNoStep.at(other.line()))
        }
        (Outcome::Agrees, Outcome::Wrong(other))
            if goes_wrong_unexplained(day, ours, rival, all) =>
        {
            Some(Reason::OtherNumbersDiffer.at(other.line()))
        }
        _ => None,
    }
}

fn between(ours: &Candidate, rival: &Candidate) -> Reason {
    let (a, b) = (ours.reading.unit, rival.reading.unit);
    if a == b { Reason::TwoReadings } else { Reason::TwoUnits([a.min(b), a.max(b)]) }
}

/// Whether a rival is within two lines of our evidence, looks as much like a log, and counts and
/// pairs its numbers alike. At any other spacing it pairs the row of one tile with another's column.
fn is_close(day: &dyn Day, ours: &Candidate, rival: &Candidate) -> bool {
    rival.evidence() + 2 * day.score_of_a_line() >= ours.evidence()
        && rival.likeness >= ours.likeness
        && rival.reading.scale == ours.reading.scale
        && rival.reading.spacing() == ours.reading.spacing()
}

fn has_the_same_numbers(ours: &Candidate, rival: &Candidate) -> bool {
    ours.as_written == rival.as_written
}

fn has_only_a_slip(candidate: &Candidate) -> bool {
    candidate.faulty_run.is_some_and(|run| run.is_right_but_for_a_slip())
}

/// Where a line has a number that is plainly the usual value, that is the one to check:
///
/// ```text
/// landed at 0, height 1
/// landed at 1, height 5   <- wrong, though every rock lands in the right row
/// ```
fn is_the_usual_value(ours: &Candidate, rival: &Candidate) -> bool {
    let is_weak = ours.rarity == Rarity::Rare || ours.score < BEYOND_CHANCE;
    is_weak
        && ours.likeness < Likeness::VeryLike
        && rival.likeness == Likeness::VeryLike
        && !has_the_same_numbers(ours, rival)
}

/// Only a reading that uses the lines' own numbers can see that steps were skipped:
///
/// ```text
/// 2200 3337
/// 999999999981 3339       <- right as the next height, but not for this rock
/// ```
fn sees_a_skip(ours: &Candidate, rival: &Candidate) -> bool {
    const MANY_STEPS: u64 = 1000;

    let (Some(fault), Some(run)) = (rival.outcome.fault(), rival.faulty_run) else { return false };
    has_the_same_numbers(ours, rival)
        && run.agreement.score >= LONG
        && fault.wrong.due.cause > run.reached() + MANY_STEPS
}

/// Two readings may both be true. Then the first line that has the wrong value is to blame:
///
/// ```text
/// 1 11 -> 5 11    <- wrong, as the right half shows
/// 5 11 -> 5 14    <- and as the left half shows, one line late
/// ```
fn shows_the_fault_earlier(ours: &Candidate, rival: &Candidate) -> bool {
    let (Some(fault), Some(other)) = (ours.outcome.fault(), rival.outcome.fault()) else {
        return false;
    };
    !has_the_same_numbers(ours, rival)
        && other.line() < fault.line()
        && other.wrong.point.values == fault.wrong.point.values
}

/// A fault in the last line shows in only one half of it:
///
/// ```text
/// 6 11 -> 6 4
/// 6 4 -> 9 9      <- wrong, though the left half never is
/// ```
fn has_a_slip_of_its_own(ours: &Candidate, rival: &Candidate) -> bool {
    matches!(ours.outcome, Outcome::Agrees)
        && has_only_a_slip(rival)
        && !has_the_same_numbers(ours, rival)
}

/// Numbers that are always a few more than the right ones may be wrong, or of something else:
///
/// ```text
/// spawn y=3       <- where each rock starts
/// spawn y=4
/// spawn y=7
/// ```
fn fits_as_well_if_raised(ours: &Candidate, rival: &Candidate) -> bool {
    rival.reading.scale.is_raised()
        && has_the_same_numbers(ours, rival)
        && rival.score >= ours.score
}

/// Numbers that are all right under another reading are not accused:
///
/// ```text
/// 13, 15, 17, 14      <- wrong as heights, but right as each rock's own top
/// ```
fn clears_the_same_numbers(ours: &Candidate, rival: &Candidate) -> bool {
    matches!(rival.outcome, Outcome::Agrees)
        && has_the_same_numbers(ours, rival)
        && (!has_only_a_slip(ours) || accounts_for_nearly_every_line(rival))
}

/// A reading that passes over many repeats may pass over a slip too, so it clears none. One that has
/// a meaning for the very lines that seemed to slip does:
///
/// ```text
/// try 1 11
/// try 1 12    <- a slip as a tile reached, but right as the wall ahead
/// try 2 11
/// ```
fn accounts_for_nearly_every_line(rival: &Candidate) -> bool {
    10 * rival.lines_agreed >= 9 * rival.lines
}

/// Nor is a line that another reading of the same numbers gets past, even one that is too short to
/// be believed:
///
/// ```text
/// 0, 1, 1, 4, 4, 6, 6, 8      <- wrong at the second 1, or at 8 if each rock has two lines
/// ```
fn takes_the_same_numbers_further(ours: &Candidate, rival: &Candidate) -> bool {
    has_the_same_numbers(ours, rival) && rival.evidence() > ours.evidence()
}

/// The lines of one shape alone can miss a fault that soon mends itself, and so agree for longer:
///
/// ```text
/// 253 angle 403
/// 254 pole 405    <- wrong, but no `angle` line shows a fault until rock 1208
/// ```
fn reads_more_lines_alike(ours: &Candidate, rival: &Candidate) -> bool {
    rival.reading == ours.reading && rival.lines > ours.lines && rival.score >= LONG
}

/// A candidate, and the fault that it finds.
type Blame<'a> = (&'a Candidate, Fault);

/// Two readings that do as well must not find two faults:
///
/// ```text
/// 6 4 -> 9 9      <- wrong, by the right half
/// 7 7 -> 8 8      <- wrong in another way, by the left half
/// ```
fn blames_something_else((ours, fault): Blame<'_>, (rival, other): Blame<'_>) -> bool {
    let is_another_fault = if has_the_same_numbers(ours, rival) {
        // Before and after its step, one unit tells one fault a line apart, so merit decides.
        // Another unit, or another count of the steps, tells a different story.
        ours.reading.unit != rival.reading.unit || fault.wrong.point.step.is_some()
    } else {
        // Other numbers that show the same wrong values only repeat our fault.
        fault.wrong.point.values != other.wrong.point.values
    };
    fault.line() != other.line() && is_another_fault
}

/// A log does not pass if other numbers in it go wrong, and they were right for long or make as
/// good a reading as ours. Unless some third reading finds those same numbers right:
///
/// ```text
/// old 1100, new 1102
/// old 1102, new 1105      <- `new` is wrong from here on, and `old` never is
/// ```
fn goes_wrong_unexplained(
    day: &dyn Day,
    ours: &Candidate,
    rival: &Candidate,
    all: &[Candidate],
) -> bool {
    let is_plausible = rival.likeness > Likeness::Unlike || ours.rarity == Rarity::Rare;
    let was_right_for_long = is_plausible
        && rival.faulty_run.is_some_and(|run| run.agreement.score >= LONG)
        && rival.reading.spacing() == ours.reading.spacing();
    let clears =
        |by: &Candidate| has_the_same_numbers(by, rival) && matches!(by.outcome, Outcome::Agrees);
    (was_right_for_long || rival.is_believable && is_close(day, ours, rival))
        && !all.iter().any(clears)
}

#[cfg(test)]
mod tests {
    use solve::day17::{History, Jets, Landing};

    use crate::check::log::examples::*;
    use crate::request::Part;

    #[test]
    fn the_usual_value_is_checked_beside_a_rare_one() {
        let history = History::new(&Jets::parse(JETS).unwrap(), 100);
        let line = |rock: Landing| {
            format!("landed at {}, height {}", rock.y, rock.height + u128::from(rock.rock > 1))
        };
        assert_eq!(
            day_17(JETS, &lines(history.after(100).unwrap().landings().map(line))),
            Told::Wrong(2)
        );
    }

    #[test]
    fn a_few_looks_at_a_wall_are_no_slip() {
        // Three moves end with a look at a wall: 1 5, 6 4 and 5 1.
        let notes = "....#\n.....\n.....\n.....\n#....\n...#.\n\n9R9R9R1R1R1L1L1L1";
        let looks = "1 2, 1 3, 1 4, 1 5, 2 4, 3 4, 4 4, 5 4, 6 4, 5 3, 5 2, 5 1, 4 2, 4 3, 5 3, 5 4, 4 4, 4 3";
        assert_eq!(day_22(notes, None, &log(looks)), Told::Refused(4));
    }

    #[test]
    fn the_lines_of_one_shape_do_not_hide_an_earlier_fault() {
        let heights = heights(REAL_JETS, 2000);
        let line = |rock: usize| {
            let is_wrong = (254..=257).contains(&rock) || rock > 1500;
            let shape = ["square", "flat", "plus", "angle", "pole"][rock % 5];
            format!("{rock} {shape} {}", heights[rock] + i64::from(is_wrong))
        };
        assert_eq!(day_17(REAL_JETS, &lines((1..=2000).map(line))), Told::Refused(254));
    }

    #[test]
    fn a_skip_is_seen_by_the_numbers_of_the_lines() {
        let number = |rock: usize| if rock > 100 { rock + 35_000 + 1 } else { rock };
        let heights = heights(JETS, 150);
        let log = lines((1..=150).map(|rock| format!("{} {}", number(rock), heights[rock])));
        assert_eq!(day_17(JETS, &log), Told::Wrong(101));
    }

    #[test]
    fn the_first_line_that_shows_a_fault_is_blamed() {
        let mut tiles = moves(REAL_NOTES, Part::One, 40);
        tiles.insert(0, "1 51".into());
        tiles[20..].fill("9 9".into());
        let log = lines(tiles.windows(2).map(|two| format!("{} -> {}", two[0], two[1])));
        assert_eq!(day_22(REAL_NOTES, None, &log), Told::Wrong(20));
    }

    #[test]
    fn a_fault_in_half_of_the_last_line_is_blamed() {
        let log = log("1 9 -> 1 11, 1 11 -> 6 11, 6 11 -> 6 4, 6 4 -> 8 4, 8 4 -> 8 8, 8 8 -> 9 9");
        assert_eq!(day_22(NOTES, None, &log), Told::Wrong(6));
    }

    #[test]
    fn numbers_that_are_always_a_few_more_get_no_verdict() {
        let log = lines(heights(JETS, 60).iter().map(|height| format!("spawn y={}", height + 3)));
        assert_eq!(day_17(JETS, &log), Told::Refused(1));
    }

    #[test]
    fn numbers_that_are_right_as_something_else_are_not_accused() {
        assert_eq!(day_17(JETS, &log("1, 4, 6, 7, 9, 10, 13, 15, 17, 14")), Told::Refused(10));
    }

    #[test]
    fn a_line_that_another_reading_gets_past_is_not_blamed() {
        let wrong = heights(JETS, 40).into_iter().skip(4).map(|height| height + 1);
        assert_eq!(day_17(JETS, &(log("0, 1, 1, 4, 4, 6, 6") + &lines(wrong))), Told::Refused(3));
    }

    #[test]
    fn two_readings_that_blame_two_lines_give_no_verdict() {
        let log = "1 9 -> 1 11\n1 11 -> 6 11\n6 11 -> 6 4\n6 4 -> 9 9\n7 7 -> 8 8\n";
        assert_eq!(day_22(NOTES, None, log), Told::Refused(4));
    }

    #[test]
    fn other_numbers_that_go_wrong_do_not_go_unsaid() {
        let heights = heights(JETS, 100);
        let new = |rock: usize| heights[rock] + i64::from(rock >= 60);
        let log =
            lines((1..=100).map(|rock| format!("old {}, new {}", heights[rock - 1], new(rock))));
        assert_eq!(day_17(JETS, &log), Told::Refused(60));
    }
}
