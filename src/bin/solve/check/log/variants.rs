//! The words of the certain shape may be meant a little otherwise: printed before each step, or
//! counted from 0. Before such a log is accused, these variants get a hearing.

use super::audit::{Audit, Outcome};
use super::day::Day;
use super::doubt::{Doubt, Reason};
use super::reading::{Point, Reading};

/// The variant that agrees longest, if it agrees for longer than the `plain` audit.
pub(crate) fn best_variant(
    day: &dyn Day,
    plain: &Audit,
    variants: impl IntoIterator<Item = Reading>,
) -> Option<Audit> {
    if matches!(plain.outcome(), Outcome::Agrees) || is_a_lone_line(plain) {
        return None;
    }
    let mut best: Option<Audit> = None;
    for variant in variants.into_iter().filter_map(|reading| vary(day, plain, reading)) {
        if variant.agreement().lines > best.as_ref().unwrap_or(plain).agreement().lines {
            best = Some(variant);
        }
    }
    best
}

/// Takes a variant that agrees for longer than the `plain` audit, unless that may be chance.
pub(crate) fn prefer_variant(plain: &Audit, variant: Audit) -> Result<Audit, Doubt> {
    if has_a_clear_lead(&variant, plain) { Ok(variant) } else { Err(doubt_between_variants(plain)) }
}

/// The doubt about the line at which the `plain` audit fails, where a variant does not.
pub(crate) fn doubt_between_variants(plain: &Audit) -> Doubt {
    match plain.outcome() {
        Outcome::Wrong(fault) => Reason::TwoReadings.at(fault.line()),
        Outcome::Unclear(doubt) => doubt,
        Outcome::Agrees => Reason::TwoReadings.at(plain.points[0].line),
    }
}

/// The same lines under another reading. None if one would come before the start.
fn vary(day: &dyn Day, audit: &Audit, reading: Reading) -> Option<Audit> {
    let shift = reading.timing.shift() - audit.reading.timing.shift();
    let offset = reading.scale.offset - audit.reading.scale.offset;
    let varied = |&(mut point): &Point| {
        // An answer is printed as the puzzle counts, however the lines before it do.
        point.is_aside = day.is_answer(point.values[0]);
        point.values.iter_mut().take(day.value_names().len()).for_each(|value| *value += offset);
        if let Some(step) = &mut point.step {
            *step = step.checked_add_signed(shift)?;
        }
        Some(point)
    };
    Some(Audit::new(day, reading, audit.points.iter().map(varied).collect::<Option<_>>()?))
}

/// Some variant fits almost any one line, so that is taken at its word:
///
/// ```text
/// rock 2022: height 3069      <- wrong, though it is right for rock 2023
/// ```
fn is_a_lone_line(plain: &Audit) -> bool {
    plain.points.len() == 1
}

/// A wrong value is often that of the next step, so a line or two prove little:
///
/// ```text
/// rock 100: height 156    <- wrong, or printed before the rock
/// rock 200: height 300    <- wrong either way
/// ```
fn has_a_clear_lead(variant: &Audit, plain: &Audit) -> bool {
    /// The score of one tile, which is much less often right by chance than a height.
    const HIGH_SCORE: u32 = 3;

    let lead = variant.agreement().lines - plain.agreement().lines;
    lead >= 3 || lead == 2 && variant.agreement().score >= plain.agreement().score + HIGH_SCORE
}

#[cfg(test)]
mod tests {
    use crate::check::log::examples::*;

    #[test]
    fn a_lone_line_is_taken_at_its_word() {
        assert_eq!(day_17(JETS, "rock 2022: height 3069\n"), Told::Wrong(1));
    }

    #[test]
    fn a_variant_that_leads_by_one_line_only_raises_a_doubt() {
        assert_eq!(
            day_17(REAL_JETS, &log("rock 2: height 1, rock 20: height 99")),
            Told::Refused(1)
        );
    }

    #[test]
    fn a_variant_with_a_clear_lead_is_taken() {
        let log = log("rock 1: height 0, rock 2: height 1, rock 3: height 4, rock 4: height 7");
        assert_eq!(day_17(JETS, &log), Told::Wrong(4));
    }
}
