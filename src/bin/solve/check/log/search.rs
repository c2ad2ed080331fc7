//! Working out how to read a log in a layout that we did not ask for.
//!
//! Every choice of a group of lines, its fields, a base and a unit is tried on the group's first
//! lines. A reading is a candidate if it agrees by more than chance, or has the form of its unit.
//! The one that agrees longest is taken, unless another that does as well disputes it.

use std::cmp::Reverse;
use std::collections::HashSet;

pub(crate) use super::fit::ENOUGH;
use super::fit::{Fit, LONG, Point};
use super::lines::Log;
use super::reading::{Doubt, Judged, Reading};
use super::truth::{Truth, Values};

/// The lines on which readings are tried, the most layouts to try, and the most to follow in full.
const HEAD: usize = 300;
const LAYOUTS: usize = 300;
const FINALISTS: usize = 8;

struct Candidate<'a> {
    group: &'a [u32],
    judged: Judged,
    /// Its first values, as the log has them.
    numbers: Vec<Values>,
    form: u32,
    /// Its score, halved for a rare unit, and raised for its form.
    rank: u32,
    /// Whether just a few of its lines are wrong, among many that agree.
    is_slip: bool,
}

pub(crate) fn infer(log: &mut Log, truth: &Truth<'_>) -> Result<Judged, Doubt> {
    let (groups, log, mut heads) = (log.groups(), &*log, Vec::new());
    let layouts = groups
        .iter()
        .flat_map(|group| layouts(log, group, truth).map(move |layout| (group, layout)));
    for (group, layout) in layouts.take(LAYOUTS) {
        for (unit, is_after) in
            (0..truth.units.len()).flat_map(|unit| [(unit, true), (unit, false)])
        {
            heads.extend(candidate(log, group, Reading { unit, is_after, ..layout }, truth, HEAD));
        }
    }
    heads.sort_by_key(|head| Reverse(head.rank));
    let mut seen = HashSet::new();
    let finalists = heads
        .iter()
        .take_while(|head| 8 * head.rank >= heads[0].rank)
        .filter(|head| {
            let Reading { unit, is_after, lacks, sign, .. } = head.judged.reading;
            seen.insert((unit, is_after, lacks, sign, &head.numbers, head.group.len()))
        })
        .take(FINALISTS);
    let whole =
        finalists.map(|head| candidate(log, head.group, head.judged.reading, truth, usize::MAX));
    let mut all = Vec::from_iter(whole.flatten());
    all.sort_by_key(|Candidate { judged, rank, .. }| {
        let agreed = judged.sum(|fit| fit.agreed as u32);
        (Reverse(*rank), judged.verdict().is_err(), Reverse(agreed), spacing(judged).abs())
    });
    let best = all.first().ok_or(Doubt::NoReading)?;
    // Heights that are all a few rows more may be where each rock starts, or may be wrong.
    if best.judged.reading.lacks < 0 {
        return Err(Doubt::NoReading);
    }
    let is_apart = |other: &&Candidate<'_>| {
        other.group[0] > best.group[best.group.len() - 1] || other.group.last() < best.group.first()
    };
    if let Some(other) =
        heads.iter().filter(is_apart).find(|other| other.judged.runs[0].source < truth.own)
    {
        return Err(Doubt::Leftover(other.judged.points[0].line));
    }
    let chosen = settle(&all, 2 * truth.weight())?;
    Ok(all.swap_remove(chosen).judged)
}

