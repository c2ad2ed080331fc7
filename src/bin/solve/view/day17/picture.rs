//! The picture: the top of the tower, each rock coloured by its shape.

use std::io::{self, Write};

use solve::day17::{Moment, Shape};

use crate::describe::day17::{Top, WIDTH};
use crate::describe::quantity;
use crate::view::card::{self, Anchor, FAINT_INK, HEADER, INK, PADDING};

const CELL: f64 = 18.0;
const AIR: &str = "#eceae4";
const CHAMBER: f64 = CELL * WIDTH as f64;
const LEGEND: (f64, f64) = (120.0, 5.0 * 48.0);

pub(crate) fn picture(out: &mut impl Write, moment: Moment<'_>, rows: u16) -> io::Result<()> {
    let top = Top::of(moment, rows);
    let height = moment.height().to_string();
    let marks = 8.0 * height.len() as f64 + 14.0;
    // One empty row lies above the tower.
    let depth = (CELL * f64::from(top.rows + 1)).max(LEGEND.1);
    let size = (marks + CHAMBER + LEGEND.0 + 2.0 * PADDING, HEADER + depth + 20.0 + PADDING);
    let subtitle = format!("after {}", quantity(moment.rocks(), "rock"));
    let width = card::open(out, size, &format!("Height {height}"), &subtitle)?;

    let (left, bottom) = (PADDING + marks + ((width - size.0) / 2.0).floor(), HEADER + depth);
    writeln!(out, r#"<g transform="translate({left} {bottom})">"#)?;
    chamber(out, &top, depth)?;
    heights(out, &top)?;
    rocks(out, &top)?;
    legend(out, (CHAMBER + 28.0, -depth))?;
    writeln!(out, "</g>")?;
    card::close(out)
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

/// A path around the shape, in cells, with `y` upwards. What lies below 0 is cut off here, as a
/// clip path would need an id, which another picture in the same page could take over.
fn outline(shape: Shape, x: u8, y: i32) -> String {
    let corners: &[(u8, i32)] = match shape {
        Shape::Flat => &[(0, 0), (4, 1)],
        Shape::Plus => &[(1, 0), (2, 1), (3, 2), (2, 3), (1, 2), (0, 1)],
        Shape::Corner => &[(0, 0), (3, 3), (2, 1)],
        Shape::Tall => &[(0, 0), (1, 4)],
        Shape::Square => &[(0, 0), (2, 2)],
    };
    // Every other corner is listed: the path goes across and then up or down to each.
    let mut corners = corners.iter().map(|(right, up)| (x + right, (y + up).max(0)));
    let (left, bottom) = corners.next().expect("a shape has corners");
    let sides = String::from_iter(corners.map(|(x, y)| format!("H{x}V{y}")));
    format!("M{left} {bottom}{sides}H{left}z")
}

fn chamber(out: &mut impl Write, top: &Top, depth: f64) -> io::Result<()> {
    let (wall, right) = (format!(r#"fill="none" stroke="{INK}""#), CHAMBER + 2.5);
    writeln!(out, r#"<path d="M-1 1H{right}V-{depth}H-1z" fill="{AIR}"/>"#)?;
    if top.below == 0 {
        writeln!(out, r#"<path d="M-2.5-{depth}V2.5H{right}V-{depth}" {wall} stroke-width="3"/>"#)
    } else {
        writeln!(out, r#"<path d="M-2.5-{depth}V2M{right}-{depth}V2" {wall} stroke-width="3"/>"#)?;
        writeln!(out, r#"<path d="M-1 1.5H{right}" {wall} stroke-dasharray="4 3"/>"#)?;
        card::label(out, (CHAMBER / 2.0, 20.0), Anchor::Middle, FAINT_INK, top.footnote())
    }
}

/// Marks the top and some round heights, each level with the upper edge of that row.
fn heights(out: &mut impl Write, top: &Top) -> io::Result<()> {
    let spacing = if top.rows <= 1000 { 5 } else { 20 };
    for row in 0..=top.rows {
        let (height, is_top) = (top.below + u128::from(row), row == top.rows);
        if is_top || height.is_multiple_of(spacing) {
            let (y, ink) = (0.0 - CELL * f64::from(row), if is_top { INK } else { FAINT_INK });
            writeln!(out, r#"<path d="M-10 {y}h6" stroke="{ink}"/>"#)?;
            card::label(out, (-14.0, y), Anchor::End, ink, height)?;
        }
    }
    Ok(())
}

/// An edge of air tells each rock from a neighbour of the same shape.
fn rocks(out: &mut impl Write, top: &Top) -> io::Result<()> {
    writeln!(out, r#"<g transform="scale({CELL} -{CELL})" stroke="{AIR}" stroke-width="0.11">"#)?;
    for shape in Shape::ALL {
        write!(out, r#"<path fill="{}" d=""#, colour(shape))?;
        for landing in top.landings.iter().filter(|landing| landing.shape == shape) {
            write!(out, "{}", outline(shape, landing.x, top.y(landing)))?;
        }
        writeln!(out, r#""/>"#)?;
    }
    writeln!(out, "</g>")
}

fn legend(out: &mut impl Write, (left, top): (f64, f64)) -> io::Result<()> {
    const DOT: f64 = 8.0;

    for (index, shape) in (0_u8..).zip(Shape::ALL) {
        let middle = top + (f64::from(index) + 0.5) * LEGEND.1 / 5.0;
        let bottom = middle + DOT * f64::from(shape.height()) / 2.0;
        let (colour, outline) = (colour(shape), outline(shape, 0, 0));
        writeln!(
            out,
            r#"<path transform="translate({left} {bottom}) scale({DOT} -{DOT})" fill="{colour}" d="{outline}"/>"#
        )?;
        card::label(out, (left + 5.0 * DOT, middle), Anchor::Start, INK, shape)?;
    }
    Ok(())
}
