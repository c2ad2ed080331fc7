//! Holding the instructions that a log names against those of the path.
//!
//! Where they differ, the program has misread the path, or else the label means something else,
//! such as a count or a facing, and the shape only looks certain.

use solve::day22::{Instruction, Map, Step};

use super::tiles;
use super::walks::{EACH_MOVE, Walks};
use crate::check::log::{Audit, Compared, Entry, Fault, Point, Run, Timing};

/// The lines after a wrong one whose labels must follow the path, for it to be blamed.
const FURTHER_LINES: usize = 3;

pub(super) enum Labels {
    FollowThePath,
    /// The line's instruction is not the path's, and the program did what the line says.
    Misread(Fault, Misread),
    /// They leave the path at this line, for no reason that we can see.
    Stray(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Misread {
    pub(super) named: Instruction,
    pub(super) right: Instruction,
    /// Which instruction of the path it is, counted from 1.
    pub(super) number: u64,
}

/// `labels` has one for each of the audit's points. Only the runs up to the first wrong one count.
pub(super) fn check(day: &Walks<'_>, audit: &Audit, labels: &[Instruction]) -> Labels {
    for (index, run) in audit.runs.iter().enumerate().filter(|(_, run)| run.is_judged) {
        let is_wrong = run.comparison().first_wrong.is_some();
        match first_mismatch(&day.maps[run.subject], audit, run, labels) {
            Some(mismatch) if is_misread(&day.maps[run.subject], audit, &mismatch) => {
                let Mismatch { point, named, number, step, .. } = mismatch;
                let due = Entry { values: tiles::values(step.to.tile), cause: number };
                let fault = Fault { run: index, wrong: Compared { point, due } };
                return Labels::Misread(fault, Misread { named, right: step.instruction, number });
            }
            Some(mismatch) if is_wrong => return Labels::Stray(mismatch.point.line),
            None if is_wrong => break,
            _ => {}
        }
    }
    Labels::FollowThePath
}

/// A line whose label is not the path's instruction.
struct Mismatch {
    point: Point,
    named: Instruction,
    /// The path's instruction, and its number.
    step: Step,
    number: u64,
    /// Whether the tiles of all earlier lines are right.
    follows_right_lines: bool,
}

fn first_mismatch(
    map: &Map<'_>,
    audit: &Audit,
    run: &Run,
    labels: &[Instruction],
) -> Option<Mismatch> {
    let (points, right_lines) = (audit.points_of(run), run.comparison().lines());
    // Our own trace numbers its lines, and may leave some out.
    if points[0].step.is_some() {
        return None;
    }
    let has_a_line = |step: &Step| {
        audit.reading.unit != EACH_MOVE || matches!(step.instruction, Instruction::Move(_))
    };
    let steps = (1..).zip(map.steps()).filter(|(_, step)| has_a_line(step));
    let lines = points.iter().zip(&labels[run.points.clone()]).zip(steps);
    let mut lines = lines.enumerate().take(right_lines + 1 + FURTHER_LINES);
    lines.find_map(|(index, ((&point, &named), (number, step)))| {
        let follows_right_lines = index <= right_lines;
        (named != step.instruction).then_some(Mismatch {
            point,
            named,
            step,
            number,
            follows_right_lines,
        })
    })
}

/// The program has read only some digits of a number, and has gone just that far:
///
/// ```text
/// R: row 1, column 51
/// 4: row 5, column 51     <- the path has 44
/// ```
fn is_misread(map: &Map<'_>, audit: &Audit, mismatch: &Mismatch) -> bool {
    let Mismatch { point, named, ref step, number, follows_right_lines } = *mismatch;
    let Some(done) = map.step(step.from, named) else { return false };
    let has_done_as_named = audit.reading.timing == Timing::AfterItsStep
        && follows_right_lines
        && point.values == tiles::values(done.to.tile);
    has_done_as_named
        && is_a_piece_of(named, step.instruction)
        && !may_count_tiles(map, &done, step, number)
}

fn is_a_piece_of(named: Instruction, right: Instruction) -> bool {
    let (named, right) = (named.to_string(), right.to_string());
    right.starts_with(&named) || right.ends_with(&named)
}

/// A label may be the tiles that the move got before a wall stopped it. But then the labels would
/// have left the path at the first wall:
///
/// ```text
/// 4: row 5, column 51     <- right for 44, if row 6 has a wall
/// ```
fn may_count_tiles(map: &Map<'_>, as_named: &Step, right: &Step, number: u64) -> bool {
    let is_first_wall = map.steps().take(number as usize - 1).all(|step| step.wall.is_none());
    as_named.to == right.to && as_named.wall.is_none() && is_first_wall
}

#[cfg(test)]
mod tests {
    use crate::check::log::examples::*;

    #[test]
    fn a_piece_of_a_number_that_was_walked_is_a_misreading() {
        assert_eq!(day_22(NOTES, None, "1: row 1, column 10\n"), Told::Wrong(1));
    }

    #[test]
    fn another_number_is_not() {
        assert_eq!(
            day_22(&NOTES.replace("10R5", "20R5"), None, "1: row 1, column 10\n"),
            Told::Refused(1)
        );
    }

    #[test]
    fn a_label_may_count_the_tiles_up_to_a_wall() {
        assert_eq!(
            day_22(&NOTES.replace("10R5", "22R5"), None, "2: row 1, column 11\n"),
            Told::Agrees
        );
    }
}
