//! Every sentence about a day 17 program.

use std::io::Write;

use anyhow::Result;
use solve::day17::{History, PART_2_ROCKS};

use super::finding::{Cause, Finding, Part2};
use super::replies::{Replies, Reply};
use crate::check::day17::mistake::Mistake::FixedCycle;
use crate::check::day17::report::{self, TRY_LOG, YOUR_FILE};
use crate::check::run::{self, End, Failure};
use crate::describe::quantity;
use crate::request::Part;
use crate::source::Source;

pub(super) const ENDLESS_KEY: &str = "a cycle key that never repeats looks like this too, such as one \
    that holds the height, or a jet's number that never goes back to 0";

/// The `history` is that of the witness, which has been `saved` if it is one of our inputs.
pub(super) fn write(
    out: &mut impl Write,
    finding: &Finding,
    history: &History,
    saved: Option<&Source>,
) -> Result<()> {
    let Finding { part, replies, sample, part_2, remarks, .. } = finding;
    if let Some(part_2) = part_2 {
        writeln!(out, "{}\n", why_part_1(*part_2, replies.0.len()))?;
    }
    writeln!(out, "{}", headline(*part, replies))?;
    writeln!(out, "{}", run::report::control(&replies.own().answer, replies.own().right, sample))?;
    failures(out, *part, replies)?;
    if let Some(file) = saved {
        witness(out, *part, &replies.0[replies.witness()], file)?;
    }
    cause(out, finding, history, if saved.is_some() { "the saved input" } else { YOUR_FILE })?;
    Ok(run::report::remarks(out, remarks, finding.verdict())?)
}

fn why_part_1(part_2: Part2, all: usize) -> String {
    const TOLD_FIRST: &str = "is told first, as part 2 rests on it.";

    match part_2 {
        Part2::Right => format!("Part 2 is right on all {all} inputs, but part 1 is not."),
        Part2::Wrong { count, .. } => format!(
            "Part 2 is wrong on {count} of {all} inputs. Part 1 is wrong too, and {TOLD_FIRST}"
        ),
        Part2::Unanswered => format!(
            "An answer to part 2 was not found in every run. Part 1 is wrong, and {TOLD_FIRST}"
        ),
    }
}

fn headline(part: Part, replies: &Replies) -> String {
    let (all, wrong) = (replies.0.len(), replies.wrong_numbers());
    let (ours, unanswered) = (all - 1, replies.0.iter().filter(|one| one.answer.is_err()).count());
    let inputs = format!("{all} inputs");
    match (wrong, unanswered) {
        (0, 0) => {
            format!("No fault was found in part {part}, on {inputs}: your file and {ours} of ours.")
        }
        (0, _) => {
            format!(
                "No answer to part {part} was seen from your program on {unanswered} of {inputs}."
            )
        }
        _ if replies.own().is_right() => format!(
            "In part {part}, your program is right on your own file, but wrong on {wrong} of our \
             {ours} test inputs."
        ),
        _ => format!("Your program is wrong in part {part} on {wrong} of {inputs}."),
    }
}

fn failures(out: &mut impl Write, part: Part, replies: &Replies) -> Result<()> {
    let failures = replies.failures_on_ours();
    let [first, ..] = failures[..] else { return Ok(()) };
    let (count, words) = (failures.len(), run::report::in_full(first));
    writeln!(
        out,
        "\nNo answer was seen on {count} of our test inputs. On the first of them it {words}"
    )?;
    if let Failure { end: End::Stalled(_), .. } = first {
        writeln!(out, "If it is only slow, allow more with --timeout SECONDS.")?;
        if part == Part::Two {
            writeln!(out, "But {ENDLESS_KEY}.")?;
        } else {
            writeln!(out, "If it holds its output back during part 2, flush that after part 1.")?;
        }
    }
    Ok(())
}

fn witness(out: &mut impl Write, part: Part, reply: &Reply, file: &Source) -> Result<()> {
    let given =
        reply.answer.as_ref().map_or("no answer was seen".into(), |n| format!("it gives {n}"));
    writeln!(out, "\nTo see it, run your program on this test input, which is saved in {file}")?;
    Ok(writeln!(out, "For part {part} {given}, and the right answer is {}.", reply.right)?)
}

