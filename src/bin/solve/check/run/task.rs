//! What a day tells the runner.

use std::ops::Range;

use crate::request::{MyProgram, Part};
use crate::source::Source;

/// One check of one program.
pub(crate) struct Task {
    pub(crate) request: MyProgram,
    /// The user's input.
    pub(crate) source: Source,
    /// What is odd in its text, though our parser copes with it.
    pub(crate) oddities: Vec<String>,
    pub(crate) puzzle: &'static Puzzle,
}

impl Task {
    pub(crate) fn part(&self) -> Part {
        self.request.part
    }
}

/// What differs between the days.
pub(crate) struct Puzzle {
    /// For each part, the size that even a wrong answer has.
    pub(crate) sizes: [Range<i64>; 2],
    pub(crate) example_answers: [i128; 2],
    /// The most runs of one check. The help and the manual promise this.
    pub(crate) most_runs: u32,
    /// The piece of the input that trials change, as in "the jets".
    pub(crate) varied: &'static str,
    /// Whether a trial is so much less work than the user's input that it may end where that did not.
    pub(crate) has_short_trials: bool,
    /// For each part, a hint for a program that never ends.
    pub(crate) if_endless: [Option<&'static str>; 2],
}

impl Puzzle {
    pub(super) fn least_answer(&self) -> i64 {
        self.sizes[Part::One as usize].start
    }

    /// A number that has overflowed may be negative.
    pub(super) fn has_size(&self, part: Part, number: i64) -> bool {
        self.sizes[part as usize].contains(&number.saturating_abs())
    }
}
