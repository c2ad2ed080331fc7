//! Every sentence about a day 22 program. The names of its faults are in `words`.

use std::io::{Result, Write};

use solve::day22::{Facing, Map, Seam, Tile};

use super::finding::{
    Basic, Coverage, Edges, Extent, Fault, Finding, OwnPath, Probe, Skill, Slip, Summary, Symptom,
    Trial,
};
use super::input::{Input, Way};
use super::routes::Passage;
use super::words;
use crate::check::Verdict;
use crate::check::day22::is_example;
use crate::check::day22::password::is_at;
use crate::check::day22::report::place;
use crate::check::run::{self, Failure};
use crate::describe::day22::{ends_in_reading_order, seam_at, told, way_off};

const USE_A_PATH: &str = "To use a path, make it the last line of a copy of your input.\n\
    Each number and each letter of a path counts as one instruction.";
const CORNER: Tile = Tile { row: 1, column: 1 };
const OTHER_NET: &str = "This is the example, whose net and size differ from those of real inputs.\n\
    If your program is written for those, check it on a real input.";
/// A path with more instructions is not printed, if it is the beginning of the user's own.
const LONG_PATH: usize = 40;

pub(super) fn write(
    out: &mut impl Write,
    input: Input<'_>,
    finding: &Finding,
    summary: &Summary,
    runs: u32,
) -> Result<()> {
    writeln!(out, "{}", headline(input, finding, runs))?;
    writeln!(out, "{}", own_file(summary))?;
    match finding {
        Finding::Basics(basic) => {
            write_basic(out, input, basic)?;
            writeln!(out, "\n{USE_A_PATH}")?;
            writeln!(
                out,
                "Next: mend this, and check again. The edges cannot be tested until then."
            )?;
        }
        Finding::Edges(edges) if finding.verdict() == Verdict::Agrees => {
            write_passed(out, input, &edges.coverage)?;
        }
        Finding::Edges(edges) => write_edges(out, input, edges, &summary.control)?,
    }
    run::report::remarks(out, &summary.remarks, finding.verdict())
}

/// The error for a program that has an answer for its own file, and none for a simple path.
pub(super) fn only_on_ours(summary: &Summary, path: &str, failure: &Failure) -> String {
    let error = run::report::only_on_ours(&format!("the path {path}"), failure);
    format!("{error}\n{}", own_file(summary))
}

fn own_file(Summary { control, sample, .. }: &Summary) -> String {
    run::report::control(&control.answer, control.right, sample)
}

fn headline(input: Input<'_>, finding: &Finding, runs: u32) -> String {
    match finding {
        Finding::Basics(_) => "Your program is wrong even on short test paths.".into(),
        Finding::Edges(Edges { faults, slip, .. }) => match (faults.len(), slip) {
            (0, None) => format!("No fault was found in part {}, in {runs} runs.", input.part),
            (0, Some(_)) => "Your program is right on our test paths, but not on your own.".into(),
            (count, _) => format!("Your program is wrong at {count} of {}.", all_edges(input)),
        },
    }
}

