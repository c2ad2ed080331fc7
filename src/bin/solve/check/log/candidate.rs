//! Weighing a trial: is its reading believable, and how much speaks for it?

use super::compare::Comparison;
use super::day::{Day, Likeness, Rarity, Subject};
use super::reading::Reading;
use super::score::{BEYOND_CHANCE, LONG};
use super::track::Values;
use super::trial::{Outcome, Trial};

/// The values that are looked at to tell what a series is like, and the fewest that can tell it.
const SAMPLE: usize = 300;
const SMALLEST_SAMPLE: usize = 20;

/// A believable reading, with all that is needed to choose among several.
pub(super) struct Candidate {
    pub(super) reading: Reading,
    pub(super) outcome: Outcome,
    /// Its first values, as the log writes them. Two readings of the same numbers have the same.
    pub(super) sample: Vec<Values>,
    pub(super) likeness: Likeness,
    pub(super) rank: u32,
    pub(super) lines_agreed: u32,
    /// The score before the wrong line, in that line's run.
    pub(super) score_before_fault: u32,
    /// Whether the run that goes wrong is right again soon after.
    pub(super) has_only_a_slip: bool,
    pub(super) first_line: u32,
    pub(super) first_subject: Subject,
}

impl Candidate {
    /// None if the reading could do as well by chance.
    pub(super) fn weigh(day: &dyn Day, trial: &Trial) -> Option<Self> {
        let (reading, sample) = (trial.reading, sample(trial)?);
        let is_rare = day.units()[reading.unit].rarity == Rarity::Rare || reading.scale.offset < 0;
        let is_short = sample.len() < SMALLEST_SAMPLE;
        let likeness = if is_rare || is_short {
            Likeness::Unlike
        } else {
            day.likeness(reading.unit, &sample)
        };
        let evidence = if is_rare { trial.score() } else { trial.sum(score_past_a_slip) };
        let is_believable = evidence >= LONG
            || is_right_throughout(trial)
            || !is_rare && is_short && evidence >= BEYOND_CHANCE
            || looks_like_a_log(day, trial, likeness);
        if !is_believable {
            return None;
        }
        let outcome = trial.outcome();
        let faulty = match outcome {
            Outcome::Wrong(fault) => Some(trial.runs[fault.run].comparison()),
            _ => None,
        };
        Some(Self {
            reading,
            outcome,
            sample: sample.into_iter().map(|values| reading.scale.written(values)).collect(),
            likeness,
            rank: if is_rare { evidence / 2 } else { evidence + 3 * likeness as u32 },
            lines_agreed: trial.lines_agreed(),
            score_before_fault: faulty.map_or(0, |run| run.agreement.score),
            has_only_a_slip: faulty.is_some_and(Comparison::is_right_but_for_a_slip),
            first_line: trial.points[0].line,
            first_subject: day.subjects()[trial.runs[0].subject],
        })
    }
}

/// The first values of the longest among the first runs.
fn sample(trial: &Trial) -> Option<Vec<Values>> {
    let longest = trial.runs.iter().take(3).max_by_key(|run| run.points.len())?;
    let steps = trial.points_of(longest).iter().filter(|point| !point.is_aside);
    Some(steps.take(SAMPLE).map(|point| point.values).collect())
}

fn score_past_a_slip(comparison: &Comparison) -> u32 {
    match comparison.is_right_but_for_a_slip() {
        true => comparison.total_score,
        false => comparison.agreement.score,
    }
}

fn is_right_throughout(trial: &Trial) -> bool {
    let mut runs = trial.runs.iter();
    runs.all(|run| run.comparisons.iter().any(|with| with.first_wrong.is_none()))
        && trial.score() >= BEYOND_CHANCE
}

/// A bug may show before chance is ruled out. Then the values must look like a log:
///
/// ```text
/// 1
/// 5       <- wrong, and hundreds more rise as a tower does
/// 7
/// ```
fn looks_like_a_log(day: &dyn Day, trial: &Trial, likeness: Likeness) -> bool {
    let meets_the_track = trial.score() > 0 || trial.sum(|with| with.total_score) >= LONG;
    likeness > Likeness::Unlike && (meets_the_track || day.is_known_by_likeness())
}
