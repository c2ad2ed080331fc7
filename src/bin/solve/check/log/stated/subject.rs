//! Settling what each run is of: a part of the user's input, or the example.
//!
//! A run is of the subject that it agrees with longest. Where that says little, as both parts start
//! alike and a bug may show early, the order of the runs helps.

use super::StatedLine;
use super::runs::{BEYOND_CHANCE, Comparison, Run};
use crate::check::log::{Day, Subject, Track};
use crate::request::Part;

/// Gives each run its track, and marks those that are judged.
pub(super) fn assign(day: &Day, lines: &[StatedLine], tracks: &[Track<'_>], runs: &mut [Run]) {
    let track_of = |part| tracks.iter().position(|track| track.subject == Subject::Part(part));
    let (runs_differ, last) = (runs_differ(runs, lines), runs.len() - 1);
    let mut follows_part_1 = false;
    for (index, run) in runs.iter_mut().enumerate() {
        let own = best(run, |subject| subject != Subject::Example).unwrap_or(0);
        let with_own = &run.comparisons[own];
        let example = best(run, |subject| subject == Subject::Example).filter(|&example| {
            let with_example = &run.comparisons[example];
            follows_the_example(with_own, with_example)
                || index < last && runs_differ && is_a_try(with_own, with_example, index)
        });
        let two = track_of(Part::Two).filter(|&two| {
            let is_tie = run.comparisons[two].agreed == with_own.agreed;
            // A wrong wrap may keep part 2 with part 1 for a while.
            let may_be_two = is_tie || runs_differ && with_own.first_wrong.is_some();
            follows_part_1 && may_be_two || is_tie && day.asked == Some(Part::Two) && !runs_differ
        });
        run.track = example.or(two).unwrap_or(own);
        run.is_judged = day.judges(tracks[run.track].subject);
        follows_part_1 |= tracks[run.track].subject == Subject::Part(Part::One);
    }
    if let Some(asked) = day.asked.and_then(track_of) {
        take_the_user_at_their_word(runs, asked);
    }
}

/// Whether the run was set aside as the example with little to show for that.
pub(super) fn is_a_guess(run: &Run) -> bool {
    let with = run.comparison();
    with.subject == Subject::Example && with.first_wrong.is_some() && with.agreed < BEYOND_CHANCE
}

/// The first of the tracks of some kind that the run agrees with longest.
fn best(run: &Run, is_of_kind: impl Fn(Subject) -> bool) -> Option<usize> {
    let of_kind = run.comparisons.iter().enumerate().filter(|(_, with)| is_of_kind(with.subject));
    of_kind.rev().max_by_key(|(_, with)| with.agreed).map(|(index, _)| index)
}

fn runs_differ(runs: &[Run], lines: &[StatedLine]) -> bool {
    let values = |run: &Run| lines[run.indices.clone()].iter().map(|line| line.values);
    runs.windows(2).any(|two| values(&two[0]).zip(values(&two[1])).any(|(a, b)| a != b))
}

/// A wrong run may fit the example for a few lines by chance. But if it fits throughout, it is no
/// proof of a bug:
///
/// ```text
/// rock 2: height 4
/// rock 3: height 6        <- the input has 7 here, and the program then crashed
/// ```
fn follows_the_example(own: &Comparison, example: &Comparison) -> bool {
    example.agreed > own.agreed
        && (example.agreed >= BEYOND_CHANCE || example.first_wrong.is_none())
}

/// People try the example before their input, and a bug may show there before chance is ruled out.
/// Where both parts go through the same values, a first run that differs may be of the example even
/// if it fits the input just as long.
fn is_a_try(own: &Comparison, example: &Comparison, index: usize) -> bool {
    let is_unproved = own.first_wrong.is_some() && own.agreed < BEYOND_CHANCE;
    let wins_a_tie = index == 0 && own.subject == Subject::Input;
    is_unproved && (example.agreed > own.agreed || example.agreed == own.agreed && wins_a_tie)
}

/// If no run seems to be of the part that was `asked` about, the last is held to it all the same. A
/// part 2 that still wraps as part 1 did is such a run.
fn take_the_user_at_their_word(runs: &mut [Run], asked: usize) {
    let is_own = |run: &&mut Run| run.comparison().subject != Subject::Example;
    if !runs.iter().any(|run| run.is_judged)
        && let Some(run) = runs.iter_mut().rfind(is_own)
    {
        (run.track, run.is_judged) = (asked, true);
    }
}
