//! Settling what each run is of: a part of the user's input, or the example.
//!
//! A run is of the subject that it agrees with longest. Where that says little, as both parts start
//! alike and a bug may show early, the order of the runs helps.

use std::ops::Range;

use super::compare::Comparison;
use super::day::{Day, Subject};
use super::doubt::Reason;
use super::reading::Point;
use super::score::BEYOND_CHANCE;
use crate::request::Part;

/// One pass of the program over one input.
pub(crate) struct Run {
    /// Where it is among the points.
    pub(crate) points: Range<usize>,
    /// With each of the day's subjects.
    pub(crate) comparisons: Vec<Comparison>,
    /// An index into the day's subjects.
    pub(crate) subject: usize,
    /// Whether the verdict is about this run. One of the example is not judged.
    pub(crate) is_judged: bool,
}

impl Run {
    /// The comparison with its own subject.
    pub(crate) fn comparison(&self) -> &Comparison {
        &self.comparisons[self.subject]
    }
}

/// What the other runs say about one.
#[derive(Clone, Copy)]
struct Setting {
    is_first: bool,
    follows_part_1: bool,
    /// Whether the log has two runs with different values.
    runs_differ: bool,
}

/// Gives each run its subject, and marks those that are judged.
pub(super) fn assign(day: &dyn Day, runs: &mut [Run], points: &[Point]) {
    let runs_differ = runs_differ(runs, points);
    let mut follows_part_1 = false;
    for (index, run) in runs.iter_mut().enumerate() {
        run.subject =
            subject(day, run, Setting { is_first: index == 0, follows_part_1, runs_differ });
        let subject = day.subjects()[run.subject];
        run.is_judged = match subject {
            Subject::Input => true,
            Subject::Part(part) => day.asked_part().is_none_or(|asked| asked == part),
            Subject::Example => false,
        };
        follows_part_1 |= subject == Subject::Part(Part::One);
    }
    take_the_user_at_their_word(day, runs);
}

fn subject(day: &dyn Day, run: &Run, setting: Setting) -> usize {
    let own = best(day, run, |subject| subject != Subject::Example).unwrap_or(0);
    let with_own = &run.comparisons[own];
    if let Some(example) = best(day, run, |subject| subject == Subject::Example) {
        let with_example = &run.comparisons[example];
        if follows_the_example(with_own, with_example)
            || fits_only_the_example(with_own, with_example)
            || is_a_first_try(with_own, with_example, setting)
            || cannot_be_of_the_same_input(day.subjects()[own], with_own, setting)
        {
            return example;
        }
    }
    if let Some(two) = index_of(day, Part::Two) {
        let with_two = &run.comparisons[two];
        if comes_second(day, with_own, with_two, setting)
            || fits_the_asked_part_as_well(day, with_own, with_two, setting)
        {
            return two;
        }
    }
    own
}

/// The first of the subjects of some kind that the run agrees with longest.
fn best(day: &dyn Day, run: &Run, is_of_kind: impl Fn(Subject) -> bool) -> Option<usize> {
    let indices = (0..day.subjects().len()).filter(|&index| is_of_kind(day.subjects()[index]));
    indices.rev().max_by_key(|&index| run.comparisons[index].agreement)
}

fn index_of(day: &dyn Day, part: Part) -> Option<usize> {
    day.subjects().iter().position(|&subject| subject == Subject::Part(part))
}

fn runs_differ(runs: &[Run], points: &[Point]) -> bool {
    const ENOUGH_POINTS: usize = 500;

    let values = |run: &Run| {
        let steps = points[run.points.clone()].iter().filter(|point| !point.is_aside);
        steps.map(|point| point.values).take(ENOUGH_POINTS)
    };
    runs.windows(2).any(|two| values(&two[0]).ne(values(&two[1])))
}

fn follows_the_example(own: &Comparison, example: &Comparison) -> bool {
    example.agreement > own.agreement && example.agreement.is_beyond_chance()
}

/// A short run that is right for the example is no proof of a bug:
///
/// ```text
/// 1
/// 4
/// 6       <- the input has 7 here, and the program then crashed
/// ```
fn fits_only_the_example(own: &Comparison, example: &Comparison) -> bool {
    own.first_wrong.is_some() && example.first_wrong.is_none() && example.lines() > own.lines()
}

/// People try the example first, and a bug may show there before chance is ruled out:
///
/// ```text
/// 1 4 6 8 ...     <- the example, which goes 1 4 6 7
/// 1 4 7 9 ...     <- the input
/// ```
fn is_a_first_try(own: &Comparison, example: &Comparison, setting: Setting) -> bool {
    let is_as_good = example.lines() > 0 && example.agreement >= own.agreement;
    setting.is_first && setting.runs_differ && own.first_wrong.is_some() && is_as_good
}

