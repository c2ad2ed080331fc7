//! Working out the reading of a log that is not in the certain shape.
//!
//! There are thousands of readings, so all are first tried on the head of their group. Only the
//! best few are then tried on the whole of it.

use std::collections::HashSet;

use super::audit::Audit;
use super::candidate::Candidate;
use super::choose::{by_merit, choose};
use super::day::{Day, Subject};
use super::doubt::{Doubt, Reason};
use super::groups::{Group, groups};
use super::lines::Log;
use super::propose;

/// The points in the head of a group, and the most lines to look through for them.
const HEAD: usize = 300;
const MOST_HEAD_LINES: usize = 3000;
/// These bound the time. The finalists are so many believable readings, and as many others.
const MOST_READINGS: usize = 5000;
const MOST_FINALISTS: usize = 8;

/// A reading of one group.
struct Contender<'a> {
    group: &'a Group,
    candidate: Candidate,
}

pub(crate) fn work_out(day: &dyn Day, log: &Log) -> Result<Audit, Doubt> {
    let groups = groups(log);
    let contenders = try_on_heads(day, log, &groups);
    let finalists = try_finalists(day, log, &contenders);
    let candidates = Vec::from_iter(finalists.iter().map(|contender| contender.candidate.clone()));
    let Some(best) = candidates.iter().position(|candidate| candidate.is_believable) else {
        return Err(Doubt { line: typical_line(log, &groups), reason: Reason::NoReading });
    };
    let chosen = &finalists[choose(day, &candidates, best)?];
    if let Some(doubt) = chosen.candidate.outcome.doubt() {
        return Err(doubt);
    }
    // No audit was kept, as several of a long log would fill the memory.
    let audit = try_in_full(day, log, chosen);
    match contenders.iter().find(|other| is_a_run_in_other_words(other, &audit)) {
        Some(other) => Err(Reason::RunInOtherWords.at(other.candidate.first_line)),
        None => Ok(audit),
    }
}

/// Every reading with a line that agrees, in the order of merit.
fn try_on_heads<'a>(day: &dyn Day, log: &Log, groups: &'a [Group]) -> Vec<Contender<'a>> {
    let (mut contenders, mut readings_left) = (Vec::new(), MOST_READINGS);
    for group in groups {
        let parsed = Vec::from_iter(group.parsed(log).take(MOST_HEAD_LINES));
        let readings = propose::readings(day, &parsed[..parsed.len().min(HEAD)]);
        for reading in readings.into_iter().take(readings_left) {
            readings_left -= 1;
            let points = parsed.iter().filter_map(|line| propose::point(day, reading, line));
            let audit = Audit::new(day, reading, points.take(HEAD).collect());
            contenders.extend(
                Candidate::weigh(day, &audit).map(|candidate| Contender { group, candidate }),
            );
        }
    }
    contenders
        .retain(|contender| contender.candidate.is_believable || contender.candidate.score > 0);
    contenders.sort_by(|a, b| by_merit(&a.candidate, &b.candidate));
    contenders
}

/// The best contenders, weighed anew on their whole groups, in the order of merit.
fn try_finalists<'a>(day: &dyn Day, log: &Log, contenders: &[Contender<'a>]) -> Vec<Contender<'a>> {
    let (believable, others): (Vec<_>, Vec<_>) =
        distinct(contenders).partition(|contender| contender.candidate.is_believable);
    let mut finalists = Vec::new();
    for contender in believable.into_iter().take(MOST_FINALISTS) {
        let candidate = Candidate::weigh(day, &try_in_full(day, log, contender));
        finalists
            .extend(candidate.map(|candidate| Contender { group: contender.group, candidate }));
    }
    // These can only raise a doubt, and their heads are enough for that.
    let others = others.into_iter().take(MOST_FINALISTS);
    finalists.extend(others.map(|contender| Contender {
        group: contender.group,
        candidate: contender.candidate.clone(),
    }));
    finalists.sort_by(|a, b| by_merit(&a.candidate, &b.candidate));
    finalists
}

/// Without the contenders that only reach the same numbers in another way.
fn distinct<'a, 'b>(contenders: &'b [Contender<'a>]) -> impl Iterator<Item = &'b Contender<'a>> {
    let mut seen = HashSet::new();
    contenders.iter().filter(move |contender| {
        let Candidate { reading, as_written, .. } = &contender.candidate;
        seen.insert((
            reading.unit,
            reading.timing,
            reading.scale,
            as_written,
            contender.group.len(),
        ))
    })
}

fn try_in_full(day: &dyn Day, log: &Log, contender: &Contender<'_>) -> Audit {
    let reading = contender.candidate.reading;
    let points = contender.group.parsed(log).filter_map(|line| propose::point(day, reading, &line));
    Audit::new(day, reading, points.collect())
}

/// The line to quote when none can be read.
fn typical_line(log: &Log, groups: &[Group]) -> Option<u32> {
    let first_with_text = || log.lines().find(|(_, text)| !text.trim().is_empty());
    groups.first().map(Group::typical_line).or_else(|| Some(first_with_text()?.0))
}

/// A reading may take nothing from the lines of another run, which would then go unchecked:
///
/// ```text
/// part 1 step 7 at 1 11   <- and so on
/// cube 1 11               <- and so on
/// ```
fn is_a_run_in_other_words(other: &Contender<'_>, chosen: &Audit) -> bool {
    let (first, last) = (chosen.points[0].line, chosen.points[chosen.points.len() - 1].line);
    other.candidate.is_believable
        && other.candidate.first_subject != Subject::Example
        && other.group.is_apart_from(first, last)
}

#[cfg(test)]
mod tests {
    use crate::check::log::examples::*;
    use crate::request::Part;

    #[test]
    fn a_run_in_other_words_is_not_left_unchecked() {
        let one = moves(REAL_NOTES, Part::One, 40)
            .into_iter()
            .map(|tile| format!("part 1 step 7 at {tile} facing 0"));
        let two = moves(REAL_NOTES, Part::Two, 30).into_iter().map(|tile| format!("cube {tile}"));
        assert_eq!(day_22(REAL_NOTES, None, &lines(one.chain(two))), Told::Refused(41));
    }
}
