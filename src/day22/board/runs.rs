//! Cutting an outline into runs: the unbroken lines of tiles in each column and each row.

use std::mem;
use std::ops::Range;

use super::outline::{Block, Outline};
use crate::input::{InputError, room};

/// A run in a column going up or a row going right, with lanes and places as `lanes` numbers them.
pub(super) struct Extent {
    pub(super) lane: i32,
    pub(super) places: Range<i32>,
}

/// Every run, by lane and then by place.
pub(super) fn extents(outline: &Outline, width: i32) -> Result<Vec<Extent>, InputError> {
    let row_lanes = |block: &Block| width + block.rows.start as i32..width + block.rows.end as i32;
    let column_lanes = |block: &Block| block.columns.start as i32..block.columns.end as i32;
    let mut extents = room::with_capacity(width as usize + outline.height() as usize + 1)?;

    // Going up a column, each block either lengthens its latest run or begins the next.
    let mut latest = room::filled(0..0, width as usize)?;
    for block in outline.blocks.iter().rev() {
        let places = -row_lanes(block).end..-row_lanes(block).start;
        for (lane, run) in column_lanes(block).zip(&mut latest[block.columns.start as usize..]) {
            if run.end == places.start {
                run.end = places.end;
            } else if Range::is_empty(run) {
                *run = places.clone();
            } else {
                let places = mem::replace(run, places.clone());
                room::push(&mut extents, Extent { lane, places })?;
            }
        }
    }
    // On a net, no column has an earlier run, and then these are in order already.
    let needs_sorting = !extents.is_empty();
    for (lane, places) in (0..).zip(latest).filter(|(_, places)| !places.is_empty()) {
        room::push(&mut extents, Extent { lane, places })?;
    }
    if needs_sorting {
        extents.sort_unstable_by_key(|extent| (extent.lane, extent.places.start));
    }

    for band in outline.bands() {
        for lane in row_lanes(&band[0]) {
            room::reserve(&mut extents, band.len())?;
            extents.extend(band.iter().map(|block| Extent { lane, places: column_lanes(block) }));
        }
    }
    Ok(extents)
}
