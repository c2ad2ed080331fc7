//! The checks of day 17: of an `answer`, a `log` or a `program`.
//!
//! `mistake` is the table of what people get wrong, and `tower` plays any of it. Those that fit the
//! evidence are the `suspect`s. A wrong height may also be that of another `count` of rocks, and in
//! part 2 it shows a `rate`, which may be that of a false `repeat` and not of the true `cycle`.

pub(crate) mod answer;
mod count;
mod cycle;
mod landing;
pub(crate) mod log;
mod mistake;
pub(crate) mod program;
mod rate;
mod repeat;
mod report;
mod suspect;
mod tower;

const EXAMPLE: &str = include_str!("../../../../../inputs/day17-example.txt");
const EXAMPLE_ANSWERS: [i128; 2] = [3068, 1_514_285_714_288];

/// The white space that a file ends in.
fn ending(text: &str) -> &str {
    &text[text.trim_end().len()..]
}

fn is_example(text: &str) -> bool {
    text.matches(['<', '>']).eq(EXAMPLE.matches(['<', '>']))
}
