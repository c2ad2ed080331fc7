//! A wrong height. Divided by the rocks, it is the rate at which its owner's cycle grows.
//!
//! About one random number in a hundred fits some cycle, so a number "fits" a cause, and no more.

use std::io::{self, Write};

use anyhow::Result;
use solve::day17::{Cycle, History, Jets, PART_2_ROCKS};

use crate::describe::day17::sum;
use crate::describe::quantity;
use crate::first_repeat::FirstRepeat;

const TRY_LOG: &str = "Next: print the height after each rock, and check that with --my-log.";

/// Rows in so many rocks.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Rate {
    gain: u128,
    period: u128,
}

/// Where a rate may have come from.
enum Cause {
    FirstRepeat {
        start: u64,
    },
    /// It has the shortest period that fits.
    Shortest,
    FiveTimesTheJets,
}

impl Rate {
    fn is_that_of(self, cycle: &Cycle) -> bool {
        self.gain * u128::from(cycle.period()) == self.period * u128::from(cycle.gain())
    }
}

const EXAMPLE: Rate = Rate { gain: 53, period: 35 };

pub(crate) fn interpret(
    out: &mut impl Write,
    jets: &Jets,
    history: &History,
    rocks: u64,
    answer: u64,
) -> Result<()> {
    let right = history.after(rocks)?.height();
    // With fewer rocks, almost any number fits some cycle.
    match history.cycle().filter(|_| rocks >= PART_2_ROCKS) {
        Some(cycle) if right.abs_diff(answer.into()) <= 2 * u128::from(cycle.gain()) => {
            right_rate(out, history, rocks, answer.into())
        }
        Some(cycle) => {
            Ok(wrong_rate(out, cycle, fitting(jets, history, cycle, rocks.into(), answer.into()))?)
        }
        None => Ok(writeln!(out, "{TRY_LOG}")?),
    }
}

fn right_rate(out: &mut impl Write, history: &History, rocks: u64, answer: u128) -> Result<()> {
    writeln!(out, "Right rate: it is within two periods' rows, so your cycle looks fine.")?;
    writeln!(out, "That leaves the lead-in, the remainder or a count.")?;
    let gives_answer = |more: &i64| {
        let moment = rocks.checked_add_signed(*more).and_then(|rocks| history.after(rocks).ok());
        moment.is_some_and(|moment| moment.height() == answer)
    };
    if let Some(more) = [1, -1, 2, -2, 3, -3].into_iter().find(gives_answer) {
        let (count, side) =
            (quantity(more.unsigned_abs(), "rock"), if more > 0 { "more" } else { "fewer" });
        writeln!(out, "Yours is the height after {count} {side}.")?;
    }
    writeln!(out, "\nNext: compare your sum with this one. A later lead-in is just as valid.")?;
    sum(out, history, rocks)
}

/// The first of the rates that people take by mistake that the answer fits.
fn fitting(
    jets: &Jets,
    history: &History,
    cycle: &Cycle,
    rocks: u128,
    answer: u128,
) -> Option<(Rate, Cause)> {
    let fits =
        |Rate { gain, period }| (answer * period).abs_diff(rocks * gain) <= 2 * gain * period;
    let with_period = |period: u128| {
        let gain = (answer * period + rocks / 2) / rocks;
        // No rock adds more than four rows.
        Some(Rate { gain, period }).filter(|&rate| (1..=4 * period).contains(&gain) && fits(rate))
    };
    let repeat = |from| {
        let FirstRepeat { start, period, gain } = FirstRepeat::find(jets, history, from)?;
        let rate = Rate { gain: gain.into(), period: period.into() };
        (fits(rate) && !rate.is_that_of(cycle)).then_some((rate, Cause::FirstRepeat { start }))
    };
    let mut periods = (5..=2 * u128::from(cycle.period())).step_by(5);
    [1, 0]
        .into_iter()
        .find_map(repeat)
        .or_else(|| Some((periods.find_map(with_period)?, Cause::Shortest)))
        .or_else(|| Some((with_period(5 * jets.count() as u128)?, Cause::FiveTimesTheJets)))
}

fn wrong_rate(out: &mut impl Write, cycle: &Cycle, fit: Option<(Rate, Cause)>) -> io::Result<()> {
    let truth = format!("The true cycle adds {} rows in {} rocks.", cycle.gain(), cycle.period());
    let Some((rate @ Rate { gain, period }, cause)) = fit else {
        writeln!(out, "Wrong rate: it matches none of the cycles that people often take.")?;
        return writeln!(out, "{truth}\n\n{TRY_LOG}");
    };
    writeln!(out, "Wrong rate: it fits a cycle of {gain} rows in {period} rocks.")?;
    let same_top = "Next: accept a cycle only if the top of the tower repeats too.";
    let (why, next) = match cause {
        Cause::FirstRepeat { start } => {
            let end = u128::from(start) + period;
            writeln!(
                out,
                "That is the first repeat of a shape and a next jet, which is a false cycle:"
            )?;
            writeln!(
                out,
                "the top of the tower differs at its two moments, after rocks {start} and {end}."
            )?;
            match start < cycle.start() {
                true => ("The first comes too soon after the bare floor.", same_top),
                false => ("So the rocks that follow them land differently.", same_top),
            }
        }
        Cause::Shortest if rate.is_that_of(cycle) => (
            "That is the true one, but the sum is over two periods out.",
            "Next: compare your sum with the one that --explain gives.",
        ),
        Cause::Shortest if rate == EXAMPLE => (
            "That is the example's cycle.",
            "Next: find the cycle anew for this input, and check which file you read.",
        ),
        Cause::Shortest => {
            ("A wrong rock can cause that, and so can a repeat taken too soon.", TRY_LOG)
        }
        Cause::FiveTimesTheJets => (
            "That period is five times the jets, but a rock takes no fixed number of them.",
            "Next: look for a repeat of the shape, the next jet and the top of the tower.",
        ),
    };
    writeln!(out, "{why}\n{truth}\n\n{next}")
}
