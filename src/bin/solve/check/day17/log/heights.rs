//! What the log reader needs to know of day 17.

use solve::day17::{History, Jets, Moment, PART_1_ROCKS, PART_2_ROCKS};

use super::{label, likeness};
use crate::check::log::Rarity::{Common, Rare};
use crate::check::log::Repeats::{Count, PassOver};
use crate::check::log::{Day, Ending, Entry, Likeness, Log, Place, Places};
use crate::check::log::{Subject, Track, Unit, VAST, Values};
use crate::request::Part;

/// Indices into the `units`.
pub(super) const EACH_ROCK: usize = 0;
pub(super) const TOP_OF_ROCK: usize = 1;
pub(super) const BOTTOM_OF_ROCK: usize = 2;
const SEVERAL_FOR_A_ROCK: usize = 3;
/// The units whose numbers are of one rock, and not of the tower.
pub(super) const OF_ONE_ROCK: [usize; 2] = [TOP_OF_ROCK, BOTTOM_OF_ROCK];

/// No mistake changes the height by more than this with one rock.
const GREATEST_CHANGE: u64 = 40;
/// A program that gets to so many rocks or rows has skipped cycles.
pub(super) const BEYOND_SIMULATION: u64 = 100_000_000;

/// The number that a line gives of a tower.
type Measure = fn(Moment<'_>) -> u128;

/// A tower, and the last rock of it that is to be checked.
#[derive(Clone, Copy)]
struct Tower<'a> {
    history: &'a History,
    most_rocks: u64,
}

pub(super) struct Heights<'a> {
    subjects: Vec<Subject>,
    units: Vec<Unit<'a>>,
    answers: Vec<i64>,
    /// Whether the log itself calls some numbers a height, and they begin as heights do.
    is_labelled: bool,
}

impl<'a> Heights<'a> {
    /// There is no `example` if the user's input is the example.
    pub(super) fn new(
        jets: &Jets,
        own: &'a History,
        example: Option<&'a History>,
        most_rocks: u64,
        log: &Log,
    ) -> Self {
        let histories = Vec::from_iter([own].into_iter().chain(example));
        let towers = Vec::from_iter(histories.iter().map(|&history| Tower { history, most_rocks }));
        let ends = histories.iter().flat_map(|of| [of.after(PART_1_ROCKS), of.after(PART_2_ROCKS)]);
        let mut answers = Vec::from_iter(ends.flatten().map(|end| end.height() as i64));
        answers.extend(Some(jets.count() as i64).filter(|&count| count > 9000));
        let subjects = [Subject::Input, Subject::Example][..histories.len()].into();
        let day = Self { subjects, units: units(&towers), answers, is_labelled: false };
        Self { is_labelled: day.begin_as_heights(&label::first_heights(log)), ..day }
    }

    /// Numbers that are called a height, and begin as one, are the ones to check. They are not
    /// excused as each rock's own top, and no other number on their line speaks for or against them:
    ///
    /// ```text
    /// rock 9 at (4,13) height=17
    /// rock 10 at (0,12) height=14     <- wrong, though it is the top of rock 10
    /// ```
    fn goes_against_the_label(&self, unit: usize, values: &[Values]) -> bool {
        // A later run may be wrong at once, but it still rises as a tower does.
        let is_tower = values.len() > 1 && likeness::of_heights(values) == Likeness::VeryLike;
        OF_ONE_ROCK.contains(&unit) || !is_tower && !self.begin_as_heights(values)
    }

    /// Whether they rise as the first four heights or tops do, whatever they count from.
    fn begin_as_heights(&self, values: &[Values]) -> bool {
        let tracks = [EACH_ROCK, TOP_OF_ROCK].into_iter().flat_map(|unit| &self.units[unit].tracks);
        let mut firsts =
            tracks.map(|track| [1, 2, 3, 4].map(|rock| Some(track.after(rock)?.values[0])));
        firsts.any(|right| {
            let mut fours = values[..values.len().min(label::OPENING)].windows(4);
            fours.any(|four| four.iter().map(|one| Some(one[0] - four[0][0] + 1)).eq(right))
        })
    }
}

fn units<'a>(towers: &[Tower<'a>]) -> Vec<Unit<'a>> {
    let unit = |name, repeats, rarity, track: fn(Tower<'a>) -> Track<'a>| Unit {
        name,
        tracks: towers.iter().copied().map(track).collect(),
        repeats,
        rarity,
    };
    vec![
        unit("rock", Count, Common, |tower| tower.each_rock(height)),
        // A rock's own top and bottom start out like heights, and must not be blamed as such.
        unit("rock, with that rock's own top", Count, Rare, |tower| {
            tower.each_rock(top_of_last_rock)
        }),
        unit("rock, with that rock's own bottom", Count, Rare, |tower| {
            tower.each_rock(bottom_of_last_rock)
        }),
        unit("rock", PassOver, Rare, Tower::each_rise),
        unit("rock that makes the tower higher", Count, Rare, Tower::each_rise),
        unit("rock, and a second for that rock", Count, Common, Tower::before_and_after),
    ]
}