/// The candidate to go by, given the best first. Several may be true at once, as both halves of
/// `3 4 -> 3 5` are, and then the earliest wrong line is the one to blame.
fn settle(all: &[Candidate<'_>], slack: u32) -> Result<usize, Doubt> {
    let wrong = |judged: &Judged| judged.verdict().map(|run| run.and_then(|run| run.fit().wrong));
    let best = &all[0];
    let (mut chosen, mut blamed) = (0, wrong(&best.judged)?);
    for (index, rival) in all.iter().enumerate().skip(1) {
        let (ours, theirs) = (best.judged.reading, rival.judged.reading);
        let is_same = rival.numbers == best.numbers;
        let is_near = rival.rank + slack >= best.rank
            && rival.form >= best.form
            && (ours.lacks, ours.sign) == (theirs.lacks, theirs.sign);
        match (blamed, wrong(&rival.judged)) {
            (Some(own), Ok(None)) if is_same && !best.is_slip => {
                return Err(Doubt::TwoReadings(own.point.line));
            }
            _ if !is_near || spacing(&rival.judged) != spacing(&best.judged) => {}
            (Some(own), Ok(Some(other))) if own.point.line != other.point.line => {
                if is_same && ours.unit != theirs.unit
                    || !is_same && own.due.cause.abs_diff(other.due.cause) > 2
                {
                    return Err(Doubt::TwoReadings(own.point.line.min(other.point.line)));
                } else if !is_same && other.point.line < own.point.line {
                    (chosen, blamed) = (index, Some(other));
                }
            }
            (None, Ok(Some(other))) if rival.is_slip && !is_same => {
                (chosen, blamed) = (index, Some(other))
            }
            _ => {}
        }
    }
    Ok(chosen)
}

/// How far the column stands from the row. Any other distance pairs two tiles.
fn spacing(judged: &Judged) -> isize {
    judged.reading.fields.map_or(0, |[row, column]| column - row)
}

/// The fields, bases and signs under which a group begins with a value that some track does.
fn layouts(log: &Log, group: &[u32], truth: &Truth<'_>) -> impl Iterator<Item = Reading> {
    let counts = || {
        group.iter().take(HEAD).map(|&line| log.numbers(&log.lines[line as usize]).len() as isize)
    };
    let (least, most) = (counts().min().unwrap_or(0), counts().max().unwrap_or(0));
    let (places, is_height) = (if least < most { -most } else { 0 }..most, truth.fields.len() == 1);
    let pairs = places.clone().flat_map(move |a| places.clone().map(move |b| [a, b]));
    let fields = pairs.filter(move |&[a, b]| (a == b) == is_height && (a < 0) == (b < 0));
    let tracks = truth.units.iter().flat_map(|unit| &unit.tracks);
    let sought =
        Vec::from_iter(tracks.flat_map(|track| (0..3).filter_map(track)).map(|entry| entry.values));
    let bases = if is_height { &[0, 1, -1, -3, -4][..] } else { &[0, 1] };
    let all = fields.flat_map(move |fields| {
        let reading =
            move |lacks, sign| Reading { fields: Some(fields), lacks, sign, ..Reading::certain(0) };
        bases.iter().flat_map(move |&lacks| [reading(lacks, 1), reading(lacks, -1)])
    });
    all.filter(move |&layout| {
        let points = points(log, group, layout, truth).take(HEAD).filter(|point| !point.is_aside);
        let first = Vec::from_iter(points.take(3).map(|point| point.values));
        first
            .iter()
            .any(|values| sought.contains(values) || is_height && (1..6).contains(&values[0]))
    })
}

fn points(
    log: &Log,
    group: &[u32],
    reading: Reading,
    truth: &Truth<'_>,
) -> impl Iterator<Item = Point> {
    group.iter().filter_map(move |&line| {
        let (line, mut values) = (&log.lines[line as usize], [0; 2]);
        let (numbers, mut is_aside) = (log.numbers(line), 20 * line.alike as usize <= group.len());
        let fields = reading.fields?.into_iter().zip([reading.sign, 1]).take(truth.fields.len());
        for (value, (field, sign)) in values.iter_mut().zip(fields) {
            let place =
                if field < 0 { numbers.len().checked_add_signed(field)? } else { field as usize };
            let number = i64::from(*numbers.get(place)?);
            *value = sign * number + reading.lacks;
            is_aside |= truth.asides.iter().any(|&aside| aside.min(1 << 30) == number);
        }
        Some(Point { line: line.number, values, step: None, is_aside })
    })
}

/// Judges the first `most` lines of a group, unless they could agree as well by chance.
fn candidate<'a>(
    log: &Log,
    group: &'a [u32],
    reading: Reading,
    truth: &Truth<'_>,
    most: usize,
) -> Option<Candidate<'a>> {
    let judged = reading.judge(points(log, group, reading, truth).take(most).collect(), truth);
    let longest = judged.runs.iter().take(3).max_by_key(|run| run.points.len())?;
    let head =
        judged.points[longest.points.clone()].iter().filter(|point| !point.is_aside).take(HEAD);
    let (head, score) = (Vec::from_iter(head.map(|point| point.values)), judged.score());
    let form = truth.units[reading.unit].form.filter(|_| reading.lacks >= 0);
    let is_slip =
        |fit: &Fit| fit.total >= 2 * ENOUGH && fit.misses <= if fit.agreed > 0 { 3 } else { 1 };
    let rank = judged.sum(|fit| if is_slip(fit) { fit.total } else { fit.score });
    let is_right = judged.runs.iter().all(|run| run.fits.iter().any(|fit| fit.wrong.is_none()));
    let (is_credible, form, rank) = match form.map(|form| (head.len() >= 20).then(|| form(&head))) {
        None => (score >= LONG || is_right && score >= ENOUGH, 0, score / 2),
        Some(None) => (rank >= ENOUGH, 0, rank),
        Some(Some(0)) => (rank >= LONG || is_right && score >= ENOUGH, 0, rank),
        // Heights are known by their form alone, but a walk must also meet the right one.
        Some(Some(form)) => (
            truth.fields.len() == 1 || score > 0 || judged.sum(|fit| fit.total) >= LONG,
            form,
            rank + 3 * form,
        ),
    };
    let numbers = head.iter().map(|&values| reading.written(values)).collect();
    let is_slip = judged.verdict().is_ok_and(|run| run.is_some_and(|run| is_slip(run.fit())));
    is_credible.then_some(Candidate { group, judged, numbers, form, rank, is_slip })
}
