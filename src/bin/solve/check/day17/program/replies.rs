//! The program's answers to one part, and repeating those that are not right.

use anyhow::Result;

use super::inputs::Input;
use crate::check::run::{Answer, Failure, Output, Program, Reader};

/// One for each input that was run, the user's own first.
pub(super) struct Replies(pub(super) Vec<Reply>);

pub(super) struct Reply {
    pub(super) answer: Answer,
    pub(super) right: i64,
}

impl Reply {
    pub(super) fn is_right(&self) -> bool {
        matches!(self.answer, Ok(given) if given == self.right)
    }

    fn is_wrong_number(&self) -> bool {
        self.answer.is_ok() && !self.is_right()
    }

    fn repeat(&mut self, program: &mut Program, reader: &Reader, input: &Input) -> Result<()> {
        self.answer = program.confirm(reader, &input.case(), self.answer.clone())?;
        Ok(())
    }
}

impl Replies {
    pub(super) fn read(reader: &Reader, outputs: &[Output]) -> Self {
        let reply = |output| Reply {
            answer: reader.answer(output),
            right: output.right(reader.part).unwrap_or_default(),
        };
        Self(outputs.iter().map(reply).collect())
    }

    /// Repeats wrong numbers until one comes again, which is proof enough of a fault. False if none
    /// does, or if the runs are spent.
    pub(super) fn confirm_a_wrong_number(
        &mut self,
        program: &mut Program,
        reader: &Reader,
        inputs: &[Input],
    ) -> Result<bool> {
        for (reply, input) in self.0.iter_mut().zip(inputs) {
            if reply.is_wrong_number() && program.has_room_for(0) {
                reply.repeat(program, reader, input)?;
                if reply.is_wrong_number() {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Repeats each run with no answer, as far as the runs last, as a cause needs every answer. True
    /// if one of them is still not right.
    pub(super) fn confirm_failures(
        &mut self,
        program: &mut Program,
        reader: &Reader,
        inputs: &[Input],
    ) -> Result<bool> {
        let mut is_confirmed = false;
        for (reply, input) in self.0.iter_mut().zip(inputs) {
            if reply.answer.is_err() && program.has_room_for(0) {
                reply.repeat(program, reader, input)?;
                is_confirmed |= !reply.is_right();
            }
            program.believe(&reply.answer)?;
        }
        Ok(is_confirmed)
    }

    pub(super) fn own(&self) -> &Reply {
        &self.0[0]
    }

    /// The index of the input that shows the fault best: the first with a wrong number, which has been
    /// confirmed, or else the first with none. It is the user's own if all are right.
    pub(super) fn witness(&self) -> usize {
        let wrong = self.0.iter().position(Reply::is_wrong_number);
        wrong.or_else(|| self.0.iter().position(|reply| !reply.is_right())).unwrap_or(0)
    }

    pub(super) fn are_all_right(&self) -> bool {
        self.0.iter().all(Reply::is_right)
    }

    pub(super) fn wrong_numbers(&self) -> usize {
        self.0.iter().filter(|reply| reply.is_wrong_number()).count()
    }

    /// The runs on our own patterns that gave no answer.
    pub(super) fn failures_on_ours(&self) -> Vec<&Failure> {
        self.0[1..].iter().filter_map(|reply| reply.answer.as_ref().err()).collect()
    }

    /// None unless every run gave one.
    pub(super) fn answers(&self) -> Option<Vec<i64>> {
        self.0.iter().map(|reply| reply.answer.as_ref().ok().copied()).collect()
    }

    /// By how much each answer that was given is too high, and the right one.
    pub(super) fn errors(&self) -> impl Iterator<Item = (i128, i128)> {
        self.0.iter().filter_map(|reply| {
            let (given, right) = (i128::from(*reply.answer.as_ref().ok()?), reply.right.into());
            Some((given - right, right))
        })
    }
}
