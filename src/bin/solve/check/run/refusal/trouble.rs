//! Why a program cannot be checked, as data.

use std::path::PathBuf;

use crate::check::run::process::failure::Failure;

pub(crate) enum Trouble {
    /// The control hung.
    NeverAnswers(Failure),
    /// No copy can be made, and it needs one: it changed these files, or is not handed its input.
    NoCopy(Vec<PathBuf>),
    /// It did worse on the user's own file the second time, which may have been in a copy.
    NotAgain {
        copied: Option<PathBuf>,
        failure: Option<Failure>,
    },
    /// It prints this whatever it is given.
    SameAnswer(i64),
    /// It gave no answer in most of the trials. This is the first.
    Fails {
        failure: Failure,
        count: usize,
        of: usize,
    },
    /// It labels this as its answer, but no answer is so small or so large.
    WrongSize(i64),
    /// It prints the right number for the user's file, and no answer was found in the trials.
    OnlyOwnFile(Failure),
    NoAnswerFound(Failure),
}

/// What to try next.
#[derive(Clone, Copy)]
pub(crate) enum Hint {
    Timeout,
    /// The day's own hint for a program that never ends.
    Endless,
    MustEnd,
    OtherPart,
    NothingPrinted,
    NoKeys,
    NoNetwork,
    SmallerFolder,
    ReadNamedFile,
    NameItsFile,
    BuildToo,
    OwnPython,
    OutsideCopy,
    NeedNoCopy,
    TiedToOwnFile,
    SelfTest,
    Oddities,
    MendFirst,
    Unfinished,
    Label,
}
