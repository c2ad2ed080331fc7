//! What replaces the paper cube: numbered faces, and an arrow along each glued edge.

use std::io::{self, Write};

use solve::day22::{Edge, Net};

use super::frame::{Frame, Point, direction};
use crate::describe;
use crate::view::card::{self, Anchor, INK, PAPER};

/// One for each pair of glued edges.
const COLOURS: [&str; 7] =
    ["#d55e00", "#00897b", "#8e44ad", "#a37a00", "#d6338a", "#4d7c0f", "#7a4a2b"];

pub(super) fn faces(out: &mut impl Write, net: &Net, frame: Frame) -> io::Result<()> {
    let side = frame.scale * f64::from(net.size());
    // On a face of one tile, the middle belongs to the start and the end.
    let inset = if net.size() == 1 { 18.0 } else { side / 2.0 };
    writeln!(out, r#"<g font-size="17" font-weight="bold">"#)?;
    for (number, corner) in (1..).zip(net.corners()) {
        let (x, y) = frame.centre(corner);
        let (x, y) = (x - frame.scale / 2.0, y - frame.scale / 2.0);
        let (left, top) = (x + inset - 12.0, y + inset - 12.0);
        writeln!(
            out,
            r#"<path d="M{x:.1} {y:.1}h{side:.1}v{side:.1}h-{side:.1}z" fill="none" stroke="{INK}"/>
<rect x="{left:.1}" y="{top:.1}" width="24" height="24" rx="5" fill="{PAPER}" stroke="{INK}"/>"#
        )?;
        card::label(out, (x + inset, y + inset), Anchor::Middle, INK, number)?;
    }
    writeln!(out, "</g>")
}

/// Both arrows of a pair point to the right of a walker who crosses the seam, so their heads meet.
pub(super) fn glues(out: &mut impl Write, net: &Net, frame: Frame) -> io::Result<()> {
    let reach = (frame.scale * f64::from(net.size()) / 2.0 - 24.0).max(20.0);
    let outside = frame.scale / 2.0 + 15.0;
    writeln!(out, r#"<g font-weight="bold">"#)?;
    for ((seam, letter), colour) in describe::day22::glues(net).zip(COLOURS) {
        for (Edge { ends, facing, .. }, ahead) in [(seam.from, outside), (seam.to, -outside)] {
            let ([first, last], step) = (ends.map(|tile| frame.centre(tile)), direction(facing));
            let x = first.0.midpoint(last.0) + ahead * f64::from(step.0);
            let y = first.1.midpoint(last.1) + ahead * f64::from(step.1);
            arrow(out, (x, y), 90 * (facing as u16 + 1), reach, colour)?;
            writeln!(out, r#"<circle cx="{x:.1}" cy="{y:.1}" r="10" fill="{colour}"/>"#)?;
            card::label(out, (x, y), Anchor::Middle, "#fff", letter)?;
        }
    }
    writeln!(out, "</g>")
}

/// An arrow that reaches equally far to each side of its middle.
pub(super) fn arrow(
    out: &mut impl Write,
    (x, y): Point,
    degrees: u16,
    reach: f64,
    colour: &str,
) -> io::Result<()> {
    let shaft = 2.0 * reach - 11.0;
    writeln!(
        out,
        r#"<path transform="translate({x:.1} {y:.1}) rotate({degrees})" fill="{colour}" d="M-{reach:.1}-2h{shaft:.1}v-5l11 7-11 7v-5h-{shaft:.1}z"/>"#
    )
}
