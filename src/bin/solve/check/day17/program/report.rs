//! Every sentence about a day 17 program.

use std::io::Write;

use anyhow::Result;
use solve::day17::{History, Jets};

use crate::check::Verdict;
use crate::check::day17::mistake::Mistake::{self, FirstRepeat};
use crate::check::day17::rate::Rate;
use crate::check::day17::report::{self, LEAVES, TRY_LOG, deeper};
use crate::check::day17::suspect;
use crate::check::run::{self, Answer, Reader};
use crate::request::Part;

/// The user's own input.
type Own<'a> = (&'a Jets, &'a History);

/// What the runs showed of one part.
pub(super) struct Finding {
    pub(super) reader: Reader,
    /// The first is of the user's own file.
    pub(super) trials: Vec<Trial>,
    pub(super) named: Vec<Vec<Mistake>>,
    pub(super) right: i64,
    pub(super) remarks: run::report::Remarks,
}

pub(super) struct Trial {
    pub(super) answer: Answer,
    pub(super) is_wrong: bool,
    pub(super) rate: Option<Rate>,
}

pub(super) fn repairs(text: &str, jets: &Jets) -> Vec<String> {
    let flaws = [(text.trim().contains([' ', '\n', '\t']), "it has white space among the jets")];
    run::repairs::list(text, jets.warnings(), &flaws)
}

pub(super) fn program(out: &mut impl Write, own: Own<'_>, finding: &Finding) -> Result<Verdict> {
    let Finding { reader: Reader { part, sample, .. }, trials, right, remarks, .. } = finding;
    let count = |is: fn(&Trial) -> bool| trials.iter().filter(|trial| is(trial)).count();
    let (wrong, all, control) = (count(|trial| trial.is_wrong), trials.len(), &trials[0]);
    match (wrong, control.is_wrong) {
        (0, _) => writeln!(out, "No fault was found in part {part}, on {all} inputs.")?,
        (_, true) => {
            writeln!(out, "Your program is wrong in part {part} on {wrong} of {all} inputs.")?
        }
        (_, false) => {
            write!(out, "In part {part}, your program is right on your own file, ")?;
            writeln!(out, "but wrong on {wrong} of {} others.", all - 1)?;
        }
    }
    writeln!(out, "{}", run::report::control(&control.answer, *right, sample))?;
    let failures = Vec::from_iter(trials[1..].iter().filter_map(|one| one.answer.as_ref().err()));
    if let [first, ..] = failures[..] {
        let (count, first) = (failures.len(), run::report::in_full(first));
        writeln!(out, "It gave no answer on {count} of ours. On the first it {first}")?;
    }
    let rates = count(|trial| matches!(trial.rate, Some(Rate::Wrong(_))));
    if !finding.named.is_empty() {
        let suspects = suspect::suspects(own.0, own.1, &finding.named);
        report::suspects(out, &format!("{all} answers"), &suspects)?;
    } else if wrong > 0 && *part == Part::One {
        let next = if control.is_wrong { TRY_LOG } else { "Your own answer stands." };
        writeln!(out, "\nNo mistake that we know gives all its answers.\n{next}")?;
    } else if rates > 0 {
        writeln!(
            out,
            "\nWrong rate on {rates} of them: a false cycle or a wrong rock can do that."
        )?;
    } else if wrong > 0 && count(|trial| trial.rate.is_some()) == all {
        writeln!(out, "\nRight rate in each answer, {LEAVES}")?;
    }
    if rates > 0 && control.is_wrong && finding.named.iter().all(|list| list[0] == FirstRepeat) {
        writeln!(out, "\n{}", deeper(own.1))?;
    }
    let verdict = if wrong > 0 { Verdict::Differs } else { Verdict::Agrees };
    run::report::remarks(out, remarks, verdict)?;
    Ok(verdict)
}
