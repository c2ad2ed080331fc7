//! The right values, in the order in which a log should show them.

use std::cell::RefCell;

use crate::request::Part;

/// A height and 0, or a row and a column.
pub(crate) type Values = [i64; 2];

/// What one run of the program works on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    /// The user's input, where both parts go through the same values.
    Input,
    /// One part of the user's input, where the parts differ.
    Part(Part),
    Example,
}

/// What one line of a right log has.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) values: Values,
    /// The rock or the instruction that led to it, or 0 at the start.
    pub(crate) step: u64,
}

/// The start, and then an entry for each line of a right log. It may be endless.
pub(crate) struct Track<'a> {
    pub(crate) subject: Subject,
    entry: Box<dyn Fn(u64) -> Option<Entry> + 'a>,
}

impl<'a> Track<'a> {
    /// A track of which any entry can be worked out by itself.
    pub(crate) fn computed(subject: Subject, entry: impl Fn(u64) -> Option<Entry> + 'a) -> Self {
        Self { subject, entry: Box::new(entry) }
    }

    /// A track that must be listed from its start. It is listed only as far as it is needed.
    pub(crate) fn listed(subject: Subject, entries: impl Iterator<Item = Entry> + 'a) -> Self {
        /// More than a log has lines. This bounds the memory.
        const MOST_ENTRIES: usize = 1 << 22;

        let state = RefCell::new((Vec::new(), entries.take(MOST_ENTRIES).fuse()));
        Self::computed(subject, move |index| {
            let (known, rest) = &mut *state.borrow_mut();
            while known.len() as u64 <= index {
                known.push(rest.next()?);
            }
            Some(known[index as usize])
        })
    }

    /// The same, without each entry that has the values of the one before.
    pub(crate) fn without_repeats(
        subject: Subject,
        entries: impl Iterator<Item = Entry> + 'a,
    ) -> Self {
        let mut last = None;
        let is_new = move |entry: &Entry| last.replace(entry.values) != Some(entry.values);
        Self::listed(subject, entries.filter(is_new))
    }

    /// The start is entry 0. None if the track has ended.
    pub(crate) fn get(&self, index: u64) -> Option<Entry> {
        (self.entry)(index)
    }
}
