//! What the runs of a day 17 program showed, as data.

use super::replies::Replies;
use crate::check::Verdict;
use crate::check::day17::count::OtherCount;
use crate::check::day17::cycle::TrueCycle;
use crate::check::day17::suspect::Suspect;
use crate::check::run::report::Remarks;
use crate::request::Part;

pub(super) struct Finding {
    pub(super) part: Part,
    pub(super) replies: Replies,
    pub(super) cause: Cause,
    /// A line that held an answer.
    pub(super) sample: String,
    /// If part 2 was asked for, and this finding is about part 1.
    pub(super) part_2: Option<Part2>,
    pub(super) remarks: Remarks,
}

impl Finding {
    pub(super) fn verdict(&self) -> Verdict {
        if self.replies.are_all_right() { Verdict::Agrees } else { Verdict::Differs }
    }
}

/// The cycles here are those of the replies' witness.
pub(super) enum Cause {
    /// No number that it gave is wrong.
    Nothing,
    /// Each suspect gives every answer exactly. The cycle is for advice on a false repeat.
    Named {
        suspects: Vec<Suspect>,
        if_repeat: Option<TrueCycle>,
    },
    /// Every answer is too high by the same rows. The cycle is for part 2.
    Steady {
        error: i128,
        cycle: Option<TrueCycle>,
    },
    OtherCount(OtherCount),
    Overflow,
    /// In part 2, every answer has one rate.
    FixedRate(TrueCycle),
    /// In part 2, every answer has the right rate.
    RightRate(TrueCycle),
    /// In part 2, so many answers have a wrong rate, and each fits a false repeat.
    FalseRepeats {
        count: usize,
        cycle: TrueCycle,
    },
    /// The same, but not all of them fit one.
    WrongRate {
        count: usize,
        cycle: TrueCycle,
    },
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) enum Part2 {
    Right,
    /// On so many inputs. `own` is its answer for the user's file, if that is among them.
    Wrong {
        count: usize,
        own: Option<i64>,
    },
    /// No number was wrong, but some or all were missing.
    Unanswered,
}

impl Part2 {
    pub(super) fn of(replies: &Replies) -> Self {
        match replies.wrong_numbers() {
            0 if replies.are_all_right() => Self::Right,
            0 => Self::Unanswered,
            count => {
                let own = replies.own();
                Self::Wrong { count, own: own.answer.clone().ok().filter(|_| !own.is_right()) }
            }
        }
    }
}
