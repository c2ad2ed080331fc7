//! A log of heights.

use std::io::Write;

use anyhow::Result;
use solve::day17::{History, Jet, Jets, Landing, Moment, PART_1_ROCKS};

use super::lines::{Log, VAST};
use super::reading::{self, Track, Truth};
use super::report;
use crate::check::Verdict;
use crate::describe::day17::Top;
use crate::describe::quantity;
use crate::source::Source;

/// The most jets and rows to show.
const SHOWN: u16 = 60;
/// The rocks within which a slip in the jets usually shows in the height.
const SOON: u64 = 25;

pub(crate) fn day17(
    out: &mut impl Write,
    jets: &Jets,
    most_rocks: u64,
    source: &Source,
) -> Result<Verdict> {
    let log = Log::read(source)?;
    let history = History::new(jets, PART_1_ROCKS.max(log.lines.len() as u64));
    let known = history.after(most_rocks).or_else(|limit| history.after(limit.simulated()))?;

    let track = |measure: fn(Landing) -> u128| {
        Track::new([0].into_iter().chain(known.landings().map(measure)).map(|rows| [rows as i32]))
    };
    // A log of each rock's own top starts out like one of heights, and must not be blamed as one.
    let mut rock_tops = track(|landing| landing.y + u128::from(landing.shape.height()));
    rock_tops.is_unusual = true;
    let part_1 = history.after(PART_1_ROCKS)?.height() as i32;
    let mut truth = Truth {
        tracks: vec![track(|landing| landing.height), rock_tops],
        bits: |_, change, last_change| 2 * u32::from(change != last_change),
        is_answer: Box::new(move |value| value == part_1 || value == VAST),
        prefers_last: false,
    };
    let Some(fit) = reading::best(&log, &mut truth) else {
        let lines = known
            .landings()
            .take(3)
            .map(|rock| format!("rock {}: height {}", rock.rock, rock.height));
        return Err(report::unreadable(
            source,
            &log,
            "for each rock, with the tower's height",
            lines,
        ));
    };

    let (name, base) = match (fit.reading.track, fit.reading.lacks) {
        (0, 0) => ("the height", ""),
        (0, _) => ("the top row", ", counted from 0"),
        (_, 0) => ("the rock's top row", ", counted from 1"),
        _ => ("the rock's top row", ", counted from 0"),
    };
    report::opening(out, &log, &fit, "rock", [name], base)?;
    let Some((wrong, [seen])) = fit.wrong else {
        let moment = history.after(fit.last.entry as u64)?;
        writeln!(
            out,
            "It goes as far as {}, at height {}.",
            quantity(moment.rocks(), "rock"),
            moment.height()
        )?;
        return Ok(Verdict::Agrees);
    };
    let [due] = truth.tracks[fit.reading.track].get(wrong.entry).unwrap_or_default();
    let [due, seen] = [due, seen].map(|value| value - fit.reading.lacks);
    writeln!(out, "After rock {}, {name} should be {due}. Your log has {seen}.", wrong.entry)?;
    tell(out, jets, history.after(wrong.entry as u64)?)?;
    Ok(Verdict::Differs)
}

/// Tells of the last rock, and draws it.
fn tell(out: &mut impl Write, jets: &Jets, moment: Moment<'_>) -> Result<()> {
    let (count, mut used, mut ran_out) = (jets.count() as u128, 0, None);
    for landing in moment.landings() {
        // A short pattern runs out all the time, so there only the first time is news.
        let is_news = ran_out.is_none() || count > 1000;
        if is_news && (used + landing.jets - 1) / count > used.saturating_sub(1) / count {
            ran_out = Some(landing.rock);
        }
        used += landing.jets;
    }
    let Some(Landing { rock, shape, x, y, jets: own, height, .. }) = moment.landings().next_back()
    else {
        return Ok(());
    };
    let pushes = (used - own..used).map(|jet| if jets.get(jet) == Jet::Left { '<' } else { '>' });
    let pushes =
        String::from_iter(pushes.take(SHOWN.into()).chain((own > SHOWN.into()).then_some('…')));
    writeln!(
        out,
        "Rock {rock} is the {shape} one. From jet {} of {count}, it meets {pushes}",
        (used - own) % count + 1
    )?;
    writeln!(
        out,
        "It lands with {} to its left and {} below it, as `@`:\n",
        quantity(x, "column"),
        quantity(y, "row")
    )?;
    let rows = (height - y + 4).clamp(8, SHOWN.into());
    Top::of(moment, rows as u16).draw(out, Some(rock))?;

    writeln!(out, "\nIf your tower differs below that rock, an earlier one is to blame.")?;
    if let Some(last) = ran_out.filter(|last| rock - last <= SOON) {
        writeln!(
            out,
            "The jets had just run out, in rock {last}, and must start again from the first."
        )?;
        writeln!(out, "A final newline that is read as a jet would show here.")?;
    }
    Ok(())
}
