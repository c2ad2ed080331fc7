//! Every sentence about a day 17 log.

use std::io::Write;

use anyhow::Result;
use solve::day17::{History, Jets, PART_1_ROCKS};

use crate::check::Verdict;
use crate::check::day17::landing::RightLanding;
use crate::check::day17::mistake::Mistake::{self, TopRow};
use crate::check::day17::tower::Pattern;
use crate::check::day17::{report, suspect};
use crate::check::log::{self, Doubt, Judged, Log, Match, Point, Truth};
use crate::describe::quantity;
use crate::source::Source;

const DRAWN: &str = "\nhint: a drawn tower is not read. Compare yours after N rocks with
  solve day17 FILE --draw --rocks N";

/// The user's own input.
type Own<'a> = (&'a Jets, &'a History);

pub(super) fn log(
    out: &mut impl Write,
    (source, log, truth): (&Source, &Log, &Truth<'_>),
    (jets, history): Own<'_>,
    judged: Result<Judged, Doubt>,
    mistakes: Option<(Vec<Vec<Mistake>>, u64)>,
) -> Result<Verdict> {
    let refusal = |doubt| {
        let height = |rock| Some((rock, history.after(rock).ok()?.height()));
        let mut hint = "print a line after each rock. For this input, it could be:".to_owned();
        hint.extend((1..=3).flat_map(height).map(|(n, top)| format!("\n  rock {n}: height {top}")));
        let is_cell = |c: &char| !c.is_alphanumeric() && !" ,:()[]".contains(*c);
        let rows = log.texts().filter(|(_, text)| text.chars().filter(is_cell).count() >= 7);
        hint += if rows.take(4).count() == 4 { DRAWN } else { "" };
        log::report::refusal(source, log, doubt, &hint)
    };
    let judged = judged.map_err(refusal)?;
    let wrong = judged.verdict_on(log).map_err(refusal)?;
    log::report::opening(out, (log, truth), &judged, wrong, |rocks| quantity(rocks, "rock"))?;
    let Some(Match { point, due }) = wrong.map(|(_, wrong)| wrong) else {
        let rocks = judged.runs.last().map_or(0, |run| run.fit().reached());
        if rocks.abs_diff(PART_1_ROCKS) == 1 && judged.reading.is_after {
            writeln!(out, "If your answer is taken there, check the rock count: part 1 has 2022.")?;
        }
        return Ok(Verdict::Agrees);
    };
    let [seen, right] = [point.values, due.values].map(|values| judged.reading.written(values)[0]);
    writeln!(out, "After rock {}, the height should be {right}. Your log has {seen}.", due.cause)?;
    let Some((mut lists, rocks)) = mistakes else {
        let height = |at: &Point| Some(history.after(at.step?).ok()?.height() as i128);
        let error = |at: &Point| Some(height(at)? - i128::from(at.values[0]));
        let is_steady =
            judged.points.iter().all(|at| error(at).is_some() && error(at) == error(&point));
        if is_steady && judged.points.len() >= 20 {
            writeln!(out, "Every height is out by as much, so check how you count the rows.")?;
            return Ok(Verdict::Differs);
        }
        if let Some(right) = RightLanding::of(jets, history.after(due.cause)?) {
            report::landing(out, &right)?;
        }
        writeln!(out, "\nIf your tower differs below that rock, an earlier one is to blame.")?;
        return Ok(Verdict::Differs);
    };
    // Beside another mistake, counting from 0 may be just the way of this log.
    if lists.iter().all(|list| matches!(list[..], [_, TopRow] | [TopRow, _])) {
        lists.iter_mut().for_each(|list| list.retain(|&one| one != TopRow));
        if let Some(first) = Pattern::new(jets).first_wrong_height(history, &lists[0]) {
            writeln!(out, "It seems to count rows from 0. With 1 added, rock {first} differs.")?;
        }
    }
    let suspects = suspect::suspects(jets, history, &lists);
    report::suspects(out, &format!("heights, for all {rocks} rocks,"), &suspects)?;
    Ok(Verdict::Differs)
}
