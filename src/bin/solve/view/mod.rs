//! Views show our own work in place of the answers: one file for each view of each day.
//!
//! A view reads the library's public values and writes to `out`. It imports no other view: shared
//! wording is in `describe`, and the pictures share `card`.

mod card;
pub(crate) mod day17;
pub(crate) mod day22;
