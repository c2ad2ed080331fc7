//! `--my-log`: the first line at which someone's own debugging output goes wrong. This knows
//! neither day.
//!
//! `lines` takes the numbers from a log, and each day gives the `truth` that it may follow. A
//! `reading` makes a series of values of some lines, splits it into runs, and lets `fit` hold each
//! against the truth. The shape that we ask for has one reading. For any other layout, `search`
//! tries many, and gives no verdict if they leave a doubt.

mod fit;
mod lines;
mod reading;
pub(super) mod report;
mod search;
mod truth;

pub(super) use fit::{ENOUGH, Fit, Match, Point};
pub(super) use lines::{Log, numbers};
pub(super) use reading::{Doubt, Judged, Reading};
pub(super) use search::infer;
pub(super) use truth::{Entry, Form, Track, Truth, Unit, Values, lazily};
