//! Choosing the tiles at which to try each way: an open one, a blocked one, and its two ends.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use solve::day22::{Facing, Map};

use super::diagnosis::mirrored;
use super::input::{Input, Way};
use super::routes::{Approach, Path, Routes, ahead, entry, is_open, on};

/// The tiles of a move that goes on beyond the edge.
pub(super) const ONWARD: u64 = 3;
/// The most exits of one way to choose from. No side of a net has as many.
const MOST_EXITS: usize = 100_000;

/// The exits at which to try each way. A way that no route reaches has none.
pub(super) fn plan(input: Input<'_>, routes: &Routes) -> BTreeMap<Way, Vec<Approach>> {
    let ways = match input.notes.net() {
        Ok(net) => {
            Vec::from_iter(net.seams().iter().map(|seam| (Some(seam.from.face), seam.from.facing)))
        }
        Err(_) => Facing::ALL.map(|facing| (None, facing)).into(),
    };
    let mut exits = BTreeMap::from_iter(ways.into_iter().map(|way| (way, Vec::new())));
    for exit in routes.approaches().filter(|exit| !input.map.board().contains(ahead(exit.pose))) {
        let of_way = exits.entry(input.way(exit.pose)).or_default();
        if of_way.len() < MOST_EXITS {
            of_way.push(exit);
        }
    }
    exits.into_iter().map(|(way, exits)| (way, samples(input.map, &exits))).collect()
}

/// A few paths on which the two parts differ, and so show which number is which part's. The survey
/// needs them anyway.
pub(super) fn telling_paths(input: Input<'_>, routes: &Routes) -> Vec<Path> {
    let firsts = plan(input, routes).into_values().filter_map(|exits| exits.first().copied());
    let differs = |exit: &Approach| {
        input.other.is_some_and(|other| entry(other, exit.pose) != entry(input.map, exit.pose))
    };
    firsts.filter(differs).take(3).map(|exit| routes.path(exit, 1)).collect()
}

/// Whether a longer move gets beyond its first step, and meets no second edge.
pub(super) fn has_room(map: &Map<'_>, exit: &Approach) -> bool {
    let (board, entry) = (map.board(), entry(map, exit.pose));
    exit.spare > 1
        && board.contains(on(entry, ONWARD as u32 - 1).tile)
        && [entry.tile, ahead(entry)].iter().all(|&tile| is_open(board, tile))
}

/// The clearest open exit, the clearest blocked one, and the two that lie farthest apart.
fn samples(map: &Map<'_>, exits: &[Approach]) -> Vec<Approach> {
    let along_edge = |exit: &&Approach| match exit.pose.facing {
        Facing::Right | Facing::Left => exit.pose.tile.row,
        Facing::Down | Facing::Up => exit.pose.tile.column,
    };
    let first = exits.iter().min_by_key(along_edge);
    let last = exits.iter().min_by_key(|exit| Reverse(along_edge(exit)));
    let is_inner =
        |exit: &Approach| [first, last].iter().flatten().all(|end| end.pose != exit.pose);
    let clearest = |exits: Vec<&Approach>| {
        let rank = |exit: &&Approach| Reverse((is_inner(exit), Clarity::of(map, exit)));
        exits.into_iter().min_by_key(rank).copied()
    };
    let (blocked, open) =
        exits.iter().partition(|exit| map.board().is_wall(entry(map, exit.pose).tile));

    let mut samples = Vec::<Approach>::new();
    for exit in
        [clearest(open), clearest(blocked), first.copied(), last.copied()].into_iter().flatten()
    {
        if samples.iter().all(|sample| sample.pose != exit.pose) {
            samples.push(exit);
        }
    }
    samples
}

/// A step that lands wrongly on a wall looks like no step at all. So the more that is open where a
/// wrong step would land, the more an exit shows. Each field outweighs those below it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Clarity {
    /// A seam that is joined backwards would lead to another tile, and an open one.
    shows_reversal: bool,
    shows_longer_move: bool,
    /// That tile is not next to the right one, where a slip by one would land too.
    tells_reversal_from_slip: bool,
    open_neighbours: usize,
}

impl Clarity {
    fn of(map: &Map<'_>, exit: &Approach) -> Self {
        let (board, tile) = (map.board(), entry(map, exit.pose).tile);
        let mirror = mirrored(map, exit.pose, tile);
        let neighbours = Facing::ALL.into_iter().map(|facing| tile.ahead(facing, 1));
        Self {
            shows_reversal: mirror.is_some_and(|mirror| mirror != tile && is_open(board, mirror)),
            shows_longer_move: has_room(map, exit),
            tells_reversal_from_slip: mirror.is_some_and(|mirror| mirror.distance(tile) > 1),
            open_neighbours: neighbours.filter(|&tile| is_open(board, tile)).count(),
        }
    }
}
