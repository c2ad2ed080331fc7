//! Weighing a trial: how much speaks for its reading, and is that more than chance?

use super::compare::Comparison;
use super::day::{Day, Likeness, Rarity, Subject};
use super::doubt::Reason;
use super::reading::{Point, Reading};
use super::score::LONG;
use super::subject::Run;
use super::track::Values;
use super::trial::{FIRST_RUNS, Outcome, Trial};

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
    pub(super) fn weigh(day: &dyn Day, trial: &Trial) -> Option<Self> {
        let reading = trial.reading;
        let longest = trial.runs.iter().take(FIRST_RUNS).max_by_key(|run| run.points.len())?;
        let sample = sample(trial, longest);
        if day.rules_out(reading.unit, &sample) {
            return None;
        }
        let (rarity, likeness) = (rarity(day, reading), likeness(day, trial, longest));
        let score = match rarity {
            Rarity::Common => trial.sum(score_past_a_slip),
            Rarity::Rare => trial.best_score(),
        };
        let outcome = outcome(day, trial);
        let as_written =
            |values| reading.scale.written(values).into_iter().take(day.value_names().len());
        Some(Self {
            reading,
            outcome,
            is_believable: is_believable(trial, score, rarity, likeness),
            score,
            lines_agreed: trial.lines_agreed(),
            lines: trial.points.len() as u32,
            rarity,
            likeness: likeness.unwrap_or(Likeness::Unlike),
            as_written: sample.into_iter().flat_map(as_written).collect(),
            faulty_run: outcome.fault().map(|fault| *trial.runs[fault.run].comparison()),
            first_line: trial.points[0].line,
            first_subject: day.subjects()[trial.runs[0].subject],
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

fn sample(trial: &Trial, run: &Run) -> Vec<Values> {
    let steps = trial.points_of(run).iter().filter(|point| !point.is_aside);
    steps.take(SAMPLE).map(|point| point.values).collect()
}

/// None if that cannot be told.
fn likeness(day: &dyn Day, trial: &Trial, run: &Run) -> Option<Likeness> {
    let sample = sample(trial, run);
    let can_be_told = sample.len() >= SMALLEST_SAMPLE
        && rarity(day, trial.reading) == Rarity::Common
        && has_each_step_once(trial.points_of(run));
    can_be_told.then(|| day.likeness(trial.reading.unit, &sample))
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
fn is_believable(trial: &Trial, score: u32, rarity: Rarity, likeness: Option<Likeness>) -> bool {
    score >= LONG
        || is_right_throughout(trial)
        || match likeness {
            Some(likeness) => likeness > Likeness::Unlike && starts_right(trial),
            None => rarity == Rarity::Common && has_a_run_beyond_chance(trial),
        }
}

/// A short log that has no wrong line needs only to rule out chance:
///
/// ```text
/// 1, 4, 6, 7, 9, 10, 13
/// ```
fn is_right_throughout(trial: &Trial) -> bool {
    let is_right = |run: &Run| run.comparisons.iter().any(|with| with.first_wrong.is_none());
    trial.runs.iter().all(is_right) && has_a_run_beyond_chance(trial)
}

/// So does one with a wrong line, if it is too short to show what it is like:
///
/// ```text
/// 1, 4, 6, 7, 9, 10, 14
/// ```
fn has_a_run_beyond_chance(trial: &Trial) -> bool {
    let mut comparisons = trial.runs.iter().take(FIRST_RUNS).flat_map(|run| &run.comparisons);
    comparisons.any(|with| with.agreement.is_beyond_chance() || with.is_right_but_for_a_slip())
}

/// A bug may show before chance is ruled out. If the values look like a log, one right line will do:
///
/// ```text
/// 1
/// 5       <- wrong, and hundreds more rise as a tower does
/// ```
fn starts_right(trial: &Trial) -> bool {
    trial.best_score() > 0
}

fn outcome(day: &dyn Day, trial: &Trial) -> Outcome {
    match trial.outcome() {
        Outcome::Wrong(fault) if is_an_unproved_later_run(day, trial, fault.run) => {
            Outcome::Unclear(Reason::MayStartARun.at(trial.first_line(&trial.runs[fault.run])))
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
fn is_an_unproved_later_run(day: &dyn Day, trial: &Trial, index: usize) -> bool {
    let run = &trial.runs[index];
    index > 0
        && !run.comparison().agreement.is_beyond_chance()
        && likeness(day, trial, run) <= Some(Likeness::Unlike)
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
