//! What the check of a day 22 log comes to, with all that the report needs.

use solve::day22::{Instruction, Map, Step};

use super::certain::{self, Stated};
use super::labels::{self, Labels, Misread};
use super::walks::{EACH_INSTRUCTION, EACH_MOVE, Walks};
use crate::check::log::{
    self, Audit, Day, Doubt, Fault, LONG, Log, Outcome, Reason, Scale, Subject, Timing,
};
use crate::request::Part;

pub(super) enum Finding {
    Agrees {
        audit: Audit,
        stops_just_short: bool,
    },
    Wrong {
        audit: Audit,
        fault: Fault,
        clues: Box<Clues>,
    },
    /// The line follows another instruction than the path has.
    Misread {
        audit: Audit,
        fault: Fault,
        misread: Misread,
    },
    Unclear(Doubt),
}

/// What helps to find the bug behind a wrong tile.
pub(super) struct Clues {
    /// The instruction that leads to the right tile. None if that is the start.
    pub(super) step: Option<Step>,
    pub(super) facing: Option<FacingSet>,
    /// The other part, and its lines that agree, if they are more.
    pub(super) better_part: Option<(Part, usize)>,
}

/// Where the facing was last set. A wrong one shows only in the next move. Each has the number of
/// its instruction.
pub(super) enum FacingSet {
    AtAnEdge(u64, Step),
    ByATurn(u64, Step),
}

impl Finding {
    /// The certain shape is taken at its word if its labels follow the path, and else worked out.
    pub(super) fn of(day: &Walks<'_>, log: &Log) -> Self {
        let Some(Stated { points, labels }) = certain::lines(log) else {
            return Self::under(day, log, log::work_out(day, log));
        };
        let audit = match certain::read(day, points, &labels) {
            Ok(audit) => audit,
            Err(doubt) => return Self::under(day, log, or_a_long_agreement(day, log, Err(doubt))),
        };
        let chosen = match labels::check(day, &audit, &labels) {
            Labels::Misread(fault, misread) => return Self::Misread { audit, fault, misread },
            Labels::Stray(line) => log::work_out(day, log).or(Err(Reason::OtherLabel.at(line))),
            Labels::FollowThePath if may_only_look_certain(&audit) => {
                or_a_long_agreement(day, log, Ok(audit))
            }
            Labels::FollowThePath => Ok(audit),
        };
        Self::under(day, log, chosen)
    }

    /// The finding under the reading that was chosen, if one was.
    fn under(day: &Walks<'_>, log: &Log, chosen: Result<Audit, Doubt>) -> Self {
        match log::Finding::of(log, chosen) {
            log::Finding::Agrees(audit) => {
                Self::Agrees { stops_just_short: stops_just_short(day, &audit), audit }
            }
            log::Finding::Wrong(audit, fault) => {
                Self::Wrong { clues: Box::new(clues(day, &audit, fault)), audit, fault }
            }
            log::Finding::Unclear(doubt) => Self::Unclear(doubt),
        }
    }
}

/// Whether the lines fail, without first agreeing beyond chance just as they stand.
fn may_only_look_certain(audit: &Audit) -> bool {
    let opens_well = audit.runs[0].comparisons.iter().any(|with| with.agreement.is_beyond_chance());
    let is_proved = opens_well && audit.reading.scale == Scale::PLAIN;
    !is_proved && !matches!(audit.outcome(), Outcome::Agrees)
}

/// Our words may stand for other numbers, if those agree for long:
///
/// ```text
/// 10: row 11, column 1    <- x is called the row
/// ```
fn or_a_long_agreement(
    day: &Walks<'_>,
    log: &Log,
    certain: Result<Audit, Doubt>,
) -> Result<Audit, Doubt> {
    let to_beat = certain.as_ref().map_or(0, Audit::best_score);
    let is_better = |other: &Audit| other.best_score() >= to_beat + LONG;
    log::work_out(day, log).ok().filter(is_better).map_or(certain, Ok)
}

/// Many programs lose the last number of the path, as no letter follows it.
fn stops_just_short(day: &Walks<'_>, audit: &Audit) -> bool {
    let reached = audit.runs.last().map_or(0, |run| run.comparison().reached());
    let would_show_the_end = audit.reading.timing == Timing::AfterItsStep
        && [EACH_INSTRUCTION, EACH_MOVE].contains(&audit.reading.unit);
    would_show_the_end
        && (reached + 1..=reached + 2).contains(&(day.maps[0].steps().count() as u64))
}

fn clues(day: &Walks<'_>, audit: &Audit, fault: Fault) -> Clues {
    let run = &audit.runs[fault.run];
    let mut recent = last_three_steps(&day.maps[run.subject], fault.wrong.due.cause);
    let step = recent.pop().map(|(_, step)| step);
    let mut subjects = day.subjects().iter().zip(&run.comparisons);
    let better_part = subjects.find_map(|(subject, with)| match *subject {
        Subject::Part(part) if with.lines() > run.comparison().lines() => {
            Some((part, with.lines()))
        }
        _ => None,
    });
    Clues { step, facing: facing_set(&recent), better_part }
}

fn last_three_steps(map: &Map<'_>, last: u64) -> Vec<(u64, Step)> {
    (1..=last).zip(map.steps()).skip(last.saturating_sub(3) as usize).collect()
}

fn facing_set(earlier: &[(u64, Step)]) -> Option<FacingSet> {
    if let Some((number, step)) = earlier.iter().rfind(|(_, step)| turns_at_an_edge(step)) {
        return Some(FacingSet::AtAnEdge(*number, step.clone()));
    }
    let (number, step) = earlier.last()?;
    matches!(step.instruction, Instruction::Turn(_))
        .then(|| FacingSet::ByATurn(*number, step.clone()))
}

/// Whether the step turns as it crosses an edge, or would have but for a wall.
fn turns_at_an_edge(step: &Step) -> bool {
    step.crossings.iter().any(|crossing| crossing.from.facing != crossing.to.facing)
        || step.wall.is_some_and(|wall| wall.facing != step.to.facing)
}

#[cfg(test)]
mod tests {
    use solve::day22::{Map, Step};

    use crate::check::log::examples::*;

    #[test]
    fn our_words_may_stand_for_other_numbers() {
        let notes = solve::day22::Notes::parse(NOTES).unwrap();
        let line = |Step { instruction, to, .. }| {
            format!("{instruction}: row {}, column {}", to.tile.column, to.tile.row)
        };
        assert_eq!(day_22(NOTES, None, &lines(Map::flat(&notes).steps().map(line))), Told::Agrees);
    }
}
