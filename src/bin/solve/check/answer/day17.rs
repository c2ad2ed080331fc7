//! A wrong height. Divided by the rocks, it is the rate at which its owner's cycle grows.
//!
//! About one random number in a hundred fits some cycle, so a number "fits" a cause, and no more.

use std::io::Write;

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

const EXAMPLE: Rate = Rate { gain: 53, period: 35 };

pub(super) fn interpret(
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
        Some(cycle) => wrong_rate(out, jets, history, cycle, rocks.into(), answer.into()),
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

fn wrong_rate(
    out: &mut impl Write,
    jets: &Jets,
    history: &History,
    cycle: &Cycle,
    rocks: u128,
    answer: u128,
) -> Result<()> {
    let fits = |&Rate { gain, period }: &Rate| {
        (answer * period).abs_diff(rocks * gain) <= 2 * gain * period
    };
    // No rock adds more than four rows.
    let with_period = |period: u128| {
        let gain = (answer * period + rocks / 2) / rocks;
        Some(Rate { gain, period }).filter(|rate| (1..=4 * period).contains(&gain) && fits(rate))
    };
    let is_true = |rate: Rate| {
        rate.gain * u128::from(cycle.period()) == rate.period * u128::from(cycle.gain())
    };
    let repeat = FirstRepeat::find(jets, history).and_then(|repeat| {
        let rate = Rate { gain: repeat.gain.into(), period: repeat.period.into() };
        (fits(&rate) && !is_true(rate)).then_some((repeat.start, rate))
    });
    let shortest = || (5..=2 * u128::from(cycle.period())).step_by(5).find_map(with_period);

    let same_top = "Next: accept a cycle only if the top of the tower repeats too.";
    let (rate, why, next) = if let Some((start, rate)) = repeat {
        let soon = if start < cycle.start() {
            "\nThe first comes too soon after the bare floor."
        } else {
            ""
        };
        let why = format!(
            "That is the first repeat of a shape and a next jet, which is a false cycle:\n\
             the top of the tower differs at its two moments, after rocks {start} and {}.{soon}",
            u128::from(start) + rate.period
        );
        (Some(rate), why, same_top)
    } else if let Some(rate) = shortest() {
        match rate {
            _ if is_true(rate) => (
                Some(rate),
                "That is the true one, but the sum is over two periods out.".into(),
                "Next: compare your sum with the one that --explain gives.",
            ),
            EXAMPLE => (
                Some(rate),
                "That is the example's cycle.".into(),
                "Next: find the cycle anew for this input, and check which file you read.",
            ),
            _ if rate.period == cycle.period().into() => {
                (Some(rate), "That is the true period, with other rows.".into(), TRY_LOG)
            }
            _ => (
                Some(rate),
                "Such a cycle can come of a wrong rock, or of a repeat taken too soon.".into(),
                TRY_LOG,
            ),
        }
    } else if let Some(rate) = with_period(5 * jets.count() as u128) {
        let why = "That period is five times the jets. But a rock takes several jets, and not\n\
                   always as many, so the period cannot be worked out from their number.";
        (
            Some(rate),
            why.into(),
            "Next: look for a repeat of the shape, the next jet and the top of the tower.",
        )
    } else {
        (None, "The fault may lie in how the rocks fall.".into(), TRY_LOG)
    };
    match rate {
        Some(Rate { gain, period }) => {
            writeln!(out, "Wrong rate: it fits a cycle of {gain} rows in {period} rocks.")?
        }
        None => writeln!(out, "Wrong rate: it matches none of the cycles that people often take.")?,
    }
    writeln!(out, "{why}\nThe true cycle adds {} rows in {} rocks.", cycle.gain(), cycle.period())?;
    Ok(writeln!(out, "\n{next}")?)
}
