//! `--my-answer`: what a wrong height shows about its cause.

mod report;

use std::io::Write;

use anyhow::Result;
use solve::day17::{History, Jets, PART_1_ROCKS};

use super::tower::Pattern;
use super::{mistake, rate};
use crate::check::Verdict;
use crate::check::report::compare;

pub(crate) fn check(
    out: &mut impl Write,
    text: &str,
    jets: &Jets,
    rocks: u64,
    answer: u64,
) -> Result<Verdict> {
    let history = History::new(jets, rocks);
    let examples = (!text.contains(super::EXAMPLE.trim())).then_some([3068, 1_514_285_714_288]);
    if compare(out, answer, history.after(rocks)?.height(), examples)? {
        return Ok(Verdict::Agrees);
    }
    match rate::of(jets, &history, rocks, answer.into()).zip(history.cycle()) {
        Some((rate, cycle)) => report::rate(out, (&history, cycle), rate, rocks, answer)?,
        None => {
            let (pattern, mut mistakes) = (Pattern::new(jets), mistake::of_tower(text));
            let given = Some(answer as i64);
            mistakes.retain(|&one| rocks == PART_1_ROCKS && pattern.answer(&[one]) == given);
            report::height(out, &mistakes)?;
        }
    }
    Ok(Verdict::Differs)
}
