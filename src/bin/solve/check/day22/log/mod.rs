//! A log of rows and columns. Facings are not compared, as a wrong one shows in the next move.

mod report;

use std::collections::HashSet;
use std::io::Write;
use std::iter;

use anyhow::Result;
use solve::day22::{Instruction, Map, Notes, Step, Tile};

use crate::check::Verdict;
use crate::check::log::{self, Doubt, Entry, Fit, Form, Judged, Log, Match, Point, Reading};
use crate::check::log::{Truth, Unit, Values};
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

/// The name of each unit, and whether a line that repeats the last is passed over.
const UNITS: [(&str, Each, bool); 9] = [
    ("instruction", Each::Instruction, false),
    ("move", Each::Move, false),
    ("tile", Each::Tile(0), false),
    ("step tried", Each::Tile(1), false),
    ("step asked for", Each::Tile(u64::MAX), false),
    ("move", Each::Move, true),
    ("tile", Each::Tile(0), true),
    ("look at the tile ahead", Each::Ahead(true), true),
    ("look at the place ahead", Each::Ahead(false), true),
];

pub(crate) fn check(
    out: &mut impl Write,
    notes: &Notes,
    part: Option<Part>,
    source: &Source,
) -> Result<Verdict> {
    let (mut log, example) = (Log::read(source)?, Notes::parse(super::EXAMPLE)?);
    let mut maps = Vec::from_iter(iter::once(Map::flat(notes)).chain(Map::cube(notes)));
    let (own, mut sources) = (maps.len(), ["part 1", "part 2"][..maps.len()].to_vec());
    if !notes.board().rows().eq(example.board().rows()) {
        maps.extend([Map::flat(&example), Map::cube(&example)?]);
        sources.extend(["the example"; 2]);
    }
    let units = UNITS
        .map(|(name, each, is_loose)| {
            let tracks = maps.iter().map(|map| log::lazily(entries(map, each), is_loose)).collect();
            let form = (!is_loose).then(|| -> Form { Box::new(move |walk| has_form(walk, each)) });
            Unit { name, tracks, is_loose, form }
        })
        .into();
    let asides = maps.iter().map(|map| map.password() as i64).collect();
    let (asked, fields) = (part.map(|part| part as usize), &["row", "column"]);
    let truth = Truth { units, sources, own, asked, fields, whole: None, leap: u64::MAX, asides };

    // The same words may be printed before each instruction, or counted from 0. Such a log may
    // still agree while walls hold it at the start, or where a later tile looks like a new run.
    let is_long = |judged: &Judged| judged.score() >= 2 * log::ENOUGH;
    let opens_well = |judged: &Judged| judged.runs[0].fits.iter().any(Fit::is_beyond_chance);
    let judged = match certain(&log, &truth, notes) {
        None => log::infer(&mut log, &truth),
        Some(Ok(judged)) if opens_well(&judged) || is_long(&judged) => Ok(judged),
        Some(certain) => match log::infer(&mut log, &truth) {
            Ok(inferred) if is_long(&inferred) => Ok(inferred),
            Ok(inferred) if inferred.reading.written([1; 2]) != [1; 2] => Ok(inferred),
            _ => certain,
        },
    };
    report::log(out, (source, &log, &truth), &maps, judged)
}

/// Reads lines such as `10: row 1, column 11`, or our own trace, as they say.
fn certain(log: &Log, truth: &Truth<'_>, notes: &Notes) -> Option<Result<Judged, Doubt>> {
    let is_trace = log.texts().any(|(_, text)| text.ends_with("instruction\trow\tcolumn\tfacing"));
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
    // The same words may follow a count of the lines.
    let counts = Vec::from_iter(labels.iter().take(5).flat_map(|label| label.parse::<i32>()));
    if counts.len() == 5 && counts.windows(2).all(|two| two[0] == two[1] - 1 && two[0] < 6) {
        return None;
    }
    let has_turns = is_trace || labels.iter().any(|label| label.starts_with(char::is_alphabetic));
    let judged = Reading::certain((!has_turns).into()).judge(points, truth);
    // A line that is of another instruction is not wrong for having another tile.
    if let Ok(Some((_, Match { point, due }))) = judged.verdict() {
        let label = labels[judged.points.partition_point(|other| other.line < point.line)];
        let due = notes.instructions().nth(due.cause.wrapping_sub(1) as usize);
        if due.is_none_or(|due| !due.to_string().eq_ignore_ascii_case(label)) {
            return Some(Err(Doubt::Label(point.line)));
        }
    }
    (!labels.is_empty()).then_some(Ok(judged))
}

/// Whether these tiles look like a walk, right or wrong, with a line for `each`.
fn has_form(walk: &[Values], each: Each) -> u32 {
    let change = |two: &[Values]| [0, 1].map(|axis| two[0][axis].abs_diff(two[1][axis]));
    let changes = Vec::from_iter(walk.windows(2).map(change));
    let moves = Vec::from_iter(changes.iter().filter(|&&change| change != [0; 2]));
    let share = |count: usize| 100 * count / moves.len().max(1);
    let straight = share(moves.iter().filter(|change| change.contains(&0)).count());
    let single = share(moves.iter().filter(|[down, across]| down + across == 1).count());
    let still = 100 - 100 * moves.len() / changes.len();
    let is_turn = |first| changes.iter().skip(first).step_by(2).all(|&change| change == [0; 2]);
    let alternates = is_turn(0) || is_turn(1);
    // A facing has only four values.
    let places = |axis: usize| walk.iter().map(move |tile| tile[axis]).filter(|&place| place > 0);
    let varies = |axis| HashSet::<i64>::from_iter(places(axis)).len() > 4;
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
    let steps = (1..).zip(map.steps());
    let later = steps.flat_map(move |(cause, step)| within(step).map(move |to| entry(to, cause)));
    iter::once(entry(map.board().start().tile, 0)).chain(later)
}
