//! The program's answers to one part, and repeating those that are not right.

use anyhow::Result;

use super::inputs::Input;
use crate::check::run::{Answer, Failure, Output, Program, Reader};

/// One for each input that was run, the user's own first.
pub(super) struct Trials(pub(super) Vec<Trial>);

pub(super) struct Trial {
    pub(super) answer: Answer,
    pub(super) right: i64,
}

impl Trial {
    pub(super) fn is_right(&self) -> bool {
        matches!(self.answer, Ok(given) if given == self.right)
    }

    fn is_wrong_number(&self) -> bool {
        self.answer.is_ok() && !self.is_right()
    }

    fn repeat(&mut self, program: &mut Program<'_>, reader: &Reader, input: &Input) -> Result<()> {
        self.answer = program.confirm(reader, &input.case(), self.answer.clone())?;
        Ok(())
    }
}

impl Trials {
    pub(super) fn read(reader: &Reader, outputs: &[Output]) -> Self {
        let trial = |output| Trial {
            answer: reader.answer(output),
            right: output.right(reader.part).unwrap_or_default(),
        };
        Self(outputs.iter().map(trial).collect())
    }

    /// Repeats wrong numbers until one comes again, which is proof enough of a fault. False if none
    /// does, or if the runs are spent.
    pub(super) fn confirm_a_wrong_number(
        &mut self,
        program: &mut Program<'_>,
        reader: &Reader,
        inputs: &[Input],
    ) -> Result<bool> {
        for (trial, input) in self.0.iter_mut().zip(inputs) {
            if trial.is_wrong_number() && program.has_room_for(0) {
                trial.repeat(program, reader, input)?;
                if trial.is_wrong_number() {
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
        program: &mut Program<'_>,
        reader: &Reader,
        inputs: &[Input],
    ) -> Result<bool> {
        let mut is_confirmed = false;
        for (trial, input) in self.0.iter_mut().zip(inputs) {
            if trial.answer.is_err() && program.has_room_for(0) {
                trial.repeat(program, reader, input)?;
                is_confirmed |= !trial.is_right();
            }
            program.believe(&trial.answer)?;
        }
        Ok(is_confirmed)
    }

    pub(super) fn own(&self) -> &Trial {
        &self.0[0]
    }

    pub(super) fn are_all_right(&self) -> bool {
        self.0.iter().all(Trial::is_right)
    }

    pub(super) fn wrong_numbers(&self) -> usize {
        self.0.iter().filter(|trial| trial.is_wrong_number()).count()
    }

    /// The runs on our own patterns that gave no answer.
    pub(super) fn failures_on_ours(&self) -> Vec<&Failure> {
        self.0[1..].iter().filter_map(|trial| trial.answer.as_ref().err()).collect()
    }

    /// None unless every run gave one.
    pub(super) fn answers(&self) -> Option<Vec<i64>> {
        self.0.iter().map(|trial| trial.answer.as_ref().ok().copied()).collect()
    }

    /// By how much each answer that was given is too high, and the right one.
    pub(super) fn errors(&self) -> impl Iterator<Item = (i128, i128)> {
        self.0.iter().filter_map(|trial| {
            let (given, right) = (i128::from(*trial.answer.as_ref().ok()?), trial.right.into());
            Some((given - right, right))
        })
    }
}
