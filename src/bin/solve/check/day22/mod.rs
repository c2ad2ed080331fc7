//! The checks of day 22.

pub(super) mod answer;
pub(crate) mod log;
mod password;
pub(crate) mod program;
