//! The checks of day 17.
//!
//! `mistake` is the table of what people get wrong, and `tower` plays any of it. A `log`, an
//! `answer` and the runs of a `program` are each held against that table. In part 2 a number also
//! shows the `rate` of its owner's cycle.

pub(crate) mod answer;
mod landing;
pub(crate) mod log;
mod mistake;
pub(crate) mod program;
mod rate;
mod report;
mod suspect;
mod tower;

const EXAMPLE: &str = include_str!("../../../../../inputs/day17-example.txt");

/// The white space that a file ends in.
fn ending(text: &str) -> &str {
    &text[text.trim_end().len()..]
}