fn all_edges(input: Input<'_>) -> &'static str {
    if input.notes.net().is_ok() { "the 14 edges of the net" } else { "the 4 sides of the board" }
}

fn write_basic(out: &mut impl Write, input: Input<'_>, basic: &Basic) -> Result<()> {
    let start = input.map.board().start().tile;
    let trial = match basic {
        Basic::OneTile { paths, tile, facing, trial } => {
            writeln!(out, "\nEvery one of {paths} paths gave the same {}.", same(*tile, *facing))?;
            if *tile == start {
                writeln!(
                    out,
                    "That is the start tile, so look at how it reads a number, and how it takes a step."
                )?;
            }
            trial
        }
        Basic::Habits(habits, trial) => {
            writeln!(
                out,
                "\nOn those paths, its answers are those of a program with this mistake:\n"
            )?;
            let habits = Vec::from_iter(habits.iter().map(|&habit| words::habit(habit)));
            writeln!(out, "{}", habits.join("\nor this one, which gives the same answers: "))?;
            trial
        }
        Basic::Start(tile, trial) => {
            writeln!(
                out,
                "\nIts answers fit a wrong start: on paths that only turn, it ends at {tile}."
            )?;
            writeln!(out, "The walk must start at {start}, the first open tile of the top row.")?;
            writeln!(out, "If yours does, look at how it sums the password.")?;
            trial
        }
        Basic::Unexplained(slip) => return write_slip(out, input, slip),
    };
    if basic.starts_at(CORNER) && !input.map.board().contains(CORNER) {
        writeln!(out, "Trimming the whole input fits that: it takes the top row's indentation.")?;
    }
    write_trial(out, input, trial)
}

fn same(tile: Tile, facing: Option<Facing>) -> String {
    match facing {
        Some(facing) => format!("position: {tile}, facing {facing}"),
        None => format!("tile, in one facing or another: {tile}"),
    }
}

fn write_edges(
    out: &mut impl Write,
    input: Input<'_>,
    edges: &Edges,
    control: &Trial,
) -> Result<()> {
    // The two ways over one seam are one slip, and no sign of another net.
    if edges.faults.len() > 2 && is_example(input.map.board()) {
        writeln!(out, "\n{OTHER_NET}")?;
    }
    for group in edges.groups() {
        write_fault(out, input, &group)?;
    }
    if let Some(slip) = &edges.slip {
        write_slip(out, input, slip)?;
    }
    writeln!(out, "\n{USE_A_PATH}")?;
    if edges.faults.iter().any(|fault| fault.way.0.is_some()) {
        writeln!(
            out,
            "Faces are numbered in reading order. --explain --part 2 shows how they join."
        )?;
    }
    if control.passed() && edges.faults.iter().any(|fault| fault.own_path.instruction().is_some()) {
        writeln!(
            out,
            "Your own answer can be right all the same: a wrong walk may rejoin the correct one."
        )?;
    }
    write_untried(out, &edges.coverage)
}

/// One fault, which may be on many ways. The first is the example.
fn write_fault(out: &mut impl Write, input: Input<'_>, group: &[&Fault]) -> Result<()> {
    let example = group[0];
    let way = way_off(example.way.0, example.way.1);
    let symptoms = example.symptoms.iter().map(|&one| words::symptom(one, input.part));
    let symptoms = Vec::from_iter(symptoms).join("; and ");
    let is_one_extent = group.iter().all(|fault| fault.extent == example.extent);
    let extent = if is_one_extent { extent(example) } else { "" };
    if let [_] = group {
        writeln!(out, "\n{way}: {symptoms}{extent}")?;
    } else {
        writeln!(out, "\nat {} edges: {symptoms}{extent}", group.len())?;
        let mut ways = Vec::from_iter(group.iter().map(|fault| fault.way));
        ways.sort();
        write_ways(out, "  They are", &ways)?;
        writeln!(out, "  For example, {way}:")?;
    }
    write_probe(out, input.map, &example.witness)?;
    let edges = if group.len() == 1 { "this edge" } else { "these edges" };
    writeln!(out, "  Your own path {}.", own_path(example.own_path, edges))?;
    writeln!(out, "  To see it, use the path {}", example.witness.trial.path)
}

fn extent(fault: &Fault) -> &'static str {
    match (fault.extent, fault.symptoms[0]) {
        // These two say as much themselves.
        (Extent::Any, _) | (Extent::Blocked, Symptom::IgnoresWall | Symptom::TurnsAtWall) => "",
        (Extent::Ends, _) => ", seen only at a tile at the end of the edge",
        (Extent::Blocked, _) => ", seen only where a wall should stop it",
    }
}

fn own_path(own_path: OwnPath, edges: &str) -> String {
    match own_path {
        OwnPath::Meets(number, Passage::Open) => {
            format!("first makes such a crossing at instruction {number}")
        }
        OwnPath::Meets(number, Passage::Blocked) => {
            format!("first meets the fault at instruction {number}, where a wall must stop it")
        }
        OwnPath::Escapes => {
            format!("comes to {edges}, but makes no crossing of the kind that failed")
        }
        OwnPath::NeverComes => format!("never comes to {edges}"),
    }
}

fn write_probe(out: &mut impl Write, map: &Map<'_>, probe: &Probe) -> Result<()> {
    let Probe { from, entry, is_blocked, tiles, due, trial } = probe;
    let (facing, wall) = (from.facing, entry.tile);
    let step = match tiles {
        1 if *is_blocked => format!("one step {facing} meets a wall at {wall}, so nothing changes"),
        1 => format!("one step {facing} leads to {due}"),
        _ => format!("{tiles} steps {facing} lead to {due}"),
    };
    writeln!(out, "  From {}, {step}.", from.tile)?;
    match trial.answer {
        Ok(went) if probe.stayed() => {
            writeln!(out, "  Yours stayed at {}.", place(map.board(), went))?
        }
        Ok(went) => writeln!(out, "  Yours went to {}.", place(map.board(), went))?,
        Err(ref failure) => writeln!(out, "  Yours {}", run::report::briefly(failure))?,
    }
    let has_wrong_tile = *tiles == 1 && trial.given().is_some_and(|went| !is_at(went, due.tile));
    match map.net().and_then(|net| seam_at(net, *from)) {
        Some(seam) if has_wrong_tile => writeln!(out, "  {}", joining(seam)),
        _ => Ok(()),
    }
}

