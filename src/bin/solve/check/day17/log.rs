//! A log of heights.

use std::io::Write;

use anyhow::Result;
use solve::day17::{History, Jet, Jets, Landing, Moment, PART_1_ROCKS};

use crate::check::Verdict;
use crate::check::log::fit::Match;
use crate::check::log::lines::{Log, VAST};
use crate::check::log::track::{Entry, Style, Track, Truth};
use crate::check::log::{report, search};
use crate::describe::day17::Top;
use crate::describe::quantity;
use crate::source::Source;

/// The most jets and rows to show.
const SHOWN: u16 = 60;
/// The rocks within which a slip in the jets usually shows in the height.
const SOON: u64 = 25;

pub(crate) fn check(
    out: &mut impl Write,
    jets: &Jets,
    most_rocks: u64,
    source: &Source,
) -> Result<Verdict> {
    let log = Log::read(source)?;
    let history = History::new(jets, PART_1_ROCKS.max(log.lines.len() as u64));
    let known = history.after(most_rocks).or_else(|limit| history.after(limit.simulated()))?;

    let track = |style, measure: fn(&Landing) -> u128| {
        let entries = known.landings().map(move |rock| Entry {
            values: [measure(&rock) as i32],
            cause: rock.rock as u32,
            is_turn: false,
        });
        Track::new(
            style,
            [Entry { values: [0], cause: 0, is_turn: false }].into_iter().chain(entries),
        )
    };
    let tracks = vec![
        track(Style::Plain, |rock| rock.height),
        track(Style::Changes, |rock| rock.height),
        // A log of each rock's own top starts out like one of heights, and must not be blamed as
        // one.
        track(Style::Rare, |rock| rock.y + u128::from(rock.shape.height())),
    ];
    let part_1 = history.after(PART_1_ROCKS)?.height() as i32;
    let mut truth = Truth {
        tracks,
        bits: |_, change, last_change| 2 * i32::from(change != last_change),
        is_answer: Box::new(move |value| value == part_1 || value == VAST),
        prefers_last: false,
    };
    let Some(fit) = search::best(&log, &mut truth) else {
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

    let (style, lacks) = (truth.tracks[fit.reading.track].style, fit.reading.lacks);
    let (name, base) = match (style, lacks) {
        (Style::Rare, 0) => ("the rock's top row", ", counted from 1"),
        (Style::Rare, _) => ("the rock's top row", ", counted from 0"),
        (_, 0) => ("the height", ""),
        _ => ("the top row", ", counted from 0"),
    };
    let unit = if style == Style::Changes { "rock, repeats aside" } else { "rock" };
    report::opening(out, &log, &fit, unit, [name], base)?;
    let Some(Match { seen, due, .. }) = fit.wrong else {
        let moment = history.after(fit.last.map_or(0, |last| last.due.cause.into()))?;
        writeln!(
            out,
            "It goes as far as {}, at height {}.",
            quantity(moment.rocks(), "rock"),
            moment.height()
        )?;
        return Ok(Verdict::Agrees);
    };
    let (rock, [due, seen]) = (due.cause, [due.values[0], seen[0]].map(|value| value - lacks));
    writeln!(out, "After rock {rock}, {name} should be {due}. Your log has {seen}.")?;
    tell(out, jets, history.after(rock.into())?)?;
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