impl<'a> Tower<'a> {
    fn entry(self, measure: Measure, rock: u64) -> Option<Entry> {
        let moment = self.history.after(rock).ok().filter(|_| rock <= self.most_rocks)?;
        let value = i64::try_from(measure(moment)).ok().filter(|&value| value < VAST)?;
        Some(Entry { values: [value, 0], cause: rock })
    }

    fn each_rock(self, measure: Measure) -> Track<'a> {
        Track::computed(move |rock| self.entry(measure, rock))
    }

    fn each_rise(self) -> Track<'a> {
        Track::without_repeats((0..).map_while(move |rock| self.entry(height, rock)))
    }

    /// The heights 0, 1, 1, 4, 4, 6.
    fn before_and_after(self) -> Track<'a> {
        Track::computed(move |line| self.entry(height, line.div_ceil(2)))
    }
}

fn height(moment: Moment<'_>) -> u128 {
    moment.height()
}

fn top_of_last_rock(moment: Moment<'_>) -> u128 {
    moment.landings().next_back().map_or(0, |rock| rock.y + u128::from(rock.shape.height()))
}

fn bottom_of_last_rock(moment: Moment<'_>) -> u128 {
    moment.landings().next_back().map_or(0, |rock| rock.y + 1)
}

impl Day for Heights<'_> {
    fn subjects(&self) -> &[Subject] {
        &self.subjects
    }

    fn asked_part(&self) -> Option<Part> {
        None
    }

    fn units(&self) -> &[Unit<'_>] {
        &self.units
    }

    fn value_names(&self) -> &'static [&'static str] {
        &["height"]
    }

    fn arrangements(&self, places: &[Place]) -> Vec<Places> {
        places.iter().map(|&place| Places::One(place)).collect()
    }

    /// Rows may count from 0, or include the floor. A new rock starts 3 or 4 rows above the height.
    fn offsets(&self) -> &'static [i64] {
        &[0, 1, -1, -3, -4]
    }

    fn score_of_a_line(&self) -> u32 {
        1
    }

    fn likeness(&self, unit: usize, heights: &[Values]) -> Likeness {
        if unit == EACH_ROCK { likeness::of_heights(heights) } else { Likeness::Unlike }
    }

    fn rules_out(&self, unit: usize, heights: &[Values]) -> bool {
        unit == SEVERAL_FOR_A_ROCK && likeness::has_a_lone_height(heights)
            || self.is_labelled && self.goes_against_the_label(unit, heights)
    }

    /// A skip of false cycles is out by far more than one rock can be, but keeps the size.
    fn is_leap(&self, [from, _]: Values, [to, _]: Values) -> bool {
        let size = from.unsigned_abs();
        from.abs_diff(to) > if size > BEYOND_SIMULATION { size / 2 } else { GREATEST_CHANGE }
    }

    fn is_fresh_start(&self, previous: Values, next: [Values; 2]) -> bool {
        self.is_leap(previous, next[0]) && next.iter().all(|&[height, _]| height < 10)
    }

    fn is_answer(&self, number: i64) -> bool {
        self.answers.contains(&number)
    }

    fn ending(&self) -> Ending {
        Ending::UsuallyAfter(PART_1_ROCKS)
    }
}

#[cfg(test)]
mod tests {
    use super::{History, Jets};
    use crate::check::log::examples::*;

    #[test]
    fn the_answer_among_the_heights_is_no_step() {
        assert_eq!(day_17(JETS, &(lines(&heights(JETS, 100)[1..]) + "3068\n")), Told::Agrees);
    }

    #[test]
    fn a_log_may_give_the_row_in_which_each_rock_lands() {
        let history = History::new(&Jets::parse(JETS).unwrap(), 100);
        let rows = history.after(100).unwrap().landings().map(|rock| rock.y);
        assert_eq!(day_17(JETS, &lines(rows)), Told::Agrees);
    }

    #[test]
    fn a_log_may_have_a_line_before_each_rock_and_one_after() {
        let twice = heights(JETS, 60).into_iter().flat_map(|height| [height; 2]).skip(1);
        let log = lines(twice.map(|height| height + i64::from(height > 60)));
        assert_eq!(day_17(JETS, &log), Told::Wrong(72));
    }
}
