//! Experiments: a path goes in, and what the program made of it comes out.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use solve::day22::{Instruction, Map, Notes};

use super::finding::Trial;
use super::routes::Path;
use crate::check::run::report::Remarks;
use crate::check::run::{self, Case, Output, Program, Reader, Task};
use crate::request::Part;

/// The user's input, and the truth about it.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub(super) text: &'a str,
    pub(super) notes: &'a Notes,
    pub(super) part: Part,
    pub(super) map: &'a Map<'a>,
    /// The map of the other part.
    pub(super) other: Option<&'a Map<'a>>,
    /// The longest move of the user's path.
    pub(super) longest: u64,
}

impl Subject<'_> {
    /// The user's file with another path, and all its other bytes as they are.
    fn with(&self, path: &str) -> String {
        let (before, after) = self.text.rsplit_once(self.notes.path()).expect("it holds its path");
        [before, path, after].concat()
    }

    pub(super) fn notes_with(&self, path: &str) -> Result<Notes> {
        Ok(Notes::parse(&self.with(path))?)
    }

    fn case(&self, path: &str) -> Result<Case> {
        let notes = self.notes_with(path)?;
        let answers =
            [Part::One, Part::Two].map(|part| Some(part.map(&notes).ok()?.password() as i64));
        Ok(Case { text: self.with(path), answers })
    }

    pub(super) fn written(&self, path: &[Instruction]) -> String {
        let text = String::from_iter(path.iter().map(Instruction::to_string));
        if self.notes.path().contains(['l', 'r']) { text.to_lowercase() } else { text }
    }
}

pub(super) struct Lab<'a> {
    pub(super) subject: Subject<'a>,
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
    pub(super) fn open(subject: Subject<'a>, task: Task<'a>, paths: &[Path]) -> Result<Self> {
        let puzzle = task.puzzle;
        let (mut texts, part) = (vec![subject.notes.path().to_owned()], subject.part);
        for text in paths.iter().map(|path| subject.written(path)) {
            texts.extend((!texts.contains(&text)).then_some(text));
        }
        let cases = texts[1..].iter().map(|path| subject.case(path));
        let (program, outputs) = run::open(task, &subject.case(&texts[0])?, cases)?;
        let reader = Reader::choose(part, &outputs, puzzle);
        let reader = reader.ok_or_else(|| run::refuse_unread(&program, &outputs))?;
        let trials = texts.into_iter().zip(&outputs).map(|(path, output)| {
            let (right, answer) = (output.right(part).unwrap_or_default(), reader.answer(output));
            (path.clone(), Trial { path, right, answer })
        });
        let trials = trials.collect();
        let confirmed = HashSet::new();
        let mut lab = Self { subject, program, reader, first_outputs: outputs, trials, confirmed };
        lab.confirm(subject.notes.path())?;
        Ok(lab)
    }

    pub(super) fn remarks(&self) -> Remarks {
        self.program.remarks(&self.reader, &self.first_outputs)
    }

    pub(super) fn control(&self) -> &Trial {
        &self.trials[self.subject.notes.path()]
    }

    /// Makes an experiment, unless it has been made before. A run with no answer is repeated.
    pub(super) fn try_path(&mut self, path: &[Instruction]) -> Result<Trial> {
        self.try_text(&self.subject.written(path))
    }

    pub(super) fn try_text(&mut self, path: &str) -> Result<Trial> {
        if !self.trials.contains_key(path) {
            let case = self.subject.case(path)?;
            let right = case.right(self.subject.part).unwrap_or_default();
            let answer = self.program.ask(&self.reader, &case)?;
            let trial = Trial { path: path.into(), right, answer };
            self.trials.insert(path.into(), trial);
        }
        match &self.trials[path] {
            Trial { answer: Err(_), .. } => self.confirm(path),
            trial => Ok(trial.clone()),
        }
    }

    /// Repeats an experiment that has failed in any way, so that it can stand as evidence.
    pub(super) fn confirm(&mut self, path: &str) -> Result<Trial> {
        let trial = self.trials.get_mut(path).expect("it has been tried");
        if !trial.passed() && self.confirmed.insert(path.into()) {
            let case = self.subject.case(path)?;
            trial.answer = self.program.confirm(&self.reader, &case, trial.answer.clone())?;
        }
        Ok(trial.clone())
    }
}
