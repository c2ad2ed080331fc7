//! A survey in words: a fault that all ways share once, and any other way by way.

use std::io::{self, Write};

use solve::day22::Map;

use super::finding::Finding;
use super::lab::Subject;
use super::probe::Probe;
use super::symptom::Symptom;
use super::ways::{Survey, Visit, Way};
use crate::check::password;
use crate::describe::day22::{ends_in_reading_order, seam_at, way_off};

impl Survey {
    pub(super) fn headline(&self) -> Option<String> {
        match self.visits().filter(|(_, visit)| !visit.symptoms.is_empty()).count() {
            0 => self
                .on_route
                .as_ref()
                .map(|_| "Your program goes wrong before it reaches an edge.".into()),
            wrong => Some(format!("Your program is wrong on {wrong} of {}.", self.all())),
        }
    }

    pub(super) fn findings(&self, subject: Subject<'_>) -> Vec<Finding> {
        let (mut findings, mut shared) = (Vec::from_iter(self.on_route.clone()), Vec::new());
        for (symptom, probe) in self.visits().flat_map(|(_, visit)| &visit.symptoms) {
            if !probe.trial.passed()
                && !shared.contains(symptom)
                && self.all_share(subject, *symptom)
            {
                shared.push(*symptom);
                findings.push(finding(subject.map, symptom.as_shared().into(), probe));
            }
        }
        for (&(face, facing), visit) in self.visits() {
            let own = Vec::from_iter(
                visit.symptoms.iter().filter(|(symptom, _)| !shared.contains(symptom)),
            );
            let Some((first, probe)) = own.iter().find(|(_, probe)| !probe.trial.passed()) else {
                continue;
            };
            let kinds = Vec::from_iter(own.iter().map(|(symptom, _)| symptom.to_string()));
            let heading = format!("{}: {}", way_off(face, facing), kinds.join(", and "));
            let mut finding = finding(subject.map, heading, probe);
            finding.details.extend(rule(subject.map, probe).filter(|_| !first.is_about_walls()));
            findings.push(finding);
        }
        findings
    }

    pub(super) fn tried(&self, map: &Map<'_>) -> String {
        let with =
            |is_blocked| self.visits().filter(|(_, visit)| visit.has(map, is_blocked)).count();
        let (visited, open, blocked) = (self.visits().count(), with(false), with(true));
        format!(
            "{visited} of {}: {open} at an open tile, {blocked} at a blocked one, and\n    \
             each at the outermost tiles that can be reached",
            self.all()
        )
    }

    /// Lists the ways that were not tried, and with `in_detail` those that were tried in part.
    pub(super) fn write_gaps(
        &self,
        out: &mut impl Write,
        map: &Map<'_>,
        in_detail: bool,
    ) -> io::Result<()> {
        let mut list = |title: &str, lacks: &dyn Fn(Option<&Visit>) -> bool| {
            let ways = self.ways.iter().filter(|(_, visit)| lacks(visit.as_ref()));
            let names = Vec::from_iter(ways.map(|(&(face, facing), _)| match face {
                Some(face) => format!("face {face} {facing}"),
                None => facing.to_string(),
            }));
            let lines = Vec::from_iter(names.chunks(5).map(|names| names.join(", ")));
            if lines.is_empty() {
                Ok(())
            } else {
                writeln!(out, "\n{title}:\n  {}", lines.join(",\n  "))
            }
        };
        let how = if self.on_route.is_some() { " without that fault" } else { "" };
        list(&format!("Not tried, as they could not be reached{how}"), &|visit| visit.is_none())?;
        for (tile, is_blocked) in
            [("open", false), ("blocked", true)].into_iter().filter(|_| in_detail)
        {
            let title = format!("No {tile} crossing could be reached on");
            list(&title, &|visit| visit.is_some_and(|visit| !visit.has(map, is_blocked)))?;
        }
        Ok(())
    }

    fn visits(&self) -> impl Iterator<Item = (&Way, &Visit)> {
        self.ways.iter().filter_map(|(way, visit)| Some((way, visit.as_ref()?)))
    }

    fn all(&self) -> String {
        let has_faces = self.ways.keys().any(|(face, _)| face.is_some());
        format!("the {} ways off the {}", self.ways.len(), if has_faces { "net" } else { "board" })
    }

    /// Whether a symptom is on all the ways that could have shown it, and hidden on fewer.
    fn all_share(&self, subject: Subject<'_>, symptom: Symptom) -> bool {
        let (mut showing, mut hiding) = (0, 0);
        for (_, Visit { probes, symptoms }) in self.visits() {
            if symptoms.iter().any(|(own, _)| *own == symptom) {
                showing += 1;
            } else if symptoms.iter().any(|(own, _)| own.hides(symptom)) {
                hiding += 1;
            } else if probes.iter().any(|probe| symptom.would_show(subject, probe)) {
                return false;
            }
        }
        showing > hiding.max(1)
    }
}

impl Visit {
    fn has(&self, map: &Map<'_>, is_blocked: bool) -> bool {
        self.probes.iter().any(|probe| map.board().is_wall(probe.entry.tile) == is_blocked)
    }
}

fn finding(map: &Map<'_>, heading: String, probe: &Probe) -> Finding {
    let Probe { from, entry, tiles, due, went, trial } = probe;
    let (tile, facing) = (from.tile, from.facing);
    let due = match tiles {
        1 if due == from => format!(
            "From {tile}, one step {facing} meets a wall at {}, so nothing changes.",
            entry.tile
        ),
        1 => format!("From {tile}, one step {facing} leads to {due}."),
        _ => format!("From {tile}, {tiles} steps {facing} lead to {due}."),
    };
    let went = went.map(|went| {
        let verb = if password::is_at(went, tile) { "stayed at" } else { "went to" };
        format!("Yours {verb} {}.", password::place(map.board(), went))
    });
    Finding::new(heading, due, went.unwrap_or_default(), trial)
}

/// The line that a table of seams needs here.
fn rule(map: &Map<'_>, probe: &Probe) -> Option<String> {
    let [left, entered] =
        ends_in_reading_order(seam_at(map.net()?, probe.from)?).map(|[first, last]| {
            match first.row == last.row {
                true => format!("columns {}-{} of row {}", first.column, last.column, first.row),
                false => format!("rows {}-{} of column {}", first.row, last.row, first.column),
            }
        });
    Some(format!("{}{} must enter {entered}.", left[..1].to_uppercase(), &left[1..]))
}
