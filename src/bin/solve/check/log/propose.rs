//! The readings that are worth trying on a group of lines, and the points that each takes from it.

use super::day::Day;
use super::groups::Row;
use super::reading::{Place, Places, Point, Reading, Scale, Timing};
use super::track::Values;

/// Where the values stand, and how they are counted.
pub(super) type Layout = (Places, Scale);

/// The layouts under which these first rows of a group begin as a log might.
pub(super) fn layouts(day: &dyn Day, head: &[Row]) -> Vec<Layout> {
    let openings = right_openings(day);
    let mut layouts = Vec::new();
    for places in day.arrangements(&places(head)) {
        for &offset in day.offsets() {
            layouts.extend([1, -1].map(|sign| (places, Scale { sign, offset })));
        }
    }
    layouts.retain(|&layout| {
        let points = head.iter().filter_map(|row| point(day, layout, row));
        let mut first = points.filter(|point| !point.is_aside).take(3);
        first.any(|point| openings.contains(&point.values) || day.may_begin_with(point.values))
    });
    layouts
}

/// A layout with each unit and each timing.
pub(super) fn readings(day: &dyn Day, (places, scale): Layout) -> impl Iterator<Item = Reading> {
    (0..day.units().len()).flat_map(move |unit| {
        let reading = move |timing| Reading { unit, timing, places: Some(places), scale };
        [Timing::AfterItsStep, Timing::BeforeItsStep].map(reading)
    })
}

/// None if the row has no number in one of the layout's places.
pub(super) fn point(day: &dyn Day, (places, scale): Layout, row: &Row) -> Option<Point> {
    let (mut values, mut is_aside) = ([0; 2], row.has_rare_words);
    for (index, (place, sign)) in places.each().zip([scale.sign, 1]).enumerate() {
        let number = place.pick(&row.numbers)?;
        values[index] = sign * number + scale.offset;
        is_aside |= day.is_answer(number);
    }
    Some(Point { line: row.line, values, step: None, is_aside })
}

/// The values that the first three lines of any right log may have.
fn right_openings(day: &dyn Day) -> Vec<Values> {
    let tracks = day.units().iter().flat_map(|unit| &unit.tracks);
    let entries = tracks.flat_map(|track| (0..3).filter_map(|step| track.after(step)));
    entries.map(|entry| entry.values).collect()
}

fn places(head: &[Row]) -> Vec<Place> {
    let most = head.iter().map(|row| row.numbers.len()).max().unwrap_or(0);
    let from_end = if has_uneven_counts(head) { most } else { 0 };
    (0..from_end).rev().map(Place::FromEnd).chain((0..most).map(Place::FromStart)).collect()
}

/// Where some lines have more numbers than others, the values may keep their place from the end:
///
/// ```text
/// 10 (1, 11)
/// R (1, 11)
/// ```
fn has_uneven_counts(head: &[Row]) -> bool {
    head.windows(2).any(|two| two[0].numbers.len() != two[1].numbers.len())
}
