//! The puzzles' own examples, and their published answers. `cargo test --test examples` runs these
//! alone. All other tests that see `solve` from outside are in `suite`.

use solve::{day17, day22};

const JETS: &str = include_str!("../inputs/day17-example.txt");
const NOTES: &str = include_str!("../inputs/day22-example.txt");

#[test]
fn the_tower_is_3068_high_after_2022_rocks() {
    let (part_1, part_2) = day17::answers(JETS).unwrap();
    assert_eq!(part_1, 3068);
    assert_eq!(part_2, 1_514_285_714_288);
}

#[test]
fn the_password_on_the_flat_board_is_6032() {
    let (part_1, _) = day22::answers(NOTES).unwrap();
    assert_eq!(part_1, 6032);
}

#[test]
fn the_password_on_the_cube_is_5031() {
    let (_, part_2) = day22::answers(NOTES).unwrap();
    assert_eq!(part_2, 5031);
}
