//! Reading a log that is in the certain shape: `rock 12: height 17`, or our own trace.

use std::cmp::Ordering;
use std::collections::HashMap;

use solve::day17::{PART_1_ROCKS, Shape};

use super::heights::{EACH_ROCK, Heights};
use crate::check::log::{self, Audit, Doubt, Log, Point, Reading, Scale, Timing};

/// A line that has our words.
struct Worded {
    /// The letters before them. Lines of one print statement have equally many.
    letters: usize,
    /// None unless the numbers are plain.
    point: Option<Point>,
}

/// Empty if the log has no such lines, or their words only look like ours.
pub(super) fn points(log: &Log) -> Vec<Point> {
    let shapes = Shape::ALL.map(|shape| shape.to_string());
    let lines = log
        .lines()
        .filter_map(|(line, text)| worded(line, text).or_else(|| traced(line, text, &shapes)));
    let Some(points) = usual(lines.collect()).collect::<Option<Vec<Point>>>() else {
        return Vec::new();
    };
    let is_something_else =
        numbers_the_shapes(&points) || has_two_heights_for_a_rock(&points) || never_grows(&points);
    if is_something_else { Vec::new() } else { points }
}

/// Takes the `points` at their word, unless they clearly count rocks in another way.
pub(super) fn read(day: &Heights<'_>, mut points: Vec<Point>) -> Result<Audit, Doubt> {
    let shift = i64::from(counts_rocks_from_0(&points));
    for point in &mut points {
        // The answer to part 1 is printed as the puzzle counts, however the lines before it do.
        point.is_aside = shift > 0 && point.step == Some(PART_1_ROCKS);
        point.step = point.step.map(|rock| rock.saturating_add_signed(shift));
    }
    let plain = Audit::new(day, reading(shift, 0), points);

    let rows_off = [reading(shift, 1), reading(shift, -1)];
    let rocks_off = Timing::SHIFTS.into_iter().filter(|&other| other != shift);
    let rocks_off = rocks_off.flat_map(|shift| [reading(shift, 0), reading(shift, 1)]);
    let Some(variant) = log::best_variant(day, &plain, rocks_off) else { return Ok(plain) };
    let lines_if_rows_are_off =
        log::best_variant(day, &plain, rows_off).map_or(0, |audit| audit.agreement().lines);
    match lines_if_rows_are_off.cmp(&variant.agreement().lines) {
        // The shape says `height`, so to be a row off is a fault.
        Ordering::Greater => Ok(plain),
        // One rock more is very often just one row more.
        Ordering::Equal => Err(log::doubt_between_variants(&plain)),
        Ordering::Less => log::prefer_variant(&plain, variant),
    }
}

fn reading(shift: i64, offset: i64) -> Reading {
    let scale = Scale { offset, ..Scale::PLAIN };
    Reading { unit: EACH_ROCK, timing: Timing::AsNumbered { shift }, layout: None, scale }
}

fn worded(line: u32, text: &str) -> Option<Worded> {
    let (before, after) = text.split_once(": height ").or_else(|| text.split_once(": Height "))?;
    let (before, rock) = before.rsplit_once("rock ").or_else(|| before.rsplit_once("Rock "))?;
    let letters = before.bytes().filter(u8::is_ascii_alphabetic).count();
    Some(Worded { letters, point: point(line, rock, after) })
}

fn traced(line: u32, text: &str, shapes: &[String]) -> Option<Worded> {
    let [rock, shape, _, _, _, height] = Vec::from_iter(text.split('\t').take(7))[..] else {
        return None;
    };
    let is_ours = shapes.iter().any(|name| name == shape);
    is_ours.then(|| Worded { letters: 0, point: point(line, rock, height) })
}

fn point(line: u32, rock: &str, height: &str) -> Option<Point> {
    let (step, height) = (rock.trim().parse().ok()?, log::lone_number(height)?);
    Some(Point { line, values: [height, 0], step: Some(step), is_aside: false })
}

