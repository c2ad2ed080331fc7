//! The reasons for which a log gets no verdict.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    NoReading,
    OnlyExample,
    Leftover(u32),
    TwoReadings(u32),
    /// The line ends in the first digits of the right number.
    Cut(u32),
    /// The line names another instruction than the path has there.
    Label(u32),
}
