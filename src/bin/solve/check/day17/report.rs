//! The sentences that day 17's three checks share: mistakes, a rock's place, counts and cycles.

use std::io::{Result, Write};

use solve::day17::{History, Jet, Landing};

use super::count::OtherCount;
use super::cycle::TrueCycle;
use super::landing::{JetsMet, RightLanding};
use super::mistake::Mistake::{self, *};
use super::mistake::{Floor, Lost, Push, Spare, Wall};
use super::suspect::Suspect;
use crate::describe::day17::sum;
use crate::describe::quantity;

/// The `file` that a cycle or a rock is told of, unless it is one of our test inputs.
pub(super) const YOUR_FILE: &str = "your file";

pub(super) const TRY_LOG: &str =
    "Next: after each rock, print a line such as `rock 12: height 17`, and give that to --my-log.";

/// Completes "Yours fits …".
pub(super) const OVERFLOW: &str = "a number that has overflowed: it is negative, or cut to 32 bits.\n\n\
    Next: keep heights and counts of rocks in 64-bit integers, or wider.";

/// What a program with this mistake does.
pub(super) fn deed(mistake: Mistake) -> String {
    const LINE_END: &str = "the file's line end is read as a jet that";

    let words = match mistake {
        ColumnTops => "only each column's highest rock is kept, so no rock can slide under a ledge",
        RaisedFloor(Floor::LowestColumnTop) => {
            "the rows below the shortest column's top act as floor"
        }
        RaisedFloor(Floor::RowsKept(top)) => &format!("all rows but the top {top} act as floor"),
        ErasedRock => "a landing rock's empty corners overwrite settled rock",
        Newline { push: Push::Left, .. } => &format!("{LINE_END} pushes left"),
        Newline { push: Push::Nowhere, .. } => &format!("{LINE_END} does not push"),
        Newline { push: Push::Right, .. } => &format!("{LINE_END} pushes right"),
        LostJet(Lost::Last) => "the last jet is never used",
        LostJet(Lost::FirstOnRepeat) => "the first jet is skipped when the pattern starts again",
        FallTest => "when a rock falls, only its lowest row is tested against the tower",
        PushTest => "a jet can push a rock into settled rock",
        LastRock(_) => "the top of the rock that landed last is taken for the height",
        Gaps { first, later: 3 } => &format!("the first rock starts above {first} empty rows"),
        Gaps { first: 3, later } => {
            &format!("each rock but the first starts above {later} empty rows")
        }
        Gaps { first: 2, .. } => "a rock starts above 2 empty rows, or falls before its first push",
        Gaps { first, .. } => &format!("a rock starts above {first} empty rows"),
        SpareRows(Spare::TopStartsNoLower) => {
            "a rock starts at the top of the grid, empty rows included, and so may start too high"
        }
        SpareRows(Spare::BottomStartsAbove) => {
            "a rock's start is measured from the last rock's start, and not from the tower's top"
        }
        Width(Wall::LeftOut) => "the left wall is one column too far out",
        Width(Wall::LeftIn) => "the left wall is one column too far in",
        Width(Wall::RightIn) => "the right wall is one column too far in",
        Width(Wall::RightOut) => "the right wall is one column too far out",
        MissingShape => "the shapes repeat after four, so the square never falls",
        OneRockMore => "one rock too many is dropped",
        OneRockFewer => "one rock too few is dropped",
        TopRow => "the top row's number, counted from 0, is given as the height",
        FirstRepeat => "the first repeat of the next shape and the next jet is taken for the cycle",
        Remainder => "the rocks after the last whole cycle are left out",
        FixedCycle => "one cycle is used for every input, as if its figures were typed in",
    };
    words.into()
}

/// What to do instead.
fn cure(mistake: Mistake) -> &'static str {
    match mistake {
        ColumnTops => "keep every settled cell, and test each cell of the rock against them",
        RaisedFloor(_) => "keep every row that a rock can still reach",
        ErasedRock => "add only the rock's own cells to the tower",
        Newline { .. } => "trim the line end from the input",
        LostJet(_) => "use each `<` and `>` in order, and then again from the first",
        FallTest | PushTest => "block a move if any cell of the rock would hit something",
        LastRock(_) => "keep the greatest top of all rocks, as one may land below an earlier one",
        TopRow => "add 1, as the height is a count of rows",
        Gaps { .. } | SpareRows(_) => {
            "start each rock above exactly 3 empty rows, and push it before it falls"
        }
        Width(_) => "give the chamber 7 columns, and start a rock with 2 to its left",
        MissingShape => "take turns among all five shapes",
        OneRockMore | OneRockFewer => {
            "take the height when exactly the rocks asked for have landed"
        }
        Remainder => "after skipping the whole cycles, simulate the rocks that remain",
        FirstRepeat => "require the top rows of the tower to repeat too",
        FixedCycle => "make your program search for the cycle of the input that it reads",
    }
}

