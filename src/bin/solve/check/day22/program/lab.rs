//! Trials: a path goes in, and what the program made of it comes out. None is made twice, unless to
//! confirm a failure.

use std::collections::{HashMap, HashSet};

use anyhow::{Error, Result};
use solve::day22::Instruction;

use super::finding::Trial;
use super::input::Input;
use super::routes::Path;
use crate::check::day22::password;
use crate::check::run::report::Remarks;
use crate::check::run::{self, Output, Program, Puzzle, Reader, Task};

pub(super) struct Lab<'a> {
    pub(super) input: Input<'a>,
    pub(super) program: Program<'a>,
    pub(super) reader: Reader,
    /// The runs from which the reader was chosen.
    first_outputs: Vec<Output>,
    trials: HashMap<String, Trial>,
    /// The paths whose failures have been repeated.
    confirmed: HashSet<String>,
}

impl<'a> Lab<'a> {
    /// Runs the control, and learns from it and these `paths` where the answer stands.
    pub(super) fn open(input: Input<'a>, task: Task<'a>, paths: &[Path]) -> Result<Self> {
        let (own, puzzle) = (input.notes.path(), task.puzzle);
        let mut texts = vec![own.to_owned()];
        for text in paths.iter().map(|path| input.written(path)) {
            if !texts.contains(&text) {
                texts.push(text);
            }
        }
        let cases = texts[1..].iter().map(|path| input.case(path));
        let (program, outputs) = run::open(task, &input.case(own)?, cases)?;
        let reader = (Reader::choose(input.part, &outputs, puzzle))
            .or_else(|| reader_if_it_never_moves(input, &outputs, puzzle))
            .ok_or_else(|| run::refuse_unread(&program, &outputs))?;
        run::ensure_undisputed(&reader)?;

        let trials = texts.into_iter().zip(&outputs).map(|(path, output)| {
            let right = output.right(input.part).unwrap_or_default();
            (path.clone(), Trial { path, right, answer: reader.answer(output) })
        });
        let (trials, confirmed) = (trials.collect(), HashSet::new());
        let mut lab = Self { input, program, reader, first_outputs: outputs, trials, confirmed };
        // A hang on the user's own file is no evidence, so it is not waited for again.
        if !lab.control().has_hung() {
            lab.confirm(own)?;
        }
        Ok(lab)
    }

    pub(super) fn remarks(&self) -> Remarks {
        self.program.remarks(&self.reader, &self.first_outputs)
    }

    pub(super) fn refuse_hang(&self) -> Error {
        run::refuse_hang(&self.program, &self.first_outputs[0])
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
fn reader_if_it_never_moves(
    input: Input<'_>,
    outputs: &[Output],
    puzzle: &Puzzle,
) -> Option<Reader> {
    let (value, reader) = Reader::constant(input.part, outputs, puzzle)?;
    let start = input.map.board().start().tile;
    (password::is_at(value, start) && input.map.end().tile != start).then_some(reader)
}
