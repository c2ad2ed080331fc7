//! What a check of a log comes to.

use super::doubt::{Doubt, Reason};
use super::groups::words;
use super::lines::Log;
use super::numbers::numbers;
use super::trial::{Fault, Outcome, Trial};

pub(crate) enum Finding {
    Agrees(Trial),
    Wrong(Trial, Fault),
    Unclear(Doubt),
}

impl Finding {
    /// The finding under the reading that was chosen, if one was.
    pub(crate) fn of(log: &Log, chosen: Result<Trial, Doubt>) -> Self {
        let trial = match chosen {
            Ok(trial) => trial,
            Err(doubt) => return Self::Unclear(doubt),
        };
        match trial.outcome() {
            Outcome::Agrees => Self::Agrees(trial),
            Outcome::Unclear(doubt) => Self::Unclear(doubt),
            Outcome::Wrong(fault) => match doubt_from_the_text(log, &trial, fault) {
                Some(doubt) => Self::Unclear(doubt),
                None => Self::Wrong(trial, fault),
            },
        }
    }
}

/// The last look before a line is blamed. These rules need its text, and not only its values.
fn doubt_from_the_text(log: &Log, trial: &Trial, fault: Fault) -> Option<Doubt> {
    if is_cut_short(log, trial, fault) {
        Some(Reason::CutShort.at(fault.line()))
    } else if trial.reading.layout.is_none() {
        None
    } else if is_the_only_one_of_its_kind(log, trial, fault) {
        Some(Reason::MayBeNoStep.at(fault.line()))
    } else {
        unread_line_with_the_fault(log, trial, fault).map(|line| Reason::TwoReadings.at(line))
    }
}

/// In a short log, even one line is too great a share to have rare words:
///
/// ```text
/// rock 9 top 17
/// rock 10 top 17
/// 17              <- the result
/// ```
fn is_the_only_one_of_its_kind(log: &Log, trial: &Trial, fault: Fault) -> bool {
    let kind = |text| (Vec::from_iter(words(text)), numbers(text).count());
    let wrong = kind(log.line(fault.line()));
    !trial
        .points
        .iter()
        .any(|point| point.line != fault.line() && kind(log.line(point.line)) == wrong)
}

/// A program that is stopped may leave only the first digits of a right number:
///
/// ```text
/// rock 2021: height 3066
/// rock 2022: height 30^C
/// ```
fn is_cut_short(log: &Log, trial: &Trial, fault: Fault) -> bool {
    let seen = trial.reading.scale.written(fault.wrong.point.values);
    let right = trial.reading.scale.written(fault.wrong.due.values);
    let is_start = |axis: usize| right[axis].to_string().starts_with(&seen[axis].to_string());
    is_start(0) && is_start(1) && log.may_be_cut_at(fault.line())
}

/// A reading may pass over a line that has the same words, and shows the wrong values first:
///
/// ```text
/// L: at 64 97
/// 3: at 64 100    <- not read, as only the turns fit a reading
/// R: at 64 100
/// ```
fn unread_line_with_the_fault(log: &Log, trial: &Trial, fault: Fault) -> Option<u32> {
    let last_right = trial.runs[fault.run].comparison().last_right?.point;
    let wrong = log.line(fault.line());
    let (wording, shown) = (Vec::from_iter(words(wrong)), Vec::from_iter(numbers(wrong)));
    let is_new = last_right.values != fault.wrong.point.values;
    (last_right.line + 1..fault.line()).filter(|_| is_new && !shown.is_empty()).find(|&line| {
        let text = log.line(line);
        words(text).eq(wording.iter().copied()) && Vec::from_iter(numbers(text)).ends_with(&shown)
    })
}
