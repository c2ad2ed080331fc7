//! The explanations that fit the evidence, as a report lists them.

use solve::day17::{History, Jets};

use super::landing::RightLanding;
use super::mistake::Mistake;
use super::tower::Pattern;

/// More explanations than this would bury the first.
const MOST: usize = 4;

/// One mistake or a pair that gives all the evidence.
pub(super) struct Suspect {
    /// For each mistake, the first and the last of its forms that fit. A floor at 20 rows and one
    /// at 23 may build the same tower, and are one suspect.
    pub(super) forms: Vec<[Mistake; 2]>,
    /// The first rock that it puts in the wrong place.
    pub(super) misplaced: Option<RightLanding>,
}

/// Gathers the lists of mistakes that have the same names.
pub(super) fn suspects(jets: &Jets, history: &History, lists: &[Vec<Mistake>]) -> Vec<Suspect> {
    let mut lists = lists.to_vec();
    lists.sort_by_key(|list| names(list));
    let groups = lists.chunk_by(|a, b| names(a) == names(b));
    groups.take(MOST).map(|alike| suspect(jets, history, alike)).collect()
}

fn names(list: &[Mistake]) -> Vec<&'static str> {
    list.iter().map(|mistake| mistake.name()).collect()
}

fn suspect(jets: &Jets, history: &History, alike: &[Vec<Mistake>]) -> Suspect {
    let (first, last) = (&alike[0], &alike[alike.len() - 1]);
    let rock = Pattern::new(jets).first_misplaced(history, first);
    Suspect {
        forms: first.iter().zip(last).map(|(&first, &last)| [first, last]).collect(),
        misplaced: rock.and_then(|rock| RightLanding::of(jets, history.after(rock).ok()?)),
    }
}
