//! Working out how to read a log in a layout that we did not ask for.
//!
//! Every choice of a group of lines, its fields, a base and a unit is tried on the group's first
//! lines. A reading is a candidate if it agrees by more than chance, or has the form of its unit.
//! The one that agrees longest is taken, unless another that does as well disputes it.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::iter::repeat;

use super::fit::{ENOUGH, Fit, LONG, Point};
use super::lines::{Log, VAST};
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
    let tried = groups.iter().flat_map(|group| layouts(log, group, truth).zip(repeat(group)));
    for (layout, group) in tried.take(LAYOUTS) {
        for (unit, is_after) in (0..truth.units.len()).flat_map(|u| [(u, true), (u, false)]) {
            heads.extend(candidate(log, group, Reading { unit, is_after, ..layout }, truth, HEAD));
        }
    }
    heads.sort_by_key(|head| Reverse(head.rank));
    let mut seen = HashSet::new();
    let finalists = heads.iter().take_while(|head| 8 * head.rank >= heads[0].rank).filter(|head| {
        let Reading { unit, is_after, lacks, sign, .. } = head.judged.reading;
        seen.insert((unit, is_after, lacks, sign, &head.numbers, head.group.len()))
    });
    let finalists = finalists.take(FINALISTS).map(|head| (head.group, head.judged.reading));
    let whole = |(group, reading)| candidate(log, group, reading, truth, usize::MAX);
    let mut all = Vec::from_iter(finalists.filter_map(whole));
    all.sort_by_key(|Candidate { judged, rank, .. }| {
        let spacing = judged.reading.spacing().abs();
        (Reverse(*rank), judged.verdict().is_err(), Reverse(judged.agreed()), spacing)
    });
    // Heights that are all a few rows more may be where each rock starts, or may be wrong.
    let best = all.first().filter(|best| best.judged.reading.lacks >= 0).ok_or(Doubt::NoReading)?;
    // A run of this input in other words would go unread.
    let is_apart = |a: &[u32], b: &[u32]| a.first() > b.last() || b.first() > a.last();
    let mut others = heads.iter().filter(|other| is_apart(other.group, best.group));
    if let Some(other) = others.find(|other| other.judged.runs[0].source < truth.own) {
        return Err(Doubt::Leftover(other.judged.points[0].line));
    }
    let chosen = settle(&all, 2 * truth.weight())?;
    Ok(all.swap_remove(chosen).judged)
}

