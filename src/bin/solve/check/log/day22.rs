//! A log of rows and columns. Facings are not compared, as a wrong one shows in the next move.

use std::io::Write;
use std::iter;

use anyhow::Result;
use solve::day22::{Instruction, Map, Notes, Step, Tile};

use super::lines::Log;
use super::reading::{self, Track, Truth};
use super::report;
use crate::check::Verdict;
use crate::describe::day22::told;
use crate::describe::quantity;
use crate::request::Part;
use crate::source::Source;

/// What a line stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unit {
    Instruction,
    Move,
    Tile,
    /// A tile, or the step that a wall stops.
    Attempt,
}

/// Each unit, and whether lines that repeat a tile are passed over.
const TRACKS: [(Unit, bool); 6] = [
    (Unit::Instruction, false),
    (Unit::Move, false),
    (Unit::Tile, false),
    (Unit::Attempt, false),
    (Unit::Move, true),
    (Unit::Tile, true),
];

pub(crate) fn day22(
    out: &mut impl Write,
    notes: &Notes,
    map: &Map<'_>,
    source: &Source,
) -> Result<Verdict> {
    let log = Log::read(source)?;
    let Some(fit) = reading::best(&log, &mut truth(map)) else {
        let lines =
            map.steps().take(3).map(|step| format!("{}: {}", step.instruction, step.to.tile));
        let what = "for each instruction, move or tile, with the row and the column";
        return Err(report::unreadable(source, &log, what, lines));
    };
    let track @ (unit, skips_repeats) = TRACKS[fit.reading.track];
    let unit = ["instruction", "move", "tile", "tile tried"][unit as usize];
    let unit = format!(
        "{unit} of part {}{}",
        Part::of(map),
        if skips_repeats { ", repeats aside" } else { "" }
    );
    let base = format!(", counted from {}", 1 - fit.reading.lacks);
    report::opening(out, &log, &fit, &unit, ["the row", "the column"], &base)?;

    let entry = |entry| entries(map, track).nth(entry).expect("a line was held against it");
    let Some((wrong, [row, column])) = fit.wrong else {
        let (reached, all) = (entry(fit.last.entry).0, notes.instructions().count() as u64);
        writeln!(
            out,
            "It goes as far as instruction {reached} of {all}. Facings are not compared."
        )?;
        return Ok(Verdict::Agrees);
    };
    let (number, due) = entry(wrong.entry);
    let counting = if fit.reading.lacks == 1 { "Counted from 1, that" } else { "That" };
    writeln!(out, "{counting} line has row {row}, column {column}. It should have {due}.")?;
    let recent = (1..=number).zip(map.steps()).skip(number.saturating_sub(3) as usize);
    let recent = Vec::from_iter(recent);
    if let [earlier @ .., (_, step)] = &recent[..] {
        writeln!(out, "{}", told(map, number, step).join("\n"))?;
        let meets_edge = |step: &Step| {
            !step.crossings.is_empty()
                || step.wall.is_some_and(|wall| wall.facing != step.to.facing)
        };
        if let Some((number, step)) = earlier.iter().rfind(|(_, step)| meets_edge(step)) {
            writeln!(
                out,
                "\nFacings are not compared, and yours may have gone wrong just before:"
            )?;
            writeln!(out, "{}", told(map, *number, step).join("\n"))?;
        } else if let Some((number, Step { instruction: Instruction::Turn(_), from, to, .. })) =
            earlier.last()
        {
            writeln!(
                out,
                "Facings are not compared, so check turn {number} too: from {} to {}.",
                from.facing, to.facing
            )?;
        }
    }
    let other = Part::of(map).other();
    if let Ok(map) = other.map(notes)
        && let Some(rival) =
            reading::best(&log, &mut truth(&map)).filter(|rival| rival.score > fit.score)
    {
        let lines = quantity(rival.agreed, "line");
        writeln!(
            out,
            "\nThe log agrees longer with part {other}, for {lines}. If it is of that, give --part {other}."
        )?;
    }
    Ok(Verdict::Differs)
}

fn truth<'a>(map: &'a Map<'_>) -> Truth<'a, 2> {
    let tracks = TRACKS.map(|track @ (_, skips_repeats)| {
        let mut track =
            Track::new(entries(map, track).map(|(_, tile)| [tile.row as i32, tile.column as i32]));
        track.skips_repeats = skips_repeats;
        track
    });
    let far = 1000 + map.board().width().max(map.board().height()) as i32;
    // Large numbers are harder to hit by chance. A tile further in the same line is no surprise.
    let bits = |place: [i32; 2], change: [i32; 2], last_change| match change {
        _ if change == last_change && change != [0, 0] => 0,
        [0, 0] => 1,
        _ => ((i64::from(place[0]) + 3) * (i64::from(place[1]) + 3)).ilog2() + 1,
    };
    Truth {
        tracks: tracks.into(),
        bits,
        is_answer: Box::new(move |value| value > far),
        prefers_last: Part::of(map) == Part::Two,
    }
}

/// The start and then the tile after each unit, with the number of the instruction that led there.
fn entries<'a>(
    map: &'a Map<'_>,
    (unit, skips_repeats): (Unit, bool),
) -> impl Iterator<Item = (u64, Tile)> + 'a {
    let tiles = move |step: Step| {
        let (mut pose, mut remaining) = match (unit, step.instruction) {
            (Unit::Tile | Unit::Attempt, Instruction::Move(tiles)) => (step.from, tiles),
            (Unit::Instruction, _) | (Unit::Move, Instruction::Move(_)) => (step.to, 1),
            _ => (step.to, 0),
        };
        iter::from_fn(move || {
            remaining = remaining.checked_sub(1)?;
            if matches!(unit, Unit::Tile | Unit::Attempt) {
                let next = map.step(pose, Instruction::Move(1))?.to;
                if next == pose {
                    remaining = 0;
                    return (unit == Unit::Attempt).then_some(pose.tile);
                }
                pose = next;
            }
            Some(pose.tile)
        })
    };
    let later = (1..)
        .zip(map.steps())
        .flat_map(move |(number, step)| iter::repeat(number).zip(tiles(step)));
    let mut last = None;
    let all = iter::once((0, map.board().start().tile)).chain(later);
    all.filter(move |&(_, tile)| last.replace(tile) != Some(tile) || !skips_repeats)
}
