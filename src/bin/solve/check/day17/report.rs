//! Every sentence about a day 17 answer, log or program.

use std::io::Write;
use std::mem::discriminant;

use anyhow::Result;
use solve::day17::{Cycle, History, Jet, Jets, Landing, Moment, PART_1_ROCKS};

use super::mistake::Mistake::{self, *};
use super::rate::{self, Rate};
use super::tower::Pattern;
use crate::check::Verdict;
use crate::check::log::{self, Doubt, Judged, Log, Match, Point, Truth};
use crate::check::run::{self, Answer, Reader};
use crate::describe::day17::{Top, sum};
use crate::describe::quantity;
use crate::request::Part;
use crate::source::Source;

/// The most jets and rows to show.
const SHOWN: u16 = 60;
const TRY_LOG: &str =
    "Next: after each rock, print a line such as `rock 12: height 17`, and give that to --my-log.";

const LEAVES: &str = "which leaves the lead-in, the remainder or a count.";
const DRAWN: &str = "\nhint: a drawn tower is not read. Compare yours after N rocks with
  solve day17 FILE --draw --rocks N";

/// The user's own input.
type Own<'a> = (&'a Jets, &'a History);

/// What the runs showed of one part.
pub(super) struct Finding {
    pub(super) reader: Reader,
    /// The first is of the user's own file.
    pub(super) trials: Vec<Trial>,
    pub(super) named: Vec<Vec<Mistake>>,
    pub(super) flukes: u32,
    pub(super) repairs: Vec<String>,
}

pub(super) struct Trial {
    pub(super) answer: Answer,
    pub(super) is_wrong: bool,
    pub(super) rate: Option<Rate>,
}

/// A mistake's name, and what the program does.
fn words(mistake: Mistake) -> String {
    let words = match mistake {
        ColumnTops => "column tops: only each column's top is kept, so nothing gets under a ledge",
        RaisedFloor(None) => "raised floor: the rows below the lowest column top act as floor",
        RaisedFloor(Some(top)) => &format!("raised floor: all rows but the top {top} act as floor"),
        ErasedRock => "erased rock: a landing rock's empty corners overwrite settled rock",
        Newline(_, -1) => "newline: the file's line end is read as a jet that pushes left",
        Newline(_, 0) => "newline: the file's line end is read as a jet that does not push",
        Newline(..) => "newline: the file's line end is read as a jet that pushes right",
        LostJet(true) => "lost jet: the last jet is never used",
        LostJet(false) => "lost jet: the first jet is skipped when the pattern starts again",
        FallTest => "fall test: a fall tests only the rock's lowest row",
        PushTest => "push test: a push ignores settled rock",
        LastRock(_) => "last rock: the height is the top of the rock that landed last",
        Gaps(gap, 3) => &format!("start height: the first rock starts above {gap} empty rows"),
        Gaps(3, gap) => &format!("start height: all but the first start above {gap} empty rows"),
        Gaps(2, _) => "start height: a rock starts above 2 empty rows, or falls before its push",
        Gaps(..) => "start height: a rock starts above 4 empty rows",
        SpareRows(false) => "start height: a rock's top starts no lower than the last one's did",
        SpareRows(true) => "start height: a rock starts above where the last one did",
        Width(-1, _) => "width: the left wall is one column too far out",
        Width(1, _) => "width: the left wall is one column too far in",
        Width(_, -1) => "width: the right wall is one column too far in",
        Width(..) => "width: the right wall is one column too far out",
        MissingShape => "missing shape: the shapes repeat after four, so the square never falls",
        RockCount(1) => "rock count: one rock too many is dropped",
        RockCount(_) => "rock count: one rock too few is dropped",
        TopRow => "top row: the top row's number from 0 is given as the height",
        FirstRepeat => "first repeat: the first repeat of a shape and a jet is taken for the cycle",
        Remainder => "remainder: the rocks after the last whole period are left out",
        FixedCycle => "fixed cycle: the rate never changes, as if the cycle was typed in",
    };
    words.into()
}

fn rule(mistake: Mistake) -> &'static str {
    match mistake {
        ColumnTops => "Keep every settled cell, and test each cell of the rock against them.",
        RaisedFloor(_) => "Keep every row that a rock can still reach.",
        ErasedRock => "Add only the rock's own cells to the tower.",
        Newline(..) | LostJet(_) => "Use each `<` and `>` in order, and then again from the first.",
        FallTest | PushTest => "A rock is blocked if any cell of it would hit a wall or a rock.",
        LastRock(_) | TopRow => "The height counts all rows up to the highest rock.",
        Gaps(..) | SpareRows(_) => "A rock starts above 3 empty rows, and is pushed first.",
        Width(..) => "The chamber has 7 columns, and a rock starts with 2 to its left.",
        MissingShape => "There are five shapes.",
        RockCount(_) | Remainder => "Take the height when exactly the rocks asked for have landed.",
        FirstRepeat | FixedCycle => "Find each input's cycle, in which the top repeats too.",
    }
}

