//! `--my-program`: naming the mistake in someone's day 17 program by running it.
//!
//! One height names nothing, as many mistakes share it. The heights for the user's own file and six
//! more patterns tell the whole table apart.

mod report;

use std::io::Write;
use std::iter::{self, zip};

use anyhow::{Result, ensure};
use solve::day17::{History, Jets, PART_2_ROCKS};

use self::report::{Finding, Trial};
use super::mistake::{self, Mistake};
use super::rate::{self, Rate};
use super::tower::Pattern;
use crate::check::Verdict;
use crate::check::random::Random;
use crate::check::run::report::UNSTEADY;
use crate::check::run::{self, Answer, Case, Claim, Output, Program, Puzzle, Reader, Task};
use crate::request::{MyProgram, Part};
use crate::source::Source;

/// Each gives a pattern with a period of one pass through its jets and a false first repeat, as
/// real inputs have. In two, rocks fall far enough to show a floor that is 40 rows down.
const SEEDS: [u64; 6] = [12, 31, 52, 58, 90, 185];
const PUZZLE: Puzzle = Puzzle {
    sizes: [1000..100_000, 100_000..i64::MAX],
    most_runs: 12,
    varied: "the jets",
    if_endless: [
        None,
        Some(
            "a cycle key that never repeats looks like this too, such as one that holds the height, \
             or a count of jets that does not start again",
        ),
    ],
};

/// One of the inputs, and the truth about it.
struct Input {
    case: Case,
    jets: Jets,
    history: History,
    pattern: Pattern,
}

impl Input {
    fn new(text: String, part: Part) -> Result<Self> {
        let jets = Jets::parse(&text)?;
        let history = History::new(&jets, part.into());
        history.after(part.into())?;
        let height = |part: Part| Some(history.after(part.into()).ok()?.height() as i64);
        let case = Case { text, answers: [Part::One, Part::Two].map(height) };
        Ok(Self { case, pattern: Pattern::new(&jets), jets, history })
    }
}

pub(crate) fn check(
    out: &mut impl Write,
    request: &MyProgram,
    input: &Source,
    text: &str,
) -> Result<Verdict> {
    let part = request.part;
    let texts =
        iter::once(text.into()).chain(SEEDS.map(|seed| generated(seed) + super::ending(text)));
    let inputs = Result::<Vec<_>>::from_iter(texts.map(|text| Input::new(text, part)))?;
    let own = &inputs[0];
    let case = |input: &Input| Ok(Case { text: input.case.text.clone(), ..input.case });
    let repairs = report::repairs(text, &own.jets);
    let task = Task { request, input, text, repairs, puzzle: &PUZZLE };
    let (mut program, outputs) = run::open(task, &own.case, inputs[1..].iter().map(case))?;
    let one = Reader::choose(Part::One, &outputs, &PUZZLE);
    let typed_in = Reader::constant(Part::Two, &outputs, &PUZZLE).filter(|_| one.is_some());
    let two = Reader::choose(Part::Two, &outputs, &PUZZLE).or(typed_in.map(|typed| typed.1));
    let is_alone = two.is_none();

    // A wrong fall spoils the cycle, so part 1 comes first.
    for reader in one.into_iter().chain(two.filter(|_| part == Part::Two)) {
        let is_asked = reader.part == part;
        let (trials, is_confirmed) = trials(&mut program, &reader, &inputs, &outputs, is_asked)?;
        let is_faulty = trials.iter().any(|one| one.is_wrong && (is_asked || one.answer.is_ok()));
        let given = Option::<Vec<_>>::from_iter(trials.iter().map(|one| one.answer.clone().ok()));
        let named = match given.filter(|given| is_faulty && given.len() == inputs.len()) {
            None => Vec::new(),
            Some(given) if reader.part == Part::Two => of_cycle(&inputs, &given, &trials),
            Some(given) => mistake::fitting(&mistake::of_tower(text), |list| {
                zip(&inputs, &given)
                    .all(|(input, &given)| input.pattern.answer(list) == Some(given))
            }),
        };
        // Beside part 2, a number the size of part 1 may as well be a period's rows.
        let is_sure = reader.part == Part::Two
            || reader.is_labelled
            || reader.is_bare
            || reader.claim >= Claim::Near
            || !named.is_empty();
        if (is_sure || is_alone && is_asked) && (is_faulty || is_asked) {
            ensure!(is_confirmed || !is_faulty, UNSTEADY);
            trials.iter().try_for_each(|trial| program.believe(&trial.answer))?;
            let remarks = program.remarks(&reader, &outputs);
            let right = own.case.right(reader.part).unwrap_or_default();
            let finding = Finding { reader, trials, named, right, remarks };
            return report::program(out, (&own.jets, &own.history), &finding);
        }
    }
    Err(run::refuse_unread(&program, &outputs))
}

