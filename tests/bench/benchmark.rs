//! `cargo bench`. Each measurement rotates over eight inputs, since one input repeated lets the
//! branch predictor learn it.
//!
//! These are medians of three runs of `cargo bench -- large` on two shared cores of an AMD EPYC
//! (Zen 5), with the command's peak memory from GNU `time`:
//!
//! | Input | Size | Time | Memory |
//! |---|---|---|---|
//! | 1 million jets | 1 MB | 2.5 ms | 5 MB |
//! | 10 million jets | 10 MB | 28 ms | 31 MB |
//! | Faces of 316, 100,000 moves | 1.1 MB | 1.3 ms | 4 MB |
//! | Faces of 1,000, 1 million moves | 11 MB | 28 ms | 21 MB |
//! | The same with no walls | 11 MB | 29 ms | 21 MB |
//! | The same with no walls and moves of 10^12 | 22 MB | 106 ms | 43 MB |
//!
//! Faces of 1,000 take nine times the instructions of faces of 316, but twenty times as long,
//! as their walls outgrow the processor's cache.

#[path = "../suite/generate.rs"]
mod generate;

use std::hint::black_box;

use criterion::{BenchmarkGroup, Criterion, SamplingMode, measurement::WallTime};
use fastrand::Rng;
use solve::day17::{History, Jets, PART_1_ROCKS, PART_2_ROCKS};
use solve::day22::{Map, Notes};
use solve::{day17, day22};

type Group<'a> = BenchmarkGroup<'a, WallTime>;

fn eight(make: impl Fn(&mut Rng) -> String) -> Vec<String> {
    (0..8).map(|seed| make(&mut Rng::with_seed(seed))).collect()
}

fn rotate<I, O>(group: &mut Group<'_>, name: &str, inputs: &[I], work: impl Fn(&I) -> O) {
    let mut inputs = inputs.iter().cycle();
    group.bench_function(name, |bencher| bencher.iter(|| work(black_box(inputs.next().unwrap()))));
}

fn real_day17(group: &mut Group<'_>) {
    let texts = eight(|rng| generate::jets(rng, 10_091));
    rotate(group, "answers", &texts, |text| day17::answers(text).unwrap());
    rotate(group, "parse", &texts, |text| Jets::parse(text).unwrap());

    let jets: Vec<_> = texts.iter().map(|text| Jets::parse(text).unwrap()).collect();
    for (name, rocks) in [("part 1", PART_1_ROCKS), ("part 2", PART_2_ROCKS)] {
        rotate(group, name, &jets, |jets| History::new(jets, rocks).after(rocks).unwrap().height());
    }
}

fn real_day22(group: &mut Group<'_>) {
    let texts = eight(|rng| generate::notes(rng, 50, 2001));
    rotate(group, "answers", &texts, |text| day22::answers(text).unwrap());
    rotate(group, "parse", &texts, |text| Notes::parse(text).unwrap());

    let notes: Vec<_> = texts.iter().map(|text| Notes::parse(text).unwrap()).collect();
    rotate(group, "part 1", &notes, |notes| Map::flat(notes).password());
    rotate(group, "part 2", &notes, |notes| Map::cube(notes).unwrap().password());
}

fn large(group: &mut Group<'_>) {
    group.sample_size(16).sampling_mode(SamplingMode::Flat);
    for count in [1_000_000, 10_000_000] {
        let texts = eight(|rng| generate::jets(rng, count));
        rotate(group, &format!("{count} jets"), &texts, |text| day17::answers(text).unwrap());
    }
    for (size, moves) in [(316, 100_000), (1000, 1_000_000)] {
        let texts = eight(|rng| generate::notes(rng, size, moves));
        rotate(group, &format!("faces of {size}"), &texts, |text| day22::answers(text).unwrap());
    }
    let trillion = 1_000_000_000_000;
    for (name, steps) in [("short moves", 1..=50), ("huge moves", trillion..=trillion + 1_000_000)]
    {
        let texts = eight(|rng| {
            let board = generate::board(rng, &generate::REAL_NET, 1000, 0.0);
            format!("{board}\n\n{}", generate::path(rng, 1_000_000, steps.clone()))
        });
        rotate(group, &format!("no walls, {name}"), &texts, |text| day22::answers(text).unwrap());
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    real_day17(&mut criterion.benchmark_group("day17"));
    real_day22(&mut criterion.benchmark_group("day22"));
    large(&mut criterion.benchmark_group("large"));
    criterion.final_summary();
}
