//! `--my-log`: the first line at which someone's own debugging output goes wrong.
//!
//! Nothing says how a log is laid out. So `lines` takes the numbers from it, each day lists the
//! `track`s that it may follow, `starts` lists the readings, `fit` holds one against its track,
//! and `search` finds the best. Each day then tells what should have happened, and `report` has the
//! words that they share.

pub(super) mod fit;
pub(super) mod lines;
pub(super) mod report;
pub(super) mod search;
mod starts;
pub(super) mod track;
