//! `--my-answer`: what a wrong height shows about its cause.

use std::io::Write;

use anyhow::Result;
use solve::day17::{History, Jets, PART_1_ROCKS};

use super::tower::Pattern;
use super::{mistake, rate, report};
use crate::check::{Verdict, compare};

pub(crate) fn check(
    out: &mut impl Write,
    text: &str,
    jets: &Jets,
    rocks: u64,
    answer: u64,
) -> Result<Verdict> {
    let history = History::new(jets, rocks);
    let examples =
        if text.contains(super::EXAMPLE.trim()) { &[][..] } else { &[3068, 1_514_285_714_288] };
    if compare(out, answer, history.after(rocks)?.height(), examples)? {
        return Ok(Verdict::Agrees);
    }
    if let Some((rate, cycle)) = rate::of(jets, &history, rocks, answer.into()).zip(history.cycle())
    {
        report::rate(out, (&history, cycle), rate, rocks, answer)?;
    } else {
        let (pattern, mut mistakes) =
            (Pattern::new(jets), mistake::of_tower(super::ending(text).len()));
        mistakes
            .retain(|&one| rocks == PART_1_ROCKS && pattern.answer(&[one]) == Some(answer as i64));
        report::height(out, &mistakes)?;
    }
    Ok(Verdict::Differs)
}
