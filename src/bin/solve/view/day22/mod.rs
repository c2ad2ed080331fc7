//! The views of day 22.

mod draw;
mod explain;
mod picture;
mod trace;

pub(crate) use draw::draw;
pub(crate) use explain::explain;
pub(crate) use picture::picture;
pub(crate) use trace::trace;
