//! The explanation: how the net folds, and the sum that gives the password.

use std::io::{self, Write};

use super::cube::{Cube, Seam};
use super::net::{Heading, Net};
use super::pose::{Facing, Pose, Tile};
use super::surface::{Form, Surface};

/// Says why the password is what it is.
pub fn explain(out: &mut impl Write, surface: &Surface<'_>) -> io::Result<()> {
    match &surface.form {
        Form::Flat(_) => writeln!(out, "Part 1: the board lies flat.")?,
        Form::Cube(cube) => {
            let size = cube.net.size;
            writeln!(
                out,
                "Part 2: the board folds into a cube, with faces of {size} by {size} tiles.\n"
            )?;
            diagram(out, &cube.net)?;
            wrap_table(out, cube)?;
        }
    }
    let end = surface.end();
    writeln!(out, "The walk ends at {}.", whereabouts(end))?;
    writeln!(out, "The password is {}.", sum(end))
}

pub(super) fn whereabouts(Pose { tile, facing }: Pose) -> String {
    format!("row {}, column {}, facing {}", tile.row + 1, tile.column + 1, facing.name())
}

pub(super) fn sum(pose: Pose) -> String {
    let Pose { tile: Tile { row, column }, facing } = pose;
    format!("1000 * {} + 4 * {} + {} = {}", row + 1, column + 1, facing as u8, pose.password())
}

fn diagram(out: &mut impl Write, net: &Net) -> io::Result<()> {
    // No net is more than five faces long.
    let mut canvas = [[' '; 4 * 5 + 1]; 2 * 5 + 1];
    for (number, corner) in (1..).zip(net.corners) {
        let (top, left) = (2 * corner.row / net.size, 4 * corner.column / net.size);
        for (row, text) in (top as usize..).zip(["+---+", &format!("| {number} |"), "+---+"]) {
            canvas[row][left as usize..].iter_mut().zip(text.chars()).for_each(|(at, c)| *at = c);
        }
    }
    let rows = canvas.iter().map(String::from_iter);
    rows.filter(|row| !row.trim().is_empty())
        .try_for_each(|row| writeln!(out, "  {}", row.trim_end()))
}

fn wrap_table(out: &mut impl Write, cube: &Cube<'_>) -> io::Result<()> {
    writeln!(
        out,
        "\nThe 14 ways off the net. The first tile left leads to the first tile entered.\n"
    )?;
    let header = ["edge", "from", "tiles left", "facing", "to", "tiles entered", "facing", "order"];
    let mut table = vec![header.map(String::from)];
    for &seam @ Seam { from, to } in &cube.seams {
        // A walker's left hand is on the side of the lowest row or column in these two facings.
        let rises = |heading: Heading| matches!(heading.facing, Facing::Right | Facing::Up);
        let (mut left, mut entered) = (cube.net.front_edge(from), cube.net.back_edge(to));
        if !rises(from) {
            left.reverse();
            entered.reverse();
        }
        // Two faces share one edge at most.
        let faces = |Seam { from, to }| (from.face.min(to.face), from.face.max(to.face));
        let glue = cube.glues().filter(|&(glue, _)| faces(glue) == faces(seam));
        table.push([
            glue.map(|(_, letter)| letter).collect(),
            format!("face {}", from.face + 1),
            tiles(left),
            from.facing.name().into(),
            format!("face {}", to.face + 1),
            tiles(entered),
            to.facing.name().into(),
            if rises(from) == rises(to) { "same" } else { "reversed" }.into(),
        ]);
    }
    for row in &table {
        let width = |column: usize| table.iter().fold(0, |width, row| row[column].len().max(width));
        let cells =
            row.iter().enumerate().map(|(column, cell)| format!("  {cell:0$}", width(column)));
        writeln!(out, "{}", String::from_iter(cells).trim_end())?;
    }
    writeln!(out)
}

fn tiles([first, last]: [Tile; 2]) -> String {
    let span = |noun, first: u32, last: u32| match first == last {
        true => format!("{noun} {}", first + 1),
        false => format!("{noun}s {}-{}", first + 1, last + 1),
    };
    format!("{}, {}", span("row", first.row, last.row), span("column", first.column, last.column))
}
