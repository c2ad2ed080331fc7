//! `--my-answer`: what a wrong number shows about its cause.

use std::io::{self, Write};

use anyhow::Result;
use solve::day17::{History, Jets};
use solve::day22::{Map, Notes};

use super::Verdict;
use super::{day17::answer as day17, day22::answer as day22};

pub(crate) fn day17(out: &mut impl Write, jets: &Jets, rocks: u64, answer: u64) -> Result<Verdict> {
    let history = History::new(jets, rocks);
    let verdict = compare(out, answer.into(), history.after(rocks)?.height())?;
    if verdict == Verdict::Differs {
        day17::interpret(out, jets, &history, rocks, answer)?;
    }
    Ok(verdict)
}

pub(crate) fn day22(
    out: &mut impl Write,
    notes: &Notes,
    map: &Map<'_>,
    answer: u64,
) -> Result<Verdict> {
    let verdict = compare(out, answer.into(), map.password().into())?;
    if verdict == Verdict::Differs {
        day22::interpret(out, notes, map, answer)?;
    }
    Ok(verdict)
}

fn compare(out: &mut impl Write, answer: u128, right: u128) -> io::Result<Verdict> {
    if answer == right {
        writeln!(out, "{answer} is right.")?;
        return Ok(Verdict::Agrees);
    }
    let (side, error) = (if answer > right { "high" } else { "low" }, answer.abs_diff(right));
    writeln!(out, "{answer} is too {side}, by {error}. The right answer is {right}.\n")?;
    Ok(Verdict::Differs)
}
