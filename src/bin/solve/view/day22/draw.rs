//! The drawing: the board, with the last facing held on each visited tile.

use std::collections::BTreeMap;
use std::env;
use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use solve::day22::{Facing, Map, Pose, Tile};

use crate::grid::Grid;

const TRAIL: &str = "\x1b[1;36m";
const END: &str = "\x1b[1;7;31m";
const RESET: &str = "\x1b[0m";

pub(crate) fn draw(out: &mut impl Write, map: &Map<'_>) -> Result<()> {
    let mut canvas = Grid::new(map.board(), |cell| cell)?;
    for Pose { tile, facing } in trail(map) {
        canvas[tile] = b">v<^"[facing as usize];
    }

    let (end, is_coloured) = (map.end().tile, wants_colour());
    for (row, cells) in (1..).zip(canvas.rows()) {
        for (column, &cell) in (1..).zip(cells) {
            if is_coloured && !b" .#".contains(&cell) {
                let colour = if end == (Tile { row, column }) { END } else { TRAIL };
                write!(out, "{colour}{}{RESET}", char::from(cell))?;
            } else {
                out.write_all(&[cell])?;
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

fn wants_colour() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
}

/// A row or a column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Line {
    Row(u32),
    Column(u32),
}

/// What still shows of a stride, from the place in its line under which it is filed.
#[derive(Clone, Copy)]
struct Piece {
    last: u32,
    facing: Facing,
    time: u32,
}

/// The poses of the trail, such that the last on each tile is the last that was held there.
///
/// A million moves may each cross a million tiles, so strides are not followed tile by tile.
/// Instead each one cuts away what it covers of the earlier ones in its line.
fn trail(map: &Map<'_>) -> impl Iterator<Item = Pose> {
    let (mut pieces, mut time) = (BTreeMap::<(Line, u32), Piece>::new(), 0);
    let mut lay = |(from, to): (Pose, Pose)| {
        let (low, high) = (from.tile.min(to.tile), from.tile.max(to.tile));
        let (line, first, last) = match to.facing {
            Facing::Right | Facing::Left => (Line::Row(low.row), low.column, high.column),
            Facing::Down | Facing::Up => (Line::Column(low.column), low.row, high.row),
        };
        while let Some((&(_, start), &piece)) = pieces.range((line, 0)..=(line, last)).next_back()
            && piece.last >= first
        {
            if piece.last > last {
                pieces.insert((line, last + 1), piece);
            }
            if start < first {
                pieces.insert((line, start), Piece { last: first - 1, ..piece });
            } else {
                pieces.remove(&(line, start));
            }
        }
        pieces.insert((line, first), Piece { last, facing: to.facing, time });
        time += 1;
    };
    lay((map.board().start(), map.board().start()));
    map.steps().for_each(|step| step.strides().for_each(&mut lay));

    let mut pieces = Vec::from_iter(pieces);
    pieces.sort_unstable_by_key(|(_, piece)| piece.time);
    pieces.into_iter().flat_map(|((line, first), Piece { last, facing, .. })| {
        (first..=last).map(move |place| match line {
            Line::Row(row) => Pose { tile: Tile { row, column: place }, facing },
            Line::Column(column) => Pose { tile: Tile { row: place, column }, facing },
        })
    })
}