/// Tells each list of mistakes that gives the `evidence`. Lists with the same names are one.
fn named(out: &mut impl Write, own: Own<'_>, evidence: &str, lists: &[Vec<Mistake>]) -> Result<()> {
    let name = |&one: &Mistake| words(one).split(':').next().map(String::from);
    let (names, mut lists) =
        (|list: &Vec<_>| Vec::from_iter(list.iter().map(name)), lists.to_vec());
    lists.sort_by_key(names);
    let these = if lists[0].len() > 1 { "these mistakes" } else { "this mistake" };
    writeln!(out, "\nYour {evidence} are those of a program with {these}.\n")?;
    for (index, alike) in lists.chunk_by(|a, b| names(a) == names(b)).take(4).enumerate() {
        write!(out, "{}", if index > 0 { "\nThis would fit just as well:\n\n" } else { "" })?;
        for (&first, &last) in alike[0].iter().zip(&alike[alike.len() - 1]) {
            let or = (words(first) != words(last)).then(|| format!("\n  or else {}", words(last)));
            writeln!(out, "{}{}\n  {}", words(first), or.unwrap_or_default(), rule(first))?;
        }
        if let [Some(rock), _] = Pattern::new(own.0).first_wrong(own.1, &alike[0]) {
            writeln!(out, "  It first misplaces rock {rock}, on your own file.")?;
            (index == 0).then(|| landing(out, own.0, own.1.after(rock)?)).transpose()?;
        }
    }
    Ok(())
}

/// Tells of the last rock, and draws it where it belongs.
fn landing(out: &mut impl Write, jets: &Jets, moment: Moment<'_>) -> Result<()> {
    let Some(Landing { rock, shape, x, y, jets: own, height, .. }) = moment.landings().next_back()
    else {
        return Ok(());
    };
    writeln!(out, "\nRock {rock} is the {shape} one.")?;
    // The jets of all the rocks before it are summed, which has its limits.
    if rock <= 10_000_000 {
        let used: u128 = moment.landings().map(|rock| rock.jets).sum();
        let (count, shown) = (jets.count() as u128, (used - own..used).take(SHOWN.into()));
        let pushes = shown.map(|jet| if jets.get(jet) == Jet::Left { '<' } else { '>' });
        let pushes = String::from_iter(pushes.chain((own > SHOWN.into()).then_some('…')));
        writeln!(out, "From jet {} of {count}, it meets {pushes}", (used - own) % count + 1)?;
        if (count..count + 150).contains(&used) && count > 1000 {
            writeln!(out, "The jets have just run out, and must start again from the first.")?;
        }
    }
    let (left, below) = (quantity(x, "column"), quantity(y, "row"));
    writeln!(out, "It belongs with {left} to its left and {below} below it, as `@`:\n")?;
    Ok(Top::of(moment, (height - y + 4).clamp(8, SHOWN.into()) as u16).draw(out, Some(rock))?)
}

pub(super) fn log(
    out: &mut impl Write,
    (source, log, truth): (&Source, &Log, &Truth<'_>),
    own @ (jets, history): Own<'_>,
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
        landing(out, jets, history.after(due.cause)?)?;
        writeln!(out, "\nIf your tower differs below that rock, an earlier one is to blame.")?;
        return Ok(Verdict::Differs);
    };
    // Beside another mistake, counting from 0 may be just the way of this log.
    if lists.iter().all(|list| matches!(list[..], [_, TopRow] | [TopRow, _])) {
        lists.iter_mut().for_each(|list| list.retain(|&one| one != TopRow));
        if let [_, Some(first)] = Pattern::new(jets).first_wrong(history, &lists[0]) {
            writeln!(out, "It seems to count rows from 0. With 1 added, rock {first} differs.")?;
        }
    }
    named(out, own, &format!("heights, for all {rocks} rocks,"), &lists).map(|()| Verdict::Differs)
}

pub(super) fn repairs(text: &str, jets: &Jets) -> Vec<String> {
    let flaws = [(text.trim().contains([' ', '\n', '\t']), "it has white space among the jets")];
    run::report::repairs(text, jets.warnings(), &flaws)
}

