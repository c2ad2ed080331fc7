//! `--my-program`: naming the mistake in someone's day 17 program by running it.
//!
//! One height names nothing, as many mistakes share it. The heights for the user's own file and six
//! more patterns tell the whole table apart.

use std::ffi::OsString;
use std::io::Write;
use std::iter;

use anyhow::{Result, ensure};
use solve::day17::{History, Jets, PART_2_ROCKS};

use super::mistake::{self, Mistake};
use super::rate::{self, Rate};
use super::report::{self, Finding};
use super::tower::Pattern;
use crate::check::Verdict;
use crate::check::random::Random;
use crate::check::run::report::UNSTEADY;
use crate::check::run::{Answer, Case, Program, Reader};
use crate::request::Part;
use crate::source::Source;

/// Each gives a pattern with a period of one pass through its jets, and a first repeat that is false,
/// as real inputs have. In two, rocks fall far enough to show a floor that is 40 rows down.
const SEEDS: [u64; 6] = [12, 31, 52, 58, 90, 185];
const MOST_RUNS: u32 = 12;

pub(crate) fn check(
    out: &mut impl Write,
    command: (&[OsString], &Source),
    text: &str,
    part: Part,
) -> Result<Verdict> {
    let ending = super::ending(text);
    let texts =
        Vec::from_iter(iter::once(text.into()).chain(SEEDS.map(|seed| generated(seed) + ending)));
    let jets: Vec<Jets> =
        texts.iter().map(|text: &String| text.parse()).collect::<Result<_, _>>()?;
    let histories = Vec::from_iter(jets.iter().map(|jets| History::new(jets, part.into())));
    histories[0].after(part.into())?;
    let case = |index: usize| {
        let height = |part: Part| Some(histories[index].after(part.into()).ok()?.height() as i64);
        Case {
            text: texts[index].clone(),
            answers: [Part::One, Part::Two].map(height),
            size: jets[index].count(),
        }
    };
    let (mut program, outputs) =
        Program::open(command, part, &case(0), (1..7).map(|index| Ok(case(index))))?;
    let one = Reader::choose(Part::One, &outputs, &(1000..100_000));
    let two = Reader::choose(Part::Two, &outputs, &(100_000..i64::MAX));
    let patterns = Vec::from_iter(jets.iter().map(Pattern::new));

    let mut finding = None;
    let has_two = two.is_some();
    for (own, reader) in [(Part::One, one), (Part::Two, two.filter(|_| part == Part::Two))] {
        let Some(reader) = reader else { continue };
        let mut answers = Vec::from_iter(outputs.iter().map(|output| reader.answer(output)));
        let is_wrong = |index: usize, answer: &Answer| {
            answer.as_ref().ok().copied() != outputs[index].right(own)
        };
        // A wrong fall spoils the cycle, but a run with no answer is a matter for the part asked.
        let is_faulty = |answers: &[Answer]| {
            answers
                .iter()
                .enumerate()
                .any(|(index, answer)| is_wrong(index, answer) && (answer.is_ok() || own == part))
        };
        let mut is_confirmed = false;
        for (index, answer) in answers.iter_mut().enumerate() {
            let is_due = if answer.is_ok() { !is_confirmed } else { own == part };
            if is_due
                && is_wrong(index, answer)
                && program.runs() + 2 <= MOST_RUNS
                && program.is_patient()
            {
                program.confirm(&reader, &case(index), answer)?;
                is_confirmed |= is_wrong(index, answer);
            }
        }
        let given = Option::<Vec<i64>>::from_iter(answers.iter().map(|answer| answer.clone().ok()));
        let rates = Vec::from_iter(answers.iter().zip(&jets).zip(&histories).map(
            |((answer, jets), history)| {
                rate::of(jets, history, own.into(), (*answer.as_ref().ok()?).try_into().ok()?)
            },
        ));
        let named = match given.filter(|given| given.len() == texts.len() && is_faulty(&answers)) {
            None => Vec::new(),
            Some(given) if own == Part::Two => of_cycle(&histories, &given, &rates),
            Some(given) => mistake::fitting(&mistake::of_tower(ending.len()), |list| {
                patterns
                    .iter()
                    .zip(&given)
                    .all(|(pattern, &given)| pattern.answer(list) == Some(given))
            }),
        };
        // Beside part 2, a number the size of part 1 may as well be a period's rows.
        let is_believed =
            own == Part::Two || reader.is_sure || !named.is_empty() || !has_two && own == part;
        let is_fault = is_faulty(&answers);
        if is_believed && (is_fault || own == part) {
            ensure!(is_confirmed || !is_fault, UNSTEADY);
            let wrong =
                answers.iter().enumerate().map(|(index, answer)| is_wrong(index, answer)).collect();
            finding =
                Some(Finding { part: own, sample: reader.sample, answers, wrong, rates, named });
            break;
        }
    }
    let repairs = report::repairs(text, &jets[0]);
    let finding = finding.ok_or_else(|| program.trouble(&outputs, &repairs))?;
    report::program(out, (&jets[0], &histories[0]), &program, &finding, &repairs)
}

/// As many jets as a real input has, in runs of 1 to 4 as there.
fn generated(seed: u64) -> String {
    let mut random = Random(seed);
    let runs = ['<', '>'].into_iter().cycle().skip(seed as usize % 2);
    runs.flat_map(|jet| iter::repeat_n(jet, random.up_to(4) as usize)).take(10_091).collect()
}

/// The mistakes that give all these answers to part 2.
fn of_cycle(histories: &[History], given: &[i64], rates: &[Option<Rate>]) -> Vec<Vec<Mistake>> {
    let is_first_repeat = |rate: &Option<Rate>| {
        matches!(rate, Some(Rate::Wrong(Some((.., rate::Source::FirstRepeat(_))))))
    };
    // On the user's own file, the first repeat may be the true cycle.
    if rates[1..].iter().all(is_first_repeat)
        && (is_first_repeat(&rates[0]) || matches!(rates[0], Some(Rate::Right(_))))
    {
        return vec![vec![Mistake::FirstRepeat]];
    } else if given
        .iter()
        .all(|answer| answer.abs_diff(given[0]) < 100_000 && *answer as u64 > PART_2_ROCKS)
    {
        return vec![vec![Mistake::FixedCycle]];
    }
    mistake::fitting(&[&[Mistake::Remainder][..], &mistake::OF_COUNT].concat(), |list| {
        let (more, lower) = mistake::miscount(list);
        let rocks = PART_2_ROCKS.saturating_add_signed(more);
        histories.iter().zip(given).all(|(history, given)| match history.cycle() {
            Some(cycle) if list.contains(&Mistake::Remainder) => {
                rate::lacks_remainder(history, cycle, rocks, given.saturating_add(lower))
            }
            _ => history.after(rocks).is_ok_and(|end| end.height() as i64 - lower == *given),
        })
    })
}
