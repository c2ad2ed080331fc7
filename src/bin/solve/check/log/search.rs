//! Working out the reading of a log that is not in the certain shape.
//!
//! There are thousands of readings, so all are first tried on the head of their group. Only the
//! best few are then tried on the whole of it.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::candidate::Candidate;
use super::choose::choose;
use super::day::{Day, Subject};
use super::doubt::Doubt;
use super::groups::{Group, groups};
use super::lines::Log;
use super::propose::{self, Layout};
use super::trial::Trial;

/// The points in the head of a group, and the most lines to look through for them.
const HEAD: usize = 300;
const MOST_HEAD_LINES: usize = 3000;
/// These bound the time.
const MOST_LAYOUTS: usize = 300;
const MOST_FINALISTS: usize = 8;

/// A reading that is believable on the head of its group.
struct Lead<'a> {
    group: &'a Group,
    layout: Layout,
    on_head: Candidate,
}

pub(crate) fn work_out(day: &dyn Day, log: &Log) -> Result<Trial, Doubt> {
    let groups = groups(log);
    let leads = leads(day, log, &groups);
    let (mut finalists, mut candidates) = (Vec::new(), Vec::new());
    for lead in best_few(&leads) {
        // The trial is not kept, as several of a long log would fill the memory.
        if let Some(candidate) = Candidate::weigh(day, &try_in_full(day, log, lead)) {
            finalists.push(lead);
            candidates.push(candidate);
        }
    }
    let chosen = finalists[choose(day, &candidates)?];
    match leads.iter().find(|other| is_a_run_in_other_words(other, chosen)) {
        Some(other) => Err(Doubt::Leftover(other.on_head.first_line)),
        None => Ok(try_in_full(day, log, chosen)),
    }
}

/// The best come first.
fn leads<'a>(day: &dyn Day, log: &Log, groups: &'a [Group]) -> Vec<Lead<'a>> {
    let (mut leads, mut layouts_left) = (Vec::new(), MOST_LAYOUTS);
    for group in groups {
        let head = Vec::from_iter(group.rows(log).take(MOST_HEAD_LINES));
        for layout in
            propose::layouts(day, &head[..head.len().min(HEAD)]).into_iter().take(layouts_left)
        {
            layouts_left -= 1;
            let points = Vec::from_iter(
                head.iter().filter_map(|row| propose::point(day, layout, row)).take(HEAD),
            );
            for reading in propose::readings(day, layout) {
                let on_head = Candidate::weigh(day, &Trial::new(day, reading, points.clone()));
                leads.extend(on_head.map(|on_head| Lead { group, layout, on_head }));
            }
        }
    }
    leads.sort_by_key(|lead| Reverse(lead.on_head.rank));
    leads
}

/// The best leads, without those that only reach the same numbers in another way.
fn best_few<'a>(leads: &'a [Lead<'a>]) -> impl Iterator<Item = &'a Lead<'a>> {
    let mut seen = HashSet::new();
    let strong = leads.iter().take_while(|lead| 8 * lead.on_head.rank >= leads[0].on_head.rank);
    let distinct = strong.filter(move |lead| {
        let Candidate { reading, sample, .. } = &lead.on_head;
        seen.insert((reading.unit, reading.timing, reading.scale, sample, lead.group.len()))
    });
    distinct.take(MOST_FINALISTS)
}

fn try_in_full(day: &dyn Day, log: &Log, lead: &Lead<'_>) -> Trial {
    let points = lead.group.rows(log).filter_map(|row| propose::point(day, lead.layout, &row));
    Trial::new(day, lead.on_head.reading, points.collect())
}

/// One reading covers one group, so a run that is printed in other words would go unchecked:
///
/// ```text
/// flat 1 11       <- part 1, and so on
/// cube at 0 1 11  <- part 2, and so on
/// ```
fn is_a_run_in_other_words(other: &Lead<'_>, chosen: &Lead<'_>) -> bool {
    other.group.is_apart_from(chosen.group) && other.on_head.first_subject != Subject::Example
}
