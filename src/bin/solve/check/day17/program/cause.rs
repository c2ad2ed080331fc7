//! Judging a program's answers to one part.
//!
//! The causes that give every answer exactly are tried first. If none does, part 2's answers are
//! still sorted by their rates.

use std::iter::zip;

use solve::day17::PART_2_ROCKS;

use super::finding::Cause;
use super::inputs::Input;
use super::replies::Replies;
use crate::check::day17::count::{self, OtherCount};
use crate::check::day17::cycle::{self, TrueCycle};
use crate::check::day17::mistake::{self, Mistake};
use crate::check::day17::rate::Rate;
use crate::check::day17::{repeat, suspect};
use crate::request::Part;

/// One cycle for all inputs still leaves their answers this far apart, as the rocks before it and
/// after it differ. True rates put them a million times as far apart.
const ONE_RATE: u64 = 100_000;

pub(super) fn of(part: Part, inputs: &[Input], replies: &Replies) -> Cause {
    if replies.wrong_numbers() == 0 {
        return Cause::Nothing;
    }
    let witness = &inputs[replies.witness()];
    let cycle = TrueCycle::of(&witness.history).filter(|_| part == Part::Two);
    let every_answer = replies.answers().filter(|answers| answers.len() == inputs.len());
    let exact = every_answer.and_then(|answers| {
        (steady_error(replies).map(|error| Cause::Steady { error, cycle }))
            .or_else(|| other_count(part, inputs, &answers).map(Cause::OtherCount))
            .or_else(|| has_overflowed(replies).then_some(Cause::Overflow))
            .or_else(|| named(part, inputs, witness, &answers, cycle))
            .or_else(|| cycle.filter(|_| has_one_rate(&answers)).map(Cause::FixedRate))
    });
    exact.or_else(|| Some(by_rates(inputs, replies, cycle?))).unwrap_or(Cause::Unknown)
}

/// An error that is the same for every input. One row too few is left to the table, as `top row`.
fn steady_error(replies: &Replies) -> Option<i128> {
    let (first, _) = replies.errors().next()?;
    (first != -1 && replies.errors().all(|(error, _)| error == first)).then_some(first)
}

fn other_count(part: Part, inputs: &[Input], answers: &[i64]) -> Option<OtherCount> {
    let counts = zip(inputs, answers)
        .map(|(input, &answer)| count::mistyped(&input.history, part.into(), answer.into()));
    let counts = Option::<Vec<_>>::from_iter(counts)?;
    let (rocks, is_exact) = (counts[0].rocks, counts.iter().all(|count| count.is_exact));
    counts.iter().all(|count| count.rocks == rocks).then_some(OtherCount { rocks, is_exact })
}

fn has_overflowed(replies: &Replies) -> bool {
    replies.errors().all(|(error, right)| count::has_overflowed(right + error, right))
}

/// The mistakes of the table that give every answer.
fn named(
    part: Part,
    inputs: &[Input],
    witness: &Input,
    answers: &[i64],
    cycle: Option<TrueCycle>,
) -> Option<Cause> {
    let table = match part {
        Part::One => mistake::of_tower(&witness.text),
        Part::Two => [&[Mistake::FirstRepeat, Mistake::Remainder][..], &mistake::OF_COUNT].concat(),
    };
    let gives = |list: &[Mistake], index: usize| match part {
        Part::One => inputs[index].pattern.answer(list) == Some(answers[index]),
        Part::Two => gives_in_part_2(&inputs[index], list, answers[index]),
    };
    let mut lists =
        mistake::fitting(&table, |list| (0..inputs.len()).all(|index| gives(list, index)));
    lists.retain(|list| is_each_needed_twice(list, inputs.len(), gives));

    let is_repeat = lists.first()?.contains(&Mistake::FirstRepeat);
    let suspects = suspect::suspects(&witness.jets, &witness.history, &lists);
    Some(Cause::Named { suspects, if_repeat: cycle.filter(|_| is_repeat) })
}

/// Whether each mistake of a list accounts for two wrong answers that the rest of it does not.
///
/// The table has over a thousand pairs. If only one answer of seven is a little off, some pair will
/// give it by chance, and leave the other six right.
fn is_each_needed_twice(
    list: &[Mistake],
    inputs: usize,
    gives: impl Fn(&[Mistake], usize) -> bool,
) -> bool {
    list.iter().all(|one| {
        let rest = Vec::from_iter(list.iter().copied().filter(|other| other != one));
        (0..inputs).filter(|&index| !gives(&[], index) && !gives(&rest, index)).count() >= 2
    })
}

fn gives_in_part_2(Input { jets, history, .. }: &Input, list: &[Mistake], answer: i64) -> bool {
    let (more_rocks, rows_left_out) = mistake::miscount(list);
    let rocks = PART_2_ROCKS.saturating_add_signed(more_rocks);
    let height = i128::from(answer) + i128::from(rows_left_out);
    if list.contains(&Mistake::FirstRepeat) {
        repeat::heights_by_first(jets, history, rocks).contains(&height)
    } else if list.contains(&Mistake::Remainder) {
        cycle::lacks_remainder(history, rocks, height)
    } else {
        history.after(rocks).is_ok_and(|end| end.height() as i128 == height)
    }
}

/// No tower of part 2 is lower than its count of rocks, so such numbers show no cycle at all.
fn has_one_rate(answers: &[i64]) -> bool {
    answers.iter().all(|&one| one.abs_diff(answers[0]) < ONE_RATE && one > PART_2_ROCKS as i64)
}

fn by_rates(inputs: &[Input], replies: &Replies, cycle: TrueCycle) -> Cause {
    let rates = zip(inputs, &replies.0).filter_map(|(Input { jets, history, .. }, reply)| {
        Rate::of(jets, history, PART_2_ROCKS, (*reply.answer.as_ref().ok()?).into())
    });
    let wrong = Vec::from_iter(rates.filter(|rate| !rate.is_right()));
    if wrong.is_empty() {
        Cause::RightRate(cycle)
    } else if wrong.iter().all(|rate| matches!(rate, Rate::FalseRepeat(_))) {
        Cause::FalseRepeats { count: wrong.len(), cycle }
    } else {
        Cause::WrongRate { count: wrong.len(), cycle }
    }
}
