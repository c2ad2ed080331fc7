//! The picture: the board, the trail and, for a cube, how its edges are glued.

mod folding;

use std::fmt::Write as _;
use std::io::{self, Write};

use super::board::Board;
use super::explain::{sum, whereabouts};
use super::outline::Block;
use super::pose::{Facing, Pose, Tile};
use super::surface::{Form, Surface};
use super::trail::{self, Stroke};
use crate::svg::{self, Anchor, FAINT_INK, HEADER, PADDING, PAPER};

const FLOOR: &str = "#e9e7e0";
const WALL: &str = "#596273";
const TRAIL: &str = "#1668dc";
const START: &str = "#12a150";
const END: &str = "#e5243b";

/// The room around the board, for the arrows on its edges.
const MARGIN: f64 = 30.0;
const LEGEND: (f64, f64) = (560.0, 30.0);

type Point = (f64, f64);

/// Where the board lies on the card.
#[derive(Clone, Copy)]
struct Frame {
    origin: Point,
    /// The side of a tile.
    scale: f64,
}

impl Frame {
    fn centre(self, Tile { row, column }: Tile) -> Point {
        let (x, y) = self.origin;
        (x + self.scale * (f64::from(column) + 0.5), y + self.scale * (f64::from(row) + 0.5))
    }
}

