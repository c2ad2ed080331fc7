//! The picture: the board, the trail and, for a cube, how its edges are glued.

mod axes;
mod folding;
mod frame;

use std::io::{self, Write};

use frame::{Frame, MARGIN, Point, direction};
use solve::day22::{Board, Facing, Map, Pose};

use crate::describe::day22::{Stop, sum};
use crate::request::Part;
use crate::view::card::{self, Anchor, FAINT_INK, HEADER, PADDING, PAPER};

const FLOOR: &str = "#e9e7e0";
const WALL: &str = "#596273";
const TRAIL: &str = "#1668dc";
const START: &str = "#12a150";
const END: &str = "#e5243b";

const LEGEND: (f64, f64) = (560.0, 30.0);

pub(crate) fn picture(out: &mut impl Write, map: &Map<'_>, stop: Option<Stop>) -> io::Result<()> {
    let (board, end) = (map.board(), map.end());
    let part = Part::of(map);
    let (columns, rows) = (f64::from(board.width()), f64::from(board.height()));
    let scale = tile_side(columns.max(rows));
    let (beside, above) = axes::room(board);
    let width = (beside + scale * columns + 2.0 * MARGIN).max(LEGEND.0) + 2.0 * PADDING;
    let bottom = HEADER + above + scale * rows + 2.0 * MARGIN;
    let (title, subtitle) = match stop.and_then(Stop::early) {
        Some(early) => (format!("Part {part}, {early}"), format!("The pose is {end}")),
        None => {
            let sum = sum(end).replace('*', "×");
            (format!("Part {part}: {sum}"), format!("The walk ends at {end}"))
        }
    };
    let width = card::open(out, (width, bottom + LEGEND.1 + PADDING / 2.0), &title, &subtitle)?;
    let left = ((width + beside - scale * columns) / 2.0).floor();
    let frame = Frame { origin: (left, HEADER + above + MARGIN), scale };
    axes::draw(out, board, frame)?;

    // Within this group, a tile is 2 units wide, so that centres and edges are whole numbers.
    let ((left, top), unit) = (frame.origin, scale / 2.0);
    writeln!(out, r#"<g transform="translate({left} {top}) scale({unit})">"#)?;
    tiles(out, board, scale)?;
    trail(out, map, scale)?;
    writeln!(out, "</g>")?;
    if let Some(net) = map.net() {
        folding::faces(out, net, frame)?;
        folding::glues(out, net, frame)?;
    }
    let radius = (0.34 * scale).clamp(9.0, 13.0);
    finish(out, frame.centre(end.tile), end.facing, radius)?;
    start(out, frame.centre(board.start().tile), radius)?;
    legend(out, bottom + LEGEND.1 / 2.0, map.net().is_some())?;
    card::close(out)
}

/// A whole number of pixels where there is room, which keeps the walls crisp.
fn tile_side(tiles: f64) -> f64 {
    let room = if tiles <= 50.0 { 580.0 } else { 800.0 } / tiles;
    if room >= 2.0 { room.floor().min(96.0) } else { room }
}

fn tiles(out: &mut impl Write, board: &Board, scale: f64) -> io::Result<()> {
    paint(out, board, FLOOR, |cell| cell != b' ')?;
    if scale >= 12.0 {
        // The lines are of paper, so they show only on the board.
        let (width, height) = (2 * board.width(), 2 * board.height());
        write!(out, r#"<path stroke="{PAPER}" stroke-width="0.08" d=""#)?;
        (0..width).step_by(2).try_for_each(|x| write!(out, "M{x} 0v{height}"))?;
        (0..height).step_by(2).try_for_each(|y| write!(out, "M0 {y}h{width}"))?;
        writeln!(out, r#""/>"#)?;
    }
    paint(out, board, WALL, |cell| cell == b'#')
}

/// Fills the tiles whose characters are chosen.
fn paint(
    out: &mut impl Write,
    board: &Board,
    colour: &str,
    is_chosen: fn(u8) -> bool,
) -> io::Result<()> {
    write!(out, r#"<path fill="{colour}" d=""#)?;
    for (row, text) in board.rows().enumerate() {
        let mut x = 0;
        for cells in text.as_bytes().chunk_by(|&a, &b| is_chosen(a) == is_chosen(b)) {
            let width = 2 * cells.len();
            if is_chosen(cells[0]) {
                write!(out, "M{x} {}h{width}v2h-{width}z", 2 * row)?;
            }
            x += width;
        }
    }
    writeln!(out, r#""/>"#)
}

fn trail(out: &mut impl Write, map: &Map<'_>, scale: f64) -> io::Result<()> {
    // The centre of a pose's tile or, one unit on or back, an edge of it.
    let point = |Pose { tile, facing }: Pose, units: i32| {
        let (right, down) = direction(facing);
        format!(
            "{} {}",
            2 * tile.column as i32 - 1 + units * right,
            2 * tile.row as i32 - 1 + units * down
        )
    };
    let width = (0.16 * scale).clamp(1.4, 6.0) / (scale / 2.0);
    write!(
        out,
        r#"<path fill="none" stroke="{TRAIL}" stroke-width="{width:.2}" stroke-linejoin="round" d="M{}"#,
        point(map.board().start(), 0)
    )?;
    for step in map.steps() {
        for crossing in &step.crossings {
            write!(out, " {}M{}", point(crossing.from, 1), point(crossing.to, -1))?;
        }
        if step.to.tile != step.from.tile || !step.crossings.is_empty() {
            write!(out, " {}", point(step.to, 0))?;
        }
    }
    writeln!(out, r#""/>"#)
}

/// A ring, so that it and the end both show on one tile.
fn start(out: &mut impl Write, (x, y): Point, radius: f64) -> io::Result<()> {
    let ring = format!(r#"cx="{x:.1}" cy="{y:.1}" r="{:.1}""#, 1.4 * radius);
    writeln!(
        out,
        r##"<g fill="none"><circle {ring} stroke="#fff" stroke-width="7"/><circle {ring} stroke="{START}" stroke-width="4"/></g>"##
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
    let names = ["start", "end", "trail", "wall", "same letter: glued, head to head"];
    let x = [0.0, 1.0, 2.0, 3.0, 4.0].map(|place| PADDING + 8.0 + 74.0 * place);
    start(out, (x[0], y), 5.0)?;
    finish(out, (x[1], y), Facing::Right, 7.0)?;
    writeln!(out, r#"<path d="M{} {y:.1}m-9-2h18v4h-18z" fill="{TRAIL}"/>"#, x[2])?;
    writeln!(out, r#"<path d="M{} {y:.1}m-6-6h12v12h-12z" fill="{WALL}"/>"#, x[3])?;
    if is_cube {
        folding::arrow(out, (x[4] - 2.0, y), 0, 11.0, FAINT_INK)?;
    }
    let mut labels = x.into_iter().zip(names).take(if is_cube { 5 } else { 4 });
    labels.try_for_each(|(x, name)| card::label(out, (x + 16.0, y), Anchor::Start, FAINT_INK, name))
}
