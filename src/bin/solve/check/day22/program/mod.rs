//! `--my-program`: finding the bug in someone's day 22 program by running it.
//!
//! A password is the whole pose, so the answer for a short path says exactly where a program went.
//! An *experiment* is the user's file with another path, and the `lab` makes it. The search stops
//! at the first of its stages that fails:
//!
//! 1. `basics` tries what every route relies on, and names a `habit` if one gives all the answers.
//! 2. `ways` takes `routes` to every way off the board, where `diagnosis` names what goes wrong.
//! 3. `bisect` cuts down the user's own path, if that fails and meets none of the faults found.
//!
//! Each `finding` is data, and `report` has all the words.

mod basics;
mod bisect;
mod diagnosis;
mod finding;
mod habit;
mod lab;
mod report;
mod routes;
mod ways;

use std::io::Write;

use anyhow::{Result, ensure};
use finding::{Coverage, Findings, Way};
use lab::{Lab, Subject};
use routes::Routes;
use solve::day22::{Instruction, Map, Notes};

use crate::check::Verdict;
use crate::check::run::report::OUT_OF_TIME;
use crate::check::run::{Puzzle, Task};
use crate::request::{MyProgram, Part};
use crate::source::Source;

const CUT_THE_PATH: &str = "if it loops for ever at some edge, check it on a copy of your input with a \
    short path, such as 1R1L1, and the report will name the edge";
const PUZZLE: Puzzle = Puzzle {
    sizes: [1000..i64::MAX, 1000..i64::MAX],
    most_runs: 150,
    varied: "the path",
    if_endless: [Some(CUT_THE_PATH); 2],
};

/// Checks a command on the notes, which were parsed from `text`.
pub(crate) fn check(
    out: &mut impl Write,
    request: &MyProgram,
    input: &Source,
    text: &str,
    notes: &Notes,
    map: &Map<'_>,
) -> Result<Verdict> {
    let part = Part::of(map);
    let other = part.other().map(notes).ok();
    let longest = notes.instructions().fold(1, |longest, instruction| match instruction {
        Instruction::Move(tiles) => tiles.max(longest),
        Instruction::Turn(_) => longest,
    });
    let subject = Subject { text, notes, part, map, other: other.as_ref(), longest };

    let (mut routes, mut findings) = (Routes::new(map, longest, |_| false), Findings::default());
    let (mut paths, mut passed) = (basics::paths(map, &routes, &mut findings.coverage), Vec::new());
    paths.extend(basics::rambles(subject));
    let known = [paths.clone(), ways::telling_paths(subject, &routes)].concat();
    let task =
        Task { request, input, text, repairs: report::repairs(text, notes), puzzle: &PUZZLE };
    let mut lab = Lab::open(subject, task, &known)?;
    let findings = loop {
        if let Some(basic) = basics::examine(&mut lab, &paths)? {
            break basic;
        } else if let Some(failed) = ways::survey(&mut lab, &routes, &mut findings)? {
            paths.push(failed);
            continue;
        }
        // Where walls shut some ways off, a way that has passed may lead to them.
        let before = std::mem::replace(&mut passed, passed_ways(&findings.coverage));
        if passed == before || findings.coverage.ways.values().all(|probes| !probes.is_empty()) {
            let is_unexplained = findings.faults.iter().all(|fault| fault.met.is_none());
            ensure!(lab.program.has_room_for(0) || !findings.is_empty(), OUT_OF_TIME);
            if is_unexplained && lab.program.has_room_for(0) {
                findings.slip = bisect::own_path(&mut lab)?;
            }
            break findings;
        }
        routes = Routes::new(map, longest, |pose| passed.contains(&ways::way(subject, pose)));
        paths = basics::paths(map, &routes, &mut findings.coverage);
    };
    report::write(out, &lab, &findings)?;
    Ok(if findings.is_empty() { Verdict::Agrees } else { Verdict::Differs })
}

fn passed_ways(coverage: &Coverage) -> Vec<Way> {
    let passed = coverage.ways.iter().filter(|(_, probes)| {
        probes.iter().all(|probe| probe.trial.passed())
            && probes.iter().any(|probe| !probe.is_blocked)
    });
    passed.map(|(&way, _)| way).collect()
}
