//! The truth, in each of the forms in which a log may follow it.

use std::cell::RefCell;

/// A height and 0, or a row and a column.
pub(crate) type Values = [i64; 2];

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) values: Values,
    /// The rock or the instruction that led to it, or 0 at the start.
    pub(crate) cause: u64,
}

/// Gives the truth after any number of steps, such as the tile after so many moves.
pub(crate) type Track<'a> = Box<dyn Fn(u64) -> Option<Entry> + 'a>;

/// How well a long series has the form of a unit, right or wrong, from 0 to 2.
pub(crate) type Form = Box<dyn Fn(&[Values]) -> u32>;

/// What a line may stand for.
pub(crate) struct Unit<'a> {
    pub(crate) name: &'static str,
    /// One for each of the truth's `sources`.
    pub(crate) tracks: Vec<Track<'a>>,
    /// Whether lines that repeat the last are passed over, as in `4`, `4`, `4`, `6`.
    pub(crate) is_loose: bool,
    /// None for a unit that few logs have, which must prove itself by agreeing.
    pub(crate) form: Option<Form>,
}

pub(crate) struct Truth<'a> {
    pub(crate) units: Vec<Unit<'a>>,
    /// The names of what a run may be of: the user's input, in each part, and then the example.
    pub(crate) sources: Vec<&'static str>,
    /// How many of those are the user's, and the one that is asked about.
    pub(crate) own: usize,
    pub(crate) asked: Option<usize>,
    pub(crate) fields: &'static [&'static str],
    /// The steps of a whole run, if its track goes on beyond that.
    pub(crate) whole: Option<u64>,
    /// A greater change from one line to the next shows a line of something else.
    pub(crate) leap: u64,
    /// Numbers that stand among the lines of a right log, such as its answers.
    pub(crate) asides: Vec<i64>,
}

impl Truth<'_> {
    /// What a line that agrees adds to a score.
    pub(super) fn weight(&self) -> u32 {
        2 * self.fields.len() as u32 - 1
    }
}

/// A track that is listed only as far as it is needed, as it may be endless.
pub(crate) fn lazily<'a>(entries: impl Iterator<Item = Entry> + 'a, is_loose: bool) -> Track<'a> {
    let mut last = None;
    let is_new = move |entry: &Entry| !is_loose || last.replace(entry.values) != Some(entry.values);
    let state = RefCell::new((Vec::new(), entries.filter(is_new).fuse()));
    Box::new(move |index| {
        let (known, rest) = &mut *state.borrow_mut();
        while known.len() as u64 <= index {
            known.push(rest.next()?);
        }
        Some(known[index as usize])
    })
}
