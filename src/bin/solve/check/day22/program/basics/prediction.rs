//! Naming a habit. It must give every answer seen, and then foretell those of new paths.

use std::cmp::Reverse;

use anyhow::Result;
use solve::day22::Board;

use super::paths::ramble;
use crate::check::day22::program::finding::{Basic, Trial};
use crate::check::day22::program::habit::Habit;
use crate::check::day22::program::input::Input;
use crate::check::day22::program::lab::Lab;
use crate::check::day22::program::routes::{Path, steps};
use crate::check::random::Random;

/// The new paths on which a habit must foretell a wrong answer, and the most to try for all habits.
const PREDICTIONS: usize = 4;
const MOST_PREDICTIONS: usize = 40;

/// The paths that have been tried, and what came of each.
pub(super) type Seen = Vec<(Path, Trial)>;

/// The habits that give all the answers, with those to the new paths that each is put to.
pub(super) fn habit(lab: &mut Lab<'_>, seen: &mut Seen) -> Result<Option<Basic>> {
    let (input, board) = (lab.input, lab.input.map.board());
    let mut habits = candidates(input, seen);
    habits.retain(|&habit| support(habit, board, seen).is_some());
    habits.retain(|habit| !(lab.control().passed() && habit.spoils_own_answer(input)));
    habits.sort_by_cached_key(|&habit| Reverse(support(habit, board, seen)));
    put_to_the_test(lab, &habits, seen)?;
    habits.retain(|&habit| support(habit, board, seen) >= Some(PREDICTIONS));

    // Short paths may keep to one face, and then the user's own path tells two sums apart.
    let (end, given) = (input.map.end(), lab.control().given());
    if habits.iter().any(|habit| habit.sum(end).is_some_and(|sum| Some(sum) == given)) {
        habits.retain(|habit| habit.sum(end).is_none_or(|sum| Some(sum) == given));
    }

    let Some(first) = habits.first() else { return Ok(None) };
    let shows =
        |(path, trial): &&(Path, Trial)| !trial.passed() && first.answer(board, path).is_some();
    let Some((_, shortest)) = seen.iter().filter(shows).min_by_key(|(path, _)| path.len()) else {
        return Ok(None);
    };
    Ok(Some(Basic::Habits(habits, lab.confirm(&shortest.path)?)))
}

fn candidates(input: Input<'_>, seen: &Seen) -> Vec<Habit> {
    // A vast answer stands for no place, and sums with it could overflow.
    let is_modest = |answer: &i64| answer.unsigned_abs() < 1 << 40;
    let ends = seen.iter().filter_map(|(path, trial)| {
        Some((steps(input.map, path).last()?.to, trial.given().filter(is_modest)?))
    });
    Habit::all(input, &Vec::from_iter(ends))
}

/// The wrong answers that a habit gives. None if it is at odds with any run.
fn support(habit: Habit, board: &Board, seen: &Seen) -> Option<usize> {
    seen.iter().try_fold(0, |count, (path, trial)| match habit.answer(board, path) {
        None => Some(count),
        answer => (answer == trial.given()).then_some(count + usize::from(!trial.passed())),
    })
}

/// Tries new paths on which each habit foretells a wrong answer, for as long as it holds.
fn put_to_the_test(lab: &mut Lab<'_>, habits: &[Habit], seen: &mut Seen) -> Result<()> {
    let (input, board) = (lab.input, lab.input.map.board());
    let (mut random, most) = (Random(2022), seen.len() + MOST_PREDICTIONS);
    for &habit in habits {
        let is_telling = |path: &Path| {
            let right = steps(input.map, path).last().map(|end| end.to.password() as i64);
            habit.answer(board, path) != right
        };
        let paths = (0..300).filter_map(|_| ramble(input, habit, &mut random));
        for path in paths.filter(is_telling).take(PREDICTIONS) {
            if seen.len() == most || support(habit, board, seen).is_none() {
                break;
            }
            let trial = lab.try_path(&path)?;
            seen.push((path, trial));
        }
    }
    Ok(())
}
