//! The picture: the top of the tower, each rock coloured by its shape.

use std::io::{self, Write};

use super::moment::Moment;
use super::rock::Shape;
use super::top::{Top, WIDTH, quantity};
use crate::svg::{self, Anchor, FAINT_INK, HEADER, INK, PADDING};

const CELL: f64 = 18.0;
/// The space left around a rock, which tells it from a neighbour of the same shape.
const SEAM: f64 = 1.0;
const CHAMBER: f64 = CELL * WIDTH as f64;
const LEGEND: (f64, f64) = (120.0, 5.0 * 48.0);

/// Pictures the top of the tower.
pub fn svg(out: &mut impl Write, moment: Moment<'_>, rows: u16) -> io::Result<()> {
    let top = Top::of(moment, rows);
    let height = moment.height().to_string();
    let marks = 8.0 * height.len() as f64 + 14.0;
    // One empty row lies above the tower.
    let depth = (CELL * (top.rows.len() + 1) as f64).max(LEGEND.1);
    let size = (marks + CHAMBER + LEGEND.0 + 2.0 * PADDING, HEADER + depth + 20.0 + PADDING);
    let subtitle = format!("after {}", quantity(moment.rocks, "rock"));
    let width = svg::open(out, size, &format!("Height {height}"), &subtitle)?;

    let (left, bottom) = (PADDING + marks + ((width - size.0) / 2.0).floor(), HEADER + depth);
    writeln!(out, r#"<g transform="translate({left} {bottom})">"#)?;
    chamber(out, &top, depth)?;
    heights(out, &top)?;
    for shape in Shape::ALL {
        rocks(out, &top, shape)?;
    }
    legend(out, (CHAMBER + 28.0, -depth))?;
    writeln!(out, "</g>")?;
    svg::close(out)
}

/// Five colours that stay apart under the common kinds of colour blindness.
fn colour(shape: Shape) -> &'static str {
    match shape {
        Shape::Flat => "#0072b2",
        Shape::Plus => "#e69f00",
        Shape::Corner => "#009e73",
        Shape::Tall => "#d55e00",
        Shape::Square => "#b86aa8",
    }
}

fn chamber(out: &mut impl Write, top: &Top, depth: f64) -> io::Result<()> {
    let (wall, right) = (format!(r#"fill="none" stroke="{INK}""#), CHAMBER + 2.5);
    writeln!(out, r##"<path d="M-1 1H{right}V-{depth}H-1z" fill="#eceae4"/>"##)?;
    if top.below == 0 {
        writeln!(out, r#"<path d="M-2.5-{depth}V2.5H{right}V-{depth}" {wall} stroke-width="3"/>"#)
    } else {
        writeln!(out, r#"<path d="M-2.5-{depth}V2M{right}-{depth}V2" {wall} stroke-width="3"/>"#)?;
        writeln!(out, r#"<path d="M-1 1.5H{right}" {wall} stroke-dasharray="4 3"/>"#)?;
        svg::label(out, (CHAMBER / 2.0, 20.0), Anchor::Middle, FAINT_INK, top.footnote())
    }
}

/// Marks the top, and every fifth height, level with the upper edge of that row.
fn heights(out: &mut impl Write, top: &Top) -> io::Result<()> {
    for row in 0..=top.rows.len() {
        let (height, is_top) = (top.below + row as u128, row == top.rows.len());
        if is_top || height.is_multiple_of(5) {
            let (y, ink) = (0.0 - CELL * row as f64, if is_top { INK } else { FAINT_INK });
            writeln!(out, r#"<path d="M-10 {y}h6" stroke="{ink}"/>"#)?;
            svg::label(out, (-14.0, y), Anchor::End, ink, height)?;
        }
    }
    Ok(())
}

/// Draws each rock as overlapping bars, one for each unbroken part of a row or a column.
fn rocks(out: &mut impl Write, top: &Top, shape: Shape) -> io::Result<()> {
    let at = |x: usize, y: usize| *top.rows.get(y)?.get(x)?;
    write!(out, r#"<path fill="{}" d=""#, colour(shape))?;
    for (x, y) in (0..top.rows.len()).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
        let Some(rock) = at(x, y).filter(|&rock| Shape::of(rock) == shape) else { continue };
        // A cell reaches over the seam to a neighbour in the same rock.
        let same = |right, up| at(x + right, y + up) == Some(rock);
        let side = |joined: bool| CELL - 2.0 * SEAM + if joined { CELL } else { 0.0 };
        let (left, low) = (CELL * x as f64 + SEAM, CELL * y as f64 + SEAM);
        let mut bar = |wide, high| {
            let (width, height) = (side(wide), side(high));
            write!(out, "M{left}-{low}h{width}v-{height}h-{width}z")
        };
        bar(same(1, 0), same(0, 1) && same(1, 1) && same(1, 0))?;
        if same(0, 1) {
            bar(false, true)?;
        }
    }
    writeln!(out, r#""/>"#)
}

fn legend(out: &mut impl Write, (left, top): (f64, f64)) -> io::Result<()> {
    const DOT: f64 = 8.0;

    for (index, shape) in (0_u8..).zip(Shape::ALL) {
        let middle = top + (f64::from(index) + 0.5) * LEGEND.1 / 5.0;
        let bottom = middle + DOT * f64::from(shape.height()) / 2.0;
        write!(out, r#"<path fill="{}" d=""#, colour(shape))?;
        for (right, up) in shape.cells() {
            let (x, y) = (left + DOT * f64::from(right), bottom - DOT * f64::from(up));
            write!(out, "M{x} {y}h{DOT}v-{DOT}h-{DOT}z")?;
        }
        writeln!(out, r#""/>"#)?;
        svg::label(out, (left + 5.0 * DOT, middle), Anchor::Start, INK, shape.name())?;
    }
    Ok(())
}
