//! The checks of day 17.

pub(super) mod answer;
pub(crate) mod log;