/// Pictures the walk.
pub fn svg(out: &mut impl Write, surface: &Surface<'_>) -> io::Result<()> {
    let (board, end) = (surface.wrap().board(), surface.end());
    let (part, cube) = match &surface.form {
        Form::Flat(_) => (1, None),
        Form::Cube(cube) => (2, Some(cube)),
    };
    let (columns, rows) = (f64::from(board.outline.width()), f64::from(board.outline.height()));
    let scale = tile_side(columns.max(rows));
    let width = (scale * columns + 2.0 * MARGIN).max(LEGEND.0) + 2.0 * PADDING;
    let bottom = HEADER + scale * rows + 2.0 * MARGIN;
    let title = format!("Part {part}: {}", sum(end).replace('*', "×"));
    let subtitle = format!("The walk ends at {}", whereabouts(end));
    let width = svg::open(out, (width, bottom + LEGEND.1 + PADDING / 2.0), &title, &subtitle)?;
    let frame =
        Frame { origin: (((width - scale * columns) / 2.0).floor(), HEADER + MARGIN), scale };

    // Within this group, a tile is 2 units wide, so that centres and edges are whole numbers.
    let ((left, top), unit) = (frame.origin, scale / 2.0);
    writeln!(out, r#"<g transform="translate({left} {top}) scale({unit})">"#)?;
    tiles(out, board, scale)?;
    trail(out, surface, scale)?;
    writeln!(out, "</g>")?;
    if let Some(cube) = cube {
        folding::faces(out, &cube.net, frame)?;
        folding::glues(out, cube, frame)?;
    }
    let radius = (0.34 * scale).clamp(9.0, 13.0);
    start(out, frame.centre(board.lanes.pose(board.start).tile), radius)?;
    finish(out, frame.centre(end.tile), end.facing, radius)?;
    legend(out, bottom + LEGEND.1 / 2.0, cube.is_some())?;
    svg::close(out)
}

/// A whole number of pixels where there is room, which keeps the walls crisp.
fn tile_side(tiles: f64) -> f64 {
    let room = if tiles <= 50.0 { 580.0 } else { 800.0 } / tiles;
    if room >= 2.0 { room.floor().min(96.0) } else { room }
}

fn tiles(out: &mut impl Write, board: &Board, scale: f64) -> io::Result<()> {
    let mut floor = String::new();
    for Block { rows, columns } in &board.outline.blocks {
        let (x, y, width, height) =
            (2 * columns.start, 2 * rows.start, 2 * columns.len(), 2 * rows.len());
        floor += &format!("M{x} {y}h{width}v{height}h-{width}z");
    }
    writeln!(out, r#"<path fill="{FLOOR}" d="{floor}"/>"#)?;
    if scale >= 12.0 {
        writeln!(
            out,
            r#"<pattern id="grid" width="2" height="2" patternUnits="userSpaceOnUse"><path d="M0 0h2v2h-2z" fill="none" stroke="{PAPER}" stroke-width="0.08"/></pattern>
<path fill="url(#grid)" d="{floor}"/>"#
        )?;
    }
    write!(out, r#"<path fill="{WALL}" d=""#)?;
    for Tile { row, column } in board.outline.all_tiles().filter(|&tile| board.has_wall_on(tile)) {
        write!(out, "M{} {}h2v2h-2z", 2 * column, 2 * row)?;
    }
    writeln!(out, r#""/>"#)
}

fn trail(out: &mut impl Write, surface: &Surface<'_>, scale: f64) -> io::Result<()> {
    let board = surface.wrap().board();
    // The centre of a pose's tile or, one unit on or back, an edge of it.
    let point = |Pose { tile, facing }: Pose, units: i32| {
        let (right, down) = facing.step();
        format!(
            "{} {}",
            2 * tile.column as i32 + 1 + units * right,
            2 * tile.row as i32 + 1 + units * down
        )
    };
    let mut last = board.lanes.pose(board.start);
    let mut line = format!("M{}", point(last, 0));
    trail::strokes(surface, |Stroke { from, to, wrapped }| {
        if wrapped {
            let _ = write!(line, " {}M{}", point(last, 1), point(board.lanes.pose(from), -1));
        }
        last = board.lanes.pose(to);
        if wrapped || from != to {
            let _ = write!(line, " {}", point(last, 0));
        }
    });
    let width = (0.16 * scale).clamp(1.4, 6.0) / (scale / 2.0);
    writeln!(
        out,
        r#"<path fill="none" stroke="{TRAIL}" stroke-width="{width:.2}" stroke-linejoin="round" d="{line}"/>"#
    )
}

fn start(out: &mut impl Write, (x, y): Point, radius: f64) -> io::Result<()> {
    writeln!(
        out,
        r##"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{START}" stroke="#fff" stroke-width="2"/>"##
    )
}

fn finish(out: &mut impl Write, (x, y): Point, facing: Facing, radius: f64) -> io::Result<()> {
    let (degrees, scale) = (90 * facing as u16, radius / 7.0);
    writeln!(
        out,
        r##"<path transform="translate({x:.1} {y:.1}) rotate({degrees}) scale({scale:.2})" d="M10 0-8 8-4 0-8-8z" fill="{END}" stroke="#fff" stroke-width="4" paint-order="stroke" stroke-linejoin="round"/>"##
    )
}

fn legend(out: &mut impl Write, y: f64, is_cube: bool) -> io::Result<()> {
    let mut x = PADDING + 8.0;
    let mut entry = |out: &mut _, text| {
        svg::label(out, (x + 16.0, y), Anchor::Start, FAINT_INK, text)?;
        x += 74.0;
        io::Result::Ok(x - 74.0)
    };
    let x = entry(out, "start")?;
    start(out, (x, y), 7.0)?;
    let x = entry(out, "end")?;
    finish(out, (x, y), Facing::Right, 7.0)?;
    let x = entry(out, "trail")?;
    writeln!(out, r#"<path d="M{x} {y:.1}m-9-2h18v4h-18z" fill="{TRAIL}"/>"#)?;
    let x = entry(out, "wall")?;
    writeln!(out, r#"<path d="M{x} {y:.1}m-6-6h12v12h-12z" fill="{WALL}"/>"#)?;
    if is_cube {
        let x = entry(out, "same letter: glued, head to head")?;
        folding::arrow(out, (x - 2.0, y), 0, 11.0, FAINT_INK)?;
    }
    Ok(())
}
