//! A log of heights.

use std::io::Write;

use anyhow::Result;
use solve::day17::{History, Jets, Landing, PART_1_ROCKS, PART_2_ROCKS, Shape};

use super::mistake::{self, Mistake};
use super::report;
use super::tower::Pattern;
use crate::check::Verdict;
use crate::check::log::{self, Entry, Judged, Log, Point, Reading, Track, Truth, Unit, Values};
use crate::source::Source;

/// The rocks that a log must go on for after its first wrong one, for a mistake to be named.
const FURTHER: u64 = 20;
/// The most rocks that a mistake is held to.
const MOST_ROCKS: u64 = 3_000_000;

pub(crate) fn check(
    out: &mut impl Write,
    text: &str,
    jets: &Jets,
    most_rocks: u64,
    source: &Source,
) -> Result<Verdict> {
    let (mut log, example) = (Log::read(source)?, Jets::parse(super::EXAMPLE)?);
    let stated = certain(&log);
    let last = stated.iter().filter_map(|point| point.step).max().unwrap_or(0).min(most_rocks);
    let history = History::new(jets, last.max(log.texts().count() as u64 + 3000));
    let mut histories = vec![&history];
    let example = (!text.contains(super::EXAMPLE.trim())).then(|| History::new(&example, u64::MAX));
    histories.extend(&example);

    let unit = |name, measure: fn(Landing) -> u128, is_loose, form| {
        let tracks = histories.iter().map(|&history| -> Track<'_> {
            let entry = move |cause| {
                let last = history
                    .after(cause)
                    .ok()
                    .filter(|_| cause <= most_rocks)?
                    .landings()
                    .next_back();
                Some(Entry { values: [last.map_or(0, measure).try_into().ok()?, 0], cause })
            };
            if is_loose {
                log::lazily(log::changes((0..).map_while(entry)))
            } else {
                Box::new(entry)
            }
        });
        Unit { name, tracks: tracks.collect(), is_loose, form }
    };
    let units = vec![
        unit("rock", |rock| rock.height, false, Some(has_form)),
        unit("rock", |rock| rock.height, true, None),
        // These start out like heights, and must not be blamed as such.
        unit("rock, of its own top", |rock| rock.y + u128::from(rock.shape.height()), false, None),
        unit("rock, of its own bottom", |rock| rock.y + 1, false, None),
    ];
    let answers = histories
        .iter()
        .flat_map(|history| [PART_1_ROCKS, PART_2_ROCKS].map(|rocks| history.after(rocks)));
    let asides = answers
        .flatten()
        .map(|end| end.height() as i64)
        .chain([jets.count() as i64].into_iter().filter(|&count| count > 9000));
    let (sources, whole, asides) = (
        ["this input", "the example"][..histories.len()].into(),
        Some(PART_1_ROCKS),
        asides.collect(),
    );
    let truth =
        Truth { units, sources, own: 1, asked: None, fields: &["height"], whole, leap: 40, asides };

    let first = stated.first().map(|point| (point.step, point.values[0]));
    let certain = first.map(|_| Reading::certain(0).judge(stated, &truth));
    let is_early = |judged: &Judged| {
        judged.verdict().is_ok_and(|run| run.is_some_and(|run| run.fit().agreed < 3))
    };
    let judged = match certain {
        None => log::infer(&mut log, &truth),
        // The same words may be printed before each rock. A height that is one short stays wrong.
        Some(certain) if is_early(&certain) => Ok(log::infer(&mut log, &truth)
            .ok()
            .filter(|inferred| {
                let is_short = first == Some((Some(1), 0)) && inferred.reading.is_after;
                !is_short && inferred.score() >= certain.score() + log::ENOUGH / 2
            })
            .unwrap_or(certain)),
        Some(certain) => Ok(certain),
    };
    let named =
        judged.as_ref().ok().and_then(|judged| named(judged, jets, super::ending(text).len()));
    report::log(out, (source, &log, &truth), (jets, &history), judged, named)
}

