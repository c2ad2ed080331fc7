//! One way to read a log: its series split into runs, and each judged alone.

use std::ops::Range;

use super::fit::{ENOUGH, Fit, Follower, Point};
use super::truth::{Truth, Values};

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

    /// True values as the log would write them.
    pub(crate) fn written(self, [first, second]: Values) -> Values {
        [self.sign * (first - self.lacks), second - self.lacks]
    }

    pub(crate) fn judge(self, points: Vec<Point>, truth: &Truth<'_>) -> Judged {
        let unit = &truth.units[self.unit];
        let (follower, mut runs) =
            (Follower { truth, unit, first: self.is_after.into() }, Vec::new());
        let (mut start, key) = (0, |fit: &Fit| (fit.score, fit.agreed));
        while start < points.len() {
            let rest = &points[start..];
            let glances =
                unit.tracks.iter().rev().map(|track| (follower.follow(rest, track, true), track));
            let Some((_, best)) = glances.max_by_key(|(fit, _)| key(fit)) else { break };
            let rest = &rest[..follower.follow(rest, best, false).length];
            let fits =
                unit.tracks.iter().map(|track| follower.follow(rest, track, false)).collect();
            runs.push(Run { points: start..start + rest.len(), source: 0, fits, is_asked: false });
            start += rest.len();
        }

        let values = |run: &Run| {
            let steps = points[run.points.clone()].iter().filter(|point| !point.is_aside);
            steps.map(|point| point.values).take(500)
        };
        let are_alike = runs.windows(2).all(|pair| values(&pair[0]).eq(values(&pair[1])));
        let (count, mut has_part_1) = (runs.len(), false);
        for (index, run) in runs.iter_mut().enumerate() {
            let best =
                |sources: Range<usize>| sources.rev().max_by_key(|&source| key(&run.fits[source]));
            let mut source = best(0..truth.own).unwrap_or(0);
            let (own, last) = (run.fits[source], &run.fits[truth.own - 1]);
            // Where the parts agree alike, part 2 is what follows part 1.
            let is_second =
                has_part_1 && !are_alike && own.wrong.is_some() && own.score < last.score + LEAD;
            let is_open =
                (has_part_1 || are_alike && truth.asked > Some(0)) && key(&own) == key(last);
            source = if is_second || is_open { truth.own - 1 } else { source };
            // A program may be wrong on the example too, so a first run that differs needs less.
            let example = best(truth.own..truth.sources.len()).filter(|&example| {
                let (fit, is_first) = (&run.fits[example], index == 0 && count > 1 && !are_alike);
                let is_likely =
                    fit.agreed > 0 && key(fit) >= key(&own) || truth.own == 1 && own.score < ENOUGH;
                key(fit) > key(&own) && fit.score >= ENOUGH
                    || is_first && own.wrong.is_some() && is_likely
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
        Judged { reading: self, points, runs }
    }
}

impl Judged {
    /// The first run that goes wrong, if any does.
    pub(crate) fn verdict(&self) -> Result<Option<&Run>, Doubt> {
        let first_line = |run: &Run| self.points[run.points.start].line;
        for run in &self.runs {
            let is_stray = run.points.len() < 20 && run.fits.iter().all(|fit| fit.agreed == 0);
            match (run.fit().leftover, run.fit().wrong) {
                _ if is_stray && self.reading.fields.is_some() => {
                    return Err(Doubt::Leftover(first_line(run)));
                }
                (Some(line), wrong) if run.is_asked || wrong.is_none() => {
                    return Err(Doubt::Leftover(line));
                }
                (_, Some(_)) if run.is_asked => return Ok(Some(run)),
                _ => {}
            }
        }
        match &self.runs[..] {
            runs if runs.iter().all(|run| !run.is_asked) => Err(Doubt::OnlyExample),
            // A first run that was only taken for the example's may be the wrong one.
            [first, ..] if first.source > 0 && !first.is_asked && first.fit().score < ENOUGH => {
                Err(Doubt::Leftover(first_line(first)))
            }
            _ => Ok(None),
        }
    }

    /// The run's fit with whatever it agrees with best, summed over the first runs.
    pub(crate) fn sum(&self, of: impl Fn(&Fit) -> u32) -> u32 {
        self.runs.iter().take(3).filter_map(|run| run.fits.iter().map(&of).max()).sum()
    }

    pub(crate) fn score(&self) -> u32 {
        self.sum(|fit| fit.score)
    }
}
