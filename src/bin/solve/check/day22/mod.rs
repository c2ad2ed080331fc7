//! The checks of day 22: of an `answer`, a `log` or a `program`.

pub(crate) mod answer;
pub(crate) mod log;
mod password;
pub(crate) mod program;
mod report;

const EXAMPLE: &str = include_str!("../../../../../inputs/day22-example.txt");
const EXAMPLE_ANSWERS: [i128; 2] = [6032, 5031];

fn is_example(board: &solve::day22::Board) -> bool {
    board.rows().eq(EXAMPLE.lines().take_while(|line| !line.is_empty()))
}
