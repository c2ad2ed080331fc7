//! Weighing an audit: how much speaks for its reading, and is that more than chance?

use super::audit::{Audit, FIRST_RUNS, Outcome};
use super::compare::Comparison;
use super::day::{Day, Likeness, Rarity, Subject};
use super::doubt::Reason;
use super::reading::{Point, Reading};
use super::score::LONG;
use super::subject::Run;
use super::track::Values;

/// The values that are looked at to tell what a series is like, and the fewest that can tell it.
const SAMPLE: usize = 300;
const SMALLEST_SAMPLE: usize = 20;

/// What is known of a reading, when the time comes to choose among several.
#[derive(Clone)]
pub(super) struct Candidate {
    pub(super) reading: Reading,
    pub(super) outcome: Outcome,
    /// A verdict needs a believable reading, but any may raise a doubt.
    pub(super) is_believable: bool,
    /// The score of its lines up to the first wrong one. For a common unit, the lines after a slip
    /// count too.
    pub(super) score: u32,
    /// Its lines that agree, and all that it takes.
    pub(super) lines_agreed: u32,
    pub(super) lines: u32,
    pub(super) rarity: Rarity,
    pub(super) likeness: Likeness,
    /// Its first values, as the log writes them. Two readings of the same numbers have the same.
    pub(super) as_written: Vec<i64>,
    /// The comparison of the run that goes wrong, if one does.
    pub(super) faulty_run: Option<Comparison>,
    pub(super) first_line: u32,
    pub(super) first_subject: Subject,
}

impl Candidate {
    /// None if the reading takes no line, or the day rules it out.
    pub(super) fn weigh(day: &dyn Day, audit: &Audit) -> Option<Self> {
        let reading = audit.reading;
        let longest = audit.runs.iter().take(FIRST_RUNS).max_by_key(|run| run.points.len())?;
        let sample = sample(audit, longest);
        if day.rules_out(reading.unit, &sample) {
            return None;
        }
        let (rarity, likeness) = (rarity(day, reading), likeness(day, audit, longest));
        let score = match rarity {
            Rarity::Common => audit.sum(score_past_a_slip),
            Rarity::Rare => audit.best_score(),
        };
        let outcome = outcome(day, audit);
        let as_written =
            |values| reading.scale.written(values).into_iter().take(day.value_names().len());
        Some(Self {
            reading,
            outcome,
            is_believable: is_believable(audit, score, rarity, likeness),
            score,
            lines_agreed: audit.lines_agreed(),
            lines: audit.points.len() as u32,
            rarity,
            likeness: likeness.unwrap_or(Likeness::Unlike),
            as_written: sample.into_iter().flat_map(as_written).collect(),
            faulty_run: outcome.fault().map(|fault| *audit.runs[fault.run].comparison()),
            first_line: audit.points[0].line,
            first_subject: day.subjects()[audit.runs[0].subject],
        })
    }

    /// The score, of which a rare reading needs twice as much. It is often the looser one, and so
    /// may go on past a line that is truly wrong.
    pub(super) fn evidence(&self) -> u32 {
        match self.rarity {
            Rarity::Common => self.score,
            Rarity::Rare => self.score / 2,
        }
    }
}

fn rarity(day: &dyn Day, reading: Reading) -> Rarity {
    if reading.scale.is_raised() { Rarity::Rare } else { day.units()[reading.unit].rarity }
}

fn sample(audit: &Audit, run: &Run) -> Vec<Values> {
    let steps = audit.points_of(run).iter().filter(|point| !point.is_aside);
    steps.take(SAMPLE).map(|point| point.values).collect()
}

/// None if that cannot be told.
fn likeness(day: &dyn Day, audit: &Audit, run: &Run) -> Option<Likeness> {
    let sample = sample(audit, run);
    let can_be_told = sample.len() >= SMALLEST_SAMPLE
        && rarity(day, audit.reading) == Rarity::Common
        && has_each_step_once(audit.points_of(run));
    can_be_told.then(|| day.likeness(audit.reading.unit, &sample))
}

fn has_each_step_once(points: &[Point]) -> bool {
    let steps = Vec::from_iter(points.iter().take(SMALLEST_SAMPLE).filter_map(|point| point.step));
    steps.windows(2).all(|two| two[1] == two[0] + 1)
}

