//! Sweeps over jet patterns. The slow ones prove all 1,048,574 patterns of up to 19 jets
//! and 4 million random ones of 20 to 80. To see their counts:
//!
//! ```sh
//! cargo test --release --test suite sweeps -- --ignored --nocapture
//! ```

use std::time::{Duration, Instant};

use fastrand::Rng;
use solve::day17::{History, Jets};

use crate::day17::assert_predicts;

fn all_patterns(longest: u32) -> impl Iterator<Item = String> {
    let pattern = |len, bits: u32| (0..len).map(|jet| jet_of(bits >> jet & 1 == 1)).collect();
    (1..=longest).flat_map(move |len| (0..1 << len).map(move |bits| pattern(len, bits)))
}

fn random_patterns(count: usize) -> impl Iterator<Item = String> {
    let mut rng = Rng::with_seed(5);
    (0..count).map(move |_| (0..rng.usize(20..=80)).map(|_| jet_of(rng.bool())).collect())
}

fn jet_of(is_right: bool) -> char {
    if is_right { '>' } else { '<' }
}

/// Proves every pattern, prints the counts and the slowest, and returns those with a shaft.
fn sweep(patterns: impl Iterator<Item = String>) -> Vec<String> {
    let (mut count, mut shafts, mut slowest) = (0, Vec::new(), (Duration::ZERO, String::new()));
    for pattern in patterns {
        let start = Instant::now();
        let history = History::new(&Jets::parse(&pattern).unwrap(), u64::MAX);
        slowest = slowest.max((start.elapsed(), pattern.clone()));
        let cycle = history.cycle().unwrap_or_else(|| panic!("{pattern} has no proof"));
        if cycle.shafts().count() > 0 {
            shafts.push(pattern);
        }
        count += 1;
    }
    println!("{count} patterns proved, {} with a shaft; slowest {slowest:?}", shafts.len());
    shafts
}

#[test]
fn short_and_random_patterns_are_predicted() {
    // Most proofs come at the first attempt, after 2,025 rocks.
    all_patterns(9).chain(random_patterns(300)).for_each(|pattern| assert_predicts(&pattern, 7000));
}

#[test]
#[ignore = "slow"]
fn the_shortest_shafts_have_twelve_jets_and_are_predicted() {
    let shafts = sweep(all_patterns(13));
    assert_eq!(shafts[0].len(), 12);
    shafts.iter().for_each(|pattern| assert_predicts(pattern, 15_000));
}

#[test]
#[ignore = "slow"]
fn every_pattern_of_up_to_19_jets_is_proved() {
    let shafts = sweep(all_patterns(19));
    assert_eq!(shafts.len(), 142);
    shafts.iter().for_each(|pattern| assert_predicts(pattern, 30_000));
}

#[test]
#[ignore = "slow"]
fn millions_of_random_patterns_are_proved() {
    sweep(random_patterns(4_000_000)).iter().for_each(|pattern| assert_predicts(pattern, 60_000));
}
