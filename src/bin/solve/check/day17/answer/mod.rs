//! `--my-answer`: what a wrong height shows about its cause.

mod finding;
mod report;

use std::io::Write;

use anyhow::Result;
use solve::day17::{History, Jets, PART_1_ROCKS};

use self::finding::Finding;
use super::cycle::TrueCycle;
use super::mistake::{self, Mistake};
use super::rate::Rate;
use super::tower::Pattern;
use super::{EXAMPLE, EXAMPLE_ANSWERS, count};
use crate::check::Verdict;
use crate::check::comparison::Comparison;

pub(crate) fn check(
    out: &mut impl Write,
    text: &str,
    jets: &Jets,
    rocks: u64,
    answer: i128,
) -> Result<Verdict> {
    let history = History::new(jets, rocks);
    let comparison = Comparison {
        answer,
        right: history.after(rocks)?.height() as i128,
        is_for_example: EXAMPLE_ANSWERS.contains(&answer) && !text.contains(EXAMPLE.trim()),
    };
    comparison.write(out)?;
    if comparison.verdict() == Verdict::Differs {
        report::write(out, &judge(text, jets, &history, rocks, &comparison), &history, rocks)?;
    }
    Ok(comparison.verdict())
}

fn judge(
    text: &str,
    jets: &Jets,
    history: &History,
    rocks: u64,
    comparison: &Comparison,
) -> Finding {
    let Comparison { answer, right, .. } = *comparison;
    if count::has_overflowed(answer, right) {
        Finding::Overflow
    } else if let Some(count) = count::mistyped(history, rocks, answer) {
        Finding::OtherCount(count)
    } else if let Some(rate) = Rate::of(jets, history, rocks, answer)
        && let Some(cycle) = TrueCycle::of(history)
    {
        Finding::Rate { rate, cycle, more_rocks: count::out_by_a_few(history, rocks, answer) }
    } else if rocks == PART_1_ROCKS {
        Finding::Fits(mistakes_that_give(answer, text, jets))
    } else {
        Finding::Fits(Vec::new())
    }
}

/// One form of each single mistake that gives this answer to part 1.
fn mistakes_that_give(answer: i128, text: &str, jets: &Jets) -> Vec<Mistake> {
    let (pattern, mut mistakes) = (Pattern::new(jets), mistake::of_tower(text));
    mistakes.retain(|&one| pattern.answer(&[one]).map(i128::from) == Some(answer));
    mistakes.dedup_by_key(|one| one.name());
    mistakes
}
