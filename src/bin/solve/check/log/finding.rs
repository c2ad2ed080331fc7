//! What a check of a log comes to.

use super::audit::{Audit, Fault, Outcome};
use super::doubt::{Doubt, Reason};
use super::groups::words;
use super::lines::Log;
use super::numbers::numbers;
use super::reading::Point;

pub(crate) enum Finding {
    Agrees(Audit),
    Wrong(Audit, Fault),
    Unclear(Doubt),
}

impl Finding {
    /// The finding under the reading that was chosen, if one was.
    pub(crate) fn of(log: &Log, chosen: Result<Audit, Doubt>) -> Self {
        let audit = match chosen {
            Ok(audit) => audit,
            Err(doubt) => return Self::Unclear(doubt),
        };
        match audit.outcome() {
            Outcome::Agrees => Self::Agrees(audit),
            Outcome::Unclear(doubt) => Self::Unclear(doubt),
            Outcome::Wrong(fault) => match doubt_from_the_text(log, &audit, fault) {
                Some(doubt) => Self::Unclear(doubt),
                None => Self::Wrong(audit, fault),
            },
        }
    }
}

/// The last look before a line is blamed. These rules need its text, and not only its values.
fn doubt_from_the_text(log: &Log, audit: &Audit, fault: Fault) -> Option<Doubt> {
    if is_cut_short(log, audit, fault) {
        Some(Reason::CutShort.at(fault.line()))
    } else if audit.reading.is_certain_shape() {
        None
    } else if changes_the_wording(log, audit, fault) {
        Some(Reason::MayBeNoStep.at(fault.line()))
    } else {
        unread_line_with_the_fault(log, audit, fault).map(|line| Reason::TwoReadings.at(line))
    }
}

/// A line in new words is not blamed if the old words never come back. It may be a result, or the
/// start of a run whose values stand elsewhere:
///
/// ```text
/// rock 9 top 17
/// rock 10 top 17
/// 17              <- the result
/// ```
fn changes_the_wording(log: &Log, audit: &Audit, fault: Fault) -> bool {
    let kind = |point: &Point| {
        let text = log.line(point.line);
        (Vec::from_iter(words(text)), numbers(text).count())
    };
    let (before, rest) =
        audit.points.split_at(audit.points.partition_point(|point| point.line < fault.line()));
    let (Some(old), new) = (before.last().map(kind), kind(&rest[0])) else { return false };
    before.iter().rev().all(|point| kind(point) != new)
        && rest.iter().all(|point| kind(point) != old)
}

/// A program that is stopped may leave only the first digits of a right number:
///
/// ```text
/// rock 9: height 17
/// rock 10: height 1^C
/// ```
fn is_cut_short(log: &Log, audit: &Audit, fault: Fault) -> bool {
    let seen = audit.reading.scale.written(fault.wrong.point.values);
    let right = audit.reading.scale.written(fault.wrong.due.values);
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
fn unread_line_with_the_fault(log: &Log, audit: &Audit, fault: Fault) -> Option<u32> {
    let last_right = audit.runs[fault.run].comparison().last_right?.point;
    let wrong = log.line(fault.line());
    let (wording, shown) = (Vec::from_iter(words(wrong)), Vec::from_iter(numbers(wrong)));
    let is_new = last_right.values != fault.wrong.point.values;
    (last_right.line + 1..fault.line()).filter(|_| is_new && !shown.is_empty()).find(|&line| {
        let text = log.line(line);
        words(text).eq(wording.iter().copied()) && Vec::from_iter(numbers(text)).ends_with(&shown)
    })
}

#[cfg(test)]
mod tests {
    use crate::check::log::examples::*;
    use crate::request::Part;

    #[test]
    fn a_line_that_is_cut_short_is_not_blamed() {
        assert_eq!(day_17(JETS, "rock 9: height 17\nrock 10: height 1^C\n"), Told::Refused(2));
    }

    #[test]
    fn a_line_that_changes_the_wording_is_not_blamed() {
        let heights = heights(JETS, 10);
        let log = lines((1..=10).map(|rock| format!("rock {rock} top {}", heights[rock]))) + "17\n";
        assert_eq!(day_17(JETS, &log), Told::Refused(11));
    }

    #[test]
    fn a_fault_that_an_unread_line_shows_first_is_not_blamed_late() {
        let mut tiles = moves(REAL_NOTES, Part::One, 60);
        tiles[40..].fill("64 100".into());
        let log = lines(tiles.iter().map(|tile| format!("3: at {tile}\nR: at {tile}")));
        assert_eq!(day_22(REAL_NOTES, None, &log.replace("3: at 16 55\n", "")), Told::Refused(80));
    }
}
