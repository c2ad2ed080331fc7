//! The truth, in each of the forms in which a log may follow it.

/// One thing that a log may follow, such as the tile after each move. Entry `k` is the truth after
/// `k` steps.
pub(crate) struct Track<'a, const N: usize> {
    /// The entries so far, and the rest, which may be endless.
    known: Vec<Entry<N>>,
    rest: Box<dyn Iterator<Item = Entry<N>> + 'a>,
    pub(crate) style: Style,
}

#[derive(Clone, Copy)]
pub(crate) struct Entry<const N: usize> {
    pub(crate) values: [i32; N],
    /// The rock or the instruction that led to it, or 0 at the start.
    pub(crate) cause: u32,
    pub(crate) is_turn: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    /// A line for each step, of which there are this many whatever mistakes a program makes.
    Counted(usize),
    /// A line for each step.
    Plain,
    /// A line for each step, but of something that few logs follow.
    Rare,
    /// Only its changes count, and lines that repeat the last are passed over.
    Changes,
}

impl<'a, const N: usize> Track<'a, N> {
    pub(crate) fn new(style: Style, entries: impl Iterator<Item = Entry<N>> + 'a) -> Self {
        let mut last = None;
        let kept = entries.filter(move |entry| {
            last.replace(entry.values) != Some(entry.values) || style != Style::Changes
        });
        Self { known: Vec::new(), rest: Box::new(kept.fuse()), style }
    }

    pub(crate) fn get(&mut self, entry: usize) -> Option<Entry<N>> {
        while self.known.len() <= entry {
            self.known.push(self.rest.next()?);
        }
        Some(self.known[entry])
    }
}

/// All that a day's log may follow.
pub(crate) struct Truth<'a, const N: usize> {
    pub(crate) tracks: Vec<Track<'a, N>>,
    /// How unlikely it is that a value agrees by chance, in bits, given the change to it and the
    /// change before that.
    pub(crate) bits: fn([i32; N], [i32; N], [i32; N]) -> i32,
    /// Whether a value is rather an answer, on a line that only looks like the others.
    pub(crate) is_answer: Box<dyn Fn(i32) -> bool>,
    /// Whether to take the last, where the log starts over and its runs agree equally long.
    pub(crate) prefers_last: bool,
}