/// Where both parts go through the same values, two runs that differ are of two inputs:
///
/// ```text
/// 1 4 7 8 ...     <- the example, wrong at once, and by chance like the input
/// 1 4 7 9 ...     <- the input
/// ```
fn cannot_be_of_the_same_input(subject: Subject, own: &Comparison, setting: Setting) -> bool {
    let is_unproved = own.first_wrong.is_some() && own.agreement.score < BEYOND_CHANCE;
    subject == Subject::Input && setting.is_first && setting.runs_differ && is_unproved
}

/// The run after part 1 is part 2, even if a wrong wrap keeps it with part 1 for a while:
///
/// ```text
/// 6 11, 6 4, 8 4 ...      <- part 1
/// 6 11, 6 4, 9 9 ...      <- part 2, wrong since 6 4
/// ```
fn comes_second(day: &dyn Day, own: &Comparison, two: &Comparison, setting: Setting) -> bool {
    /// A run that keeps with part 1 for so many lines longer is part 1 again.
    const CLEAR_LEAD: u32 = 50;

    let is_near = own.agreement.score < two.agreement.score + CLEAR_LEAD * day.score_of_a_line();
    let may_be_two = setting.runs_differ && own.first_wrong.is_some() && is_near;
    setting.follows_part_1 && (own.agreement == two.agreement || may_be_two)
}

/// A run that goes wrong before the parts differ is of the part that was asked about:
///
/// ```text
/// 1 11
/// 5 11    <- wrong in both parts, under --part 2
/// ```
fn fits_the_asked_part_as_well(
    day: &dyn Day,
    own: &Comparison,
    two: &Comparison,
    setting: Setting,
) -> bool {
    day.asked_part() == Some(Part::Two) && own.agreement == two.agreement && !setting.runs_differ
}

/// If no run seems to be of the part that was asked about, the last is held to it all the same:
///
/// ```text
/// 6 11
/// 6 4     <- right in part 1, but --part 2 was given
/// ```
fn take_the_user_at_their_word(day: &dyn Day, runs: &mut [Run]) {
    let Some(asked) = day.asked_part().and_then(|part| index_of(day, part)) else { return };
    if runs.iter().any(|run| run.is_judged) {
        return;
    }
    if let Some(run) = runs.iter_mut().rfind(|run| day.subjects()[run.subject] != Subject::Example)
    {
        // A run that may hold a second, which we could not split off, keeps its subject and its doubt.
        let reason = run.comparison().doubt.map(|doubt| doubt.reason);
        let may_be_two = matches!(reason, Some(Reason::PastTheEnd | Reason::MayStartARun));
        (run.subject, run.is_judged) = (if may_be_two { run.subject } else { asked }, true);
    }
}

#[cfg(test)]
mod tests {
    use crate::check::log::examples::*;
    use crate::request::Part;

    #[test]
    fn a_run_that_follows_the_example_is_not_judged() {
        let mut example = heights(JETS, 40).split_off(1);
        example[30] += 1;
        let log = lines(&heights(REAL_JETS, 40)[1..]) + &lines(example);
        assert_eq!(day_17(REAL_JETS, &log), Told::Agrees);
    }

    #[test]
    fn a_short_run_that_fits_the_example_is_not_blamed() {
        let log = log("rock 1: height 1, rock 2: height 4, rock 3: height 6");
        assert_eq!(day_17(REAL_JETS, &log), Told::Refused(3));
    }

    #[test]
    fn a_first_try_may_be_of_the_example_though_it_is_wrong_at_once() {
        let mut own = moves(REAL_NOTES, Part::One, 40);
        own[30] = "9 9".into();
        let log = log("1 11, 5 11, 5 4, 8 4, 8 8, 6 8, 6 8") + &lines(own);
        assert_eq!(day_22(REAL_NOTES, None, &log), Told::Wrong(38));
    }

    #[test]
    fn two_towers_that_differ_are_of_two_inputs() {
        let (mut example, mut own) = (heights(JETS, 40), heights(REAL_JETS, 40));
        example[3..5].copy_from_slice(&[7, 8]);
        own[30] += 1;
        assert_eq!(day_17(REAL_JETS, &(lines(&example[1..]) + &lines(&own[1..]))), Told::Wrong(70));
    }

    #[test]
    fn the_run_after_part_1_is_part_2() {
        let log = log("1 11, 6 11, 6 4, 8 4, 8 8, 6 8, 6 8, 1 11, 6 11, 6 4, 9 9");
        assert_eq!(day_22(NOTES, None, &log), Told::Wrong(10));
    }

    #[test]
    fn a_run_that_fits_both_parts_is_of_the_one_asked_about() {
        let log = log("1 11, 6 11, 9 9, 8 4, 8 8, 6 8, 6 8").repeat(2);
        assert_eq!(day_22(NOTES, Some(Part::Two), &log), Told::Wrong(3));
    }

    #[test]
    fn a_log_is_held_to_the_part_that_was_asked_about() {
        let log = lines(moves(REAL_NOTES, Part::One, 40));
        assert_eq!(day_22(REAL_NOTES, Some(Part::Two), &log), Told::Wrong(5));
    }
}
