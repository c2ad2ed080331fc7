//! The sentences that day 17's three checks share: mistakes, a rock's place, and keys for a cycle.

use std::io::{Result, Write};

use solve::day17::{History, Jet, Landing};

use super::landing::{JetsMet, RightLanding};
use super::mistake::Mistake::{self, *};
use super::mistake::{Floor, Lost, Push, Spare, Wall};
use super::rate;
use super::suspect::Suspect;
use crate::describe::quantity;

pub(super) const TRY_LOG: &str =
    "Next: after each rock, print a line such as `rock 12: height 17`, and give that to --my-log.";

pub(super) const LEAVES: &str = "which leaves the lead-in, the remainder or a count.";
/// A mistake's name, and what the program does.
pub(super) fn words(mistake: Mistake) -> String {
    let words = match mistake {
        ColumnTops => "column tops: only each column's top is kept, so nothing gets under a ledge",
        RaisedFloor(Floor::LowestColumnTop) => {
            "raised floor: the rows below the lowest column top act as floor"
        }
        RaisedFloor(Floor::RowsKept(top)) => {
            &format!("raised floor: all rows but the top {top} act as floor")
        }
        ErasedRock => "erased rock: a landing rock's empty corners overwrite settled rock",
        Newline { push: Push::Left, .. } => {
            "newline: the file's line end is read as a jet that pushes left"
        }
        Newline { push: Push::Nowhere, .. } => {
            "newline: the file's line end is read as a jet that does not push"
        }
        Newline { push: Push::Right, .. } => {
            "newline: the file's line end is read as a jet that pushes right"
        }
        LostJet(Lost::Last) => "lost jet: the last jet is never used",
        LostJet(Lost::FirstOnRepeat) => {
            "lost jet: the first jet is skipped when the pattern starts again"
        }
        FallTest => "fall test: a fall tests only the rock's lowest row",
        PushTest => "push test: a push ignores settled rock",
        LastRock(_) => "last rock: the height is the top of the rock that landed last",
        Gaps { first: gap, later: 3 } => {
            &format!("start height: the first rock starts above {gap} empty rows")
        }
        Gaps { first: 3, later: gap } => {
            &format!("start height: all but the first start above {gap} empty rows")
        }
        Gaps { first: 2, .. } => {
            "start height: a rock starts above 2 empty rows, or falls before its push"
        }
        Gaps { .. } => "start height: a rock starts above 4 empty rows",
        SpareRows(Spare::TopStartsNoLower) => {
            "start height: a rock's top starts no lower than the last one's did"
        }
        SpareRows(Spare::BottomStartsAbove) => {
            "start height: a rock starts above where the last one did"
        }
        Width(Wall::LeftOut) => "width: the left wall is one column too far out",
        Width(Wall::LeftIn) => "width: the left wall is one column too far in",
        Width(Wall::RightIn) => "width: the right wall is one column too far in",
        Width(Wall::RightOut) => "width: the right wall is one column too far out",
        MissingShape => "missing shape: the shapes repeat after four, so the square never falls",
        OneRockMore => "rock count: one rock too many is dropped",
        OneRockFewer => "rock count: one rock too few is dropped",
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
        Newline { .. } | LostJet(_) => {
            "Use each `<` and `>` in order, and then again from the first."
        }
        FallTest | PushTest => "A rock is blocked if any cell of it would hit a wall or a rock.",
        LastRock(_) | TopRow => "The height counts all rows up to the highest rock.",
        Gaps { .. } | SpareRows(_) => "A rock starts above 3 empty rows, and is pushed first.",
        Width(_) => "The chamber has 7 columns, and a rock starts with 2 to its left.",
        MissingShape => "There are five shapes.",
        OneRockMore | OneRockFewer | Remainder => {
            "Take the height when exactly the rocks asked for have landed."
        }
        FirstRepeat | FixedCycle => "Find each input's cycle, in which the top repeats too.",
    }
}

/// Tells of each suspect. The `evidence` completes "Your …", as in "7 answers".
pub(super) fn suspects(out: &mut impl Write, evidence: &str, suspects: &[Suspect]) -> Result<()> {
    let these = if suspects[0].forms.len() > 1 { "these mistakes" } else { "this mistake" };
    writeln!(out, "\nYour {evidence} are those of a program with {these}.\n")?;
    for (index, suspect) in suspects.iter().enumerate() {
        if index > 0 {
            writeln!(out, "\nThis would fit just as well:\n")?;
        }
        for &[first, last] in &suspect.forms {
            writeln!(out, "{}", words(first))?;
            if words(first) != words(last) {
                writeln!(out, "  or else {}", words(last))?;
            }
            writeln!(out, "  {}", rule(first))?;
        }
        if let Some(right) = &suspect.misplaced {
            writeln!(out, "  It first misplaces rock {}, on your own file.", right.landing.rock)?;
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

pub(super) fn deeper(history: &History) -> String {
    let rows = match rate::depth(history) {
        Some(rows) => {
            &format!("For this input the top {rows} rows are enough, and fewer may not be")
        }
        None => "Here rocks fall ever deeper, so no count of rows is sure to be enough",
    };
    format!("Next: take a repeat only if the shape, the next jet and the top all match.\n{rows}.")
}
