//! A log of rows and columns. Facings are not compared, as a wrong one shows in the next move.
//!
//! `stated` finds the lines that we ask for, `labels` holds their instructions to the path, and
//! `tiles` has the right walks. The `finding` adds clues, and `report` puts it in words. A log with
//! no stated lines is left to `check::log::other`.

mod finding;
mod labels;
mod report;
mod stated;
mod tiles;

use std::io::Write;

use anyhow::Result;
use solve::day22::{Map, Notes};

use self::finding::Finding;
use self::tiles::Walk;
use crate::check::Verdict;
use crate::check::log::stated::report::refusal;
use crate::check::log::{Log, Subject, other};
use crate::request::Part;
use crate::source::Source;

pub(crate) fn check(
    out: &mut impl Write,
    notes: &Notes,
    part: Option<Part>,
    source: &Source,
) -> Result<Verdict> {
    let day = tiles::day(notes, &part.unwrap_or(Part::One).map(notes)?, part);
    let log = Log::read(source)?;
    let example = Notes::parse(super::EXAMPLE)?;
    let mut walks = both_walks(notes, Subject::Part);
    if !super::is_example(notes.board()) {
        walks.extend(both_walks(&example, |_| Subject::Example));
    }

    let finding = stated::lines(&log).map(|stated| Finding::of(&day, &log, &walks, stated));
    let doubt = match finding.transpose() {
        Ok(Some(finding)) => return Ok(report::tell(out, &day, &log, &walks, &finding)?),
        Ok(None) => None,
        Err(doubt) if doubt.reason.may_be_another_layout() => Some(doubt),
        Err(doubt) => return Err(refusal(&day, &log, doubt)),
    };
    let following = other::follow(&day, &log, &tiles::without_repeats(&walks));
    if let (None, Some(doubt)) = (&following, doubt) {
        return Err(refusal(&day, &log, doubt));
    }
    other::report::tell(out, &day, &log, following)?;
    Ok(Verdict::Agrees)
}

/// On the flat map, and on the cube if the board folds.
fn both_walks(notes: &Notes, subject: fn(Part) -> Subject) -> Vec<Walk<'_>> {
    let maps = [Map::flat(notes)].into_iter().chain(Map::cube(notes));
    maps.map(|map| Walk { subject: subject(Part::of(&map)), map }).collect()
}
