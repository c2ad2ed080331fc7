//! Choosing among believable readings. The best is taken, unless a rival disputes its outcome.

use std::cmp::Reverse;

use super::candidate::Candidate;
use super::day::{Day, Likeness};
use super::doubt::Doubt;
use super::score::LONG;
use super::trial::{Fault, Outcome};

/// The index of the candidate to go by.
pub(super) fn choose(day: &dyn Day, candidates: &[Candidate]) -> Result<usize, Doubt> {
    let mut order = Vec::from_iter(0..candidates.len());
    order.sort_by_key(|&index| merit(&candidates[index]));
    let (&first, rivals) = order.split_first().ok_or(Doubt::NoReading)?;
    let best = &candidates[first];
    // Heights that are all a few rows more may be where each rock starts, or may be wrong.
    if best.reading.scale.offset < 0 {
        return Err(Doubt::NoReading);
    }
    let mut chosen = first;
    for &index in rivals {
        let (rival, outcome) = (&candidates[index], candidates[chosen].outcome);
        let is_close = is_close(day, best, rival);
        match (outcome, rival.outcome) {
            (Outcome::Wrong(ours), Outcome::Agrees) if clears_the_same_numbers(best, rival) => {
                return Err(Doubt::TwoReadings(ours.line()));
            }
            (Outcome::Wrong(ours), Outcome::Wrong(theirs)) if is_close => {
                if blames_something_else((best, ours), (rival, theirs)) {
                    return Err(Doubt::TwoReadings(ours.line().min(theirs.line())));
                } else if shows_the_fault_earlier((best, ours), (rival, theirs)) {
                    chosen = index;
                }
            }
            (Outcome::Agrees, Outcome::Wrong(theirs)) => {
                if is_close && has_a_slip_of_its_own(best, rival) {
                    chosen = index;
                } else if was_right_for_long(best, rival, candidates) {
                    return Err(Doubt::TwoReadings(theirs.line()));
                }
            }
            _ => {}
        }
    }
    Ok(chosen)
}

/// Less is better.
fn merit(candidate: &Candidate) -> impl Ord + use<> {
    let is_unclear = matches!(candidate.outcome, Outcome::Unclear(_));
    let spacing = candidate.reading.spacing().abs();
    (Reverse(candidate.rank), is_unclear, Reverse(candidate.lines_agreed), spacing)
}

/// Whether a rival is within two lines of the best, and counts and pairs its numbers alike.
fn is_close(day: &dyn Day, best: &Candidate, rival: &Candidate) -> bool {
    rival.rank + 2 * day.score_of_a_line() >= best.rank
        && rival.likeness >= best.likeness
        && rival.reading.scale == best.reading.scale
        && rival.reading.spacing() == best.reading.spacing()
}

fn clears_the_same_numbers(best: &Candidate, rival: &Candidate) -> bool {
    rival.sample == best.sample && !best.has_only_a_slip
}

type Blame<'a> = (&'a Candidate, Fault);

fn blames_something_else((best, ours): Blame<'_>, (rival, theirs): Blame<'_>) -> bool {
    if ours.line() == theirs.line() {
        false
    } else if best.sample == rival.sample {
        best.reading.unit != rival.reading.unit
    } else {
        ours.wrong.point.values != theirs.wrong.point.values
    }
}

fn shows_the_fault_earlier((best, ours): Blame<'_>, (rival, theirs): Blame<'_>) -> bool {
    best.sample != rival.sample && theirs.line() < ours.line()
}

fn has_a_slip_of_its_own(best: &Candidate, rival: &Candidate) -> bool {
    rival.has_only_a_slip && rival.sample != best.sample
}

fn was_right_for_long(best: &Candidate, rival: &Candidate, all: &[Candidate]) -> bool {
    let clears =
        |by: &Candidate| by.sample == rival.sample && matches!(by.outcome, Outcome::Agrees);
    rival.likeness > Likeness::Unlike
        && rival.score_before_fault >= LONG
        && rival.reading.spacing() == best.reading.spacing()
        && !all.iter().any(clears)
}
