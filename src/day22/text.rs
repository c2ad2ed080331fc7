//! The trace and the drawing.

use std::io::{self, Write};

use super::board::Board;
use super::path::Instruction;
use super::pose::{Pose, Tile};
use super::surface::Surface;
use super::trail;
use super::walk::Walker;

/// Lists the pose after each instruction.
pub fn trace(out: &mut impl Write, surface: &Surface<'_>) -> io::Result<()> {
    writeln!(out, "step\tinstruction\trow\tcolumn\tfacing")?;
    let mut walker = Walker::new(surface.wrap());
    for (step, instruction) in (1_u32..).zip(surface.path.instructions()) {
        match instruction {
            Instruction::Move(steps) => walker.forward(steps, |_, _| {}),
            Instruction::Turn(turn) => walker.turn(turn),
        }
        let Pose { tile: Tile { row, column }, facing } = walker.pose();
        writeln!(out, "{step}\t{instruction}\t{}\t{}\t{}", row + 1, column + 1, facing as u8)?;
    }
    Ok(())
}

/// Whether a drawing may use a terminal's colours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Colour,
}

/// Draws the board, with the last facing held on each visited tile.
pub fn draw(out: &mut impl Write, surface: &Surface<'_>, ink: Ink) -> io::Result<()> {
    const TRAIL: &str = "\x1b[1;36m";
    const END: &str = "\x1b[1;7;31m";
    const RESET: &str = "\x1b[0m";

    let board = surface.wrap().board();
    let offset = |tile: Tile| (board.outline.row_starts[tile.row as usize] + tile.column) as usize;
    let mut canvas = bare(board, offset);
    trail::last_held(surface, |spot| {
        let Pose { tile, facing } = board.lanes.pose(spot);
        canvas[offset(tile)] = b">v<^"[facing as usize];
    });

    let end = offset(surface.end().tile);
    for bounds in board.outline.row_starts.windows(2) {
        let row = canvas[bounds[0] as usize..bounds[1] as usize].trim_ascii_end();
        for (offset, &tile) in (bounds[0] as usize..).zip(row) {
            if ink == Ink::Plain || b" .#".contains(&tile) {
                out.write_all(&[tile])?;
            } else {
                let colour = if offset == end { END } else { TRAIL };
                write!(out, "{colour}{}{RESET}", char::from(tile))?;
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

/// The tiles, laid out as in the input, so that a ragged board takes no more room than its text.
fn bare(board: &Board, offset: impl Fn(Tile) -> usize) -> Vec<u8> {
    let mut canvas = vec![b' '; board.outline.end()];
    for tile in board.outline.all_tiles() {
        canvas[offset(tile)] = if board.has_wall_on(tile) { b'#' } else { b'.' };
    }
    canvas
}
