//! Choosing among readings. The best believable one is taken, and each rival may then dispute it.

use std::cmp::Ordering;

use super::candidate::Candidate;
use super::day::{Day, Likeness, Rarity};
use super::doubt::{Doubt, Reason};
use super::score::{BEYOND_CHANCE, LONG};
use super::trial::{Fault, Outcome};

/// The better candidate comes first. Each reason counts only if those before it are tied.
pub(super) fn by_merit(a: &Candidate, b: &Candidate) -> Ordering {
    // More speaks for it.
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
    if let Some(skipping) = all.iter().position(|rival| sees_a_skip(&all[best], rival)) {
        return Ok(skipping);
    }
    let mut chosen = best;
    for (index, rival) in all.iter().enumerate().filter(|(_, rival)| rival.is_believable) {
        if takes_over(day, &all[chosen], rival) {
            chosen = index;
        }
    }
    match all.iter().find_map(|rival| dispute(day, &all[chosen], rival, all)) {
        Some(doubt) => Err(doubt),
        None => Ok(chosen),
    }
}

/// Whether a rival with less merit is still the one to go by.
fn takes_over(day: &dyn Day, ours: &Candidate, rival: &Candidate) -> bool {
    is_the_usual_value(ours, rival)
        || is_close(day, ours, rival)
            && (shows_the_fault_earlier(ours, rival) || has_a_slip_of_its_own(ours, rival))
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
            Some(Reason::TwoReadings.at(fault.line()))
        }
        (Outcome::Wrong(fault), Outcome::Wrong(other))
            if is_close(day, ours, rival)
                && blames_something_else((ours, fault), (rival, other)) =>
        {
            Some(Reason::TwoReadings.at(fault.line().min(other.line())))
        }
        (Outcome::Agrees, Outcome::Wrong(other))
            if goes_wrong_unexplained(day, ours, rival, all) =>
        {
            Some(Reason::OtherNumbersDiffer.at(other.line()))
        }
        _ => None,
    }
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
    ours.sample == rival.sample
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

/// A log does not pass on some of its numbers, if others like them have a wrong line:
///
/// ```text
/// 1 11 -> 5 11    <- wrong, though the left half never is
/// 6 11 -> 6 4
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
        && rival.lines_agreed >= ours.lines_agreed
}

/// Numbers that are all right under another reading are not accused:
///
/// ```text
/// 1, 4, 6, 7, 6       <- wrong as heights, but right as each rock's own top
/// ```
fn clears_the_same_numbers(ours: &Candidate, rival: &Candidate) -> bool {
    matches!(rival.outcome, Outcome::Agrees)
        && has_the_same_numbers(ours, rival)
        && !has_only_a_slip(ours)
}

/// Nor is a line that another reading of the same numbers gets past, even one that is too short to
/// be believed:
///
/// ```text
/// 0, 1, 1, 4, 4, 7    <- wrong at the second 1, or at 7 if each rock has two lines
/// ```
fn takes_the_same_numbers_further(ours: &Candidate, rival: &Candidate) -> bool {
    has_the_same_numbers(ours, rival) && rival.evidence() > ours.evidence()
}

/// A candidate, and the fault that it finds.
type Blame<'a> = (&'a Candidate, Fault);

/// Two readings that do as well must not find two faults:
///
/// ```text
/// 1 11
/// 1 11    <- wrong, if each line is a move
/// 9 9     <- wrong, if each line is an instruction
/// ```
fn blames_something_else((ours, fault): Blame<'_>, (rival, other): Blame<'_>) -> bool {
    let is_another_fault = if has_the_same_numbers(ours, rival) {
        ours.reading.unit != rival.reading.unit || fault.wrong.point.step.is_some()
    } else {
        fault.wrong.point.values != other.wrong.point.values
    };
    fault.line() != other.line() && is_another_fault
}

/// Other numbers that were right for long, and then are not, must not go unsaid:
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
