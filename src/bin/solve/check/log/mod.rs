//! `--my-log`: the first line at which someone's own debugging output goes wrong.
//!
//! Nothing says how a log is laid out. So `lines` takes the numbers from it, each day lists the
//! `track`s that it may follow, `starts` lists the readings, `fit` holds one against its track,
//! and `search` finds the best. Each day then tells what should have happened, and `report` has the
//! words that they share.

mod day17;
mod day22;
mod fit;
mod lines;
mod report;
mod search;
mod starts;
mod track;

pub(crate) use day17::day17;
pub(crate) use day22::day22;
