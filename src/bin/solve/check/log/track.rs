//! The right values, in the order in which a log should show them.

use std::cell::RefCell;

/// A height and 0, or a row and a column.
pub(crate) type Values = [i64; 2];

/// What one line of a right log has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(crate) values: Values,
    /// The rock or the instruction that led to it, or 0 at the start.
    pub(crate) cause: u64,
}

/// The start, and then an entry for each step. It may be endless.
pub(crate) struct Track<'a>(Box<dyn Fn(u64) -> Option<Entry> + 'a>);

impl<'a> Track<'a> {
    /// A track of which any entry can be worked out by itself.
    pub(crate) fn computed(entry: impl Fn(u64) -> Option<Entry> + 'a) -> Self {
        Self(Box::new(entry))
    }

    /// A track that must be listed from its start. It is listed only as far as it is needed.
    pub(crate) fn listed(entries: impl Iterator<Item = Entry> + 'a) -> Self {
        /// More than a log has lines. This bounds the memory.
        const MOST_ENTRIES: usize = 1 << 22;

        let state = RefCell::new((Vec::new(), entries.take(MOST_ENTRIES).fuse()));
        Self::computed(move |step| {
            let (known, rest) = &mut *state.borrow_mut();
            while known.len() as u64 <= step {
                known.push(rest.next()?);
            }
            Some(known[step as usize])
        })
    }

    /// The same, without each entry that has the values of the one before.
    pub(crate) fn without_repeats(entries: impl Iterator<Item = Entry> + 'a) -> Self {
        let mut last = None;
        Self::listed(entries.filter(move |entry| last.replace(entry.values) != Some(entry.values)))
    }

    /// The entry after so many steps, unless the track has ended.
    pub(crate) fn after(&self, steps: u64) -> Option<Entry> {
        self.0(steps)
    }
}
