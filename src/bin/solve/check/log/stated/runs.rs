//! Cutting stated lines into runs, and comparing a run with a track.

use std::iter;
use std::ops::{Range, RangeInclusive};

use super::{Reading, StatedLine};
use crate::check::log::{Entry, Subject, Track};

/// So many lines do not agree by chance.
pub(crate) const BEYOND_CHANCE: usize = 6;

/// One pass of the program over one input.
pub(crate) struct Run {
    /// Where it is among the stated lines, and in the log.
    pub(crate) indices: Range<usize>,
    pub(super) lines: RangeInclusive<u32>,
    /// With each track.
    pub(crate) comparisons: Vec<Comparison>,
    /// The index of the track that it is held to.
    pub(crate) track: usize,
    pub(crate) is_judged: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Comparison {
    pub(crate) subject: Subject,
    /// The lines that agree before the first wrong one.
    pub(crate) agreed: usize,
    pub(crate) last_right: Option<Compared>,
    pub(crate) first_wrong: Option<Compared>,
}

/// A line, and what it should have.
#[derive(Clone, Copy)]
pub(crate) struct Compared {
    pub(crate) stated: StatedLine,
    pub(crate) due: Entry,
}

impl Run {
    /// The comparison with its own track.
    pub(crate) fn comparison(&self) -> &Comparison {
        &self.comparisons[self.track]
    }
}

impl Comparison {
    /// The step up to which the run agrees.
    pub(crate) fn reached(&self) -> u64 {
        self.last_right.map_or(0, |last| last.due.step)
    }
}

/// The lines are those of one run. One that the track has no entry for is passed over.
pub(crate) fn compare(lines: &[StatedLine], track: &Track<'_>, reading: Reading) -> Comparison {
    let subject = track.subject;
    let mut found = Comparison { subject, agreed: 0, last_right: None, first_wrong: None };
    let is_ruled_out =
        subject == Subject::Example && lines.first().is_some_and(|line| line.opens_the_input);
    for (place, &stated) in (1..).zip(lines) {
        let index = stated.number.unwrap_or(place).checked_add_signed(reading.shift);
        let Some(due) = index.and_then(|index| track.get(index)) else { continue };
        if stated.values == reading.written(due.values) && !is_ruled_out {
            found.agreed += 1;
            found.last_right = Some(Compared { stated, due });
        } else if reading.may_blame(stated, due.step) {
            found.first_wrong = Some(Compared { stated, due });
            break;
        }
    }
    found
}

/// The runs, none of which has its track yet.
pub(super) fn split(
    lines: &[StatedLine],
    tracks: &[Track<'_>],
    reading: Reading,
) -> impl Iterator<Item = Run> {
    let mut end = 0;
    iter::from_fn(move || {
        let (start, rest) = (end, &lines[end..]);
        end += match rest.first()?.number {
            Some(_) => rest.chunk_by(|a, b| a.number <= b.number).next()?.len(),
            None => length_without_numbers(rest, tracks, reading),
        };
        let run = &lines[start..end];
        Some(Run {
            indices: start..end,
            lines: run[0].line..=run[run.len() - 1].line,
            comparisons: tracks.iter().map(|track| compare(run, track, reading)).collect(),
            track: 0,
            is_judged: false,
        })
    })
}

/// A run ends with its track. If the program was stopped sooner, it ends where another opens. A
/// wrong walk may well come by the start, so one line does not open a run.
fn length_without_numbers(lines: &[StatedLine], tracks: &[Track<'_>], reading: Reading) -> usize {
    let agreed = |lines: &[StatedLine], track| compare(lines, track, reading).agreed;
    let opens_a_run = |index: usize| {
        let opening = lines[index..].get(..BEYOND_CHANCE).unwrap_or_default();
        tracks.iter().any(|track| agreed(opening, track) == BEYOND_CHANCE)
    };
    // Of tracks that do equally well, `max_by_key` takes the last. We want the first.
    let track = tracks.iter().rev().max_by_key(|track| agreed(lines, track));
    let track = track.expect("every day has a track");
    // Lines that come before their steps are not one short run, and then one of lines after them.
    let shortest = agreed(lines, track).max(BEYOND_CHANCE);
    let is_end = |&index: &usize| {
        track.get(index as u64 + 1).is_none() || index >= shortest && opens_a_run(index)
    };
    (1..lines.len()).find(is_end).unwrap_or(lines.len())
}
