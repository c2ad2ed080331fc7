//! Why a log gets no verdict. A refusal is always better than a false verdict.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Doubt {
    /// The line in doubt. Only an empty log has none.
    pub(crate) line: Option<u32>,
    pub(crate) reason: Reason,
}

/// `report` has the words for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    NoReading,
    TwoReadings,
    /// Two readings differ in what a line stands for. These index the day's units, in order.
    TwoUnits([usize; 2]),
    /// Some numbers are right to the end, but others go wrong here.
    OtherNumbersDiffer,
    /// The values are those of a right log, but for so many more. They may be of something else.
    Offset(i64),
    OnlyExample,
    NothingCompared,
    /// The first run differs early, and may be of the example or the other part.
    UnknownFirstRun,
    RunInOtherWords,
    TooManyRuns,
    /// The line is like the others, but may be no step: a heading, a result or other output.
    MayBeNoStep,
    MayStartARun,
    PastTheEnd,
    LinesLeftOut,
    LinesAdded,
    /// The line differs, but so may one of the repeats before it.
    AfterRepeats,
    CutShort,
    /// The line names another step than the input has there.
    OtherLabel,
}

impl Reason {
    pub(crate) fn at(self, line: u32) -> Doubt {
        Doubt { line: Some(line), reason: self }
    }
}
