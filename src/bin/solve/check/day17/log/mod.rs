//! A log of heights.

mod certain;
mod report;

use std::io::Write;

use anyhow::Result;
use solve::day17::{History, Jets, Moment, PART_1_ROCKS, PART_2_ROCKS, Shape};

use super::mistake::{self, Mistake};
use super::tower::Pattern;
use crate::check::Verdict;
use crate::check::log::{self, Entry, Form, Judged, Log, Reading, Track, Truth, Unit, Values};
use crate::source::Source;

/// The rocks that a log must go on for after its first wrong one, for a mistake to be named.
const FURTHER: u64 = 20;
/// The latest first wrong rock for which a mistake is sought, and the most rocks to hold it to.
const LATEST: u64 = 20_000;
const MOST_ROCKS: u64 = 3_000_000;

type Measure = fn(Moment<'_>) -> u128;

/// What a line may give, and whether one that repeats the last is passed over. A rock's own top and
/// bottom start out like heights, and must not be blamed as such.
const UNITS: [(&str, Measure, bool); 4] = [
    ("rock", |at| at.height(), false),
    ("rock", |at| at.height(), true),
    ("rock, of its own top", |at| own(at, Shape::height), false),
    ("rock, of its own bottom", |at| own(at, |_| 1), false),
];

/// The row that is so many `rows` above the last rock's resting place.
fn own(moment: Moment<'_>, rows: fn(Shape) -> u8) -> u128 {
    moment.landings().next_back().map_or(0, |rock| rock.y + u128::from(rows(rock.shape)))
}

pub(crate) fn check(
    out: &mut impl Write,
    text: &str,
    jets: &Jets,
    most_rocks: u64,
    source: &Source,
) -> Result<Verdict> {
    let (mut log, example) = (Log::read(source)?, Jets::parse(super::EXAMPLE)?);
    let stated = certain::points(&log);
    let last = stated.iter().filter_map(|point| point.step).max().unwrap_or(0).min(most_rocks);
    let history = History::new(jets, last.max(log.texts().count() as u64 + 3000));
    let mut histories = vec![&history];
    let example = (!text.contains(super::EXAMPLE.trim())).then(|| History::new(&example, u64::MAX));
    histories.extend(&example);

    let units = UNITS
        .map(|(name, measure, is_loose)| {
            let tracks = histories.iter().map(|&history| -> Track<'_> {
                let entry = move |cause| {
                    let moment = history.after(cause).ok().filter(|_| cause <= most_rocks)?;
                    Some(Entry { values: [measure(moment).try_into().ok()?, 0], cause })
                };
                if is_loose { log::lazily((0..).map_while(entry), true) } else { Box::new(entry) }
            });
            let form = (name == "rock" && !is_loose).then(|| -> Form { Box::new(has_form) });
            Unit { name, tracks: tracks.collect(), is_loose, form }
        })
        .into();
    let ends = histories.iter().flat_map(|of| [of.after(PART_1_ROCKS), of.after(PART_2_ROCKS)]);
    let mut asides = Vec::from_iter(ends.flatten().map(|end| end.height() as i64));
    asides.extend(Some(jets.count() as i64).filter(|&count| count > 9000));
    let sources = ["this input", "the example"][..histories.len()].into();
    let (fields, whole) = (&["height"], Some(PART_1_ROCKS));
    let truth = Truth { units, sources, own: 1, asked: None, fields, whole, leap: 40, asides };

    let is_short =
        stated.first().is_some_and(|first| first.step == Some(1) && first.values[0] == 0);
    let certain = Reading::certain(0).judge(stated, &truth);
    let judged = match certain.verdict() {
        _ if certain.points.is_empty() => log::infer(&mut log, &truth),
        // The same words may be printed before each rock. A height that is one short stays wrong.
        Ok(Some((run, _))) if run.fit().agreed < 3 => {
            let is_better = |other: &Judged| other.agreed() >= certain.agreed() + 3;
            let inferred = log::infer(&mut log, &truth).ok().filter(is_better);
            Ok(inferred.filter(|other| !is_short || !other.reading.is_after).unwrap_or(certain))
        }
        _ => Ok(certain),
    };
    let named = judged.as_ref().ok().and_then(|judged| named(judged, jets, text));
    report::log(out, (source, &log, &truth), (jets, &history), judged, named)
}

/// A column of heights starts near 0, and gains about a row and a half a line. It never falls,
/// unless by one mistake. A count rises steadily, and a height does not.
fn has_form(heights: &[Values]) -> u32 {
    let gains = Vec::from_iter(heights.windows(2).map(|pair| pair[1][0] - pair[0][0]));
    let rate = 100 * gains.iter().sum::<i64>() / gains.len() as i64;
    let is_uneven = (0..3).all(|gain| gains.contains(&gain)) && gains.iter().max() > Some(&2);
    let fits = (0..6).contains(&heights[0][0]) && (90..260).contains(&rate) && is_uneven;
    u32::from(fits) * if gains.iter().all(|gain| (0..=4).contains(gain)) { 2 } else { 1 }
}

/// The mistakes that give every height of the run that goes wrong, and the rocks in that run.
fn named(judged: &Judged, jets: &Jets, text: &str) -> Option<(Vec<Vec<Mistake>>, u64)> {
    let (run, wrong) = judged.verdict().ok()?.filter(|_| judged.reading.unit == 0)?;
    let (pattern, points) = (Pattern::new(jets), &judged.points[run.points.clone()]);
    let points = &points[..points.partition_point(|point| point.step <= Some(MOST_ROCKS))];
    let further = points.iter().filter(|point| point.line > wrong.point.line).count();
    // The rocks for which a tower gives the heights, if it gives them all.
    let rocks = |mistakes: &[Mistake]| {
        let mut tower = pattern.tower(mistakes).map(|own| own.height);
        let mut heights = vec![-mistake::miscount(mistakes).1];
        let (mut next, mut last) = (usize::from(judged.reading.is_after), 0);
        for (index, point) in points.iter().enumerate() {
            let rock = point.step.map_or(next, |rock| rock as usize);
            heights.extend(tower.by_ref().take((rock + 1).saturating_sub(heights.len())));
            // Its own answers may follow the heights.
            let is_late = rock > PART_1_ROCKS as usize && index + 4 > points.len();
            if *heights.get(rock)? == point.values[0] {
                (next, last) = (rock + 1, rock as u64);
            } else if !point.is_aside && (point.step.is_some() || !is_late) {
                return None;
            }
        }
        Some(last).filter(|&last| last >= wrong.due.cause + FURTHER)
    };
    let fits = |list: &[Mistake]| further > 4 && wrong.due.cause <= LATEST && rocks(list).is_some();
    let fitting = mistake::fitting(&mistake::of_tower(text), fits);
    rocks(fitting.first()?).map(|rocks| (fitting, rocks))
}
