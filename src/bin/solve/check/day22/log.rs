//! A log of rows and columns. Facings are not compared, as a wrong one shows in the next move.

use std::collections::HashSet;
use std::io::Write;
use std::iter;

use anyhow::Result;
use solve::day22::{Instruction, Map, Notes, Step, Tile};

use super::report;
use crate::check::Verdict;
use crate::check::log::{self, Doubt, Entry, Judged, Log, Point, Reading, Truth, Unit, Values};
use crate::request::Part;
use crate::source::Source;

/// What a line stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Each {
    Instruction,
    Move,
    /// Each tile reached, and the last once more for up to this many steps that a wall stops.
    Tile(u64),
    /// The tile that each step tries, wall or not, after the wrap or before it.
    Ahead(bool),
}

pub(crate) fn check(
    out: &mut impl Write,
    notes: &Notes,
    part: Option<Part>,
    source: &Source,
) -> Result<Verdict> {
    let (mut log, example) = (Log::read(source)?, Notes::parse(super::EXAMPLE)?);
    let mut maps =
        Vec::from_iter([Part::One, Part::Two].into_iter().flat_map(|part| part.map(notes)));
    let (own, mut sources) = (maps.len(), ["part 1", "part 2"][..maps.len()].to_vec());
    if !notes.board().rows().eq(example.board().rows()) {
        maps.extend([Map::flat(&example), Map::cube(&example)?]);
        sources.extend(["the example"; 2]);
    }
    let unit = |name, each, is_loose, form| {
        let track = |map| match is_loose {
            true => log::lazily(log::changes(entries(map, each))),
            false => log::lazily(entries(map, each)),
        };
        Unit { name, tracks: maps.iter().map(track).collect(), is_loose, form }
    };
    let units = vec![
        unit(
            "instruction",
            Each::Instruction,
            false,
            Some(|walk| has_form(walk, Each::Instruction)),
        ),
        unit("move", Each::Move, false, Some(|walk| has_form(walk, Each::Move))),
        unit("tile", Each::Tile(0), false, Some(|walk| has_form(walk, Each::Tile(0)))),
        unit("step tried", Each::Tile(1), false, Some(|walk| has_form(walk, Each::Tile(1)))),
        unit(
            "step asked for",
            Each::Tile(u64::MAX),
            false,
            Some(|walk| has_form(walk, Each::Tile(2))),
        ),
        unit("move", Each::Move, true, None),
        unit("tile", Each::Tile(0), true, None),
        unit("look at the tile ahead", Each::Ahead(true), true, None),
        unit("look at the place ahead", Each::Ahead(false), true, None),
    ];
    let (asked, asides) =
        (part.map(|part| part as usize), maps.iter().map(|map| map.password() as i64).collect());
    let truth = Truth {
        units,
        sources,
        own,
        asked,
        fields: &["row", "column"],
        whole: None,
        leap: u64::MAX,
        asides,
    };

    let judged = match certain(&log, &truth, notes) {
        None => log::infer(&mut log, &truth),
        // The same words may be printed before each instruction, or counted from 0.
        Some(Ok(judged)) if judged.sum(|fit| fit.agreed as u32) > 3 => Ok(judged),
        Some(certain) => match log::infer(&mut log, &truth) {
            Ok(inferred) if inferred.score() >= 2 * log::ENOUGH => Ok(inferred),
            Ok(inferred) if inferred.reading.written([1; 2]) != [1; 2] => Ok(inferred),
            _ => certain,
        },
    };
    report::log(out, (source, &log, &truth), &maps, judged)
}

