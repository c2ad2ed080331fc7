//! The table of mistakes, and the search for those that give all the evidence.

use std::mem::discriminant;

use Mistake::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mistake {
    ColumnTops,
    /// The floor rises to the lowest column's top, or keeps this many rows above it.
    RaisedFloor(Option<usize>),
    ErasedRock,
    /// So many characters of the line end are jets, and push this far to the right.
    Newline(usize, i8),
    /// The last jet is never used, or else the first is used only once.
    LostJet(bool),
    FallTest,
    PushTest,
    /// With whether the next rock starts from that height too.
    LastRock(bool),
    /// The empty rows below the first rock, and below the others.
    Gaps(usize, usize),
    /// A rock's top starts no lower than the last one's did, or even its bottom starts above that.
    SpareRows(bool),
    /// How far the left and the right wall are moved to the right.
    Width(i8, i8),
    MissingShape,
    RockCount(i64),
    TopRow,
    // These three are mistakes in the cycle, which no tower plays.
    FirstRepeat,
    Remainder,
    FixedCycle,
}

/// What a report calls a mistake, in whichever form it is made.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Name {
    ColumnTops,
    ErasedRock,
    FallTest,
    FirstRepeat,
    FixedCycle,
    LastRock,
    LostJet,
    MissingShape,
    Newline,
    PushTest,
    RaisedFloor,
    Remainder,
    RockCount,
    StartHeight,
    TopRow,
    Width,
}

impl Mistake {
    pub(super) fn name(self) -> Name {
        match self {
            ColumnTops => Name::ColumnTops,
            RaisedFloor(_) => Name::RaisedFloor,
            ErasedRock => Name::ErasedRock,
            Newline(..) => Name::Newline,
            LostJet(_) => Name::LostJet,
            FallTest => Name::FallTest,
            PushTest => Name::PushTest,
            LastRock(_) => Name::LastRock,
            Gaps(..) | SpareRows(_) => Name::StartHeight,
            Width(..) => Name::Width,
            MissingShape => Name::MissingShape,
            RockCount(_) => Name::RockCount,
            TopRow => Name::TopRow,
            FirstRepeat => Name::FirstRepeat,
            Remainder => Name::Remainder,
            FixedCycle => Name::FixedCycle,
        }
    }
}

pub(super) const OF_COUNT: [Mistake; 3] = [RockCount(1), RockCount(-1), TopRow];

/// The mistakes of part 1 that a program can make with this input.
pub(super) fn of_tower(text: &str) -> Vec<Mistake> {
    let ending = super::ending(text).len().min(2);
    let mut all = vec![ColumnTops, RaisedFloor(None), ErasedRock, LostJet(true), LostJet(false)];
    all.extend([FallTest, PushTest, LastRock(true), LastRock(false), MissingShape]);
    all.extend([Width(-1, 0), Width(1, 0), Width(0, -1), Width(0, 1)].into_iter().chain(OF_COUNT));
    all.extend([2, 4].into_iter().flat_map(|gap| [Gaps(gap, gap), Gaps(gap, 3), Gaps(3, gap)]));
    all.extend([SpareRows(false), SpareRows(true)]);
    all.extend((1..=ending).flat_map(|count| [-1, 0, 1].map(|push| Newline(count, push))));
    all.extend((4..=64).map(|rows| RaisedFloor(Some(rows))));
    all
}

/// Each mistake that `fits` or, if none does, each pair.
pub(super) fn fitting(all: &[Mistake], fits: impl Fn(&[Mistake]) -> bool) -> Vec<Vec<Mistake>> {
    let singles = Vec::from_iter(all.iter().map(|&one| vec![one]).filter(|one| fits(one)));
    if !singles.is_empty() {
        return singles;
    }
    // People keep a round number of rows, and to pair every number would take too long.
    let is_odd = |one| matches!(one, RaisedFloor(Some(rows)) if rows % 5 > 0 && rows % 16 > 0);
    let all = Vec::from_iter(all.iter().copied().filter(|&one| !is_odd(one)));
    let pairs =
        (0..).zip(&all).flat_map(|(index, &b)| all[..index].iter().map(move |&a| vec![a, b]));
    pairs.filter(|pair| discriminant(&pair[0]) != discriminant(&pair[1]) && fits(pair)).collect()
}

/// The rocks that a program with these mistakes drops too many, and the rows that it leaves out.
pub(super) fn miscount(mistakes: &[Mistake]) -> (i64, i64) {
    let rocks = mistakes.iter().map(|one| if let RockCount(more) = one { *more } else { 0 });
    (rocks.sum(), mistakes.contains(&TopRow).into())
}
