//! Made-up logs that meet every condition or break one, and real logs at their earliest proof.

use super::*;
use crate::day17::{jets::Jets, tower::Tower};

const JETS: usize = 4;
const PERIOD: usize = 5;

/// A log of `periods` periods. Each rock of a period is given as its first `y` and its gain. The
/// height starts at `base` and grows by `gain` a period.
fn log(base: u32, gain: u32, rocks: [(i64, i64); PERIOD], periods: u32) -> Vec<Record> {
    let mut log = vec![Record { height: base, ..Record::default() }];
    for period in 0..periods {
        log.extend(rocks.map(|(y, rise)| Record {
            y: (y + rise * i64::from(period)) as u32,
            height: base + gain * (period + 1),
            ..Record::default()
        }));
    }
    log
}

fn verdict(log: &[Record]) -> Result<Vec<i64>, Doubt> {
    let cycle = Cycle::prove(log, Stretch::longest(log, PERIOD), JETS)?;
    Ok(cycle.fronts.iter().map(|front| front.gain).collect())
}

/// Four rocks on a surface that gains 12, and one more.
fn with_surface(base: u32, fifth: (i64, i64), periods: u32) -> Vec<Record> {
    let surface = (base.into(), 12);
    log(base, 12, [surface, surface, surface, surface, fifth], periods)
}

#[test]
fn one_front_needs_only_clearance() {
    // The fifth rock lands 24 rows down: on the base in the third period, above it in the fourth.
    assert_eq!(verdict(&with_surface(100, (76, 12), 3)), Err(Doubt::Clearance));
    assert_eq!(verdict(&with_surface(100, (76, 12), 4)), Ok(vec![12]));
}

#[test]
fn a_rock_on_the_floor_is_not_clear_of_it() {
    assert_eq!(verdict(&with_surface(0, (4, 12), 1)), Err(Doubt::Clearance));
    assert_eq!(verdict(&with_surface(0, (4, 12), 2)), Ok(vec![12]));
}

#[test]
fn a_lower_front_that_will_catch_up_breaks_the_order() {
    assert_eq!(verdict(&with_surface(9000, (0, 16), 500)), Err(Doubt::Order));
}

#[test]
fn a_front_that_sinks_or_stands_breaks_the_order() {
    assert_eq!(verdict(&with_surface(9000, (8000, -12), 500)), Err(Doubt::Order));
    assert_eq!(verdict(&with_surface(9000, (8000, 0), 500)), Err(Doubt::Order));
}

#[test]
fn a_gap_needs_seven_bands_for_a_whole_round() {
    // A band is 12 rows, a round is 3 periods, and the gap is 8 * period - 4 rows, counting
    // periods from 0. It first reaches 7 * 12 + 4 in period 12, so the round ends with period 14.
    assert_eq!(verdict(&with_surface(0, (0, 4), 14)), Err(Doubt::Gaps));
    assert_eq!(verdict(&with_surface(0, (0, 4), 15)), Ok(vec![12, 4]));
}

#[test]
fn a_gap_lies_between_the_nearest_rocks_of_its_two_fronts() {
    // As above, with one rock 8 rows higher. That leaves the gap alone if it is on the surface, and
    // costs a period if it is in the shaft.
    for (higher, needed) in [((8, 12), 15), ((8, 4), 16)] {
        let log = |periods| log(0, 12, [(0, 12), (0, 12), (0, 12), higher, (0, 4)], periods);
        assert_eq!(verdict(&log(needed - 1)), Err(Doubt::Gaps));
        assert_eq!(verdict(&log(needed)), Ok(vec![12, 4]));
    }
}

#[test]
fn a_round_suits_every_gap() {
    // The upper gap needs a multiple of 3 periods, and the lower a multiple of 4.
    assert_eq!(round_and_bands(&[12, 8, 6].map(Front::empty), 1), Some((12, vec![12, 24])));
}

#[test]
fn a_shaft_must_climb_past_all_that_came_before() {
    // The base is 1000 + 12 - 4, which the front passes in period 253.
    assert_eq!(verdict(&with_surface(1000, (0, 4), 255)), Err(Doubt::Clearance));
    assert_eq!(verdict(&with_surface(1000, (0, 4), 256)), Ok(vec![12, 4]));
}

