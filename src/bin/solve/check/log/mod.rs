//! `--my-log`: the first line at which someone's own debugging output goes wrong. This knows
//! neither day, and asks what differs through the trait `Day`.
//!
//! The numbers of some `groups` of `lines` are taken under a `reading`. A `trial` will `split` them
//! into runs, `compare` each with the right values, and settle its `subject`. The shape that we ask
//! for has one reading. For any other, `search` will `propose` many, weigh each as a `candidate`,
//! and `choose` one. That gives a `finding`, which `report` puts in words.

mod candidate;
mod choose;
mod compare;
mod day;
mod doubt;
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