/// The points of lines such as `rock 12: height 17`, or of our own trace.
fn certain(log: &Log) -> Vec<Point> {
    let shapes = Shape::ALL.map(|shape| shape.to_string());
    let stated = log.texts().filter_map(|(line, text)| {
        let (rock, height) =
            match text.split_once(": height ").or_else(|| text.split_once(": Height ")) {
                Some((before, height)) => {
                    (before.rsplit_once("ock ")?.1.trim(), height.split_whitespace().next()?)
                }
                None => match Vec::from_iter(text.split('\t').take(7))[..] {
                    [rock, shape, _, _, _, height] if shapes.iter().any(|name| name == shape) => {
                        (rock, height)
                    }
                    _ => return None,
                },
            };
        let values = [log::numbers(&height.replace(',', "")).next()?, 0];
        Some(Point {
            line,
            values,
            step: Some(rock.replace(',', "").parse().ok()?),
            is_aside: false,
        })
    });
    let mut points = Vec::from_iter(stated);
    // No tower has a height before its first rock, so such a log counts rocks from 0.
    if points.first().is_some_and(|first| first.step == Some(0) && first.values[0] > 0) {
        points
            .iter_mut()
            .for_each(|point| point.step = point.step.map(|rock| rock.saturating_add(1)));
    }
    points
}

/// A column of heights starts near 0, and gains about a row and a half a line. It never falls,
/// unless by one mistake. A count rises steadily, and a height does not.
fn has_form(heights: &[Values]) -> u32 {
    let gains = Vec::from_iter(heights.windows(2).map(|pair| pair[1][0] - pair[0][0]));
    let rate = 100 * gains.iter().sum::<i64>() / gains.len() as i64;
    let is_uneven =
        [0, 1, 2].iter().all(|gain| gains.contains(gain)) && gains.iter().any(|&gain| gain > 2);
    let fits = (0..6).contains(&heights[0][0]) && (90..260).contains(&rate) && is_uneven;
    u32::from(fits) * if gains.iter().all(|gain| (0..=4).contains(gain)) { 2 } else { 1 }
}

/// The mistakes that give every height of the run that goes wrong, and the rocks in that run.
fn named(judged: &Judged, jets: &Jets, ending: usize) -> Option<(Vec<Vec<Mistake>>, u64)> {
    let run = judged.verdict().ok()?.filter(|_| judged.reading.unit == 0)?;
    let (wrong, pattern) = (run.fit().wrong?, Pattern::new(jets));
    let points = &judged.points[run.points.clone()];
    let points =
        &points[..points.partition_point(|point| point.step.is_none_or(|rock| rock <= MOST_ROCKS))];
    // The rocks for which a tower gives the heights, if it gives them all.
    let rocks = |mistakes: &[Mistake]| {
        let (mut tower, mut heights) =
            (pattern.tower(mistakes), vec![-mistake::miscount(mistakes).1]);
        let (mut next, mut last) = (usize::from(judged.reading.is_after), 0);
        for (index, point) in points.iter().enumerate() {
            let rock = point.step.map_or(next, |rock| rock as usize);
            heights.extend(
                tower.by_ref().take((rock + 1).saturating_sub(heights.len())).map(|own| own.height),
            );
            // Its own answers may follow the heights.
            let is_answer =
                point.step.is_none() && rock > PART_1_ROCKS as usize && index + 4 > points.len();
            if *heights.get(rock)? == point.values[0] {
                (next, last) = (rock + 1, rock as u64);
            } else if !point.is_aside && !is_answer {
                return None;
            }
        }
        Some(last).filter(|&last| last >= wrong.due.cause + FURTHER)
    };
    let further = points.iter().filter(|point| point.line > wrong.point.line).count();
    let fitting =
        mistake::fitting(&mistake::of_tower(ending), |list| further > 4 && rocks(list).is_some());
    rocks(fitting.first()?).map(|rocks| (fitting, rocks))
}
