//! All that the reader asks of a day.

use super::reading::{Place, Places};
use super::track::{Track, Values};
use crate::request::Part;

/// The index of the unit that a line may give the number of, as in `rock 12`.
pub(crate) const NUMBERED_UNIT: usize = 0;

pub(crate) trait Day {
    /// What a run of the program may be of. The user's own input comes first.
    fn subjects(&self) -> &[Subject];

    /// The part that the user asked about, if any.
    fn asked_part(&self) -> Option<Part>;

    /// What one line may stand for, the likeliest first.
    fn units(&self) -> &[Unit<'_>];

    /// What the compared values are called, as in "row" and "column".
    fn value_names(&self) -> &'static [&'static str];

    /// Each way in which the values may stand among these places of a line.
    fn arrangements(&self, places: &[Place]) -> Vec<Places>;

    /// What may have to be added to a log's values: 1 if it counts from 0.
    fn offsets(&self) -> &'static [i64];

    /// What one line that agrees adds to a score. It is more where chance agrees less often.
    fn score_of_a_line(&self) -> u32;

    /// How much these values look like a log of this unit, whether they are right or wrong.
    fn likeness(&self, unit: usize, values: &[Values]) -> Likeness;

    /// Whether these values cannot be a log of this unit, however well they agree.
    fn rules_out(&self, unit: usize, values: &[Values]) -> bool;

    /// Whether no program, right or wrong, would get from one line to the next.
    fn is_leap(&self, from: Values, to: Values) -> bool;

    /// Whether these lines can only be a new run, whatever the right values are.
    fn is_fresh_start(&self, previous: Values, next: [Values; 2]) -> bool;

    /// Whether a right program may print this number among its other lines, as it does its answer.
    fn is_answer(&self, number: i64) -> bool;

    fn ending(&self) -> Ending;
}

/// What one run of the program works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// The user's input, where both parts go through the same values.
    Input,
    /// One part of the user's input, where the parts differ.
    Part(Part),
    Example,
}

/// What one line stands for, such as a rock, a move or a tile.
pub(crate) struct Unit<'a> {
    pub(crate) name: &'static str,
    /// The right values, for each of the day's subjects.
    pub(crate) tracks: Vec<Track<'a>>,
    pub(crate) repeats: Repeats,
    pub(crate) rarity: Rarity,
}

/// What to make of a line that has the same values as the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Repeats {
    /// It is a step like any other.
    Count,
    /// It is no new step, so that `4`, `4`, `4`, `6` is read as `4`, `6`.
    PassOver,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rarity {
    Common,
    /// Few logs have this unit. It is believed only if it agrees for long or throughout, and it
    /// ranks by half its score.
    Rare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    Unlike,
    Like,
    VeryLike,
}

/// Where a run ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Where its track does, as a walk ends with its path.
    WithTrack,
    /// Anywhere, but most often after so many steps.
    UsuallyAfter(u64),
}
