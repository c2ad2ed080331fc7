//! Every sentence about a day 22 program.

use std::io::{Result, Write};

use solve::day22::{Map, Notes, Turn};

use super::finding::{Coverage, Extent, Fault, Findings, Probe, Slip, Symptom, Trial};
use super::habit::{Habit, Place};
use super::lab::Lab;
use crate::check::Verdict;
use crate::check::day22::password::is_at;
use crate::check::day22::report::place;
use crate::check::run::{self, Failure};
use crate::describe::day22::{ends_in_reading_order, seam_at, told, way_off};

pub(super) fn write(out: &mut impl Write, lab: &Lab<'_>, findings: &Findings) -> Result<()> {
    let (Findings { habits, slip, faults, coverage }, map) = (findings, lab.subject.map);
    let (count, part, runs) = (faults.len(), lab.subject.part, lab.program.runs());
    let ways = if lab.subject.notes.net().is_ok() {
        "14 ways off the net"
    } else {
        "4 ways off the board"
    };
    let headline = match slip {
        _ if count > 0 => &format!("Your program is wrong on {count} of the {ways}."),
        None if habits.is_none() => &format!("No fault was found in part {part}, in {runs} runs."),
        _ if !coverage.ways.is_empty() => "Your program passes short paths, but not your own.",
        Some(Slip { meets_edge: true, .. }) => "Your program is wrong on a short path.",
        _ => "Your program is wrong in the basics, before any edge is crossed.",
    };
    writeln!(out, "{headline}")?;
    if count > 2 && faults.iter().all(|fault| fault.symptoms == faults[0].symptoms) {
        writeln!(out, "All {count} show the same, so one fix may mend them all.")?;
    }
    writeln!(out, "{}", control(lab))?;
    if let Some((habits, trial)) = habits {
        let causes = Vec::from_iter(habits.iter().map(|&habit| cause(habit)));
        writeln!(out, "\n{}", causes.join("\nor else, as the runs cannot tell: "))?;
        beside(out, lab, trial)?;
    }
    faults.iter().try_for_each(|fault| write_fault(out, map, fault))?;
    slip.iter().try_for_each(|slip| write_slip(out, lab, slip))?;
    if findings.is_empty() {
        write_passed(out, coverage, ways)?;
    } else {
        writeln!(out, "\nTo use a path, make it the last line of a copy of your input.")?;
    }
    if coverage.ways.is_empty() {
        writeln!(out, "The edges wait: put this right, and check again.")?;
    }
    let why = if lab.program.has_room_for(6) { "no route reaches them" } else { "time ran out" };
    list(out, coverage, &format!("Not tried, as {why}"), |probes| probes.is_empty())?;
    let verdict = if findings.is_empty() { Verdict::Agrees } else { Verdict::Differs };
    run::report::remarks(out, &lab.remarks(), verdict)
}

pub(super) fn only_ours(lab: &Lab<'_>, path: &str, failure: &Failure) -> String {
    let error = run::report::only_on_ours(&format!("the path {path}"), failure);
    format!("{error}\n{}", control(lab))
}

pub(super) fn repairs(text: &str, notes: &Notes) -> Vec<String> {
    let above = text.rsplit_once(notes.path()).map_or("", |(above, _)| above);
    let gap = above[above.trim_end().len()..].matches('\n').count();
    let flaws = [
        (gap < 2, "it has no blank line before the path"),
        (gap > 2, "it has more than one blank line before the path"),
        (notes.path().contains(['l', 'r']), "its turns are in lower case"),
    ];
    run::repairs::list(text, notes.warnings(), &flaws)
}

fn control(lab: &Lab<'_>) -> String {
    run::report::control(&lab.control().answer, lab.control().right, &lab.reader.sample)
}

fn write_passed(out: &mut impl Write, coverage: &Coverage, ways: &str) -> Result<()> {
    let basics = |kind: usize| coverage.basics.iter().filter(|tried| tried[kind]).count();
    let (turns, walls) = (basics(0) + basics(1), basics(2));
    let reached = coverage.ways.values().filter(|probes| !probes.is_empty()).count();
    writeln!(out, "\nIt passed {turns} of the 8 turns, a wall in {walls} of the 4 facings, and")?;
    writeln!(out, "{reached} of the {ways}, at an open tile, a blocked one and the outermost.")?;
    for (tile, is_blocked) in [("open", false), ("blocked", true)] {
        list(out, coverage, &format!("No {tile} crossing could be reached on"), |probes| {
            !probes.is_empty() && probes.iter().all(|probe| probe.is_blocked != is_blocked)
        })?;
    }
    Ok(())
}

