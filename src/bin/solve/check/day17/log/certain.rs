//! The lines of a log that are in the certain shape: `rock 12: height 17`, or our own trace's.

use std::collections::HashMap;

use solve::day17::{PART_1_ROCKS, Shape};

use crate::check::log::{self, Log, Point};

/// Empty if the log has no such lines, or their words only look like ours.
pub(super) fn points(log: &Log) -> Vec<Point> {
    let (shapes, mut counts) = (Shape::ALL.map(|shape| shape.to_string()), HashMap::new());
    let stated = Vec::from_iter(log.lines().filter_map(|(line, text)| {
        let (before, rock, height) = worded(text).or_else(|| traced(text, &shapes))?;
        let letters = before.bytes().filter(u8::is_ascii_alphabetic).count();
        let step = Some(rock.trim().replace(',', "").parse().ok()?);
        let values = [log::numbers(&height.replace(',', "")).next()?, 0];
        *counts.entry(letters).or_insert(0) += 1;
        Some((letters, Point { line, values, step, is_aside: false }))
    }));
    // A rare line with other words, as in `cycle at rock 1900: height 2747`, is other output.
    let usual =
        stated.iter().filter(|(letters, _)| !log::has_rare_words(counts[letters], stated.len()));
    let mut points = Vec::from_iter(usual.map(|&(_, point)| point));
    // No tower has a height before its first rock, so such a log counts rocks from 0.
    if points.first().is_some_and(|first| first.step == Some(0) && first.values[0] > 0) {
        for point in &mut points {
            point.is_aside = point.step == Some(PART_1_ROCKS);
            point.step = point.step.map(|rock| rock.saturating_add(1));
        }
    }
    // A number that starts over as the tower grows on is that of the shape.
    let wraps = |two: &[Point]| two[1].step < two[0].step && two[1].values >= two[0].values;
    if points.windows(2).take(6).any(wraps) { Vec::new() } else { points }
}

/// What stands before the rock, the rock and the height. None for `height 9 -> 10` or `9 + 1`.
fn worded(text: &str) -> Option<(&str, &str, &str)> {
    let (before, after) = text.split_once(": height ").or_else(|| text.split_once(": Height "))?;
    let ((before, rock), mut words) = (before.rsplit_once("ock ")?, after.split_whitespace());
    let height = words.next()?;
    (!matches!(words.next(), Some("+" | "->" | "=>"))).then_some((before, rock, height))
}

fn traced<'a>(text: &'a str, shapes: &[String]) -> Option<(&'a str, &'a str, &'a str)> {
    let [rock, shape, _, _, _, height] = Vec::from_iter(text.split('\t').take(7))[..] else {
        return None;
    };
    shapes.iter().any(|name| name == shape).then_some(("", rock, height))
}
