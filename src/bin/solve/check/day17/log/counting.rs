//! How a log counts its rocks and its rows.
//!
//! A right program may call the top row's number the height, or count the floor, and mend that only
//! in its answer. So an offset that is steady from the first rock on is a way of counting.

use super::input::Input;
use super::naming;
use crate::check::log::Track;
use crate::check::log::stated::{self, Audit, BEYOND_CHANCE, Doubt, Reading, StatedLine};

/// A log that is steady to its end needs only so many lines.
const FEW_LINES: usize = 3;

pub(super) fn choose(input: Input<'_>, lines: &[StatedLine]) -> Result<Reading, Doubt> {
    let under = |reading| input.audit(lines, reading).0;
    // No tower has a height before its first rock.
    let shift = i64::from(lines[0].number == Some(0) && lines[0].values[0] > 0);
    let shifted = [shift, 1 - shift, -1].map(|shift| Reading { shift, ..Reading::PLAIN });
    let mut audits = Vec::from(shifted.map(under));
    // The first run may be of the example, so the offset from each track gets a hearing.
    let offsets =
        input.tracks.iter().flat_map(|track| shifted.map(|one| with_offset(track, lines, one)));
    for (reading, rock) in offsets.flatten() {
        let audit = under(reading);
        if rock == 1 && has_named_mistake(input, lines, &audit) {
            return Ok(reading);
        }
        audits.extend(Some(audit).filter(is_steady));
    }
    let chosen = stated::choose(input.day, &audits[0], &audits[1..])?;
    // An offset that is first seen at a later rock may come from a bug before it.
    let plain_rows = Reading { offset: [0, 0], ..chosen };
    let is_seen_late =
        with_offset(&input.tracks[0], lines, plain_rows).is_some_and(|(_, rock)| rock > 1);
    Ok(if is_seen_late && !would_blame(&under(plain_rows)) { plain_rows } else { chosen })
}

/// An offset that fits clearly better is not given up for a verdict. That would rest on a line that
/// agrees by chance, as the example's height with the offset may.
fn would_blame(audit: &Audit) -> bool {
    audit.fault().is_some_and(|fault| audit.has_agreed_before(fault))
}

/// The reading with the offset of the first rock that the log shows, and that rock. None if it has
/// no offset.
fn with_offset(track: &Track<'_>, lines: &[StatedLine], read: Reading) -> Option<(Reading, u64)> {
    let found = stated::compare(lines, track, read);
    let wrong = found.first_wrong.filter(|_| found.reached() == 0)?;
    let rows = wrong.due.values[0] - wrong.stated.values[0];
    Some((Reading { offset: [rows, 0], ..read }, wrong.due.step))
}

/// Other numbers may keep their distance from the height for a few rocks:
///
/// ```text
/// rock 2: height 7
/// rock 3: height 10
/// rock 4: height 14       <- the rows of the grid, with room for the falling rock
/// ```
fn is_steady(audit: &Audit) -> bool {
    audit.agreed() >= if audit.fault().is_some() { BEYOND_CHANCE } else { FEW_LINES }
}

/// A mistake that gives every height shows what they mean, however early it strikes.
fn has_named_mistake(input: Input<'_>, lines: &[StatedLine], audit: &Audit) -> bool {
    audit.fault().is_some_and(|fault| {
        let run = &lines[audit.runs[fault.run].indices.clone()];
        naming::name(input, run, audit.reading, fault.wrong).is_some()
    })
}
