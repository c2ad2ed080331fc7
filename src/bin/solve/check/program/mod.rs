//! `--my-program`: finding the bug in someone's day 22 program by running it.
//!
//! A password is the whole pose, so the answer for a short path says exactly where a program went.
//! An *experiment* is the user's file with another path. The search has three stages:
//!
//! 1. `basics` tries what every route relies on. It explains any failures as `habits`, which the
//!    later stages then allow for.
//! 2. `ways` takes `routes` to every way off the board, and makes a few `probe`s there. `diagnosis`
//!    names each `symptom`, and `summary` puts them all in words.
//! 3. If nothing has failed, `bisect` tries the user's own path.
//!
//! The `lab` makes each experiment: `runner` runs the program, and `choice` finds the `slot` of
//! its output that holds the answer.

mod basics;
mod bisect;
mod choice;
mod diagnosis;
mod finding;
mod guard;
mod habits;
mod lab;
mod probe;
mod routes;
mod runner;
mod slot;
mod summary;
mod symptom;
mod trial;
mod ways;

use std::ffi::OsString;
use std::io::Write;

use anyhow::Result;
use finding::Finding;
use habits::Habits;
use lab::{Lab, Subject};
use routes::Routes;
use solve::day22::{Map, Notes};
use ways::Survey;

use super::Verdict;
use crate::describe::quantity;
use crate::request::Part;

/// Checks `command` on the notes, which were parsed from `text`.
pub(crate) fn check(
    out: &mut impl Write,
    command: &[OsString],
    text: &str,
    notes: &Notes,
    map: &Map<'_>,
) -> Result<Verdict> {
    let part = Part::of(map);
    let other = part.other().map(notes).ok();
    let subject = Subject { text, notes, part, map, other: other.as_ref() };
    let no_habits = Habits::default();
    let routes = Routes::new(map.board(), &no_habits);
    let paths = basics::paths(map.board(), &routes);
    let mut lab = Lab::open(subject, command, &paths, ways::telling_paths(subject, &routes))?;
    drop(routes);

    let (habits, mut findings) = basics::examine(&mut lab, &paths)?;
    let basics = "Your program is wrong in the basics, before any edge is crossed.";
    let Some(habits) = habits else {
        drop(lab);
        Finding::write_all(out, basics, &findings)?;
        writeln!(out, "\nThe edges were not tried. Put this right, and check again.")?;
        return Ok(Verdict::Differs);
    };
    let mut headline = Vec::from_iter((!findings.is_empty()).then(|| basics.to_string()));

    let survey = Survey::take(&mut lab, &habits)?;
    headline.extend(survey.headline());
    findings.extend(survey.findings(subject));

    if findings.is_empty() {
        headline = vec!["Your program passes the short experiments, but not your own path.".into()];
        findings.extend(bisect::own_path(&mut lab, &habits)?);
    }
    let is_as_written = lab.written(notes.instructions()) == notes.path();
    let sample = lab.sample.clone();
    let runs = quantity(lab.close(), "run");
    if !findings.is_empty() {
        Finding::write_all(out, &headline.join("\n"), &findings)?;
        survey.write_gaps(out, map, false)?;
        return Ok(Verdict::Differs);
    }

    writeln!(out, "No fault was found in part {part}, in {runs} of your program. It passed:")?;
    writeln!(out, "  the start, the password's sum and the path's last number")?;
    writeln!(out, "  {}\n  {}", basics::tried(map, &paths), survey.tried(map))?;
    let form = if is_as_written { "" } else { ", rewritten with a number around each turn" };
    writeln!(out, "  your whole path{form}, with the password {}", map.password())?;
    writeln!(out, "Its answers were read from lines such as: {sample}")?;
    survey.write_gaps(out, map, true)?;
    Ok(Verdict::Agrees)
}
