//! `--my-answer`: what a wrong height shows about its cause.

use std::io::Write;

use anyhow::Result;
use solve::day17::{History, Jets, PART_1_ROCKS};

use super::cycle::TrueCycle;
use super::mistake::{self, Mistake};
use super::rate::{Fit, Rate};
use super::repeat::Repeat;
use super::report::{self, TRY_LOG, YOUR_FILE};
use super::tower::Pattern;
use super::{EXAMPLE_ANSWERS, count, is_example};
use crate::check::{Verdict, comparison};
use crate::describe::quantity;

pub(crate) fn check(
    out: &mut impl Write,
    text: &str,
    jets: &Jets,
    rocks: u64,
    answer: i128,
) -> Result<Verdict> {
    let history = History::new(jets, rocks);
    let right = history.after(rocks)?.height() as i128;
    let is_for_example = EXAMPLE_ANSWERS.contains(&answer) && !is_example(text);
    if comparison::write(out, answer, right, is_for_example)? == Verdict::Agrees {
        return Ok(Verdict::Agrees);
    }
    if count::has_overflowed(answer, right) {
        writeln!(out, "Yours fits {}", report::OVERFLOW)?;
    } else if let Some(count) = count::mistyped(&history, rocks, answer) {
        writeln!(out, "Yours is {}.", report::height_after(count))?;
        writeln!(out, "\n{}", report::check_the_count(rocks))?;
    } else if let Some(rate) = Rate::of(jets, &history, rocks, answer)
        && let Some(cycle) = TrueCycle::of(&history)
    {
        if rate.is_right() {
            right_rate(out, rate, count::out_by_a_few(&history, rocks, answer))?;
            report::true_sum(out, cycle, YOUR_FILE, &history, rocks)?;
        } else {
            wrong_rate(out, rate, cycle)?;
        }
    } else {
        if rocks == PART_1_ROCKS {
            for mistake in mistakes_that_give(answer, text, jets) {
                let (name, deed) = (mistake.name(), report::deed(mistake));
                writeln!(out, "It fits the mistake `{name}`, in which {deed}.")?;
            }
        }
        writeln!(out, "Next: one number cannot prove a cause, so try --my-program or --my-log.")?;
    }
    Ok(Verdict::Differs)
}

/// One form of each single mistake that gives this answer to part 1. A raised floor has so many forms
/// that one of them gives about every second number near the right one, so it is left out.
fn mistakes_that_give(answer: i128, text: &str, jets: &Jets) -> Vec<Mistake> {
    let (pattern, mut mistakes) = (Pattern::new(jets), mistake::of_tower(text));
    mistakes.retain(|one| !matches!(one, Mistake::RaisedFloor(_)));
    mistakes.retain(|&one| pattern.answer(&[one]).map(i128::from) == Some(answer));
    mistakes.dedup_by_key(|one| one.name());
    mistakes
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
            (format!("{fit}\n{}", false_repeat(repeat)), report::compare_the_top(cycle, YOUR_FILE))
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
            format!("If your cycle grows at another rate, the fit is chance.\n{TRY_LOG}"),
        ),
        _ => (
            "your average height per rock is wrong, and no likely cycle fits it.".into(),
            TRY_LOG.into(),
        ),
    };
    Ok(writeln!(out, "Wrong rate: {seen}\n{}\n\n{next}", report::true_cycle(cycle, YOUR_FILE))?)
}

fn false_repeat(Repeat { start, period, is_first, .. }: Repeat) -> String {
    let which = if is_first { "the first repeat" } else { "a repeat" };
    format!(
        "That is {which} of the next shape and the next jet, after rocks {start} and {}.\n\
         It is a false cycle, as the top of the tower differs at those two moments.",
        start + period
    )
}
