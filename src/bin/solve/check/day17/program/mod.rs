//! `--my-program`: naming the mistake in someone's day 17 program by running it.
//!
//! One height names nothing, as many mistakes share it. The heights for the user's own file and six
//! more patterns tell the whole table apart. `inputs` makes those, `replies` gathers the answers,
//! `cause` judges them into a `finding`, and `report` has the words.

mod cause;
mod finding;
mod inputs;
mod replies;
mod report;

use std::io::Write;

use anyhow::{Result, ensure};

use self::finding::{Cause, Finding, Part2};
use self::inputs::Input;
use self::replies::Replies;
use crate::check::Verdict;
use crate::check::run::report::UNSTEADY;
use crate::check::run::{self, Claim, Program, Puzzle, Reader, Task};
use crate::request::{MyProgram, Part};
use crate::source::Source;

const PUZZLE: Puzzle = Puzzle {
    sizes: [1000..100_000, 100_000..i64::MAX],
    most_runs: 13,
    example_answers: super::EXAMPLE_ANSWERS,
    varied: "the jets",
    has_short_trials: false,
    if_endless: [None, Some(report::ENDLESS_KEY)],
};

pub(crate) fn check(
    out: &mut impl Write,
    request: &MyProgram,
    source: &Source,
    text: &str,
) -> Result<Verdict> {
    let inputs = inputs::all(text, request.part)?;
    let own = &inputs[0];
    let (request, source) = (request.clone(), source.clone());
    let (part, oddities) = (request.part, own.oddities());
    let task = Task { request, source, oddities, puzzle: &PUZZLE };
    let cases = inputs[1..].iter().map(|input| Ok(input.case()));
    let (finding, _) = run::check(task, &own.case(), cases, |program| {
        let mut lab = Lab { program, inputs: &inputs };
        let finding = match part {
            Part::One => lab.part_1()?,
            Part::Two => lab.part_2()?,
        };
        finding.ok_or_else(|| run::refuse_unread(program))
    })?;
    let witness = finding.replies.witness();
    let saved = (witness > 0).then(|| inputs[witness].save()).transpose()?;
    report::write(out, &finding, &inputs[witness].history, saved.as_ref())?;
    Ok(finding.verdict())
}

/// The program, and the inputs that it was given.
struct Lab<'a> {
    program: &'a mut Program,
    inputs: &'a [Input],
}

impl Lab<'_> {
    /// None if the answer cannot be found in the output.
    fn part_1(&mut self) -> Result<Option<Finding>> {
        let Some(reader) = self.program.reader(Part::One) else { return Ok(None) };
        let finding = self.examine(&reader)?;
        let has_no_rival = reader.is_bare || self.program.reader(Part::Two).is_none();
        Ok((has_no_rival || is_surely_part_1(&reader, &finding)).then_some(finding))
    }

    /// A rock that lands wrongly spoils the cycle too, so a fault in part 1 is told first.
    fn part_2(&mut self) -> Result<Option<Finding>> {
        let reader = self.program.reader(Part::Two).or_else(|| self.reader_of_typed_in_answer());
        if let Some(mut finding) = self.fault_in_part_1()? {
            let replies = reader.map(|reader| Replies::read(&reader, &self.program.outputs));
            finding.part_2 = Some(replies.map_or(Part2::Unanswered, |replies| Part2::of(&replies)));
            return Ok(Some(finding));
        }
        reader.map(|reader| self.examine(&reader)).transpose()
    }

    /// Only a wrong number counts here, as a run with no answer may have failed in part 2.
    fn fault_in_part_1(&mut self) -> Result<Option<Finding>> {
        let Some(reader) = self.program.reader(Part::One) else { return Ok(None) };
        let mut replies = Replies::read(&reader, &self.program.outputs);
        if !replies.confirm_a_wrong_number(self.program, &reader, self.inputs)? {
            return Ok(None);
        }
        let finding = self.finding(&reader, replies);
        Ok(is_surely_part_1(&reader, &finding).then_some(finding))
    }

    fn examine(&mut self, reader: &Reader) -> Result<Finding> {
        run::ensure_undisputed(reader)?;
        let (program, inputs) = (&mut *self.program, self.inputs);
        let mut replies = Replies::read(reader, &program.outputs);
        let has_wrong_number = replies.confirm_a_wrong_number(program, reader, inputs)?;
        let has_failure = replies.confirm_failures(program, reader, inputs)?;
        ensure!(has_wrong_number || has_failure || replies.are_all_right(), UNSTEADY);
        Ok(self.finding(reader, replies))
    }

    fn finding(&self, reader: &Reader, replies: Replies) -> Finding {
        Finding {
            part: reader.part,
            cause: cause::of(reader.part, self.inputs, &replies),
            replies,
            sample: reader.sample.clone(),
            part_2: None,
            remarks: self.program.remarks(reader),
        }
    }

    /// A number that never changes is an answer to part 2 only if part 1 shows that the input is
    /// read, and if it is about the right size. A count of 1000000000000 rocks is not.
    fn reader_of_typed_in_answer(&self) -> Option<Reader> {
        let (value, reader) = Reader::constant(Part::Two, &self.program.outputs, &PUZZLE)?;
        let right = self.program.outputs[0].right(Part::Two)?;
        let reads_input = matches!(self.program.reader(Part::One)?.claim, Claim::Right(_));
        (reads_input && value.abs_diff(right) <= right as u64 / 10).then_some(reader)
    }
}

/// A program for part 2 alone may print `a cycle of 2747 rows` or `after 1000 rocks: 1580`, which
/// have the size of an answer to part 1. So a number that is seldom right needs a label, or a
/// mistake that gives it, or to be very close.
fn is_surely_part_1(reader: &Reader, finding: &Finding) -> bool {
    reader.is_labelled
        || matches!(reader.claim, Claim::Right(_))
        || matches!(finding.cause, Cause::Nothing | Cause::Named { .. } | Cause::Steady { .. })
        || finding.replies.errors().all(|(error, right)| error.abs() <= right / 100)
}
