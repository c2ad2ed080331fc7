//! Row and column numbers, each with a faint line that leads to its tiles.

use std::io::{self, Write};

use solve::day22::{Board, Tile};

use super::frame::{Frame, MARGIN};
use crate::view::card::{self, Anchor, FAINT_INK};

const LINE: &str = r##"stroke="#dedcd5" stroke-dasharray="2 3""##;
const TEXT_HEIGHT: f64 = 16.0;

/// The room that the numbers take, to the left of the margin and above it.
pub(super) fn room(board: &Board) -> (f64, f64) {
    (text_width(board.height()), TEXT_HEIGHT)
}

pub(super) fn draw(out: &mut impl Write, board: &Board, frame: Frame) -> io::Result<()> {
    let (left, top) = (frame.origin.0 - MARGIN, frame.origin.1 - MARGIN);
    let (right, bottom) = frame.centre(Tile { row: board.height(), column: board.width() });
    writeln!(out, r#"<g font-size="11">"#)?;
    for row in numbers(board.height(), TEXT_HEIGHT / frame.scale) {
        let (_, y) = frame.centre(Tile { row, column: 1 });
        writeln!(out, r#"<path d="M{left:.1} {y:.1}H{right:.1}" {LINE}/>"#)?;
        card::label(out, (left - 4.0, y), Anchor::End, FAINT_INK, row)?;
    }
    for column in numbers(board.width(), text_width(board.width()) / frame.scale) {
        let (x, _) = frame.centre(Tile { row: 1, column });
        writeln!(out, r#"<path d="M{x:.1} {top:.1}V{bottom:.1}" {LINE}/>"#)?;
        card::label(out, (x, top - TEXT_HEIGHT / 2.0), Anchor::Middle, FAINT_INK, column)?;
    }
    writeln!(out, "</g>")
}

fn text_width(number: u32) -> f64 {
    7.0 * f64::from(number.ilog10() + 1) + 8.0
}

/// 1, and then round numbers up to `last`, each at least `tiles` after the one before.
fn numbers(last: u32, tiles: f64) -> impl Iterator<Item = u32> {
    let mut round = (0..9).flat_map(|power| [1, 5].map(|digit| digit * 10_u32.pow(power)));
    let step = round.find(|&step| f64::from((step - 1).max(1)) >= tiles).unwrap_or(u32::MAX);
    [1].into_iter().chain((step.max(2)..=last).step_by(step as usize))
}
