//! What the reader of logs needs to know of day 22.

use std::iter;

use solve::day22::{Instruction, Map, Notes, Pose, Step, Tile};

use crate::check::log::{Day, Entry, Subject, Track, Values};
use crate::request::Part;

/// A walk that a run may be of.
pub(super) struct Walk<'a> {
    pub(super) subject: Subject,
    pub(super) map: Map<'a>,
}

/// Which instructions have a stated line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Each {
    Instruction,
    /// All but the turns.
    Move,
}

/// The `map` is that of the part that was `asked` about, or else of part 1.
pub(super) fn day(notes: &Notes, map: &Map<'_>, asked: Option<Part>) -> Day {
    let line = |step: Step| format!("\n  {}: {}", step.instruction, step.to.tile);
    Day {
        value_names: &["row", "column"],
        from_0: [1, 1],
        step: "instruction",
        steps: Some(notes.instructions().count() as u64),
        asked,
        answers: Vec::new(),
        what_to_print: format!(
            "for a verdict, print each number and each letter of the path after it is carried out,\n\
             with your tile, in just this shape. For this input, the first lines should be:{}",
            String::from_iter(map.steps().take(3).map(line))
        ),
    }
}

pub(super) fn values(tile: Tile) -> Values {
    [tile.row.into(), tile.column.into()]
}

/// The steps that have a line, each with the number of its instruction.
pub(super) fn steps(map: &Map<'_>, each: Each) -> impl Iterator<Item = (u64, Step)> {
    let has_a_line = move |step: &Step| {
        each == Each::Instruction || matches!(step.instruction, Instruction::Move(_))
    };
    (1..).zip(map.steps()).filter(move |(_, step)| has_a_line(step))
}

/// Two tracks for each walk: where each move ends, and every tile.
pub(super) fn without_repeats<'a>(walks: &'a [Walk<'_>]) -> Vec<Track<'a>> {
    let both = |Walk { subject, map }: &'a Walk<'_>| {
        let by_moves = Track::without_repeats(*subject, ends(map, Each::Move));
        [by_moves, Track::without_repeats(*subject, every_tile(map))]
    };
    walks.iter().flat_map(both).collect()
}

/// The start, and the tile after each step that has a line.
pub(super) fn ends(map: &Map<'_>, each: Each) -> impl Iterator<Item = Entry> {
    let later = steps(map, each).map(|(number, step)| entry(number, step.to));
    iter::once(entry(0, map.board().start())).chain(later)
}

fn every_tile(map: &Map<'_>) -> impl Iterator<Item = Entry> {
    let ahead = |pose: &Pose| {
        Some(map.step(*pose, Instruction::Move(1))?.to).filter(|next| next.tile != pose.tile)
    };
    let later = (1..).zip(map.steps()).flat_map(move |(number, step)| {
        let length = if let Instruction::Move(length) = step.instruction { length } else { 0 };
        let poses = (0..length).zip(iter::successors(ahead(&step.from), ahead));
        poses.map(move |(_, pose)| entry(number, pose))
    });
    iter::once(entry(0, map.board().start())).chain(later)
}

fn entry(step: u64, pose: Pose) -> Entry {
    Entry { values: values(pose.tile), step }
}
