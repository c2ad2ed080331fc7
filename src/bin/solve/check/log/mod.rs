//! `--my-log`: the first line at which someone's own debugging output goes wrong.
//!
//! No two people log alike, so the hard part is to know how a log is meant. This folder knows
//! neither day. Each day describes itself through the trait in `day`.
//!
//! # Words
//!
//! | Word | Meaning |
//! |---|---|
//! | step | One thing that a program does, such as to drop a rock or to move |
//! | unit | The kind of step that a line stands for: an instruction, a move, a tile |
//! | track | The right values, one entry for each step of a unit |
//! | reading | A guess at how a log is meant: which numbers, which unit, before or after the step |
//! | point | The values that a reading takes from one line |
//! | run | One pass of the program. A log may hold several |
//! | subject | What a run works on: a part of the user's input, or the example |
//! | audit | A whole log held against the tracks under one reading |
//! | aside | A point that may be other output, such as `Part 1: 6032`. It is a step only if it agrees |
//! | slip | Up to three wrong lines among many right ones |
//! | score | How unlikely an agreement is to be chance. See `score` |
//! | likeness | How much some values look like a log, right or wrong, as the day judges it |
//! | candidate | A reading, and all that speaks for it. The others are its *rivals* |
//! | certain shape | The line that we ask people to print, such as `rock 12: height 17` |
//!
//! # The way through
//!
//! 1. **Parse.** `lines` reads the text, `numbers` finds the numbers on a line, and `groups` gathers
//!    the lines that may come from one print statement.
//! 2. **Propose.** `propose` lists each `reading` of a group that is worth an `audit`.
//! 3. **Split.** An audit begins as `split` cuts the points into runs.
//! 4. **Compare.** `compare` finds where each run first leaves each `track`, and asks `excuse`
//!    whether a right program could have printed that line. Then `subject` settles what each run is
//!    of. These steps all walk through `pairing`, and measure agreement by `score`.
//! 5. **Choose.** `candidate` weighs each audit, and `choose` takes one or raises a `doubt`.
//! 6. **Find.** `finding` takes a last look at the wrong line's text. The day then adds its clues.
//! 7. **Tell.** `report` and the day's own report put that in words, and judge nothing.
//!
//! `search` drives steps 1 to 5. A log in the certain shape needs no search: the day reads its
//! points and makes the audit, and only a few `variants` are held against that.
//!
//! # How a reading is chosen
//!
//! 1. `search` keeps the 8 best believable readings, and the 8 best others. A reading is
//!    *believable* if it agrees for long, or beyond chance in a short log, or if its values look
//!    like a log and begin right.
//! 2. The believable one with the highest score leads. A rare unit counts half. Ties go to the better
//!    likeness, then to one with a verdict, then to more lines.
//! 3. A rival that sees skipped steps wins outright. Else a few rules let a rival take over, as when
//!    it shows the same fault a line earlier.
//! 4. Any rival may then dispute the verdict, and there is none.
//!
//! # Where a new rule goes
//!
//! | What went amiss | Where to mend it |
//! |---|---|
//! | A number is misread | `numbers` |
//! | A line is taken for the certain shape, and is not | The day's `certain` |
//! | A heading or a result should be ignored | Make it an aside: `propose::point`, `Day::is_answer` |
//! | A log has a unit that we lack | The day's list of units |
//! | Lines and steps do not go one to one, as when each is printed twice | `pairing` |
//! | The true reading is never tried, or not believed | `propose`, or `candidate` |
//! | A new run is missed, or one is seen where there is none | `split` |
//! | A run is held to the wrong part, or to the example | `subject` |
//! | The reading is true, but a line is accused that should be refused | `excuse`, or `finding` if it needs the text |
//! | A false reading wins | `choose`: `by_merit` for the order, `dispute` to refuse |
//! | A refusal is worded badly | `report::why` |
//!
//! A rule is a named function. Its comment shows the lines that need it, with `, ` for a line end
//! where they are short, and a unit test in its file checks such a log through `examples`. When in
//! doubt, refuse: a false verdict is worse than none. Then run the slow sweeps in `tests/suite`.

mod audit;
mod candidate;
mod choose;
mod compare;
mod day;
mod doubt;
#[cfg(test)]
pub(super) mod examples;
mod excuse;
mod finding;
mod groups;
mod lines;
mod numbers;
mod pairing;
mod propose;
mod reading;
pub(super) mod report;
mod score;
mod search;
mod split;
mod subject;
mod track;
mod variants;

pub(super) use audit::{Audit, Fault, Outcome};
pub(super) use compare::Compared;
pub(super) use day::{Day, Ending, Likeness, Rarity, Repeats, Subject, Unit};
pub(super) use doubt::{Doubt, Reason};
pub(super) use finding::Finding;
pub(super) use groups::has_unusual_words;
pub(super) use lines::Log;
pub(super) use numbers::{VAST, lone_number, numbers};
pub(super) use reading::{Place, Places, Point, Reading, Scale, Timing};
pub(super) use score::LONG;
pub(super) use search::work_out;
pub(super) use subject::Run;
pub(super) use track::{Entry, Track, Values};
pub(super) use variants::{best_variant, doubt_between_variants, prefer_variant};
