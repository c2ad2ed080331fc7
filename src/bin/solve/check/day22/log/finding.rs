//! What the stated lines of a day 22 log come to, with all that the report needs.

use solve::day22::{Instruction, Step};

use super::labels;
use super::stated::Stated;
use super::tiles::{self, Walk};
use crate::check::log::stated::{self, Audit, Comparison, Doubt, Fault, Reading};
use crate::check::log::{Day, Log, Subject, Track};
use crate::request::Part;

pub(super) struct Finding {
    pub(super) audit: Audit,
    /// None if the log agrees.
    pub(super) fault: Option<(Fault, Clues)>,
}

/// What helps to find the bug behind a wrong tile.
pub(super) struct Clues {
    /// What the line names, if the program has misread its instruction.
    pub(super) misread: Option<Instruction>,
    /// The instruction that leads to the right tile.
    pub(super) step: Step,
    /// The same on the cube, if the run may be of either part and they differ there.
    pub(super) on_the_cube: Option<Step>,
    /// The instruction that last set the facing, and its number. A wrong facing shows only later.
    pub(super) facing_set: Option<(u64, Step)>,
    /// The other part, and its lines that agree, if they are more.
    pub(super) better_part: Option<(Part, usize)>,
}

impl Finding {
    pub(super) fn of(
        day: &Day,
        log: &Log,
        walks: &[Walk<'_>],
        mut stated: Stated,
    ) -> Result<Self, Doubt> {
        labels::mark_openings(walks, &mut stated);
        let ends = walks.iter().map(|walk| (walk.subject, tiles::ends(&walk.map, stated.each)));
        let tracks = Vec::from_iter(ends.map(|(subject, ends)| Track::listed(subject, ends)));
        let under = |reading| Audit::new(day, &stated.lines, &tracks, reading);
        let audits = Vec::from_iter(readings(day).map(under));
        let audit = under(stated::choose(day, &audits[0], &audits[1..])?);
        let fault = match labels::check(walks, &audit, &stated)? {
            Some((fault, named)) => Some((fault, clues(day, walks, &audit, fault, Some(named)))),
            None => {
                audit.verdict(log)?.map(|fault| (fault, clues(day, walks, &audit, fault, None)))
            }
        };
        Ok(Self { audit, fault })
    }

    /// Many programs lose the last number of the path, as no letter follows it.
    pub(super) fn stops_just_short(&self, day: &Day) -> bool {
        let reached = self.audit.runs.last().map_or(0, |run| run.comparison().reached());
        let would_show_the_end = self.audit.reading.shift == 0;
        would_show_the_end && day.steps.is_some_and(|all| all > reached && all <= reached + 2)
    }
}

/// The plain one is first. Or a line may come before its instruction, count from 0, or call the
/// column the row.
fn readings(day: &Day) -> impl Iterator<Item = Reading> {
    let ways = [(0, false), (-1, false), (0, true), (-1, true)].into_iter();
    ways.flat_map(|(shift, is_swapped)| {
        [[0, 0], day.from_0].map(|offset| Reading { shift, offset, is_swapped })
    })
}

fn clues(
    day: &Day,
    walks: &[Walk<'_>],
    audit: &Audit,
    fault: Fault,
    misread: Option<Instruction>,
) -> Clues {
    let run = &audit.runs[fault.run];
    let last = fault.wrong.due.step;
    let steps = (1..=last).zip(walks[run.track].map.steps());
    let mut recent = Vec::from_iter(steps.skip(last.saturating_sub(3) as usize));
    let (_, step) = recent.pop().expect("the start is never blamed");
    let at_an_edge = recent.iter().rfind(|(_, step)| turns_at_an_edge(step));
    let by_a_turn = recent.last().filter(|(_, step)| step.from.facing != step.to.facing);
    let better_part = run.comparisons.iter().find_map(|with| match with.subject {
        Subject::Part(part) if with.agreed > run.comparison().agreed => Some((part, with.agreed)),
        _ => None,
    });
    // Both parts start alike, so a run that is held to the first may just as well be of the second.
    let is_tied = |two: &Comparison| {
        two.subject == Subject::Part(Part::Two) && two.agreed == run.comparison().agreed
    };
    let may_be_two = day.asked.is_none() && run.track == 0 && run.comparisons.iter().any(is_tied);
    let on_the_cube = may_be_two.then(|| walks[1].map.steps().nth(last as usize - 1));
    let on_the_cube = on_the_cube.flatten().filter(|cube| *cube != step);
    Clues { misread, step, on_the_cube, facing_set: at_an_edge.or(by_a_turn).cloned(), better_part }
}

/// Whether the step turns as it crosses an edge, or would have but for a wall.
fn turns_at_an_edge(step: &Step) -> bool {
    step.crossings.iter().any(|crossing| crossing.from.facing != crossing.to.facing)
        || step.wall.is_some_and(|wall| wall.facing != step.to.facing)
}
