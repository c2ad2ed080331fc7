//! Holding the instructions that a log names against those of the path.
//!
//! Where they differ, the program has misread the path, or else the label means something else,
//! such as a count or a facing, and the lines only look like ours.

use solve::day22::{Instruction, Map, Step};

use super::stated::Stated;
use super::tiles::{self, Walk};
use crate::check::log::stated::{Audit, BEYOND_CHANCE, Compared, Doubt, Fault, Reason, Run};
use crate::check::log::{Entry, Subject, Values};

/// The lines after a wrong one whose labels must follow the path, for it to be blamed.
const FURTHER_LINES: usize = 3;
/// The same for a misread number. A piece of a number fits by chance more often.
const FURTHER_PIECES: usize = 10;

/// Marks each line from which the labels follow the input's path for longer than the example's. A
/// wrong walk may have the example's tiles by chance:
///
/// ```text
/// 14: row 1, column 11    <- the example gets there, but its path starts with 10
/// ```
pub(super) fn mark_openings(walks: &[Walk<'_>], stated: &mut Stated) {
    let Some(example) = walks.iter().find(|walk| walk.subject == Subject::Example) else { return };
    let openings = [&walks[0], example].map(|walk| {
        let steps = tiles::steps(&walk.map, stated.each).take(BEYOND_CHANCE);
        Vec::from_iter(steps.map(|(_, step)| step.instruction))
    });
    for (at, line) in stated.lines.iter_mut().enumerate() {
        let [of_input, of_example] = openings.each_ref().map(|path| {
            path.iter().zip(&stated.labels[at..]).take_while(|(due, named)| due == named).count()
        });
        line.opens_the_input = of_input > of_example;
    }
}

/// The line with a misread instruction, and what it names. It is a doubt if the labels of the first
/// wrong run leave the path for no reason that we can see.
pub(super) fn check(
    walks: &[Walk<'_>],
    audit: &Audit,
    stated: &Stated,
) -> Result<Option<(Fault, Instruction)>, Doubt> {
    // Our own trace numbers its lines, and may leave some out.
    let has_labels = |run: &Run| run.is_judged && stated.lines[run.indices.start].number.is_none();
    let until = audit.fault().map_or(usize::MAX, |fault| fault.run + 1);
    for (index, run) in audit.runs.iter().enumerate().take(until).filter(|run| has_labels(run.1)) {
        let (map, found) = (&walks[run.track].map, run.comparison());
        let mut lines = run.indices.clone().zip(tiles::steps(map, stated.each));
        let mut near = lines.by_ref().take(found.agreed + 1 + FURTHER_LINES);
        let mismatch = near.find(|(at, (_, step))| stated.labels[*at] != step.instruction);
        let Some((at, (number, step))) = mismatch else { continue };

        let (line, named) = (stated.lines[at], stated.labels[at]);
        let end = end_if_misread(map, named, &step).map(|end| audit.reading.written(end));
        let follows_right_lines = at <= run.indices.start + found.agreed;
        let later = lines.map(|(at, (_, step))| (stated.labels[at], step.instruction));
        let is_misread = run.indices.len() > FURTHER_LINES && follow_the_path(later);
        if is_misread && end == Some(line.values) && follows_right_lines && audit.reading.shift == 0
        {
            let due = Entry { values: tiles::values(step.to.tile), step: number };
            return Ok(Some((Fault { run: index, wrong: Compared { stated: line, due } }, named)));
        } else if found.first_wrong.is_some() {
            return Err(Doubt { line: line.line, reason: Reason::OtherLabel });
        }
    }
    Ok(None)
}

/// Where a program ends that has read only some digits of the `right` step's number:
///
/// ```text
/// R: row 1, column 51
/// 4: row 5, column 51     <- the path has 44
/// ```
fn end_if_misread(map: &Map<'_>, named: Instruction, right: &Step) -> Option<Values> {
    let done = map.step(right.from, named).filter(|_| is_a_piece_of(named, right.instruction))?;
    Some(tiles::values(done.to.tile))
}

/// Whether the labels after a misread number are pieces of their instructions. A count is not:
///
/// ```text
/// step 1: row 1, column 52        <- the path has 14
/// step 2: row 1, column 53
/// ```
fn follow_the_path(later: impl Iterator<Item = (Instruction, Instruction)>) -> bool {
    later.take(FURTHER_PIECES).all(|(named, right)| is_a_piece_of(named, right))
}

fn is_a_piece_of(named: Instruction, right: Instruction) -> bool {
    let (named, right) = (named.to_string(), right.to_string());
    right.starts_with(&named) || right.ends_with(&named)
}