/// Reads lines such as `10: row 1, column 11`, or our own trace, as they say.
fn certain(log: &Log, truth: &Truth<'_>, notes: &Notes) -> Option<Result<Judged, Doubt>> {
    let is_trace =
        log.texts().any(|(_, text)| text.ends_with("step\tinstruction\trow\tcolumn\tfacing"));
    let stated = log.texts().filter_map(|(line, text)| {
        let (step, label, row, column) = match Vec::from_iter(text.split('\t').take(6))[..] {
            [step, label, row, column, _] if is_trace => {
                (Some(step.parse().ok()?), label, row, column)
            }
            _ => {
                let (before, after) = text.split_once(": row ")?;
                let (row, column) = after.split_once(", column ")?;
                (None, before.rsplit(|c: char| !c.is_ascii_alphanumeric()).next()?, row, column)
            }
        };
        let values = [log::numbers(row).next()?, log::numbers(column).next()?];
        let is_label = label.parse::<u64>().is_ok() || ["L", "R", "l", "r"].contains(&label);
        is_label.then_some((label, Point { line, values, step, is_aside: false }))
    });
    let (labels, points): (Vec<_>, Vec<_>) = stated.unzip();
    let has_turns = is_trace || labels.iter().any(|label| label.starts_with(char::is_alphabetic));
    let judged = Reading::certain((!has_turns).into()).judge(points, truth);
    // A line that is of another instruction is not wrong for having another tile.
    let misnamed =
        judged.verdict().ok().flatten().and_then(|run| run.fit().wrong).filter(|wrong| {
            let label =
                labels[judged.points.partition_point(|point| point.line < wrong.point.line)];
            let due = notes.instructions().nth(wrong.due.cause.wrapping_sub(1) as usize);
            due.is_none_or(|due| !due.to_string().eq_ignore_ascii_case(label))
        });
    (!labels.is_empty())
        .then(|| misnamed.map_or(Ok(judged), |wrong| Err(Doubt::Label(wrong.point.line))))
}

/// Whether these tiles look like a walk, right or wrong, with a line for `each`.
fn has_form(walk: &[Values], each: Each) -> u32 {
    let changes = Vec::from_iter(
        walk.windows(2).map(|two| [0, 1].map(|axis| two[0][axis].abs_diff(two[1][axis]))),
    );
    let moves = Vec::from_iter(changes.iter().filter(|&&change| change != [0; 2]));
    let share = |is: fn(u64, u64) -> bool| {
        100 * moves.iter().filter(|step| is(step[0], step[1])).count() / moves.len().max(1)
    };
    let (straight, single) =
        (share(|down, across| down.min(across) == 0), share(|down, across| down + across == 1));
    let still = 100 - 100 * moves.len() / changes.len();
    let alternates =
        (0..2).any(|first| changes.iter().skip(first).step_by(2).all(|&change| change == [0; 2]));
    // A facing has only four values.
    let varies = |axis: usize| {
        HashSet::<i64>::from_iter(walk.iter().map(|tile| tile[axis]).filter(|&place| place > 0))
            .len()
            > 4
    };
    let fits = match each {
        Each::Instruction => alternates,
        Each::Move => !alternates && single < 70 && still < 50,
        Each::Tile(0) => single >= 70 && still == 0,
        Each::Tile(1) => single >= 70 && (1..30).contains(&still),
        _ => single >= 70 && still >= 30 && !alternates,
    };
    (fits && straight >= 60 && varies(0) && varies(1)).into()
}

/// The start, and then the tile after each unit.
fn entries<'a>(map: &'a Map<'_>, each: Each) -> impl Iterator<Item = Entry> + 'a {
    let within = move |Step { instruction, from: mut pose, to, .. }| {
        let (mut remaining, mut stops) = match (each, instruction) {
            (Each::Tile(stops), Instruction::Move(tiles)) => (tiles, stops),
            (Each::Ahead(_), Instruction::Move(tiles)) => (tiles, 1),
            (Each::Instruction, _) | (_, Instruction::Move(_)) => (1, 0),
            _ => (0, 0),
        };
        iter::from_fn(move || {
            remaining = remaining.checked_sub(1)?;
            let (from, step) = (pose, map.step(pose, Instruction::Move(1))?);
            pose = step.to;
            match each {
                Each::Instruction | Each::Move => return Some(to.tile),
                _ if pose == from => stops = stops.checked_sub(1)?,
                _ => {}
            }
            Some(match each {
                Each::Ahead(true) => step.wall.unwrap_or(pose).tile,
                Each::Ahead(false) => from.tile.ahead(from.facing, 1),
                _ => pose.tile,
            })
        })
    };
    let entry = |tile: Tile, cause| Entry { values: [tile.row.into(), tile.column.into()], cause };
    let later = (1..)
        .zip(map.steps())
        .flat_map(move |(number, step)| within(step).map(move |tile| entry(tile, number)));
    iter::once(entry(map.board().start().tile, 0)).chain(later)
}
