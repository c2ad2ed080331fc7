//! The readings that are worth trying on a group of lines, and the points that each takes from it.

use super::day::{Day, NUMBERED_UNIT};
use super::groups::ParsedLine;
use super::reading::{Layout, Place, Point, Reading, Scale, Timing};
use super::track::Values;

/// Each reading under which these first lines of a group begin as a log might.
pub(super) fn readings(day: &dyn Day, head: &[ParsedLine]) -> Vec<Reading> {
    let (places, openings) = (places(head), right_openings(day));
    let counters = Vec::from_iter(places.iter().filter(|&&place| may_number_steps(place, head)));
    let mut readings = Vec::new();
    for values in day.arrangements(&places) {
        for scale in scales(day) {
            let in_order = Layout { values, counter: None };
            readings.extend(by_order(day, in_order, scale, head, &openings));
            for &&counter in &counters {
                let numbered = Layout { values, counter: Some(counter) };
                readings.extend(by_number(day, numbered, scale, head));
            }
        }
    }
    readings
}

/// None if the line lacks a number that the reading needs.
pub(super) fn point(day: &dyn Day, reading: Reading, line: &ParsedLine) -> Option<Point> {
    let (layout, scale) = (reading.layout?, reading.scale);
    let (mut values, mut is_aside) = ([0; 2], line.has_unusual_words);
    for (index, (place, sign)) in layout.values.each().zip([scale.sign, 1]).enumerate() {
        let number = place.pick(&line.numbers)?;
        values[index] = sign * number + scale.offset;
        is_aside |= day.is_answer(number);
    }
    let step = match (layout.counter, reading.timing) {
        // The 1 of `Part 1: 3068` would start a new run.
        (Some(_), _) if line.has_unusual_words => return None,
        (Some(counter), Timing::AsNumbered { shift }) => {
            Some((counter.pick(&line.numbers)? + shift).max(0) as u64)
        }
        _ => None,
    };
    Some(Point { line: line.line, values, step, is_aside })
}

fn scales(day: &dyn Day) -> impl Iterator<Item = Scale> {
    day.offsets().iter().flat_map(|&offset| [1, -1].map(|sign| Scale { sign, offset }))
}

/// The readings in which each line is the next step.
fn by_order(
    day: &dyn Day,
    layout: Layout,
    scale: Scale,
    head: &[ParsedLine],
    openings: &[Values],
) -> Vec<Reading> {
    let reading = |unit, timing| Reading { unit, timing, layout: Some(layout), scale };
    // Unit and timing have no say in which values a line has.
    let mut first = first_points(day, reading(0, Timing::AfterItsStep), head);
    if !first.any(|point| openings.contains(&point.values)) {
        return Vec::new();
    }
    let timings = [Timing::AfterItsStep, Timing::BeforeItsStep];
    (0..day.units().len()).flat_map(|unit| timings.map(|timing| reading(unit, timing))).collect()
}

/// The readings in which each line says which step it is.
fn by_number(day: &dyn Day, layout: Layout, scale: Scale, head: &[ParsedLine]) -> Vec<Reading> {
    let tracks = &day.units()[NUMBERED_UNIT].tracks;
    let is_right = |point: Point| {
        let mut entries = tracks.iter().filter_map(|track| track.after(point.step?));
        entries.any(|due| due.values == point.values)
    };
    let readings = Timing::SHIFTS.map(|shift| {
        let timing = Timing::AsNumbered { shift };
        Reading { unit: NUMBERED_UNIT, timing, layout: Some(layout), scale }
    });
    readings.into_iter().filter(|&reading| first_points(day, reading, head).all(is_right)).collect()
}

fn first_points(
    day: &dyn Day,
    reading: Reading,
    head: &[ParsedLine],
) -> impl Iterator<Item = Point> {
    let points = head.iter().filter_map(move |line| point(day, reading, line));
    points.filter(|point| !point.is_aside).take(3)
}

/// The values that the first three lines of any right log may have.
fn right_openings(day: &dyn Day) -> Vec<Values> {
    let tracks = day.units().iter().flat_map(|unit| &unit.tracks);
    let entries = tracks.flat_map(|track| (0..3).filter_map(|step| track.after(step)));
    entries.map(|entry| entry.values).collect()
}

fn places(head: &[ParsedLine]) -> Vec<Place> {
    let most = head.iter().map(|line| line.numbers.len()).max().unwrap_or(0);
    let from_end = if has_uneven_counts(head) { most } else { 0 };
    (0..from_end).rev().map(Place::FromEnd).chain((0..most).map(Place::FromStart)).collect()
}

/// Where some lines have more numbers than others, the values may keep their place from the end:
///
/// ```text
/// 10 (1, 11)
/// R (1, 11)
/// ```
fn has_uneven_counts(head: &[ParsedLine]) -> bool {
    head.windows(2).any(|two| two[0].numbers.len() != two[1].numbers.len())
}

/// A number that rises and never falls may say which step a line is of. That is the only way to
/// follow a log that has no line for most steps:
///
/// ```text
/// after 100 rocks: 157
/// after 200 rocks: 308
/// ```
fn may_number_steps(place: Place, head: &[ParsedLine]) -> bool {
    const ENOUGH_LINES: usize = 12;

    let lines = head.iter().filter(|line| !line.has_unusual_words);
    let numbers =
        Vec::from_iter(lines.filter_map(|line| place.pick(&line.numbers)).take(ENOUGH_LINES));
    numbers.is_sorted() && numbers.first() < numbers.last()
}

#[cfg(test)]
mod tests {
    use super::{ParsedLine, Place, places};
    use crate::check::log::examples::*;

    #[test]
    fn values_may_keep_their_place_from_the_end() {
        let line = |numbers: &[i64]| ParsedLine {
            line: 1,
            numbers: numbers.into(),
            has_unusual_words: false,
        };
        assert!(places(&[line(&[10, 1, 11]), line(&[1, 11])]).contains(&Place::FromEnd(0)));
    }

    #[test]
    fn a_rising_number_may_say_which_step_a_line_is() {
        let heights = heights(JETS, 1000);
        let line = |rock: usize| format!("after {rock} rocks: {}", heights[rock]);
        assert_eq!(day_17(JETS, &lines((100..=1000).step_by(100).map(line))), Told::Agrees);
    }
}
