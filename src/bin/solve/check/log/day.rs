//! What a day tells the reader of logs.

use super::track::{Subject, Values};
use crate::request::Part;

pub(crate) struct Day {
    /// What a line's values are called: the height, or the row and the column.
    pub(crate) value_names: &'static [&'static str],
    /// What the values of a log lack if it counts from 0.
    pub(crate) from_0: Values,
    /// What a step is called.
    pub(crate) step: &'static str,
    /// The steps of a whole run. None if a program may go on for ever.
    pub(crate) steps: Option<u64>,
    /// The part that the user asked about, where the parts differ.
    pub(crate) asked: Option<Part>,
    /// The right answers that a program may print among its values.
    pub(crate) answers: Vec<i64>,
    /// The stated line to print, and where in the program to print it.
    pub(crate) what_to_print: String,
}

impl Day {
    /// Whether the result is about a run of this subject.
    pub(super) fn judges(&self, subject: Subject) -> bool {
        match subject {
            Subject::Input => true,
            Subject::Part(part) => self.asked.is_none_or(|asked| asked == part),
            Subject::Example => false,
        }
    }
}
