//! Finding the stated lines: `rock 12: height 17`, or those of our own trace.

use std::collections::HashMap;

use solve::day17::{PART_1_ROCKS, PART_2_ROCKS, Shape};

use crate::check::log::stated::StatedLine;
use crate::check::log::{self, Log};

/// A stated line, after the count of the letters before our words. Lines of one print statement have
/// equally many.
type Worded = (usize, StatedLine);

/// Empty if the log has no such lines, or their words only look like ours.
pub(super) fn lines(log: &Log) -> Vec<StatedLine> {
    let shapes = Shape::ALL.map(|shape| shape.to_string());
    let worded = log
        .lines()
        .filter_map(|(line, text)| worded(line, text).or_else(|| traced(line, text, &shapes)));
    let mut lines = Vec::from_iter(usual(worded.collect()));
    if numbers_the_shapes(&lines) || has_two_heights_for_rocks(&lines) || never_grows(&lines) {
        return Vec::new();
    }
    // The last rock may be told again, with the answer.
    lines.dedup_by_key(|line| line.number);
    lines
}

fn worded(line: u32, text: &str) -> Option<Worded> {
    let (before, after) = text.split_once(": height ").or_else(|| text.split_once(": Height "))?;
    let (before, rock) = before.rsplit_once("rock ").or_else(|| before.rsplit_once("Rock "))?;
    let letters = before.bytes().filter(u8::is_ascii_alphabetic).count();
    Some((letters, stated(line, rock, after)?))
}

fn traced(line: u32, text: &str, shapes: &[String]) -> Option<Worded> {
    let [rock, shape, _, _, _, height] = Vec::from_iter(text.split('\t').take(7))[..] else {
        return None;
    };
    let is_ours = shapes.iter().any(|name| name == shape);
    is_ours.then_some((0, stated(line, rock, height)?))
}

fn stated(line: u32, rock: &str, height: &str) -> Option<StatedLine> {
    // In `rock 12 landed: height 14`, the height may be the rock's own.
    let rock = Some(rock).filter(|rock| !rock.contains(char::is_alphabetic))?;
    let rock = u64::try_from(log::lone_number(rock)?).ok()?;
    let may_be_answer = [PART_1_ROCKS, PART_2_ROCKS].contains(&rock);
    let values = [log::lone_number(height)?, 0];
    Some(StatedLine { line, number: Some(rock), values, may_be_answer, opens_the_input: false })
}

/// A line with other words before ours is other output, if at most one line in 20 has them:
///
/// ```text
/// rock 1900: height 2990
/// cycle at rock 1900: height 2747     <- no step
/// ```
fn usual(lines: Vec<Worded>) -> impl Iterator<Item = StatedLine> {
    let (mut counts, all) = (HashMap::new(), lines.len());
    lines.iter().for_each(|&(letters, _)| *counts.entry(letters).or_insert(0) += 1);
    lines.into_iter().filter(move |(letters, _)| 20 * counts[letters] > all).map(|(_, line)| line)
}

/// A number that falls while the tower grows is no count of the rocks so far:
///
/// ```text
/// rock 4: height 9
/// rock 0: height 10       <- the number of the shape
/// ```
fn numbers_the_shapes(lines: &[StatedLine]) -> bool {
    let falls =
        |two: &[StatedLine]| two[1].number < two[0].number && two[1].values >= two[0].values;
    lines.windows(2).take(6).any(falls)
}

/// The same words may be printed both before each rock and after it:
///
/// ```text
/// rock 2: height 1
/// rock 2: height 4
/// ```
fn has_two_heights_for_rocks(lines: &[StatedLine]) -> bool {
    let differs =
        |two: &&[StatedLine]| two[0].number == two[1].number && two[0].values != two[1].values;
    10 * lines.windows(2).filter(differs).count() > lines.len()
}

/// The word may mean the rock's own height, which is 4 at most:
///
/// ```text
/// rock 9: height 4
/// rock 10: height 2
/// ```
fn never_grows(lines: &[StatedLine]) -> bool {
    lines.len() >= 10 && lines.iter().all(|line| (1..=4).contains(&line.values[0]))
}
