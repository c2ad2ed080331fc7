//! One way to read a log: its series split into runs, and each judged alone.

use std::ops::Range;

use super::fit::{Fit, Follower, Match, Point};
use super::lines::Log;
use super::truth::{Track, Truth, Values};

/// The score by which a second run must agree longer with part 1 than with part 2 to be of part 1.
const LEAD: u32 = 150;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) unit: usize,
    /// Whether a line comes after its step, or before.
    pub(crate) is_after: bool,
    /// The places of the values on a line, negative from its end. None for the certain shape.
    pub(crate) fields: Option<[isize; 2]>,
    /// What the log's values lack: 1 if they count from 0.
    pub(crate) lacks: i64,
    /// -1 if its first value runs negative.
    pub(crate) sign: i64,
}

pub(crate) struct Run {
    pub(crate) points: Range<usize>,
    pub(crate) source: usize,
    /// With each source.
    pub(crate) fits: Vec<Fit>,
    pub(super) is_asked: bool,
}

pub(crate) struct Judged {
    pub(crate) reading: Reading,
    pub(crate) points: Vec<Point>,
    pub(crate) runs: Vec<Run>,
}

/// Why a log gets no verdict.
#[derive(Clone, Copy)]
pub(crate) enum Doubt {
    NoReading,
    OnlyExample,
    Leftover(u32),
    TwoReadings(u32),
    /// The line ends in the first digits of the right number.
    Cut(u32),
    /// The line names another instruction than the path has there.
    Label(u32),
}

impl Run {
    pub(crate) fn fit(&self) -> &Fit {
        &self.fits[self.source]
    }
}

impl Reading {
    pub(crate) fn certain(unit: usize) -> Self {
        Self { unit, is_after: true, fields: None, lacks: 0, sign: 1 }
    }

    /// How far the column stands from the row. Any other distance pairs two tiles.
    pub(super) fn spacing(self) -> isize {
        self.fields.map_or(0, |[row, column]| column - row)
    }

    /// True values as the log would write them.
    pub(crate) fn written(self, [first, second]: Values) -> Values {
        [self.sign * (first - self.lacks), second - self.lacks]
    }

    pub(crate) fn judge(self, points: Vec<Point>, truth: &Truth<'_>) -> Judged {
        let unit = &truth.units[self.unit];
        let follower = Follower { truth, unit, first: self.is_after.into() };
        let (mut start, mut runs) = (0, Vec::new());
        while start < points.len() {
            let follow = |points, track| follower.follow(points, track, false);
            let glance = |track: &&Track<'_>| follower.follow(&points[start..], track, true).key();
            let Some(best) = unit.tracks.iter().rev().max_by_key(glance) else { break };
            let end = start + follow(&points[start..], best).length;
            let fits = unit.tracks.iter().map(|track| follow(&points[start..end], track)).collect();
            runs.push(Run { points: start..end, source: 0, fits, is_asked: false });
            start = end;
        }
        attribute(&mut runs, &points, truth);
        Judged { reading: self, points, runs }
    }
}

/// Settles what each run is of: the source that it follows longest, or that its place suggests.
fn attribute(runs: &mut [Run], points: &[Point], truth: &Truth<'_>) {
    let steps = |run: &Run| points[run.points.clone()].iter().filter(|point| !point.is_aside);
    let values = |run: &Run| steps(run).map(|point| point.values).take(500);
    let are_alike = runs.windows(2).all(|pair| values(&pair[0]).eq(values(&pair[1])));
    let (mut has_part_1, last) = (false, truth.own - 1);
    for (index, run) in runs.iter_mut().enumerate() {
        let best = |sources: Range<usize>| sources.rev().max_by_key(|&of| run.fits[of].key());
        let source = best(0..truth.own).unwrap_or(0);
        let (own, two) = (run.fits[source], run.fits[last]);
        // Where the parts agree alike, part 2 is what follows part 1.
        let is_near = !are_alike && own.wrong.is_some() && own.score < two.score + LEAD;
        let is_tied = own.key() == two.key();
        let is_two =
            has_part_1 && (is_near || is_tied) || is_tied && are_alike && truth.asked > Some(0);
        let source = if is_two { last } else { source };
        // A program may be wrong on the example too, so a first run that differs needs less.
        let example = best(truth.own..truth.sources.len()).filter(|&example| {
            let (fit, is_first) = (run.fits[example], index == 0 && !are_alike);
            let is_as_good = fit.agreed > 0 && fit.key() >= own.key();
            fit.key() > own.key() && fit.is_beyond_chance()
                || is_first
                    && own.wrong.is_some()
                    && (is_as_good || last == 0 && !own.is_beyond_chance())
        });
        run.source = example.unwrap_or(source);
        run.is_asked = example.is_none() && truth.asked.is_none_or(|asked| asked == source);
        has_part_1 |= run.source == 0;
    }
    // The log was said to be of one part, whichever it agrees with.
    if let Some(asked) = truth.asked.filter(|_| runs.iter().all(|run| !run.is_asked))
        && let Some(run) = runs.iter_mut().rfind(|run| run.source < truth.own)
    {
        (run.source, run.is_asked) = (asked, true);
    }
}

impl Judged {
    /// The first run that goes wrong and its wrong line, if any does.
    pub(crate) fn verdict(&self) -> Result<Option<(&Run, Match)>, Doubt> {
        let first_line = |run: &Run| self.points[run.points.start].line;
        for run in &self.runs {
            let is_stray = run.points.len() < 20 && run.fits.iter().all(|fit| fit.agreed == 0);
            let stray = (is_stray && self.reading.fields.is_some()).then(|| first_line(run));
            let leftover = run.fit().leftover.filter(|_| run.is_asked || run.fit().wrong.is_none());
            if let Some(line) = stray.or(leftover) {
                return Err(Doubt::Leftover(line));
            } else if let Some(wrong) = run.fit().wrong.filter(|_| run.is_asked) {
                return Ok(Some((run, wrong)));
            }
        }
        match &self.runs[..] {
            runs if runs.iter().all(|run| !run.is_asked) => Err(Doubt::OnlyExample),
            // A first run that was only taken for the example's may be the wrong one.
            [first, ..]
                if first.source > 0 && !first.is_asked && !first.fit().is_beyond_chance() =>
            {
                Err(Doubt::Leftover(first_line(first)))
            }
            _ => Ok(None),
        }
    }

    /// The verdict, unless the wrong line may be cut short, as `height 32` is of `height 3208`.
    pub(crate) fn verdict_on(&self, log: &Log) -> Result<Option<(&Run, Match)>, Doubt> {
        let Some((_, Match { point, due })) = self.verdict()? else { return Ok(None) };
        let [seen, right] = [point.values, due.values].map(|values| self.reading.written(values));
        let is_start =
            |field: usize| right[field].to_string().starts_with(&seen[field].to_string());
        let is_cut = is_start(0) && is_start(1) && log.is_cut_at(point.line);
        if is_cut { Err(Doubt::Cut(point.line)) } else { self.verdict() }
    }

    /// A measure of each run's best fit, summed over the first few: many short runs may be chance.
    pub(super) fn sum(&self, of: impl Fn(&Fit) -> u32) -> u32 {
        self.runs.iter().take(3).filter_map(|run| run.fits.iter().map(&of).max()).sum()
    }

    pub(crate) fn agreed(&self) -> u32 {
        self.sum(|fit| fit.agreed as u32)
    }

    pub(crate) fn score(&self) -> u32 {
        self.sum(|fit| fit.score)
    }
}
