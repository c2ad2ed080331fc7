//! A hint to the compiler that the two hot loops share.

/// Marks the branch that calls it as rare. `std::hint::cold_path` would need Rust 1.95.
#[cold]
#[inline]
pub(crate) fn cold_path() {}
