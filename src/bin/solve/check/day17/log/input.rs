//! The user's input, and holding stated lines against it.

use solve::day17::{History, Jets};

use super::skip::{self, Skip};
use crate::check::log::stated::{Audit, Reading, StatedLine};
use crate::check::log::{Day, Track};

#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    pub(super) text: &'a str,
    pub(super) jets: &'a Jets,
    pub(super) history: &'a History,
    pub(super) day: &'a Day,
    /// Its own comes first, and then any of the example.
    pub(super) tracks: &'a [Track<'a>],
}

impl Input<'_> {
    /// The lines after a skip of whole periods are judged with the rows that it left out.
    pub(super) fn audit(self, lines: &[StatedLine], reading: Reading) -> (Audit, Vec<Skip>) {
        let mut lines = lines.to_vec();
        let skips = skip::add_rows(self.history, reading, &mut lines);
        (Audit::new(self.day, &lines, self.tracks, reading), skips)
    }
}
