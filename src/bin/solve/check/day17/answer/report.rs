//! Every sentence about a day 17 answer.

use std::io::Write;
use std::mem::discriminant;

use anyhow::Result;
use solve::day17::{Cycle, History};

use crate::check::day17::mistake::Mistake;
use crate::check::day17::rate::{self, Rate};
use crate::check::day17::report::{LEAVES, TRY_LOG, deeper, words};
use crate::describe::day17::sum;
use crate::describe::quantity;

/// For a number that shows no rate: the single mistakes that give it.
pub(super) fn height(out: &mut impl Write, mistakes: &[Mistake]) -> Result<()> {
    for alike in mistakes.chunk_by(|a, b| discriminant(a) == discriminant(b)) {
        writeln!(out, "It fits the mistake `{}.", words(alike[0]).replacen(':', "`, in which", 1))?;
    }
    Ok(writeln!(out, "Next: one number cannot name a mistake, so try --my-program or --my-log.")?)
}

pub(super) fn rate(
    out: &mut impl Write,
    (history, cycle): (&History, &Cycle),
    rate: Rate,
    rocks: u64,
    answer: u64,
) -> Result<()> {
    let truth = format!("The true cycle adds {} rows in {} rocks.", cycle.gain(), cycle.period());
    let (gain, period, source) = match rate {
        Rate::Wrong(Some(fit)) => fit,
        Rate::Wrong(None) => {
            writeln!(out, "Wrong rate: it matches none of the cycles that people often take.")?;
            return Ok(writeln!(out, "{truth}\n\n{TRY_LOG}")?);
        }
        Rate::Right(periods) => {
            writeln!(out, "Right rate: your cycle looks fine, {LEAVES}")?;
            let height = |more| Some(history.after(rocks.checked_add_signed(more)?).ok()?.height());
            let mut counts = [1, -1, 2, -2, 3, -3].into_iter();
            if let Some(periods) = periods {
                writeln!(out, "Yours is out by exactly {}.", quantity(periods, "whole period"))?;
            } else if let Some(more) = counts.find(|&more| height(more) == Some(answer.into())) {
                let count = quantity(more.unsigned_abs(), "rock");
                let side = if more > 0 { "more" } else { "fewer" };
                writeln!(out, "Yours is the height after {count} {side}.")?;
            }
            writeln!(out, "\nNext: compare your sum with this one. A later lead-in is as valid.")?;
            return sum(out, history, rocks);
        }
    };
    writeln!(out, "Wrong rate: it fits a cycle of {gain} rows in {period} rocks.")?;
    let why = match source {
        rate::Source::FirstRepeat(start) => &format!(
            "That is the first repeat of a shape and a next jet, which is a false cycle:\n\
             the top of the tower differs at its two moments, after rocks {start} and {}.",
            u128::from(start) + period
        ),
        rate::Source::Example => "That is the example's cycle: find it anew for this input.",
        rate::Source::Other => {
            "A repeat taken too soon can do that, or a wrong rock: see --my-log."
        }
        rate::Source::FiveTimesTheJets => {
            "That is five times the jets, but rocks take no fixed share."
        }
    };
    Ok(writeln!(out, "{why}\n{truth}\n\n{}", deeper(history))?)
}