/// A rare line with other words before ours is other output:
///
/// ```text
/// rock 1900: height 2990
/// cycle at rock 1900: height 2747     <- no step
/// ```
fn usual(lines: Vec<Worded>) -> impl Iterator<Item = Option<Point>> {
    let (mut counts, all) = (HashMap::new(), lines.len());
    lines.iter().for_each(|line| *counts.entry(line.letters).or_insert(0) += 1);
    let is_usual = move |line: &Worded| !log::has_unusual_words(counts[&line.letters], all);
    lines.into_iter().filter(is_usual).map(|line| line.point)
}

/// A number that falls while the tower grows is no count of the rocks so far:
///
/// ```text
/// rock 4: height 9
/// rock 0: height 10       <- the number of the shape
/// ```
fn numbers_the_shapes(points: &[Point]) -> bool {
    let falls = |two: &[Point]| two[1].step < two[0].step && two[1].values >= two[0].values;
    points.windows(2).take(6).any(falls)
}

/// The same words may be printed both before a rock and after it:
///
/// ```text
/// rock 2: height 1
/// rock 2: height 4
/// ```
fn has_two_heights_for_a_rock(points: &[Point]) -> bool {
    points.windows(2).any(|two| two[0].step == two[1].step && two[0].values != two[1].values)
}

/// The word may mean the rock's own height, which is 4 at most:
///
/// ```text
/// rock 9: height 4
/// rock 10: height 2
/// ```
fn never_grows(points: &[Point]) -> bool {
    points.len() >= 10 && points.iter().all(|point| (1..=4).contains(&point.values[0]))
}

/// No tower has a height before its first rock:
///
/// ```text
/// rock 0: height 1
/// ```
fn counts_rocks_from_0(points: &[Point]) -> bool {
    points.first().is_some_and(|first| first.step == Some(0) && first.values[0] > 0)
}

#[cfg(test)]
mod tests {
    use crate::check::log::examples::*;

    #[test]
    fn a_rare_line_with_other_words_is_other_output() {
        let steps = (0..)
            .zip(heights(JETS, 30))
            .map(|(rock, height)| format!("rock {rock}: height {height}"));
        assert_eq!(day_17(JETS, &(lines(steps) + "cycle at rock 35: height 53\n")), Told::Agrees);
    }

    #[test]
    fn a_number_that_falls_is_that_of_the_shape() {
        let heights = heights(JETS, 12).into_iter().skip(1);
        let steps = (0..5)
            .cycle()
            .zip(heights)
            .map(|(shape, height)| format!("rock {shape}: height {height}"));
        assert_eq!(day_17(JETS, &lines(steps)), Told::Agrees);
    }

    #[test]
    fn two_heights_for_a_rock_are_before_and_after_it() {
        let heights = heights(JETS, 12);
        let both = |rock: usize| {
            [rock - 1, rock].map(|done| format!("rock {rock}: height {}", heights[done]))
        };
        assert_eq!(day_17(JETS, &lines((1..=12).flat_map(both))), Told::Agrees);
    }

    #[test]
    fn a_height_that_never_grows_is_the_rocks_own() {
        let own = (1..=10).zip([1, 3, 3, 4, 2].repeat(2));
        let log = lines(own.map(|(rock, height)| format!("rock {rock}: height {height}")));
        assert_eq!(day_17(JETS, &log), Told::Refused(6));
    }

    #[test]
    fn a_height_at_rock_0_shows_that_rocks_count_from_0() {
        assert_eq!(day_17(JETS, "rock 0: height 1\n"), Told::Agrees);
    }

    #[test]
    fn one_rock_more_is_not_told_from_one_row_more() {
        let heights = heights(JETS, 13);
        let log =
            lines([4, 6, 11].map(|rock| format!("rock {}: height {}", rock - 1, heights[rock])));
        assert_eq!(day_17(JETS, &log), Told::Refused(1));
    }
}
