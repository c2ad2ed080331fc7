//! The checks of day 22: of an `answer`, a `log` or a `program`.

pub(crate) mod answer;
pub(crate) mod log;
mod password;
pub(crate) mod program;
mod report;

const EXAMPLE: &str = include_str!("../../../../../inputs/day22-example.txt");
const EXAMPLE_ANSWERS: [i128; 2] = [6032, 5031];
