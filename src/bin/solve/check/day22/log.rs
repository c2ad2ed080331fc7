//! A log of rows and columns. Facings are not compared, as a wrong one shows in the next move.

use std::io::{self, Write};
use std::iter;

use anyhow::{Result, bail};
use solve::day22::{Instruction, Map, Notes, Step, Tile};

use crate::check::Verdict;
use crate::check::log::fit::Match;
use crate::check::log::lines::Log;
use crate::check::log::track::{Entry, Style, Track, Truth};
use crate::check::log::{report, search};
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

/// Each unit, and whether only its changes count.
const TRACKS: [(Unit, bool); 6] = [
    (Unit::Instruction, false),
    (Unit::Move, false),
    (Unit::Tile, false),
    (Unit::Attempt, false),
    (Unit::Move, true),
    (Unit::Tile, true),
];

pub(crate) fn check(
    out: &mut impl Write,
    notes: &Notes,
    map: &Map<'_>,
    source: &Source,
) -> Result<Verdict> {
    let (log, part) = (Log::read(source)?, Part::of(map));
    let fit = search::best(&log, &mut truth(notes, map));
    let other_part = || {
        let rival = search::best(&log, &mut truth(notes, &part.other().map(notes).ok()?))?;
        let (other, lines) = (part.other(), quantity(rival.agreed as u64, "line"));
        let advice = format!(
            "It agrees with part {other} for {lines}. If it is of that, give --part {other}."
        );
        fit.is_none_or(|fit| rival.score > 2 * fit.score || rival.wrong.is_none()).then_some(advice)
    };
    let Some(fit) = fit else {
        let lines =
            map.steps().take(3).map(|step| format!("{}: {}", step.instruction, step.to.tile));
        let what = "for each instruction, move or tile, with the row and the column";
        let error = report::unreadable(source, &log, what, lines);
        bail!(
            "{error}{}",
            other_part().map(|advice| format!("\nhint: {advice}")).unwrap_or_default()
        );
    };
    let (unit, is_changes) = TRACKS[fit.reading.track];
    let unit = ["instruction", "move", "tile", "tile tried"][unit as usize];
    let unit = format!("{unit} of part {part}{}", if is_changes { ", repeats aside" } else { "" });
    let base = format!(", counted from {}", 1 - fit.reading.lacks);
    report::opening(out, &log, &fit, &unit, ["the row", "the column"], &base)?;

    let Some(Match { seen, due, .. }) = fit.wrong else {
        let (reached, all) =
            (fit.last.map_or(0, |last| last.due.cause), notes.instructions().count());
        writeln!(
            out,
            "It goes as far as instruction {reached} of {all}. Facings are not compared."
        )?;
        return Ok(Verdict::Agrees);
    };
    let counting = if fit.reading.lacks == 1 { "Counted from 1, that" } else { "That" };
    let [seen, right] =
        [seen, due.values].map(|[row, column]| format!("row {row}, column {column}"));
    writeln!(out, "{counting} line has {seen}. It should have {right}.")?;
    tell(out, map, due.cause.into())?;
    other_part().iter().try_for_each(|advice| writeln!(out, "\n{advice}"))?;
    Ok(Verdict::Differs)
}

/// Tells of the instruction with this number, and of what could have set its facing wrong.
fn tell(out: &mut impl Write, map: &Map<'_>, number: u64) -> io::Result<()> {
    let recent =
        Vec::from_iter((1..=number).zip(map.steps()).skip(number.saturating_sub(3) as usize));
    let [earlier @ .., (_, step)] = &recent[..] else {
        return writeln!(out, "That is the start: the leftmost open tile of the top row.");
    };
    writeln!(out, "{}", told(map, number, step).join("\n"))?;
    let turns_at_edge = |step: &Step| {
        step.crossings.iter().any(|crossing| crossing.from.facing != crossing.to.facing)
            || step.wall.is_some_and(|wall| wall.facing != step.to.facing)
    };
    if let Some((number, step)) = earlier.iter().rfind(|(_, step)| turns_at_edge(step)) {
        writeln!(out, "\nFacings are not compared, and yours may have gone wrong just before:")?;
        writeln!(out, "{}", told(map, *number, step).join("\n"))?;
    } else if let Some((number, Step { instruction: Instruction::Turn(_), from, to, .. })) =
        earlier.last()
    {
        let (from, to) = (from.facing, to.facing);
        writeln!(
            out,
            "Facings are not compared, so check turn {number} too: from {from} to {to}."
        )?;
    }
    Ok(())
}

fn truth<'a>(notes: &Notes, map: &'a Map<'_>) -> Truth<'a, 2> {
    let moves =
        notes.instructions().filter(|instruction| matches!(instruction, Instruction::Move(_)));
    let (moves, instructions) = (moves.count(), notes.instructions().count());
    let tracks = TRACKS.map(|(unit, is_changes)| {
        let style = match unit {
            _ if is_changes => Style::Changes,
            Unit::Instruction => Style::Counted(instructions),
            Unit::Move => Style::Counted(moves),
            Unit::Tile | Unit::Attempt => Style::Plain,
        };
        Track::new(style, entries(map, unit))
    });
    // Large numbers are harder to hit by chance. A tile further in the same line is no surprise.
    let bits = |[row, column]: [i32; 2], change: [i32; 2], last_change| match change {
        [0, 0] => 1,
        _ if change == last_change => 0,
        _ => ((i64::from(row) + 3) * (i64::from(column) + 3)).ilog2() as i32 + 1,
    };
    let (width, height) = (i64::from(map.board().width()), i64::from(map.board().height()));
    let passwords = 1000 + width.max(height)..1000 * (height + 1) + 4 * width;
    let is_answer = Box::new(move |value: i32| passwords.contains(&value.into()));
    Truth { tracks: tracks.into(), bits, is_answer, prefers_last: Part::of(map) == Part::Two }
}

/// The start, and then the tile after each unit.
fn entries<'a>(map: &'a Map<'_>, unit: Unit) -> impl Iterator<Item = Entry<2>> + 'a {
    let within = move |step: Step| {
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
    let entry = |tile: Tile, cause, is_turn| Entry {
        values: [tile.row as i32, tile.column as i32],
        cause,
        is_turn,
    };
    let later = (1..).zip(map.steps()).flat_map(move |(number, step)| {
        let is_turn = matches!(step.instruction, Instruction::Turn(_));
        within(step).map(move |tile| entry(tile, number, is_turn))
    });
    iter::once(entry(map.board().start().tile, 0, false)).chain(later)
}