fn list(
    out: &mut impl Write,
    of: &Coverage,
    title: &str,
    is: impl Fn(&[Probe]) -> bool,
) -> Result<()> {
    let ways = of.ways.iter().filter(|(_, probes)| is(probes));
    let names = Vec::from_iter(ways.map(|((face, facing), _)| {
        face.map_or(facing.to_string(), |face| format!("face {face} {facing}"))
    }));
    let lines = Vec::from_iter(names.chunks(5).map(|names| names.join(", ")));
    if lines.is_empty() { Ok(()) } else { writeln!(out, "{title}:\n  {}", lines.join(",\n  ")) }
}

/// The right answer beside the program's, unless that would give the puzzle away.
fn beside(
    out: &mut impl Write,
    lab: &Lab<'_>,
    Trial { path, right, answer }: &Trial,
) -> Result<()> {
    let (board, own) = (lab.subject.map.board(), lab.subject.notes.path());
    if path != own {
        writeln!(out, "  The right answer is {right}: {}.", place(board, *right))?;
    }
    match answer {
        Ok(answer) => {
            writeln!(out, "  Yours is {answer}, which reads as {}.", place(board, *answer))?
        }
        Err(failure) => writeln!(out, "  Yours {}", run::report::in_full(failure))?,
    }
    let count = path.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).count();
    match own.starts_with(path) && count > 40 {
        true => writeln!(out, "  To see it, keep the first {count} instructions of your path"),
        false => writeln!(out, "  To see it, use the path {path}"),
    }
}

fn write_slip(out: &mut impl Write, lab: &Lab<'_>, Slip { steps, trial, .. }: &Slip) -> Result<()> {
    let numbers = Vec::from_iter(steps.iter().map(|(number, _)| number.to_string())).join(" or ");
    match steps.is_empty() {
        true => writeln!(out, "\nit fails on a path's first few moves, and no known habit fits")?,
        false => writeln!(out, "\ninstruction {numbers} goes wrong, from a pose that was right")?,
    }
    let mut lines = steps.iter().flat_map(|(number, step)| told(lab.subject.map, *number, step));
    lines.try_for_each(|line| writeln!(out, "  {line}"))?;
    beside(out, lab, trial)
}

fn write_fault(out: &mut impl Write, map: &Map<'_>, fault: &Fault) -> Result<()> {
    let Fault { way, symptoms, extent, witness, taken, met } = fault;
    let names = Vec::from_iter(symptoms.iter().map(|&own| symptom(own))).join(", and ");
    let extent = match (extent, symptoms[0]) {
        (Extent::Any, _) | (Extent::Blocked, Symptom::IgnoresWall | Symptom::TurnsAtWall) => "",
        (Extent::Ends, _) => ", seen only at an end tile",
        (Extent::Blocked, _) => ", seen only where a wall should stop it",
    };
    writeln!(out, "\n{}: {names}{extent}", way_off(way.0, way.1))?;
    let Probe { from, entry, is_blocked, tiles, due, trial } = witness;
    let (tile, facing, wall) = (from.tile, from.facing, entry.tile);
    let step = match tiles {
        1 if *is_blocked => format!("one step {facing} meets a wall at {wall}, so nothing changes"),
        1 => format!("one step {facing} leads to {due}"),
        _ => format!("{tiles} steps {facing} lead to {due}"),
    };
    writeln!(out, "  From {tile}, {step}.")?;
    let verb = if witness.stayed() { "stayed at" } else { "went to" };
    match trial.answer {
        Ok(went) => writeln!(out, "  Yours {verb} {}.", place(map.board(), went))?,
        Err(ref failure) => writeln!(out, "  Yours {}", run::report::briefly(failure))?,
    }
    // The line that a table of seams needs here.
    if let Some(seam) = map.net().and_then(|net| seam_at(net, *from))
        && trial.given().is_some_and(|went| *tiles == 1 && !is_at(went, due.tile))
    {
        let [left, entered] = ends_in_reading_order(seam).map(|[a, b]| match a.row == b.row {
            true => format!("columns {}-{} of row {}", a.column, b.column, a.row),
            false => format!("rows {}-{} of column {}", a.row, b.row, a.column),
        });
        writeln!(out, "  {}{} must enter {entered}.", left[..1].to_uppercase(), &left[1..])?;
    }
    let own = match (met, taken) {
        (Some(number), _) => &format!("takes this way, at instruction {number}"),
        (None, Some(_)) => "takes this way, but not as it was seen to fail",
        (None, None) => "never takes this way",
    };
    writeln!(out, "  Your own path {own}.\n  To see it, use the path {}", trial.path)
}