fn score_past_a_slip(comparison: &Comparison) -> u32 {
    if comparison.is_right_but_for_a_slip() {
        comparison.total_score
    } else {
        comparison.agreement.score
    }
}

/// Any one of these reasons will do.
fn is_believable(audit: &Audit, score: u32, rarity: Rarity, likeness: Option<Likeness>) -> bool {
    score >= LONG
        || is_right_throughout(audit)
        || match likeness {
            Some(likeness) => likeness > Likeness::Unlike && starts_right(audit),
            None => rarity == Rarity::Common && has_a_run_beyond_chance(audit),
        }
}

/// A short log that has no wrong line needs only to rule out chance:
///
/// ```text
/// 1, 4, 6, 7, 9, 10, 13
/// ```
fn is_right_throughout(audit: &Audit) -> bool {
    let is_right = |run: &Run| run.comparisons.iter().any(|with| with.first_wrong.is_none());
    audit.runs.iter().all(is_right) && has_a_run_beyond_chance(audit)
}

/// So does one with a wrong line, if it is too short to show what it is like:
///
/// ```text
/// 1, 4, 6, 7, 9, 10, 14
/// ```
fn has_a_run_beyond_chance(audit: &Audit) -> bool {
    let mut comparisons = audit.runs.iter().take(FIRST_RUNS).flat_map(|run| &run.comparisons);
    comparisons.any(|with| with.agreement.is_beyond_chance() || with.is_right_but_for_a_slip())
}

/// A bug may show before chance is ruled out. If the values look like a log, one right line will do:
///
/// ```text
/// 1
/// 5       <- wrong, and hundreds more rise as a tower does
/// ```
fn starts_right(audit: &Audit) -> bool {
    audit.best_score() > 0
}

fn outcome(day: &dyn Day, audit: &Audit) -> Outcome {
    match audit.outcome() {
        Outcome::Wrong(fault) if is_an_unproved_later_run(day, audit, fault.run) => {
            Outcome::Unclear(Reason::MayStartARun.at(audit.first_line(&audit.runs[fault.run])))
        }
        outcome => outcome,
    }
}

/// A good first run does not vouch for lines that only seem to start another:
///
/// ```text
/// 998
/// 1k      <- read as 1, and so is the next
/// 1k
/// ```
fn is_an_unproved_later_run(day: &dyn Day, audit: &Audit, index: usize) -> bool {
    let run = &audit.runs[index];
    index > 0
        && !run.comparison().agreement.is_beyond_chance()
        && likeness(day, audit, run) <= Some(Likeness::Unlike)
}

#[cfg(test)]
mod tests {
    use crate::check::log::examples::*;

    #[test]
    fn a_short_log_must_rule_out_chance() {
        assert_eq!(day_17(JETS, &log("1, 4, 6, 7, 9, 10, 14")), Told::Wrong(7));
        assert_eq!(day_17(JETS, &log("1, 4, 6, 8")), Told::Refused(3));
    }

    #[test]
    fn a_short_log_of_a_rare_unit_is_believed_if_it_is_right_throughout() {
        assert_eq!(
            day_17(REAL_JETS, &log("1, 4, 7, 9, 10, 13, 15, 16, 18, 20, 22, 23")),
            Told::Agrees
        );
    }

    #[test]
    fn one_right_line_will_do_for_what_looks_like_a_log() {
        let heights =
            heights(JETS, 40).into_iter().skip(1).map(|height| height + i64::from(height > 1));
        assert_eq!(day_17(JETS, &lines(heights)), Told::Wrong(2));
    }

    #[test]
    fn lines_that_only_seem_to_start_a_run_are_not_blamed() {
        let log = lines(&heights(JETS, 657)[1..]) + &"1k\n".repeat(30);
        assert_eq!(day_17(JETS, &log), Told::Refused(658));
    }

    #[test]
    fn heights_far_apart_are_not_asked_to_look_like_a_tower() {
        let heights = heights(REAL_JETS, 3000);
        let line = |rock: usize| format!("{rock} {}", heights[rock] + 9 * i64::from(rock >= 1200));
        assert_eq!(day_17(REAL_JETS, &lines((100..=3000).step_by(100).map(line))), Told::Wrong(12));
    }
}
