//! Seeded logs that come close to the certain shape, or that are hard in some other way.

use fastrand::Rng;
use solve::day17::{History, Jets, PART_2_ROCKS};

use super::campaign::Sample;
use super::generator::{self, Fault, Line};
use crate::generate;
use crate::planted::tower::{self, After};
use crate::reference::walk::Board;

/// A rock's number, counted from 1, and the tower's height before and after it.
type Rock = (usize, i64, i64);

/// The lines that one rock prints.
type Layout = fn(Rock) -> Vec<Line>;

fn one(text: String, height: i64) -> Vec<Line> {
    vec![(text, vec![height])]
}

fn each_hundredth(count: usize, lines: Vec<Line>) -> Vec<Line> {
    if count > 0 && count.is_multiple_of(100) { lines } else { Vec::new() }
}

pub fn with_mark(height: i64, mark: char) -> String {
    match height {
        ..1000 => height.to_string(),
        _ => format!("{}{mark}{:03}", height / 1000, height % 1000),
    }
}

const LAYOUTS: [Layout; 12] = [
    |(rock, _, after)| one(format!("rock {rock}: height {after},jet {}", rock * 6 % 97), after),
    |(rock, before, after)| one(format!("rock {rock}: height {before}->{after}"), after),
    |(rock, before, after)| {
        one(format!("rock {rock}: height {:+} = {after}", after - before), after)
    },
    |(rock, _, after)| one(format!("rock {rock}: height {}", with_mark(after, '_')), after),
    |(rock, _, after)| one(format!("rock {rock}: height {}", with_mark(after, '.')), after),
    |(rock, _, after)| one(format!("rock {rock}: height {}", with_mark(after, '\u{2009}')), after),
    |(rock, before, after)| {
        [before, after].map(|at| one(format!("rock {rock}: height {at}"), at)).concat()
    },
    |(rock, _, after)| {
        each_hundredth(rock - 1, one(format!("rock {}: height {after}", rock - 1), after))
    },
    |(rock, before, _)| each_hundredth(rock, one(format!("rock {rock}: height {before}"), before)),
    |(rock, _, after)| each_hundredth(rock, one(format!("after {rock} rocks: {after}"), after)),
    |(_, before, _)| one(format!("spawn y={}", before + 3), before),
    |(_, before, after)| {
        vec![(format!("spawn y={}", before + 3), vec![]), (format!("top {after}"), vec![after])]
    },
];

const CASES: [fn(&mut Rng) -> Sample; 6] =
    [too_few_rocks, short_and_stuck, opening_of_the_example, rows_from_0, skip, misread];

/// How many kinds of sample there are. Seeds go through them in turn.
pub const KINDS: usize = LAYOUTS.len() + CASES.len();

pub fn sample(seed: usize) -> Sample {
    let (mut rng, kind) = (Rng::with_seed(seed as u64), seed % KINDS);
    match LAYOUTS.get(kind) {
        Some(&layout) => in_layout(&mut rng, layout),
        None => CASES[kind - LAYOUTS.len()](&mut rng),
    }
}

fn jets(rng: &mut Rng) -> String {
    generate::jets(rng, 10_091) + "\n"
}

fn lines(tower: &[After], layout: Layout) -> Vec<Line> {
    (1..)
        .zip(tower.windows(2))
        .flat_map(|(rock, two)| layout((rock, two[0].height, two[1].height)))
        .collect()
}

fn certain((rock, _, after): Rock) -> Vec<Line> {
    one(format!("rock {rock}: height {after}"), after)
}

fn in_layout(rng: &mut Rng, layout: Layout) -> Sample {
    let (jets, mistake) = (jets(rng), generator::tower_mistake(rng));
    let logs = ["", &mistake].map(|mistake| lines(&tower::build(&jets, mistake, 2022), layout));
    Sample::of("day17".into(), jets, logs)
}

/// No line is within `--rocks`, so the wrong log must not pass.
fn too_few_rocks(rng: &mut Rng) -> Sample {
    let sample = in_layout(rng, |rock| each_hundredth(rock.0, certain(rock)));
    Sample { arguments: "day17 --rocks 50".into(), ..sample }
}

/// Each height is a right one, but one of them comes twice.
fn short_and_stuck(rng: &mut Rng) -> Sample {
    let jets = jets(rng);
    let right = tower::build(&jets, "", 14);
    let (mut wrong, rock) = (right.clone(), rng.usize(3..10));
    wrong.insert(rock, right[rock]);
    let layout: Layout = |(rock, _, after)| one(format!("{rock} {after}"), after);
    Sample::of("day17".into(), jets, [right, wrong].map(|tower| lines(&tower[..=14], layout)))
}

/// A right program that was stopped while it tried the example.
fn opening_of_the_example(rng: &mut Rng) -> Sample {
    let log = lines(&tower::build(crate::harness::JETS, "", rng.usize(3..8)), certain);
    Sample::of("day17".into(), jets(rng), [log.clone(), log])
}

fn rows_from_0(rng: &mut Rng) -> Sample {
    let (jets, mistakes) = (jets(rng), generator::tower_mistake(rng) + " top-row");
    let logs = ["", &mistakes].map(|mistakes| lines(&tower::build(&jets, mistakes, 500), certain));
    Sample::of("day17".into(), jets, logs)
}

/// The right log skips whole periods, and the wrong one a few rocks more.
fn skip(rng: &mut Rng) -> Sample {
    let jets = jets(rng);
    let logs = [0, 5 * rng.usize(1..20)].map(|more| skipping(&jets, more, certain));
    let wrong = Some((generator::text(&logs[1]), 2201));
    Sample { arguments: "day17".into(), right: generator::text(&logs[0]), wrong, input: jets }
}

/// A log of 2300 rocks. After 2200 it skips whole periods and `more` rocks, but adds no rows.
pub fn skipping(jets: &str, more: usize, layout: Layout) -> Vec<Line> {
    let history = History::new(&Jets::parse(jets).unwrap(), u64::MAX);
    let period = history.cycle().unwrap().period();
    let skipped = ((PART_2_ROCKS - 9000) / period * period) as usize + more;
    let height = |rock: usize| history.after(rock as u64).unwrap().height() as i64;
    let number = |rock| if rock > 2200 { rock + skipped } else { rock };
    (1..=2300).flat_map(|rock| layout((number(rock), height(rock - 1), height(rock)))).collect()
}

/// One number of the path loses its first digit.
fn misread(rng: &mut Rng) -> Sample {
    let notes = generate::notes(rng, 50, 201);
    let (rows, path) = notes.trim_end().split_once("\n\n").unwrap();
    let is_long = |at: &usize| path.as_bytes()[*at..*at + 2].iter().all(u8::is_ascii_digit);
    let digit = (rng.usize(..300)..).find(is_long).unwrap();
    let logs = [path, &format!("{}{}", &path[..digit], &path[digit + 1..])].map(|path| {
        let events = generator::walk(&Board::flat(rows), path, Fault::None);
        generator::text(&generator::walk_lines(&events, 1, 1, 1))
    });
    let line = 1 + logs[0].lines().zip(logs[1].lines()).take_while(|(a, b)| a == b).count();
    let [right, wrong] = logs;
    Sample { arguments: "day22 --part 1".into(), right, wrong: Some((wrong, line)), input: notes }
}
