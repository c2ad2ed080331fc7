//! `--my-program`: finding the bug in someone's day 22 program by running it.
//!
//! A password is the whole pose, so the answer for a short path says exactly where a program went.
//! A *trial* is the user's file with another path, and the `lab` makes it. A *way* is one side of a
//! face at which a walk can leave the net. The search has three stages:
//!
//! 1. `basics` tries what every route relies on, and names a `habit` if one gives all the answers.
//!    If it finds a fault, the search ends there.
//! 2. `ways` takes `routes` to the `exits` of every way, where `diagnosis` names what goes wrong and
//!    `reach` says where the user's own path meets that.
//! 3. `bisect` cuts down the user's own path, if that fails and meets none of the faults found.
//!
//! Each `finding` is data, and `report` and `words` put it in words. They call a way an edge.

mod basics;
mod bisect;
mod diagnosis;
mod exits;
mod finding;
mod habit;
mod input;
mod lab;
mod reach;
mod report;
mod routes;
mod ways;
mod words;

use std::io::Write;

use anyhow::{Result, ensure};
use solve::day22::{Map, Notes};

use self::finding::{Coverage, Edges, Finding};
use self::input::Input;
use self::lab::Lab;
use self::routes::{Path, Routes};
use crate::check::Verdict;
use crate::check::run::report::OUT_OF_TIME;
use crate::check::run::{self, Puzzle, Task};
use crate::request::MyProgram;
use crate::source::Source;

const PUZZLE: Puzzle = Puzzle {
    sizes: [1000..i64::MAX, 1000..i64::MAX],
    most_runs: 150,
    example_answers: super::EXAMPLE_ANSWERS,
    varied: "the path",
    has_short_trials: true,
    if_endless: [None; 2],
};

/// Checks a program on the notes, which were parsed from the `text` of the `source`.
pub(crate) fn check(
    out: &mut impl Write,
    request: &MyProgram,
    source: &Source,
    text: &str,
    notes: &Notes,
    map: &Map<'_>,
) -> Result<Verdict> {
    let other = request.part.other().map(notes).ok();
    let input = Input::new(text, notes, map, other.as_ref());
    let (routes, mut coverage) = (Routes::new(map, input.longest, |_| false)?, Coverage::default());
    let paths =
        [basics::paths::for_skills(map, &routes, &mut coverage), basics::paths::rambles(input)]
            .concat();

    let (request, source) = (request.clone(), source.clone());
    let task = Task { request, source, oddities: input.oddities(), puzzle: &PUZZLE };
    let first = after_own(input, &[paths.clone(), exits::telling_paths(input, &routes)].concat());
    let cases = first[1..].iter().map(|path| input.case(path));
    let ((finding, summary), runs) = run::check(task, &input.case(&first[0])?, cases, |program| {
        let mut lab = Lab::open(input, program, &first)?;
        Ok((search(&mut lab, routes, paths, coverage)?, lab.summary()))
    })?;
    report::write(out, input, &finding, &summary, runs)?;
    Ok(finding.verdict())
}

/// The user's own path and then these, written out, and each only once.
fn after_own(input: Input<'_>, paths: &[Path]) -> Vec<String> {
    let mut texts = vec![input.notes.path().to_owned()];
    for text in paths.iter().map(|path| input.written(path)) {
        if !texts.contains(&text) {
            texts.push(text);
        }
    }
    texts
}

/// The first `routes` cross no edge. Where walls shut some ways off, a way that has passed may lead
/// to them, so the first two stages go round until nothing new comes into reach.
fn search(
    lab: &mut Lab<'_>,
    mut routes: Routes,
    mut paths: Vec<Path>,
    coverage: Coverage,
) -> Result<Finding> {
    let (input, mut passed) = (lab.input, Vec::new());
    let mut edges = Edges { faults: Vec::new(), slip: None, coverage };
    loop {
        if let Some(basic) = basics::examine(lab, &paths)? {
            return Ok(Finding::Basics(basic));
        }
        if let Some(failed_before_its_edge) = ways::survey(lab, &routes, &mut edges)? {
            paths.push(failed_before_its_edge);
            continue;
        }
        let passed_before = std::mem::replace(&mut passed, edges.coverage.passed_ways());
        if passed == passed_before || edges.coverage.untried_ways().is_empty() {
            return finish(lab, edges);
        }
        routes = Routes::new(input.map, input.longest, |pose| passed.contains(&input.way(pose)))?;
        paths = basics::paths::for_skills(input.map, &routes, &mut edges.coverage);
    }
}

fn finish(lab: &mut Lab<'_>, mut edges: Edges) -> Result<Finding> {
    // With no fault to show, a check that was cut short must not pass.
    ensure!(!edges.coverage.is_cut_short || !edges.faults.is_empty(), OUT_OF_TIME);
    if lab.control().has_hung() {
        // It may only be slow, and then to bisect would find where the time runs out.
        ensure!(!edges.faults.is_empty(), lab.refuse_hang());
        return Ok(Finding::Edges(edges));
    }
    let is_unexplained = edges.faults.iter().all(|fault| fault.own_path.instruction().is_none());
    if is_unexplained && (edges.faults.is_empty() || lab.program.has_room_for(bisect::RUNS)) {
        edges.slip = bisect::own_path(lab)?;
    }
    Ok(Finding::Edges(edges))
}
