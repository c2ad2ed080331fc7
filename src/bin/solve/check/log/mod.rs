//! `--my-log`: the first line at which someone's own debugging output goes wrong.
//!
//! Nothing says how a log is laid out, so `lines` takes the numbers from it, and `reading` tries
//! ways to read those against the truth. Each day says what a log may follow, and tells what should
//! have happened. `report` has the words that they share.

mod day17;
mod day22;
mod lines;
mod reading;
mod report;

pub(crate) use day17::day17;
pub(crate) use day22::day22;
