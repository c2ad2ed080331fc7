//! `--my-program`: finding the bug in someone's day 22 program by running it.
//!
//! A password is the whole pose, so the answer for a short path says exactly where a program went.
//! An *experiment* is the user's file with another path. The search has three stages:
//!
//! 1. `basics` tries what every route relies on. It explains any failures as `habits`, which the
//!    later stages then allow for.
//! 2. `ways` takes `routes` to every way off the board, `symptom` names what went wrong there, and
//!    `summary` puts that in words.
//! 3. If nothing has failed, `bisect` tries the user's own path.
//!
//! The `lab` makes each experiment: `runner` runs the program, and `slot` finds its answer.

mod basics;
mod bisect;
mod finding;
mod guard;
mod habits;
mod lab;
mod routes;
mod runner;
mod slot;
mod summary;
mod symptom;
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
    let mut headline = Vec::new();
    if !findings.is_empty() {
        headline.push("Your program is wrong in the basics, before any edge is crossed.".into());
    }
    let survey = match &habits {
        Some(habits) => Some(Survey::take(&mut lab, habits)?),
        None => None,
    };
    if let Some(survey) = &survey {
        headline.extend(survey.headline());
        findings.extend(survey.findings(subject));
    }
    if let (true, Some(habits)) = (findings.is_empty(), &habits)
        && let Some(finding) = bisect::own_path(&mut lab, habits)?
    {
        headline.push("Your program passes the short experiments, but not your own path.".into());
        findings.push(finding);
    }
    let runs = quantity(lab.close(), "run");

    if findings.is_empty() {
        writeln!(out, "No fault was found in part {part}, in {runs} of your program. It passed:")?;
        writeln!(out, "  the start, the password's sum and the path's last number")?;
        writeln!(out, "  {}", basics::tried(map, &paths))?;
        survey.iter().try_for_each(|survey| writeln!(out, "  {}", survey.tried(map)))?;
        writeln!(out, "  your whole path, with the password {}", map.password())?;
    } else {
        writeln!(out, "{}", headline.join("\n"))?;
        Finding::write_all(out, &findings)?;
    }
    match survey {
        Some(survey) => survey.write_gaps(out, map, findings.is_empty())?,
        None => writeln!(out, "\nThe edges were not tried. Put this right, and check again.")?,
    }
    Ok(if findings.is_empty() { Verdict::Agrees } else { Verdict::Differs })
}
