//! The lines of a log that are in the certain shape: `10: row 1, column 11`, or our own trace's.

use solve::day22::Notes;

use super::walks::{EACH_INSTRUCTION, EACH_MOVE, Walks};
use crate::check::log::{self, Doubt, Log, Outcome, Point, Reading, Trial};

/// A point, and the instruction that its line names.
type Stated<'a> = (&'a str, Point);

/// None if the log has no such lines, or their words only look like ours.
pub(super) fn read(day: &Walks<'_>, log: &Log, notes: &Notes) -> Option<Result<Trial, Doubt>> {
    let is_trace = log.lines().any(|(_, text)| text.ends_with("instruction\trow\tcolumn\tfacing"));
    let stated = log.lines().filter_map(|(line, text)| {
        traced(line, text).filter(|_| is_trace).or_else(|| worded(line, text))
    });
    let (labels, points): (Vec<_>, Vec<_>) = stated.unzip();
    if labels.is_empty() || count_the_lines(&labels) {
        return None;
    }
    let has_turns = is_trace || labels.iter().any(|label| label.starts_with(char::is_alphabetic));
    let unit = if has_turns { EACH_INSTRUCTION } else { EACH_MOVE };
    let trial = Trial::new(day, Reading::certain(unit), points);
    // A line that is of another instruction is not wrong for having another tile.
    if let Outcome::Wrong(fault) = trial.outcome() {
        let label = labels[trial.points.partition_point(|other| other.line < fault.line())];
        let due = notes.instructions().nth(fault.wrong.due.cause.wrapping_sub(1) as usize);
        if due.is_none_or(|due| !due.to_string().eq_ignore_ascii_case(label)) {
            return Some(Err(Doubt::Label(fault.line())));
        }
    }
    Some(Ok(trial))
}

fn worded(line: u32, text: &str) -> Option<Stated<'_>> {
    let (before, after) = text.split_once(": row ")?;
    let (row, column) = after.split_once(", column ")?;
    let label = before.rsplit(|c: char| !c.is_ascii_alphanumeric()).next()?;
    stated(line, label, [row, column], None)
}

fn traced(line: u32, text: &str) -> Option<Stated<'_>> {
    let [step, label, row, column, _] = Vec::from_iter(text.split('\t').take(6))[..] else {
        return None;
    };
    stated(line, label, [row, column], Some(step.parse().ok()?))
}

fn stated<'a>(line: u32, label: &'a str, tile: [&str; 2], step: Option<u64>) -> Option<Stated<'a>> {
    let values = [log::numbers(tile[0]).next()?, log::numbers(tile[1]).next()?];
    let is_label = label.parse::<u64>().is_ok() || ["L", "R", "l", "r"].contains(&label);
    is_label.then_some((label, Point { line, values, step, is_aside: false }))
}

/// The same words may follow a count of the lines.
fn count_the_lines(labels: &[&str]) -> bool {
    let counts = Vec::from_iter(labels.iter().take(5).flat_map(|label| label.parse::<i32>()));
    counts.len() == 5 && counts.windows(2).all(|two| two[0] == two[1] - 1 && two[0] < 6)
}
