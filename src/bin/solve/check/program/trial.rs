//! The outcome of one experiment.

use solve::day22::Pose;

use super::runner::Run;
use crate::check::quote;

#[derive(Clone)]
pub(super) struct Trial {
    pub(super) path: String,
    pub(super) right: Pose,
    pub(super) answer: Result<u64, Failure>,
}

impl Trial {
    pub(super) fn passed(&self) -> bool {
        self.answer.as_ref().is_ok_and(|&answer| answer == self.right.password())
    }
}

/// A run that gave no answer.
#[derive(Clone)]
pub(super) struct Failure {
    pub(super) is_hang: bool,
    /// What happened, as in `crashed (exit status: 1)`.
    pub(super) what: String,
    pub(super) last_lines: Vec<String>,
}

impl Failure {
    pub(super) fn of(run: &Run) -> Self {
        let [output, errors] = &run.streams;
        let what = match run.status {
            None if run.is_flood => "did not end, and was stopped after 1 GiB of output".into(),
            None => format!("did not end, and was stopped after {:.1} s", run.time.as_secs_f64()),
            Some(status) if status.success() => "ended without an answer".into(),
            Some(status) => format!("crashed ({status})"),
        };
        let last_lines =
            quote::ending(if errors.trim_ascii().is_empty() { output } else { errors });
        Self { is_hang: run.status.is_none(), what, last_lines }
    }
}
