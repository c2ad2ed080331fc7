//! The table of mistakes, and the search for those that give all the evidence.

use std::mem::discriminant;

use Mistake::*;

/// What each of these does is told in `report`, and played in `tower`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mistake {
    ColumnTops,
    RaisedFloor(Floor),
    ErasedRock,
    /// The file's line end is read as jets: `\r\n` as one or as two.
    Newline {
        characters: usize,
        push: Push,
    },
    LostJet(Lost),
    FallTest,
    PushTest,
    LastRock(Used),
    /// The empty rows below the first rock, and below each later one.
    Gaps {
        first: usize,
        later: usize,
    },
    SpareRows(Spare),
    Width(Wall),
    MissingShape,
    OneRockMore,
    OneRockFewer,
    TopRow,
    // These three are mistakes in the cycle, which no tower plays.
    FirstRepeat,
    Remainder,
    FixedCycle,
}

/// Where a program cuts old rows off, so that they act as floor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Floor {
    LowestColumnTop,
    RowsKept(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Push {
    Left = -1,
    Nowhere = 0,
    Right = 1,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lost {
    Last,
    FirstOnRepeat,
}

/// What the top of the last rock is taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Used {
    AlsoToStartTheNext,
    OnlyAsTheAnswer,
}

/// How the rows that were added for one rock, and stayed empty, lift the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spare {
    TopStartsNoLower,
    BottomStartsAbove,
}

/// A wall that is one column from where it belongs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wall {
    LeftOut,
    LeftIn,
    RightIn,
    RightOut,
}

impl Mistake {
    /// What a report calls it, in whichever form it is made.
    pub(super) fn name(self) -> &'static str {
        match self {
            ColumnTops => "column tops",
            RaisedFloor(_) => "raised floor",
            ErasedRock => "erased rock",
            Newline { .. } => "newline",
            LostJet(_) => "lost jet",
            FallTest => "fall test",
            PushTest => "push test",
            LastRock(_) => "last rock",
            Gaps { .. } | SpareRows(_) => "start height",
            Width(..) => "width",
            MissingShape => "missing shape",
            OneRockMore | OneRockFewer => "rock count",
            TopRow => "top row",
            FirstRepeat => "first repeat",
            Remainder => "remainder",
            FixedCycle => "fixed cycle",
        }
    }
}

/// The mistakes that leave the tower right, and so can be made in either part.
pub(super) const OF_COUNT: [Mistake; 3] = [OneRockMore, OneRockFewer, TopRow];

/// The mistakes of part 1 that a program can make with this input.
pub(super) fn of_tower(text: &str) -> Vec<Mistake> {
    let mut all = vec![ColumnTops, RaisedFloor(Floor::LowestColumnTop), ErasedRock];
    all.extend([Lost::Last, Lost::FirstOnRepeat].map(LostJet));
    all.extend([FallTest, PushTest]);
    all.extend([Used::AlsoToStartTheNext, Used::OnlyAsTheAnswer].map(LastRock));
    all.push(MissingShape);
    all.extend([Wall::LeftOut, Wall::LeftIn, Wall::RightIn, Wall::RightOut].map(Width));
    all.extend(OF_COUNT);
    for gap in [2, 4] {
        all.extend([(gap, gap), (gap, 3), (3, gap)].map(|(first, later)| Gaps { first, later }));
    }
    all.extend([Spare::TopStartsNoLower, Spare::BottomStartsAbove].map(SpareRows));
    for characters in 1..=super::ending(text).len().min(2) {
        all.extend(
            [Push::Left, Push::Nowhere, Push::Right].map(|push| Newline { characters, push }),
        );
    }
    all.extend((4..=64).map(|rows| RaisedFloor(Floor::RowsKept(rows))));
    all
}

/// Explanations, each of one mistake or two.
pub(super) type Lists = Vec<Vec<Mistake>>;

/// Each mistake that `fits` or, if none does, each pair.
pub(super) fn fitting(all: &[Mistake], fits: impl Fn(&[Mistake]) -> bool) -> Lists {
    let singles = Vec::from_iter(all.iter().map(|&one| vec![one]).filter(|one| fits(one)));
    if !singles.is_empty() {
        return singles;
    }
    let all = Vec::from_iter(all.iter().copied().filter(|&one| is_worth_pairing(one)));
    let pairs =
        (0..).zip(&all).flat_map(|(index, &b)| all[..index].iter().map(move |&a| vec![a, b]));
    // Two forms of one mistake, such as two floors, cannot both be made.
    pairs.filter(|pair| discriminant(&pair[0]) != discriminant(&pair[1]) && fits(pair)).collect()
}

/// To pair every floor would take too long, and people keep a round number of rows, such as 30 or 32.
fn is_worth_pairing(mistake: Mistake) -> bool {
    match mistake {
        RaisedFloor(Floor::RowsKept(rows)) => rows % 5 == 0 || rows % 16 == 0,
        _ => true,
    }
}

/// The rocks that a program with these mistakes drops too many, and the rows that it leaves out.
pub(super) fn miscount(mistakes: &[Mistake]) -> (i64, i64) {
    let has = |mistake| i64::from(mistakes.contains(&mistake));
    (has(OneRockMore) - has(OneRockFewer), has(TopRow))
}