fn symptom(symptom: Symptom) -> &'static str {
    match symptom {
        Symptom::Crash => "a crash",
        Symptom::Hang => "a hang",
        Symptom::NoAnswer => "no answer",
        Symptom::Stays => "does not cross",
        Symptom::OtherPart => "the answer is that of the other part",
        Symptom::Reversed => "reversed",
        Symptom::OffByOne => "off by one",
        Symptom::WrongFace => "wrong face",
        Symptom::WrongLanding => "wrong landing",
        Symptom::Differs => "differs",
        Symptom::DiffersOrTurn => "differs, or else the turn before it does",
        Symptom::KeepsFacing => "wrong facing, as the new facing is lost and the old one kept",
        Symptom::WrongFacing => "wrong facing",
        Symptom::IgnoresWall => "a wall is ignored",
        Symptom::TurnsAtWall => "turns at a wall",
        Symptom::LastStep => "wrong on a move's last step, though a longer move crosses rightly",
        Symptom::KeepsDirection => "goes on in the old facing",
        Symptom::DiffersOnward => "differs after the first step",
    }
}

fn cause(habit: Habit) -> String {
    let side = |turn| if turn == Turn::Left { "left" } else { "right" };
    match habit {
        Habit::Sum(place, facings) => format!("the password's sum {}", sum(place, facings)),
        Habit::Starts(pose) => format!("the start is wrong: the answers are as if from {pose}"),
        Habit::DropsLastNumber => "the last number is ignored".into(),
        Habit::DropsLastDigit => "the last digit of the last number is ignored".into(),
        Habit::KeepsLastDigits => "only the last digit of each number counts".into(),
        Habit::ExtraTurn(turn) => format!("an extra turn {} follows the path", side(turn)),
        Habit::RepeatsLastTurn => "the last turn is made again, as an extra turn".into(),
        Habit::SwapsTurns => "left and right turns are swapped".into(),
        Habit::Turns(from, turn, to) => {
            format!("a {} turn from {from} gives {to}, and not {}", side(turn), from.turned(turn))
        }
        Habit::IgnoresWalls => "a wall does not stop a move".into(),
        Habit::Steps(1..) => "every move goes one step too far".into(),
        Habit::Steps(_) => "every move stops one step short".into(),
    }
}

/// Each way in which a sum differs from the puzzle's.
fn sum(place: Place, facings: [i64; 4]) -> String {
    let offset = facings.into_iter().min().unwrap_or(0).div_euclid(4) * 4;
    let side = if offset > 0 { "high" } else { "low" };
    let place = match place {
        Place::Right => "",
        Place::Swapped => "has the row and the column swapped",
        Place::Within(_) => "uses rows and columns within a face",
    };
    let base = match offset {
        0 => "",
        -1004 => "counts rows and columns from 0, and not 1",
        -999..=-8 | 8..=999 => &format!("is {} columns too {side}", offset.abs() / 4),
        _ => &format!("is too {side} by {}, where a row is 1000 and a column 4", offset.abs()),
    };
    let numbering = match facings.map(|value| value - offset) {
        [0, 1, 2, 3] => "",
        [0, 0, 0, 0] => "leaves the facing out",
        [a, b, c, d] => {
            &format!("counts right, down, left, up as {a}, {b}, {c}, {d}, and not 0 to 3")
        }
    };
    Vec::from_iter([place, base, numbering].into_iter().filter(|flaw| !flaw.is_empty()))
        .join(", and ")
}
