//! Every shape of six joined squares, and which of them are nets.

use std::collections::BTreeSet;

use super::walk::Board;
use crate::generate;

/// The row and column of each square, in reading order.
pub type Shape = Vec<(usize, usize)>;

/// The shapes that fold into a cube, and the shapes that do not.
pub fn nets_and_others() -> (Vec<Shape>, Vec<Shape>) {
    let mut shapes = BTreeSet::from([vec![(0, 0)]]);
    for _ in 1..6 {
        shapes = shapes.iter().flat_map(grown).collect();
    }
    let board = |shape: &Shape| generate::board(&mut fastrand::Rng::with_seed(0), shape, 1, 0.0);
    let (nets, others): (Vec<_>, Vec<_>) =
        shapes.into_iter().partition(|shape| Board::cube(&board(shape)).is_some());
    assert_eq!((nets.len(), others.len()), (64, 152));
    (nets, others)
}

fn grown(shape: &Shape) -> Vec<Shape> {
    let shifted: Shape = shape.iter().map(|(row, column)| (row + 1, column + 1)).collect();
    let around = |&(r, c): &(usize, usize)| [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)];
    let with = |square: (usize, usize)| {
        let (top, left) = (square.0.min(1), square.1.min(1));
        let squares = shifted.iter().chain([&square]).map(|(r, c)| (r - top, c - left));
        Vec::from_iter(BTreeSet::from_iter(squares))
    };
    shifted.iter().flat_map(around).filter(|square| !shifted.contains(square)).map(with).collect()
}
