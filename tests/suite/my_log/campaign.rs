//! Checking many seeded logs, and counting their verdicts.

use super::check;
use super::generator::{Line, text};
use crate::harness::Outcome;

pub struct Sample {
    pub arguments: String,
    pub input: String,
    pub right: String,
    /// The log of a faulty program and its first wrong line, unless the fault does not show.
    pub wrong: Option<(String, usize)>,
}

/// No right log is ever accused and no wrong one passes, so those need no count.
#[derive(Debug, Default)]
pub struct Tally {
    pub right: usize,
    pub right_refused: usize,
    pub wrong: usize,
    pub wrong_refused: usize,
    pub misblamed: usize,
}

impl Sample {
    pub fn of(arguments: String, input: String, [right, wrong]: [Vec<Line>; 2]) -> Self {
        let differs = right.iter().zip(&wrong).position(|(right, wrong)| right.1 != wrong.1);
        // A line with no value may come early or late, and is not the one to blame.
        let with_value =
            |from| from + wrong[from..].iter().position(|line| !line.1.is_empty()).unwrap_or(0);
        let wrong = differs.map(|index| (text(&wrong), 1 + with_value(index)));
        Self { arguments, input, right: text(&right), wrong }
    }
}

/// Checks the right and the wrong log of each seed, and prints the wrong ones that go amiss.
pub fn campaign(sample: fn(usize) -> Sample, seeds: impl Iterator<Item = usize>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let Sample { arguments, input, right, wrong } = sample(seed);
        let Outcome { code, out, err } = check(&arguments, &input, right);
        assert!(code <= 1, "the right log of seed {seed} is accused:\n{out}{err}");
        tally.right += 1;
        tally.right_refused += code as usize;

        let Some((wrong, line)) = wrong else { continue };
        let Outcome { code, out, err } = check(&arguments, &input, wrong);
        assert!(code != 0, "the wrong log of seed {seed} passes:\n{out}");
        tally.wrong += 1;
        if !out.starts_with(&format!("Your log goes wrong at line {line}.\n")) {
            *if code == 1 { &mut tally.wrong_refused } else { &mut tally.misblamed } += 1;
            println!(
                "seed {seed}, {arguments}, line {line}: {}",
                (out + &err).lines().next().unwrap()
            );
        }
    }
    println!("{tally:?}");
    tally
}
