//! Every sentence about a wrong day 17 answer.

use std::io::Write;

use anyhow::Result;
use solve::day17::History;

use super::finding::Finding;
use crate::check::day17::cycle::TrueCycle;
use crate::check::day17::rate::{Fit, Rate};
use crate::check::day17::repeat::Repeat;
use crate::check::day17::report::{self, TRY_LOG};
use crate::describe::quantity;

pub(super) fn write(
    out: &mut impl Write,
    finding: &Finding,
    history: &History,
    rocks: u64,
) -> Result<()> {
    match *finding {
        Finding::Overflow => writeln!(out, "Yours fits {}", report::OVERFLOW)?,
        Finding::OtherCount(count) => {
            writeln!(out, "Yours is {}.", report::height_after(count))?;
            writeln!(out, "\n{}", report::check_the_count(rocks))?;
        }
        Finding::Rate { rate, cycle, more_rocks } if rate.is_right() => {
            right_rate(out, rate, more_rocks)?;
            report::true_sum(out, cycle, history, rocks)?;
        }
        Finding::Rate { rate, cycle, .. } => wrong_rate(out, rate, cycle)?,
        Finding::Fits(ref mistakes) => {
            for &mistake in mistakes {
                let (name, deed) = (report::name(mistake.name()), report::deed(mistake));
                writeln!(out, "It fits the mistake `{name}`, in which {deed}.")?;
            }
            writeln!(
                out,
                "Next: one number cannot prove a cause, so try --my-program or --my-log."
            )?;
        }
    }
    Ok(())
}

fn right_rate(out: &mut impl Write, rate: Rate, more_rocks: Option<i64>) -> Result<()> {
    writeln!(out, "Right rate: your average height per rock is right, so your cycle looks fine.")?;
    if let Rate::WholePeriods(periods) = rate {
        writeln!(
            out,
            "Yours is off by exactly the height of {}.",
            quantity(periods, "whole cycle")
        )?;
    } else if let Some(more) = more_rocks {
        let side = if more > 0 { "more" } else { "fewer" };
        writeln!(
            out,
            "Yours is the height after {} {side}.",
            quantity(more.unsigned_abs(), "rock")
        )?;
    }
    Ok(())
}

fn wrong_rate(out: &mut impl Write, rate: Rate, cycle: TrueCycle) -> Result<()> {
    let fits = |Fit { gain, period }| {
        format!("your average height per rock fits a cycle of {gain} rows in {period} rocks.")
    };
    let (seen, next) = match rate {
        Rate::FalseRepeat(repeat) => {
            let fit = fits(Fit { gain: repeat.gain.into(), period: repeat.period.into() });
            (format!("{fit}\n{}", false_repeat(repeat)), report::compare_the_top(cycle))
        }
        Rate::OfExample(fit) => (
            format!("{}\nThat is the example's cycle, and each input has its own.", fits(fit)),
            "Next: check that you read your own input. If so, look for a cycle that was typed in."
                .into(),
        ),
        Rate::FiveTimesTheJets(fit) => (
            format!(
                "{}\nThat is 5 times the count of jets, which is no cycle: each rock uses several jets.",
                fits(fit)
            ),
            "Next: search for the cycle as the rocks fall, as it cannot be worked out before."
                .into(),
        ),
        Rate::Other(fit) => (
            format!(
                "{}\nA miscounted cycle can give that, or a rock that lands wrongly.",
                fits(fit)
            ),
            format!(
                "If your program did not find that cycle, the fit is chance: ignore it.\n{TRY_LOG}"
            ),
        ),
        _ => (
            "your average height per rock is wrong, and no likely cycle fits it.".into(),
            TRY_LOG.into(),
        ),
    };
    Ok(writeln!(out, "Wrong rate: {seen}\n{}\n\n{next}", report::true_cycle(cycle))?)
}

fn false_repeat(Repeat { start, period, is_first, .. }: Repeat) -> String {
    let which = if is_first { "the first repeat" } else { "a repeat" };
    format!(
        "That is {which} of the next shape and the next jet, after rocks {start} and {}.\n\
         It is a false cycle, as the top of the tower differs at those two moments.",
        start + period
    )
}
