//! Inputs with the statistics of real ones, at any size. The benchmark uses these too.

use std::ops::RangeInclusive;

use fastrand::Rng;

/// The net of real inputs, as the row and column of each face.
pub const REAL_NET: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 1), (2, 0), (2, 1), (3, 0)];

/// Jets in runs of 1 to 4.
pub fn jets(rng: &mut Rng, count: usize) -> String {
    let runs = ["<", ">"].into_iter().cycle().map(|jet| jet.repeat(rng.usize(1..=4)));
    runs.flat_map(String::into_bytes).take(count).map(char::from).collect()
}

/// A board of square faces, on which each tile but the first is a wall with the chance `walls`.
pub fn board(rng: &mut Rng, faces: &[(usize, usize)], size: usize, walls: f64) -> String {
    let mut rows = vec![String::new(); size * faces.iter().map(|face| face.0 + 1).max().unwrap()];
    let mut is_first = true;
    for &(down, across) in faces {
        for row in &mut rows[size * down..][..size] {
            *row += &" ".repeat(size * across - row.len());
            for _ in 0..size {
                row.push(if rng.f64() < walls && !is_first { '#' } else { '.' });
                is_first = false;
            }
        }
    }
    rows.join("\n")
}

/// Moves with a turn between each two.
pub fn path(rng: &mut Rng, moves: usize, steps: RangeInclusive<u64>) -> String {
    let mut path = rng.u64(steps.clone()).to_string();
    for _ in 1..moves {
        path.push(if rng.bool() { 'L' } else { 'R' });
        path += &rng.u64(steps.clone()).to_string();
    }
    path
}

/// Day 22 notes on the real net, with a tenth of the tiles walls and moves of 1 to 50.
pub fn notes(rng: &mut Rng, size: usize, moves: usize) -> String {
    format!("{}\n\n{}\n", board(rng, &REAL_NET, size, 0.1), path(rng, moves, 1..=50))
}
