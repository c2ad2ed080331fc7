//! The trail that a walk leaves, as both drawings show it.

use std::collections::BTreeMap;

use super::lanes::Spot;
use super::path::Instruction;
use super::surface::Surface;
use super::walk::Walker;

/// A straight piece of the trail, within one run of tiles. A turn leaves one of no length.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) from: Spot,
    pub(super) to: Spot,
    /// Whether it begins with a step in from the board's edge.
    pub(super) wrapped: bool,
}

/// Shows `visit` every stroke in order, from the start. Of endless laps, one is shown.
pub(super) fn strokes(surface: &Surface<'_>, mut visit: impl FnMut(Stroke)) {
    let (wrap, mut walker) = (surface.wrap(), Walker::new(surface.wrap()));
    let mut forward = |walker: &mut Walker<'_>, steps| {
        let mut wrapped = false;
        walker.forward(steps, |from, to| {
            visit(Stroke { from, to, wrapped });
            wrapped = true;
        });
    };
    forward(&mut walker, 0);
    for instruction in surface.path.instructions() {
        match instruction {
            Instruction::Turn(turn) => {
                walker.turn(turn);
                forward(&mut walker, 0);
            }
            // The walker skips whole laps, so the first is made a move of its own.
            Instruction::Move(steps) => {
                match wrap.open_lap(wrap.board().lanes.start_of(walker.spot()), steps) {
                    Some(lap) => {
                        forward(&mut walker, lap.into());
                        forward(&mut walker, steps % u64::from(lap));
                    }
                    None => forward(&mut walker, steps),
                }
            }
        }
    }
}

/// Shows `visit` each spot of the trail once, in the order in which they were last held.
///
/// A million moves may each cross a million tiles, so strokes are not followed tile by tile.
/// Instead each one cuts away what it covers of the earlier ones in its lane.
pub(super) fn last_held(surface: &Surface<'_>, mut visit: impl FnMut(Spot)) {
    #[derive(Clone, Copy)]
    struct Piece {
        last: i32,
        time: u32,
    }

    let mut pieces = BTreeMap::<Spot, Piece>::new();
    let mut time = 0;
    strokes(surface, |Stroke { from, to, .. }| {
        let lane = Spot { place: i32::MIN, ..from }..=to;
        while let Some((&first, &piece)) = pieces.range(lane.clone()).next_back()
            && piece.last >= from.place
        {
            if piece.last > to.place {
                pieces.insert(Spot { place: to.place + 1, ..to }, piece);
            }
            if first < from {
                pieces.insert(first, Piece { last: from.place - 1, ..piece });
            } else {
                pieces.remove(&first);
            }
        }
        pieces.insert(from, Piece { last: to.place, time });
        time += 1;
    });

    let mut pieces = Vec::from_iter(pieces);
    pieces.sort_unstable_by_key(|(_, piece)| piece.time);
    for (first, piece) in pieces {
        (first.place..=piece.last).for_each(|place| visit(Spot { place, ..first }));
    }
}
