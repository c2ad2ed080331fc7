//! The first stage: the start, the sum, turns, walls and numbers.
//!
//! No path tries one of these alone, so a failure is not blamed on what its path was meant to try.

pub(super) mod paths;
mod prediction;

use anyhow::{Result, bail, ensure};
use solve::day22::Instruction::{self, Move};
use solve::day22::{Board, Tile, Turn};

use self::prediction::Seen;
use super::finding::{Basic, Trial};
use super::lab::Lab;
use super::routes::Path;
use super::{bisect, report};
use crate::check::day22::password;

/// After so many runs with no answer, more would show nothing new.
const MOST_FAILURES: usize = 4;

/// What is wrong on these paths, if anything.
pub(super) fn examine(lab: &mut Lab<'_>, paths: &[Path]) -> Result<Option<Basic>> {
    let mut seen = try_all(lab, paths)?;
    let failed = seen.iter().map(|(_, trial)| trial).filter(|trial| !trial.passed());
    let simplest = failed.min_by_key(|trial| (trial.answer.is_err(), trial.path.len()));
    let Some(witness) = simplest.cloned() else { return Ok(None) };
    if let Some(basic) = one_tile(lab.input.map.board(), &seen, &witness) {
        return Ok(Some(basic));
    } else if let Some(basic) = prediction::habit(lab, &mut seen)? {
        return Ok(Some(basic));
    } else if !lab.control().passed()
        && let Some(basic) = wrong_start(lab)?
    {
        return Ok(Some(basic));
    }
    ensure!(witness.answer.is_ok() || !lab.control().has_hung(), lab.refuse_hang());
    // The user's own path has the basics too, so a crash on ours alone may be about ours.
    if let (Err(failure), Ok(_)) = (&witness.answer, &lab.control().answer) {
        bail!(report::only_on_ours(&lab.summary(), &witness.path, failure));
    }
    Ok(Some(Basic::Unexplained(bisect::slip(lab, &witness.path, 0)?)))
}

/// Only the first failure is confirmed, as one is proof enough of a fault.
fn try_all(lab: &mut Lab<'_>, paths: &[Path]) -> Result<Seen> {
    let mut seen = Seen::new();
    for path in paths {
        let mut trial = lab.try_path(path)?;
        if seen.iter().all(|(_, earlier)| earlier.passed()) {
            trial = lab.confirm(&trial.path)?;
        }
        seen.push((path.clone(), trial));
        if seen.iter().filter(|(_, trial)| trial.answer.is_err()).count() == MOST_FAILURES {
            break;
        }
    }
    Ok(seen)
}

/// For a program that never moves.
fn one_tile(board: &Board, seen: &Seen, witness: &Trial) -> Option<Basic> {
    let pose = *password::poses(board, witness.given()?).first()?;
    let answers = Option::<Vec<_>>::from_iter(seen.iter().map(|(_, trial)| trial.given()))?;
    let is_one_tile = answers.iter().all(|&answer| password::is_at(answer, pose.tile));
    let should_differ = seen.iter().any(|(_, trial)| trial.right / 4 != witness.right / 4);
    let facing = Some(pose.facing).filter(|_| answers.iter().all(|&answer| answer == answers[0]));
    let (paths, trial) = (seen.len(), witness.clone());
    (is_one_tile && should_differ).then_some(Basic::OneTile {
        paths,
        tile: pose.tile,
        facing,
        trial,
    })
}

/// A program that starts elsewhere soon meets an edge, and then no habit foretells it.
/// Moves of 0 show its start all the same. They come last, as no real path has one.
///
/// A slip in the sum moves the password too: most often by a column, above row 1, or to the swapped
/// place.
fn wrong_start(lab: &mut Lab<'_>) -> Result<Option<Basic>> {
    use Turn::{Left, Right};

    let board = lab.input.map.board();
    let start = board.start().tile;
    let swapped = Tile { row: start.column, column: start.row };
    let is_slip = |tile: Tile| tile == swapped || tile.row == 1 && tile.distance(start) <= 1;
    let is_other = |tile: &Tile| (1..=board.height()).contains(&tile.row) && !is_slip(*tile);
    let mut first = None;
    for turns in [&[Right, Left][..], &[Left, Right, Right], &[Right, Left, Left, Left]] {
        let on_the_spot = turns.iter().flat_map(|&turn| [Instruction::Turn(turn), Move(0)]);
        let path = Vec::from_iter([Move(0)].into_iter().chain(on_the_spot));
        let trial = lab.try_once(&lab.input.written(&path))?;
        let pose = trial.given().and_then(|given| password::poses(board, given).first().copied());
        match pose.map(|pose| pose.tile).filter(is_other) {
            Some(tile) if first.get_or_insert((tile, trial)).0 == tile => {}
            _ => return Ok(None),
        }
    }
    Ok(first.map(|(tile, trial)| Basic::Start(tile, trial)))
}
