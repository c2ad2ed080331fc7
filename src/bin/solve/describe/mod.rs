//! Wording that views and checks share, so that they all say a thing in the same way.

pub(crate) mod day17;
pub(crate) mod day22;

/// A number and its noun.
pub(crate) fn quantity(number: impl Into<u128>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}
