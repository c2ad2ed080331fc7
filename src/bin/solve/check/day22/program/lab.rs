//! Trials: a path goes in, and what the program made of it comes out. None is made twice, unless to
//! confirm a failure.

use std::collections::{HashMap, HashSet};

use anyhow::{Error, Result};
use solve::day22::Instruction;

use super::PUZZLE;
use super::finding::{Summary, Trial};
use super::input::Input;
use crate::check::day22::password;
use crate::check::run::{self, Output, Program, Reader};

pub(super) struct Lab<'a> {
    pub(super) input: Input<'a>,
    pub(super) program: &'a mut Program,
    pub(super) reader: Reader,
    trials: HashMap<String, Trial>,
    /// The paths whose failures have been repeated.
    confirmed: HashSet<String>,
}

impl<'a> Lab<'a> {
    /// Learns where the answer stands, from the runs on these `paths`. The first is the user's own.
    pub(super) fn open(
        input: Input<'a>,
        program: &'a mut Program,
        paths: &[String],
    ) -> Result<Self> {
        let reader = (program.reader(input.part))
            .or_else(|| reader_if_it_never_moves(input, &program.outputs))
            .ok_or_else(|| run::refuse_unread(program))?;
        run::ensure_undisputed(&reader)?;

        let trials = paths.iter().zip(&program.outputs).map(|(path, output)| {
            let right = output.right(input.part).unwrap_or_default();
            (path.clone(), Trial { path: path.clone(), right, answer: reader.answer(output) })
        });
        let (trials, confirmed) = (trials.collect(), HashSet::new());
        let mut lab = Self { input, program, reader, trials, confirmed };
        // A hang on the user's own file is no evidence, so it is not waited for again.
        if !lab.control().has_hung() {
            lab.confirm(input.notes.path())?;
        }
        Ok(lab)
    }

    /// What a report tells beside its finding.
    pub(super) fn summary(&self) -> Summary {
        let (control, sample) = (self.control().clone(), self.reader.sample.clone());
        Summary { control, sample, remarks: self.program.remarks(&self.reader) }
    }

    pub(super) fn refuse_hang(&self) -> Error {
        run::refuse_hang(self.program)
    }

    pub(super) fn control(&self) -> &Trial {
        &self.trials[self.input.notes.path()]
    }

    /// A run with no answer is confirmed at once, as it says nothing of where the program went.
    pub(super) fn try_path(&mut self, path: &[Instruction]) -> Result<Trial> {
        self.try_text(&self.input.written(path))
    }

    pub(super) fn try_text(&mut self, path: &str) -> Result<Trial> {
        let trial = self.try_once(path)?;
        if trial.answer.is_err() { self.confirm(path) } else { Ok(trial) }
    }

    /// For a path that a right program may fail on, so that a failure is not worth repeating.
    pub(super) fn try_once(&mut self, path: &str) -> Result<Trial> {
        if !self.trials.contains_key(path) {
            let case = self.input.case(path)?;
            let right = case.right(self.input.part).unwrap_or_default();
            let answer = self.program.ask(&self.reader, &case)?;
            self.trials.insert(path.into(), Trial { path: path.into(), right, answer });
        }
        Ok(self.trials[path].clone())
    }

    /// Repeats a trial that has failed in any way, so that it can stand as evidence.
    pub(super) fn confirm(&mut self, path: &str) -> Result<Trial> {
        let trial = self.trials.get_mut(path).expect("it has been tried");
        if !trial.passed() && self.confirmed.insert(path.into()) {
            let case = self.input.case(path)?;
            trial.answer = self.program.confirm(&self.reader, &case, trial.answer.clone())?;
        }
        Ok(trial.clone())
    }
}

/// One number for every path most often means that another file is read. But if it is the password
/// of the start, and the user's own walk ends elsewhere, it is the program's answer.
fn reader_if_it_never_moves(input: Input<'_>, outputs: &[Output]) -> Option<Reader> {
    let (value, reader) = Reader::constant(input.part, outputs, &PUZZLE)?;
    let start = input.map.board().start().tile;
    (password::is_at(value, start) && input.map.end().tile != start).then_some(reader)
}