/// The candidate to go by, given the best first. Several may be true at once, as both halves of
/// `3 4 -> 3 5` are, and then the earliest wrong line is the one to blame.
fn settle(all: &[Candidate<'_>], slack: u32) -> Result<usize, Doubt> {
    let wrong = |judged: &Judged| Ok(judged.verdict()?.map(|(_, wrong)| wrong));
    let passes = |by: &Candidate<'_>| matches!(by.judged.verdict(), Ok(None));
    let (best, style) = (&all[0], |of: Reading| (of.lacks, of.sign, of.spacing()));
    let (mut chosen, mut blamed) = (0, wrong(&best.judged)?);
    for (index, rival) in all.iter().enumerate().skip(1) {
        let (ours, theirs) = (best.judged.reading, rival.judged.reading);
        let is_same = rival.numbers == best.numbers;
        let is_near = rival.rank + slack >= best.rank
            && rival.form >= best.form
            && style(ours) == style(theirs);
        let score = rival.judged.verdict().ok().flatten().map_or(0, |(run, _)| run.fit().score);
        let is_long = rival.form > 0 && score >= LONG && ours.spacing() == theirs.spacing();
        let is_cleared = || all.iter().filter(|by| by.numbers == rival.numbers).any(passes);
        match (blamed, wrong(&rival.judged)) {
            (Some(own), Ok(None)) if is_same && !best.is_slip => {
                return Err(Doubt::TwoReadings(own.point.line));
            }
            (Some(own), Ok(Some(other))) if is_near && own.point.line != other.point.line => {
                let is_one_fault = own.point.values == other.point.values;
                if is_same && ours.unit != theirs.unit || !is_same && !is_one_fault {
                    return Err(Doubt::TwoReadings(own.point.line.min(other.point.line)));
                } else if !is_same && other.point.line < own.point.line {
                    (chosen, blamed) = (index, Some(other));
                }
            }
            (None, Ok(other @ Some(_))) if is_near && rival.is_slip && !is_same => {
                (chosen, blamed) = (index, other)
            }
            // Other numbers that were right for long, and then are not, must not go unsaid.
            (None, Ok(Some(other))) if is_long && !is_cleared() => {
                return Err(Doubt::TwoReadings(other.point.line));
            }
            _ => {}
        }
    }
    Ok(chosen)
}

/// The fields, bases and signs under which a group begins with a value that some track does.
fn layouts(log: &Log, group: &[u32], truth: &Truth<'_>) -> impl Iterator<Item = Reading> {
    let count = |&line: &u32| log.numbers(&log.lines[line as usize]).len() as isize;
    let counts = || group.iter().take(HEAD).map(count);
    let (least, most) = (counts().min().unwrap_or(0), counts().max().unwrap_or(0));
    let (places, is_height) = (if least < most { -most } else { 0 }..most, truth.fields.len() == 1);
    let pairs = places.clone().flat_map(move |a| places.clone().map(move |b| [a, b]));
    let fields = pairs.filter(move |&[a, b]| (a == b) == is_height && (a < 0) == (b < 0));
    let tracks = truth.units.iter().flat_map(|unit| &unit.tracks);
    let sought = Vec::from_iter(tracks.flat_map(|track| (0..3).flat_map(track)).map(|e| e.values));
    let bases = if is_height { &[0, 1, -1, -3, -4][..] } else { &[0, 1] };
    let all = fields.map(Some).flat_map(move |fields| {
        let layout = move |lacks, sign| Reading { fields, lacks, sign, ..Reading::certain(0) };
        bases.iter().flat_map(move |&lacks| [layout(lacks, 1), layout(lacks, -1)])
    });
    all.filter(move |&layout| {
        let points = points(log, group, layout, truth).take(HEAD).filter(|point| !point.is_aside);
        let mut first = points.take(3).map(|point| point.values);
        first.any(|values| sought.contains(&values) || is_height && (1..6).contains(&values[0]))
    })
}

fn points(log: &Log, group: &[u32], by: Reading, truth: &Truth<'_>) -> impl Iterator<Item = Point> {
    group.iter().filter_map(move |&line| {
        let (line, mut values) = (&log.lines[line as usize], [0; 2]);
        let (numbers, mut is_aside) = (log.numbers(line), 20 * line.alike as usize <= group.len());
        let fields = by.fields?.into_iter().zip([by.sign, 1]).take(truth.fields.len());
        for (value, (field, sign)) in values.iter_mut().zip(fields) {
            let from = if field < 0 { numbers.len() } else { 0 };
            let number = i64::from(*numbers.get(from.checked_add_signed(field)?)?);
            *value = sign * number + by.lacks;
            is_aside |= truth.asides.iter().any(|&aside| aside.min(VAST) == number);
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
    let steps = judged.points[longest.points.clone()].iter().filter(|point| !point.is_aside);
    let head = Vec::from_iter(steps.take(HEAD).map(|point| point.values));
    let is_slip =
        |fit: &Fit| fit.total >= 2 * ENOUGH && fit.misses <= if fit.agreed > 0 { 3 } else { 1 };
    let rank = judged.sum(|fit| if is_slip(fit) { fit.total } else { fit.score });
    let is_right = judged.runs.iter().all(|run| run.fits.iter().any(|fit| fit.wrong.is_none()));
    let (score, form) = (judged.score(), truth.units[reading.unit].form.as_ref());
    let (is_credible, form, rank) = match form.filter(|_| reading.lacks >= 0) {
        None => (score >= LONG || is_right && score >= ENOUGH, 0, score / 2),
        Some(_) if head.len() < 20 => (rank >= ENOUGH, 0, rank),
        Some(form) => match (form(&head), score > 0 || judged.sum(|fit| fit.total) >= LONG) {
            (0, _) => (rank >= LONG || is_right && score >= ENOUGH, 0, rank),
            // Heights are known by their form alone, but a walk must also meet the right one.
            (form, meets) => (meets || truth.fields.len() == 1, form, rank + 3 * form),
        },
    };
    let numbers = head.iter().map(|&values| reading.written(values)).collect();
    let is_slip = judged.verdict().is_ok_and(|run| run.is_some_and(|run| is_slip(run.0.fit())));
    is_credible.then_some(Candidate { group, judged, numbers, form, rank, is_slip })
}
