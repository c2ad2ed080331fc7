//! Day 17 against the reference simulator.

use fastrand::Rng;
use solve::day17::{History, Jet, Jets};

use crate::generate;
use crate::harness::{assert_says, output, table};
use crate::reference::tower::Tower;

/// Proves a cycle, and checks every landing that it predicts up to `rocks`, and the tower's top.
#[track_caller]
pub fn assert_predicts(pattern: &str, rocks: usize) {
    let history = History::new(&Jets::parse(pattern).unwrap(), u64::MAX);
    assert!(history.after(u64::MAX).is_ok(), "{pattern} has no proof");
    let (moment, tower) = (history.after(rocks as u64).unwrap(), Tower::build(pattern, rocks));

    let (mut jets, mut landings) = (0, moment.landings());
    for expected in &tower.landings {
        let landing = landings.next().unwrap();
        jets += landing.jets;
        assert_eq!(
            [landing.x.into(), landing.y, jets, landing.height],
            [expected.x, expected.y, expected.jets, expected.height].map(|number| number as u128),
            "rock {} of {pattern}",
            landing.rock
        );
    }
    let cut = moment.height().saturating_sub(10_000);
    let mut top: Vec<_> = moment.landings_above(cut).collect();
    top.sort_by_key(|landing| landing.rock);
    let all =
        moment.landings().filter(|landing| landing.y + u128::from(landing.shape.height()) > cut);
    assert!(all.eq(top), "the tops of {pattern} differ");
}

#[track_caller]
fn assert_is_shown(pattern: &str) {
    let tower = Tower::build(pattern, 9000);
    assert!(output("day17 --trace --rocks 9000", pattern) == tower.trace(), "{pattern}");
    let drawing = output("day17 --draw --rocks 9000 --rows 1e4", pattern);
    assert!(drawing.starts_with(&tower.drawing(10_000)), "{pattern}");
}

#[test]
fn traces_and_drawings_match_the_reference_far_beyond_the_proof() {
    assert_is_shown(&generate::jets(&mut Rng::with_seed(1), 10_091));
    assert_is_shown(&table("shafts.tsv")[0][0]);
}

#[test]
fn jets_are_counted_as_written_and_blow_forever() {
    let jets = Jets::parse("<<> <<>").unwrap();
    assert_eq!(jets.count(), 6);
    assert_eq!(
        [0, 2, 6, 3001, 3002].map(|used| jets.get(used) == Jet::Right),
        [false, true, false, false, true]
    );
}

#[test]
fn the_reference_gives_the_published_answer() {
    assert_eq!(Tower::build(crate::harness::JETS, 2022).rows.len(), 3068);
}

#[test]
fn every_small_count_is_right_without_a_proof() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20 {
        let count = rng.usize(1..100);
        let pattern = generate::jets(&mut rng, count);
        let jets = Jets::parse(&pattern).unwrap();
        for (rocks, landing) in (1..).zip(Tower::build(&pattern, 200).landings) {
            let height = History::new(&jets, rocks).after(rocks).unwrap().height();
            assert_eq!(height, landing.height as u128, "{pattern} after {rocks}");
        }
    }
}

#[test]
fn long_patterns_and_long_gusts_are_predicted() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..12 {
        let count = rng.usize(100..12_000);
        assert_predicts(&generate::jets(&mut rng, count), 30_000);
        let gusts = ["<", ">", "<", ">"].map(|jet| jet.repeat(rng.usize(1..300)));
        assert_predicts(&gusts.concat(), 30_000);
    }
    assert_predicts(include_str!("../cases/day17/two-gusts.txt"), 200_000);
    assert_predicts(include_str!("../cases/day17/long-period.txt"), 200_000);
}

#[test]
fn a_million_jets_are_predicted() {
    assert_predicts(&generate::jets(&mut Rng::with_seed(4), 1_000_000), 600_000);
}

#[test]
#[ignore = "slow"]
fn every_shaft_is_predicted_traced_and_drawn() {
    for row in table("shafts.tsv") {
        assert_predicts(&row[0], 9000);
        assert_is_shown(&row[0]);
    }
}

#[test]
fn a_pattern_that_never_settles_is_still_simulated() {
    let pattern = "><<>><<>><<>><><>>><><><>>";
    let height = Tower::build(pattern, 10_000).rows.len();
    assert_eq!(output("day17 --rocks 10000", pattern), format!("{height}\n"));
}

#[test]
#[ignore = "slow"]
fn a_pattern_that_never_settles_gets_an_error_and_a_count_that_works() {
    let pattern = "><<>><<>><<>><><>>><><><>>";
    let outcome = crate::harness::run("day17", pattern);
    let part_1 = Tower::build(pattern, 2022).rows.len();
    assert_eq!((outcome.code, outcome.out), (1, format!("Part 1: {part_1}\n")));
    assert_says(&outcome.err, "no cycle was proved");
    let advice = outcome.err.split('`').nth(1).unwrap();
    assert!(output(&format!("day17 {advice}"), pattern).trim().parse::<usize>().unwrap() > part_1);
}

#[test]
fn a_history_that_was_made_for_fewer_rocks_blames_no_budget() {
    let jets: Jets = include_str!("../../inputs/day17-full-size.txt").parse().unwrap();
    let message = History::new(&jets, 10).after(11).unwrap_err().to_string();
    assert!(message.contains("made for fewer rocks") && !message.contains("budget"), "{message}");
}