/// One mistake, and its cure. The `last` is another form of it that fits as well, or the same.
pub(super) fn mistake(out: &mut impl Write, [first, last]: [Mistake; 2]) -> Result<()> {
    writeln!(out, "{}: {}", first.name(), deed(first))?;
    if deed(first) != deed(last) {
        writeln!(out, "  or else {}", deed(last))?;
    }
    writeln!(out, "  To mend it, {}.", cure(first))
}

/// Tells of each suspect. The `evidence` completes "Your …", as in "7 answers".
pub(super) fn suspects(
    out: &mut impl Write,
    evidence: &str,
    file: &str,
    suspects: &[Suspect],
) -> Result<()> {
    let these = if suspects[0].forms.len() > 1 { "these mistakes" } else { "this mistake" };
    writeln!(out, "\nYour {evidence} are those of a program with {these}.\n")?;
    for (index, suspect) in suspects.iter().enumerate() {
        if index > 0 {
            writeln!(out, "\nThis would fit just as well:\n")?;
        }
        suspect.forms.iter().try_for_each(|&forms| mistake(out, forms))?;
        if let Some(right) = &suspect.misplaced {
            writeln!(out, "  It first misplaces rock {}, on {file}.", right.landing.rock)?;
            if index == 0 {
                landing(out, right)?;
            }
        }
    }
    Ok(())
}

/// Tells of a rock, and draws it where it belongs.
pub(super) fn landing(out: &mut impl Write, right: &RightLanding) -> Result<()> {
    let Landing { rock, shape, x, y, jets, .. } = right.landing;
    writeln!(out, "\nRock {rock} is the {shape} one.")?;
    if let Some(JetsMet { first, of, shown, has_just_wrapped }) = &right.jets {
        let pushes = shown.iter().map(|&jet| if jet == Jet::Left { '<' } else { '>' });
        let more = if jets > shown.len() as u128 { "…" } else { "" };
        writeln!(out, "From jet {first} of {of}, it meets {}{more}", String::from_iter(pushes))?;
        if *has_just_wrapped {
            writeln!(out, "The jets have just run out, and must start again from the first.")?;
        }
    }
    let (left, below) = (quantity(x, "column"), quantity(y, "row"));
    writeln!(out, "It belongs with {left} to its left and {below} below it, as `@`:\n")?;
    right.top.draw(out, Some(rock))
}

/// Completes "Yours is …".
pub(super) fn height_after(OtherCount { rocks, is_exact }: OtherCount) -> String {
    let close = if is_exact { "" } else { "very close to " };
    format!("{close}the height after {} rocks", with_power(rocks))
}

pub(super) fn check_the_count(rocks: u64) -> String {
    format!("Next: check the count of rocks in your program. It must be {}.", with_power(rocks))
}

/// A long row of zeros is hard to count.
fn with_power(count: u64) -> String {
    match count.checked_ilog10() {
        Some(zeros @ 6..) if 10_u64.pow(zeros) == count => format!("{count} (10^{zeros})"),
        _ => count.to_string(),
    }
}

pub(super) fn true_cycle(TrueCycle { start, period, gain, .. }: TrueCycle, file: &str) -> String {
    let start = quantity(start, "rock");
    format!(
        "For {file}, the true cycle adds {gain} rows in {period} rocks. It starts after {start}."
    )
}

/// The true cycle, and the sum that gives the height from it.
pub(super) fn true_sum(
    out: &mut impl Write,
    cycle: TrueCycle,
    file: &str,
    history: &History,
    rocks: u64,
) -> anyhow::Result<()> {
    writeln!(out, "{}", true_cycle(cycle, file))?;
    writeln!(out, "\nNext: check that part 2 starts afresh, with no jet index left from part 1.")?;
    writeln!(out, "Then compare your sum with this one. A later start of the cycle is fine.")?;
    sum(out, history, rocks)
}

/// Advice for a program that takes a false repeat for the cycle.
pub(super) fn compare_the_top(cycle: TrueCycle, file: &str) -> String {
    let rows = match cycle.key_rows {
        Some(rows) => &format!("For {file} the top {rows} rows are enough, and fewer may not be"),
        None => {
            &format!("For {file} no count of rows is sure to be enough, as rocks fall ever deeper")
        }
    };
    format!(
        "Next: put the top rows of the tower in the key that finds your cycle, with the shape and the jet.\n{rows}."
    )
}
