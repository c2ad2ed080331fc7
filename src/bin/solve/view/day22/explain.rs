//! The explanation: how the net folds, the last instruction asked for, and the password's sum.

use std::io::{self, Write};

use solve::day22::{Edge, Facing, Map, Net, Seam};

use crate::describe::day22::{Stop, ends_in_reading_order, letter, sum, tiles, told};

pub(crate) fn explain(out: &mut impl Write, map: &Map<'_>, stop: Option<Stop>) -> io::Result<()> {
    if let Some(net) = map.net() {
        let size = net.size();
        writeln!(
            out,
            "Part 2: the board folds into a cube, with faces of {size} by {size} tiles.\n"
        )?;
        diagram(out, net)?;
        wrap_table(out, net)?;
    } else {
        writeln!(out, "Part 1: the board lies flat.")?;
    }
    if let Some(Stop { after, of }) = stop
        && after <= of
        && let Some(step) = map.steps().last()
    {
        writeln!(out, "{}", told(map, after, &step).join("\n"))?;
    }
    let end = map.end();
    if let Some(early) = stop.and_then(Stop::early) {
        writeln!(out, "The pose {early} is {end}.")?;
        return writeln!(out, "Its sum is {}.", sum(end));
    }
    writeln!(out, "The walk ends at {end}.")?;
    writeln!(out, "The password is {}.", sum(end))
}

fn diagram(out: &mut impl Write, net: &Net) -> io::Result<()> {
    // No net is more than five faces long.
    let mut canvas = [[' '; 4 * 5 + 1]; 2 * 5 + 1];
    for (number, corner) in (1..).zip(net.corners()) {
        let (top, left) = (2 * (corner.row - 1) / net.size(), 4 * (corner.column - 1) / net.size());
        for (row, text) in (top as usize..).zip(["+---+", &format!("| {number} |"), "+---+"]) {
            canvas[row][left as usize..].iter_mut().zip(text.chars()).for_each(|(at, c)| *at = c);
        }
    }
    let rows = canvas.iter().map(String::from_iter);
    rows.filter(|row| !row.trim().is_empty())
        .try_for_each(|row| writeln!(out, "  {}", row.trim_end()))
}

fn wrap_table(out: &mut impl Write, net: &Net) -> io::Result<()> {
    writeln!(
        out,
        "\nThe 14 ways off the net. The first tile left leads to the first tile entered.\n"
    )?;
    let header = ["edge", "from", "tiles left", "facing", "to", "tiles entered", "facing", "order"];
    let mut table = vec![header.map(String::from)];
    for &seam @ Seam { from, to, .. } in net.seams() {
        // A walker's left hand is on the side of the lowest row or column in these two facings.
        let rises = |edge: Edge| matches!(edge.facing, Facing::Right | Facing::Up);
        let [exits, entries] = ends_in_reading_order(seam);
        table.push([
            letter(net, seam),
            format!("face {}", from.face),
            tiles(exits),
            from.facing.to_string(),
            format!("face {}", to.face),
            tiles(entries),
            to.facing.to_string(),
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