/// The answers to one part, and whether a failure has recurred. One wrong number is run again, and
/// in the part asked so is each run with no answer, as far as the runs last.
fn trials(
    program: &mut Program<'_>,
    reader: &Reader,
    inputs: &[Input],
    outputs: &[Output],
    is_asked: bool,
) -> Result<(Vec<Trial>, bool)> {
    let (mut trials, mut is_confirmed) = (Vec::new(), false);
    for (Input { case, jets, history, .. }, output) in zip(inputs, outputs) {
        let mut answer = reader.answer(output);
        let is_wrong = |answer: &Answer| answer.as_ref().ok().copied() != output.right(reader.part);
        let is_due = is_wrong(&answer) && if answer.is_ok() { !is_confirmed } else { is_asked };
        if is_due && program.has_room_for(0) {
            answer = program.confirm(reader, case, answer)?;
            is_confirmed |= is_wrong(&answer);
        }
        let given = answer.as_ref().ok().and_then(|&given| given.try_into().ok());
        let rate = given.and_then(|given| rate::of(jets, history, reader.part.into(), given));
        trials.push(Trial { is_wrong: is_wrong(&answer), answer, rate });
    }
    Ok((trials, is_confirmed))
}

/// As many jets as a real input has, in runs of 1 to 4 as there.
fn generated(seed: u64) -> String {
    let mut random = Random(seed);
    let runs = ['<', '>'].into_iter().cycle().skip(seed as usize % 2);
    runs.flat_map(|jet| iter::repeat_n(jet, random.up_to(4) as usize)).take(10_091).collect()
}

/// The mistakes that give all these answers to part 2.
fn of_cycle(inputs: &[Input], given: &[i64], trials: &[Trial]) -> Vec<Vec<Mistake>> {
    let is_first_repeat = |(index, trial): (usize, &Trial)| match trial.rate {
        Some(Rate::Wrong(Some((.., rate::Source::FirstRepeat(_))))) => true,
        // On the user's own file, the first repeat may be the true cycle.
        rate => index == 0 && matches!(rate, Some(Rate::Right(_))),
    };
    let is_fixed =
        |answer: &i64| answer.abs_diff(given[0]) < 100_000 && *answer > PART_2_ROCKS as i64;
    if trials.iter().enumerate().all(is_first_repeat) {
        return vec![vec![Mistake::FirstRepeat]];
    } else if given.iter().all(is_fixed) {
        return vec![vec![Mistake::FixedCycle]];
    }
    mistake::fitting(&[&[Mistake::Remainder][..], &mistake::OF_COUNT].concat(), |list| {
        let (more, lower) = mistake::miscount(list);
        let rocks = PART_2_ROCKS.saturating_add_signed(more);
        zip(inputs, given).all(|(Input { history, .. }, given)| match history.cycle() {
            Some(cycle) if list.contains(&Mistake::Remainder) => {
                rate::lacks_remainder(history, cycle, rocks, given.saturating_add(lower))
            }
            _ => history.after(rocks).is_ok_and(|end| end.height() as i64 - lower == *given),
        })
    })
}