/// The line that a table of seams needs.
fn joining(seam: Seam) -> String {
    let [left, entered] = ends_in_reading_order(seam).map(|[a, b]| match a.row == b.row {
        true => format!("columns {} to {} of row {}", a.column, b.column, a.row),
        false => format!("rows {} to {} of column {}", a.row, b.row, a.column),
    });
    format!("This edge leads from {left} to {entered}, tile by tile.")
}

/// It tells only of the two answers. Where the program stood in between, no run has shown.
fn write_slip(out: &mut impl Write, input: Input<'_>, slip: &Slip) -> Result<()> {
    let Slip { trial, length, passed_length, steps } = slip;
    let path =
        if input.notes.path().starts_with(&trial.path) { "your path" } else { "a test path" };
    writeln!(out, "\nThese answers do not show which mistake it makes.")?;
    match passed_length {
        Some(passed) => {
            writeln!(out, "With {path} ended after instruction {passed}, its answer is right.")?;
            writeln!(
                out,
                "Ended after instruction {length}, it is not. The correct walk between them is:"
            )?;
        }
        None => writeln!(
            out,
            "It fails on the first {length} instructions of {path}. No shorter piece was tried."
        )?,
    }
    let mut lines = steps.iter().flat_map(|(number, step)| told(input.map, *number, step));
    lines.try_for_each(|line| writeln!(out, "  {line}"))?;
    write_trial(out, input, trial)?;
    writeln!(out, "Follow your program along that path. The cause may lie before its last move.")
}

/// The right answer beside the program's, and how to see that.
fn write_trial(out: &mut impl Write, input: Input<'_>, trial: &Trial) -> Result<()> {
    let (Trial { path, right, answer }, board) = (trial, input.map.board());
    let own = input.notes.path();
    if path != own {
        writeln!(out, "  For this path the right answer is {right}: {}.", place(board, *right))?;
    }
    match answer {
        Ok(answer) => {
            writeln!(out, "  Yours is {answer}, which stands for {}.", place(board, *answer))?
        }
        Err(failure) => writeln!(out, "  Yours {}", run::report::in_full(failure))?,
    }
    let length = path.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).count();
    if own.starts_with(path) && length > LONG_PATH {
        let characters = path.len();
        writeln!(
            out,
            "  To see it, keep the first {length} instructions of your path, which are {characters} characters"
        )
    } else {
        writeln!(out, "  To see it, use the path {path}")
    }
}

fn write_passed(out: &mut impl Write, input: Input<'_>, coverage: &Coverage) -> Result<()> {
    let turns = coverage.basics.iter().filter(|skill| matches!(skill, Skill::Turn(..))).count();
    let walls = coverage.basics.len() - turns;
    let reached = coverage.ways.len() - coverage.untried_ways().len();
    writeln!(out, "\nIt was right on:")?;
    writeln!(out, "  {turns} of the 8 turns, which are left and right from each facing")?;
    writeln!(out, "  a stop at a wall, in {walls} of the 4 facings")?;
    writeln!(out, "  {reached} of {}, each at a few of its tiles", all_edges(input))?;
    let lacking = |passage| coverage.ways_lacking(passage);
    write_ways(
        out,
        "No test path could cross these edges, so they were tried only where a wall blocks them",
        &lacking(Passage::Open),
    )?;
    write_ways(
        out,
        "No test path could meet a wall just across these edges, so that was not tried",
        &lacking(Passage::Blocked),
    )?;
    write_untried(out, coverage)
}

fn write_untried(out: &mut impl Write, coverage: &Coverage) -> Result<()> {
    let why = match coverage.is_cut_short {
        true => "the check ran out of time or of runs",
        false => "no test path could reach them",
    };
    write_ways(out, &format!("Not tried, as {why}"), &coverage.untried_ways())
}

/// Nothing, if there are no ways.
fn write_ways(out: &mut impl Write, title: &str, ways: &[Way]) -> Result<()> {
    let name = |&(face, facing): &Way| match face {
        Some(face) => format!("face {face} going {facing}"),
        None => format!("going {facing}"),
    };
    let lines = ways.chunks(4).map(|ways| Vec::from_iter(ways.iter().map(name)).join(", "));
    match ways {
        [] => Ok(()),
        _ => writeln!(out, "{title}:\n    {}", Vec::from_iter(lines).join(",\n    ")),
    }
}