#[test]
fn a_faster_shaft_front_below_a_slower_one_breaks_the_gaps() {
    let shafts =
        |periods| log(2000, 12, [(2000, 12), (2000, 12), (2000, 12), (0, 8), (1900, 4)], periods);
    // The fronts meet in period 475. Both are clear of the base well before.
    assert_eq!(verdict(&shafts(400)), Err(Doubt::Gaps));
    // The lower gap has bands of 24 rows from period 519, and a round is 6 periods.
    assert_eq!(verdict(&shafts(524)), Err(Doubt::Gaps));
    assert_eq!(verdict(&shafts(525)), Ok(vec![12, 8, 4]));
}

#[test]
fn any_difference_cuts_the_stretch() {
    let steady = with_surface(0, (0, 4), 15);
    assert_eq!(Stretch::longest(&steady, PERIOD).start, 0);

    type Change = fn(&mut Record);
    let changes: [(Change, usize); 4] = [
        (|landing| landing.x += 1, 50),
        (|landing| landing.y += 4, 50),
        (|landing| landing.next_jet += 1, 51),
        (|landing| landing.height += 1, 51),
    ];
    for (change, first_after) in changes {
        let mut log = steady.clone();
        change(&mut log[50]);
        assert_eq!(Stretch::longest(&log, PERIOD).start, first_after);
        assert_eq!(verdict(&log), Err(Doubt::Clearance));
    }
}

#[test]
fn a_period_must_end_on_the_jet_it_began_with() {
    let mut log = with_surface(0, (4, 12), 9);
    let mut budget = u64::MAX;
    assert!(Cycle::find(&log, JETS, &mut budget).is_some());
    log.last_mut().unwrap().next_jet = 1;
    assert!(Cycle::find(&log, JETS, &mut budget).is_none());
}

#[test]
fn bands_count_the_jets_and_huge_ones_are_refused() {
    let fronts = [95, 8].map(Front::empty);
    assert_eq!(round_and_bands(&fronts, 29), Some((95, vec![2755])));
    let primes = [1_000_000_021, 1_000_000_009, 1_000_000_007, 3].map(Front::empty);
    assert_eq!(round_and_bands(&primes, 1), None);
}

/// A history first looks for a proof after 2,025 rocks, which would hide a weak condition. Without
/// the row of clearance, for one, `><><<<` passes after 10 rocks and is wrong at the next.
#[test]
fn on_real_logs_the_earliest_proof_holds() {
    for bits in 2..1_u32 << 12 {
        let pattern = format!("{bits:b}")[1..].replace('0', "<").replace('1', ">");
        let jets = Jets::parse(&pattern).unwrap();
        let (mut tower, mut log) = (Tower::new(&jets), vec![Record::default()]);
        let stretch = loop {
            log.extend(tower.drop_five());
            if let Some(cycle) = Cycle::find(&log, jets.unit(), &mut { u64::MAX }) {
                break cycle.stretch;
            }
        };
        let proved = log.len();
        log.extend((0..proved).flat_map(|_| tower.drop_five()));
        for rock in proved..log.len() {
            let (landing, twin) = (log[rock], log[rock - stretch.period]);
            let predicted = (twin.x, twin.y + stretch.gain, twin.height + stretch.gain);
            assert_eq!((landing.x, landing.y, landing.height), predicted, "{pattern}");
        }
    }
}

#[test]
fn the_very_last_landing_must_rise_like_its_twins() {
    let mut log = with_surface(0, (0, 4), 15);
    log[75].y += 4;
    assert_eq!(Stretch::longest(&log, PERIOD).start, 65);
}

#[test]
fn some_rocks_must_keep_up_with_the_height() {
    assert_eq!(verdict(&log(0, 12, [(0, 4); PERIOD], 500)), Err(Doubt::Order));
}

#[test]
fn rocks_that_have_no_twin_yet_share_the_front_of_the_surface() {
    let log = with_surface(0, (4, 12), 2);
    let fronts = Stretch { start: 2, period: PERIOD, gain: 12 }.fronts(&log);
    assert_eq!(Vec::from_iter(fronts.iter().map(|front| front.rocks)), [PERIOD]);
}