fn cause(out: &mut impl Write, finding: &Finding, history: &History, file: &str) -> Result<()> {
    let replies = &finding.replies;
    let all = replies.0.len();
    match finding.cause {
        Cause::Nothing if replies.are_all_right() => {}
        Cause::Nothing => writeln!(
            out,
            "\nNext: find out what goes wrong in such a run. Every answer that was seen is right."
        )?,
        Cause::Named { ref suspects, if_repeat } => {
            report::suspects(out, &format!("{all} answers"), file, suspects)?;
            if let Some(cycle) = if_repeat {
                writeln!(out, "\n{}", report::compare_the_top(cycle, file))?;
            }
        }
        Cause::Steady { error, cycle } => {
            writeln!(out, "\nThe error is steady: each answer is {}.", off_by(error))?;
            writeln!(
                out,
                "That fits a fixed number of rows that is added or left out, such as a floor."
            )?;
            match cycle {
                Some(cycle) => report::true_sum(out, cycle, file, history, PART_2_ROCKS)?,
                None => writeln!(
                    out,
                    "\nNext: check that your height is 0 at first, and 1 after one rock."
                )?,
            }
        }
        Cause::OtherCount(count) => {
            writeln!(out, "\nEach of its answers is {}.", report::height_after(count))?;
            writeln!(out, "\n{}", report::check_the_count(finding.part.into()))?;
        }
        Cause::Overflow => writeln!(out, "\nEach of its answers fits {}", report::OVERFLOW)?,
        Cause::FixedRate(cycle) => {
            writeln!(
                out,
                "\nIts average height per rock is the same whatever the jets. That fits:\n"
            )?;
            report::mistake(out, [FixedCycle; 2])?;
            writeln!(out, "\n{}", report::true_cycle(cycle, file))?;
        }
        Cause::RightRate(cycle) => {
            writeln!(
                out,
                "\nRight rate: its average height per rock is right, so its cycles look fine."
            )?;
            errors(out, replies)?;
            report::true_sum(out, cycle, file, history, PART_2_ROCKS)?;
        }
        Cause::FalseRepeats { count, cycle } => {
            writeln!(out, "\n{}", wrong_rate(count))?;
            writeln!(
                out,
                "Each such rate fits a false cycle: two moments with the same next shape and"
            )?;
            writeln!(out, "the same next jet, at which the top of the tower differs.")?;
            writeln!(
                out,
                "{}\n\n{}",
                report::true_cycle(cycle, file),
                report::compare_the_top(cycle, file)
            )?;
        }
        Cause::WrongRate { count, cycle } => {
            writeln!(out, "\n{} The cause is not known.", wrong_rate(count))?;
            writeln!(
                out,
                "{}\n\nNext: compare your cycle with that.",
                report::true_cycle(cycle, file)
            )?;
        }
        Cause::Unknown => {
            writeln!(out, "\nThese answers do not show which mistake it makes.")?;
            writeln!(out, "{}", next_if_unknown(finding))?;
        }
    }
    Ok(())
}

/// A log can show the fault only for an input whose answer is wrong.
fn next_if_unknown(Finding { part, replies, part_2, .. }: &Finding) -> String {
    match part_2 {
        _ if !replies.own().is_right() => TRY_LOG.into(),
        Some(Part2::Wrong { own: Some(own), .. }) => format!(
            "On your own file part 1 is right, but part 2 gives {own}, which is wrong.\n\
             Next: see what that number shows, with --part 2 --my-answer {own}"
        ),
        _ => format!(
            "Its answer to part {part} for your own file is right, so you can use that.\n\
             {TRY_LOG}\nUse the saved input for that."
        ),
    }
}

fn wrong_rate(count: usize) -> String {
    format!(
        "Wrong rate on {}: its average height per rock is wrong.",
        quantity(count as u64, "input")
    )
}

/// How far off each answer is.
fn errors(out: &mut impl Write, replies: &Replies) -> Result<()> {
    let error = |reply: &Reply| match reply.answer {
        Ok(given) if given == reply.right => "0".into(),
        Ok(given) => format!("{:+}", i128::from(given) - i128::from(reply.right)),
        Err(_) => "no answer".into(),
    };
    let (own, ours) = (error(replies.own()), Vec::from_iter(replies.0[1..].iter().map(error)));
    Ok(writeln!(
        out,
        "In rows, it is out by {own} on your file, and on our test inputs by {}.",
        ours.join(", ")
    )?)
}

fn off_by(error: i128) -> String {
    let side = if error > 0 { "high" } else { "low" };
    format!("{} too {side}", quantity(error.unsigned_abs(), "row"))
}
