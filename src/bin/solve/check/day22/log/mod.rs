//! A log of rows and columns. Facings are not compared, as a wrong one shows in the next move.
//!
//! `certain` reads the shape that we ask for, and `labels` holds its instructions to the path. Any
//! other layout is worked out by the shared reader in `check::log`. `walks` tells it about this day,
//! with the right `tiles` and the `likeness` of a walk. The `finding` picks between the two and adds
//! clues, and `report` puts it in words.

mod certain;
mod finding;
mod labels;
mod likeness;
mod report;
mod tiles;
mod walks;

use std::io::Write;

use anyhow::Result;
use solve::day22::{Map, Notes};

use self::finding::Finding;
use self::walks::Walks;
use crate::check::Verdict;
use crate::check::log::Log;
use crate::check::log::report::Context;
use crate::request::Part;
use crate::source::Source;

pub(crate) fn check(
    out: &mut impl Write,
    notes: &Notes,
    part: Option<Part>,
    source: &Source,
) -> Result<Verdict> {
    let log = Log::read(source)?;
    let example = Notes::parse(super::EXAMPLE)?;
    let mut maps = both_maps(notes);
    let own = maps.len();
    if !super::is_example(notes.board()) {
        maps.extend(both_maps(&example));
    }
    let day = Walks::new(&maps, own, part);

    let finding = Finding::of(&day, &log);
    let instructions = notes.instructions().count();
    let progress = |reached| report::progress(reached, instructions);
    let context = Context { source, log: &log, day: &day, progress: &progress };
    report::tell(out, context, &day, &finding)
}

/// The flat map, and the cube if the board folds.
fn both_maps(notes: &Notes) -> Vec<Map<'_>> {
    [Map::flat(notes)].into_iter().chain(Map::cube(notes)).collect()
}
