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
//! | trial | A whole log held against the tracks under one reading |
//! | certain shape | The line that we ask people to print, such as `rock 12: height 17` |
//!
//! # The way through
//!
//! 1. **Parse.** `lines` reads the text, `numbers` finds the numbers on a line, and `groups` gathers
//!    the lines that may come from one print statement.
//! 2. **Propose.** `propose` lists each `reading` of a group that is worth a `trial`.
//! 3. **Split.** A trial begins as `split` cuts the points into runs.
//! 4. **Compare.** `compare` finds where each run first leaves each `track`, and asks `excuse`
//!    whether a right program could have printed that line. Then `subject` settles what each run is
//!    of. These steps all walk through `pairing`, and measure agreement by `score`.
//! 5. **Choose.** `candidate` weighs each trial, and `choose` takes one or raises a `doubt`.
//! 6. **Find.** `finding` takes a last look at the wrong line's text. The day then adds its clues.
//! 7. **Tell.** `report` and the day's own report put that in words, and decide nothing.
//!
//! `search` drives steps 1 to 5. A log in the certain shape needs no search: the day reads its
//! points and makes the trial, and only a few `variants` are held against that.
//!
//! # How a reading is chosen
//!
//! A reading is *believable* if it agrees for long, or beyond chance in a short log, or if its values
//! look like a log and begin right. Of those, the one that agrees longest is taken, where a
//! rare unit needs twice as much. A few rules let a rival take over, as when it shows the same fault
//! a line earlier. Last, every rival may dispute the verdict, and then there is none.
//!
//! # Where a new rule goes
//!
//! | What went amiss | Where to mend it |
//! |---|---|
//! | A number is misread | `numbers` |
//! | A line is taken for the certain shape, and is not | The day's `certain` |
//! | A log has a unit that we lack | The day's list of units |
//! | The true reading is never tried, or not believed | `propose`, or `candidate` |
//! | A new run is missed, or one is seen where there is none | `split` |
//! | A run is held to the wrong part, or to the example | `subject` |
//! | The reading is true, but a right line is accused | `excuse`, or `finding` if it needs the text |
//! | A false reading wins | `choose` |
//!
//! A rule is a named function. Its comment shows the lines that need it, with `, ` for a line end
//! where they are short, and a unit test in its file checks such a log through `examples`. When in
//! doubt, refuse: a false verdict is worse than none. Then run the slow sweeps in `tests/suite`.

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
mod trial;
mod variants;

pub(super) use compare::Compared;
pub(super) use day::{Day, Ending, Likeness, Rarity, Repeats, Subject, Unit};
pub(super) use doubt::{Doubt, Reason};
pub(super) use finding::Finding;
pub(super) use groups::has_rare_words;
pub(super) use lines::Log;
pub(super) use numbers::{VAST, lone_number, numbers};
pub(super) use reading::{Place, Places, Point, Reading, Scale, Timing};
pub(super) use score::LONG;
pub(super) use search::work_out;
pub(super) use subject::Run;
pub(super) use track::{Entry, Track, Values};
pub(super) use trial::{Fault, Outcome, Trial};
pub(super) use variants::{best_variant, doubt_between_variants, prefer_variant};