pub(super) fn program(out: &mut impl Write, own: Own<'_>, finding: &Finding) -> Result<Verdict> {
    let Finding { reader: Reader { part, sample, .. }, trials, flukes, repairs, .. } = finding;
    let count = |is: fn(&Trial) -> bool| trials.iter().filter(|trial| is(trial)).count();
    let (wrong, all, control) = (count(|trial| trial.is_wrong), trials.len(), &trials[0]);
    match (wrong, control.is_wrong) {
        (0, _) => writeln!(out, "No fault was found in part {part}, on {all} inputs.")?,
        (_, true) => {
            writeln!(out, "Your program is wrong in part {part} on {wrong} of {all} inputs.")?
        }
        (_, false) => {
            write!(out, "In part {part}, your program is right on your own file, ")?;
            writeln!(out, "but wrong on {wrong} of {} others.", all - 1)?;
        }
    }
    writeln!(out, "{}", run::report::control(&control.answer, !control.is_wrong, sample))?;
    let failures = Vec::from_iter(trials[1..].iter().filter_map(|one| one.answer.as_ref().err()));
    if let [first, ..] = failures[..] {
        let (count, ending) = (failures.len(), &first.ending);
        writeln!(out, "It gave no answer on {count} of ours. On the first it {first}{ending}")?;
    }
    let rates = count(|trial| matches!(trial.rate, Some(Rate::Wrong(_))));
    if !finding.named.is_empty() {
        named(out, own, &format!("{all} answers"), &finding.named)?;
    } else if wrong > 0 && *part == Part::One {
        let next = if control.is_wrong { TRY_LOG } else { "Your own answer stands." };
        writeln!(out, "\nNo mistake that we know gives all its answers.\n{next}")?;
    } else if rates > 0 {
        writeln!(
            out,
            "\nWrong rate on {rates} of them: a false cycle or a wrong rock can do that."
        )?;
    } else if wrong > 0 && count(|trial| trial.rate.is_some()) == all {
        writeln!(out, "\nRight rate in each answer, {LEAVES}")?;
    }
    if rates > 0 && control.is_wrong && finding.named.iter().all(|list| list[0] == FirstRepeat) {
        writeln!(out, "\n{}", deeper(own.1))?;
    }
    run::report::caveats(out, *flukes, repairs, wrong > 0)?;
    Ok(if wrong > 0 { Verdict::Differs } else { Verdict::Agrees })
}

/// For a number that shows no rate: the single mistakes that give it.
pub(super) fn height(out: &mut impl Write, mistakes: &[Mistake]) -> Result<()> {
    for alike in mistakes.chunk_by(|a, b| discriminant(a) == discriminant(b)) {
        writeln!(out, "It fits the mistake `{}.", words(alike[0]).replacen(':', "`, in which", 1))?;
    }
    Ok(writeln!(out, "Next: one number cannot name a mistake, so try --my-program or --my-log.")?)
}

pub(super) fn rate(
    out: &mut impl Write,
    (history, cycle): (&History, &Cycle),
    rate: Rate,
    rocks: u64,
    answer: u64,
) -> Result<()> {
    let truth = format!("The true cycle adds {} rows in {} rocks.", cycle.gain(), cycle.period());
    let (gain, period, source) = match rate {
        Rate::Wrong(Some(fit)) => fit,
        Rate::Wrong(None) => {
            writeln!(out, "Wrong rate: it matches none of the cycles that people often take.")?;
            return Ok(writeln!(out, "{truth}\n\n{TRY_LOG}")?);
        }
        Rate::Right(periods) => {
            writeln!(out, "Right rate: your cycle looks fine, {LEAVES}")?;
            let height = |more| Some(history.after(rocks.checked_add_signed(more)?).ok()?.height());
            let mut counts = [1, -1, 2, -2, 3, -3].into_iter();
            if let Some(periods) = periods {
                writeln!(out, "Yours is out by exactly {}.", quantity(periods, "whole period"))?;
            } else if let Some(more) = counts.find(|&more| height(more) == Some(answer.into())) {
                let count = quantity(more.unsigned_abs(), "rock");
                let side = if more > 0 { "more" } else { "fewer" };
                writeln!(out, "Yours is the height after {count} {side}.")?;
            }
            writeln!(out, "\nNext: compare your sum with this one. A later lead-in is as valid.")?;
            return sum(out, history, rocks);
        }
    };
    writeln!(out, "Wrong rate: it fits a cycle of {gain} rows in {period} rocks.")?;
    let why = match source {
        rate::Source::FirstRepeat(start) => &format!(
            "That is the first repeat of a shape and a next jet, which is a false cycle:\n\
             the top of the tower differs at its two moments, after rocks {start} and {}.",
            u128::from(start) + period
        ),
        rate::Source::Example => "That is the example's cycle: find it anew for this input.",
        rate::Source::Other => {
            "A repeat taken too soon can do that, or a wrong rock: see --my-log."
        }
        rate::Source::FiveTimesTheJets => {
            "That is five times the jets, but rocks take no fixed share."
        }
    };
    Ok(writeln!(out, "{why}\n{truth}\n\n{}", deeper(history))?)
}

fn deeper(history: &History) -> String {
    let rows = match rate::depth(history) {
        Some(rows) => {
            &format!("For this input the top {rows} rows are enough, and fewer may not be")
        }
        None => "Here rocks fall ever deeper, so no count of rows is sure to be enough",
    };
    format!("Next: take a repeat only if the shape, the next jet and the top all match.\n{rows}.")
}
