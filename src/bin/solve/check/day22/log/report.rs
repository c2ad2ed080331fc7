//! Every sentence about a day 22 log.

use std::io::{self, Write};

use anyhow::Result;
use solve::day22::{Instruction, Map, Step};

use crate::check::Verdict;
use crate::check::log::{self, Doubt, Judged, Log, Match, Truth};
use crate::describe::day22::told;
use crate::source::Source;

pub(super) fn log(
    out: &mut impl Write,
    (source, log, truth): (&Source, &Log, &Truth<'_>),
    maps: &[Map<'_>],
    judged: Result<Judged, Doubt>,
) -> Result<Verdict> {
    let refusal = |doubt| {
        let steps = maps[truth.asked.unwrap_or(0)].steps().take(3);
        let lines =
            String::from_iter(steps.map(|s| format!("\n  {}: {}", s.instruction, s.to.tile)));
        let shape = "print each instruction, and the tile after it. For this input, it could be:";
        log::report::refusal(source, log, doubt, &format!("{shape}{lines}"))
    };
    let judged = judged.map_err(refusal)?;
    let (wrong, all) = (judged.verdict_on(log).map_err(refusal)?, maps[0].steps().count());
    let got = |number| format!("instruction {number} of {all}");
    log::report::opening(out, (log, truth), &judged, wrong, got)?;
    let Some((run, Match { point, due })) = wrong else {
        let reached = judged.runs.last().map_or(0, |run| run.fit().reached() as usize);
        let shows_the_end = judged.reading.is_after && judged.reading.unit < 2;
        if shows_the_end && (reached + 1..=reached + 2).contains(&all) {
            writeln!(out, "It stops just short of the path's end: check that your walk does not.")?;
        }
        writeln!(out, "Facings are not compared.")?;
        return Ok(Verdict::Agrees);
    };
    let [seen, right] = [point.values, due.values].map(|values| judged.reading.written(values));
    let (part, [row, column]) = (truth.sources[run.source], seen);
    writeln!(out, "That line has row {row}, column {column}.")?;
    writeln!(out, "In {part}, it should have row {}, column {}.", right[0], right[1])?;
    if right != due.values {
        writeln!(out, "\nFrom here on, rows and columns count up from 1, as in the puzzle.")?;
    }
    tell(out, &maps[run.source], due.cause)?;
    let mut parts = (1..).zip(run.fits[..truth.own].iter().map(|fit| fit.agreed));
    if let Some((other, lines)) = parts.find(|&(_, lines)| lines > run.fit().agreed) {
        writeln!(out, "\nIt agrees with part {other} for {lines} lines.")?;
        writeln!(out, "If it is of that part, give --part {other}.")?;
    }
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
        writeln!(out, "Facings are not compared: check turn {number} too, from {from} to {to}.")?;
    }
    Ok(())
}
