//! The checks of day 22.

pub(crate) mod log;
mod password;
pub(crate) mod program;
mod report;

pub(crate) use report::answer;

const EXAMPLE: &str = include_str!("../../../../../inputs/day22-example.txt");
