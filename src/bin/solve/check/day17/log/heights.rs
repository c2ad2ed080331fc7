//! What the log reader needs to know of day 17.

use solve::day17::{History, Jets, Moment, PART_1_ROCKS, PART_2_ROCKS, Shape};

use crate::check::log::{Day, Ending, Entry, Likeness, Place, Places, Rarity, Repeats};
use crate::check::log::{Subject, Track, Unit, VAST, Values};
use crate::request::Part;

/// The index of the usual unit: the tower's height, once for each rock.
pub(super) const EACH_ROCK: usize = 0;
/// No mistake changes the height by more than this with one rock.
const GREATEST_CHANGE: u64 = 40;

type Measure = fn(Moment<'_>) -> u128;

/// A rock's own top and bottom start out like heights, and must not be blamed as such.
const UNITS: [(&str, Measure, Repeats, Rarity); 4] = [
    ("rock", height, Repeats::Count, Rarity::Common),
    ("rock", height, Repeats::PassOver, Rarity::Rare),
    ("rock, of its own top", top_of_last_rock, Repeats::Count, Rarity::Rare),
    ("rock, of its own bottom", bottom_of_last_rock, Repeats::Count, Rarity::Rare),
];

pub(super) struct Heights<'a> {
    subjects: Vec<Subject>,
    units: Vec<Unit<'a>>,
    answers: Vec<i64>,
}

impl<'a> Heights<'a> {
    /// There is no `example` if the user's input is the example.
    pub(super) fn new(
        jets: &Jets,
        own: &'a History,
        example: Option<&'a History>,
        most_rocks: u64,
    ) -> Self {
        let histories = Vec::from_iter([own].into_iter().chain(example));
        let units = UNITS.map(|(name, measure, repeats, rarity)| {
            let track = |&history: &&'a History| track(history, measure, repeats, most_rocks);
            Unit { name, tracks: histories.iter().map(track).collect(), repeats, rarity }
        });
        let ends = histories.iter().flat_map(|of| [of.after(PART_1_ROCKS), of.after(PART_2_ROCKS)]);
        let mut answers = Vec::from_iter(ends.flatten().map(|end| end.height() as i64));
        answers.extend(Some(jets.count() as i64).filter(|&count| count > 9000));
        let subjects = [Subject::Input, Subject::Example][..histories.len()].into();
        Self { subjects, units: units.into(), answers }
    }
}

fn track(history: &History, measure: Measure, repeats: Repeats, most_rocks: u64) -> Track<'_> {
    let entry = move |rock| {
        let moment = history.after(rock).ok().filter(|_| rock <= most_rocks)?;
        let value = i64::try_from(measure(moment)).ok().filter(|&value| value < VAST)?;
        Some(Entry { values: [value, 0], cause: rock })
    };
    match repeats {
        Repeats::Count => Track::computed(entry),
        Repeats::PassOver => Track::without_repeats((0..).map_while(entry)),
    }
}

fn height(moment: Moment<'_>) -> u128 {
    moment.height()
}

fn top_of_last_rock(moment: Moment<'_>) -> u128 {
    moment.landings().next_back().map_or(0, |rock| rock.y + u128::from(Shape::height(rock.shape)))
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

    fn offsets(&self) -> &'static [i64] {
        &[0, 1, -1, -3, -4]
    }

    fn may_begin_with(&self, [height, _]: Values) -> bool {
        (1..6).contains(&height)
    }

    fn score_of_a_line(&self) -> u32 {
        1
    }

    /// A column of heights starts near 0, and gains about a row and a half a line. It never falls,
    /// unless by one mistake. A count rises steadily, and a height does not.
    fn likeness(&self, _unit: usize, heights: &[Values]) -> Likeness {
        let gains = Vec::from_iter(heights.windows(2).map(|two| two[1][0] - two[0][0]));
        let rate = (heights[gains.len()][0] - heights[0][0]) as f64 / gains.len() as f64;
        let is_uneven = (0..3).all(|gain| gains.contains(&gain)) && gains.iter().max() > Some(&2);
        if !((0..6).contains(&heights[0][0]) && (0.9..2.6).contains(&rate) && is_uneven) {
            Likeness::Unlike
        } else if gains.iter().all(|gain| (0..=4).contains(gain)) {
            Likeness::VeryLike
        } else {
            Likeness::Like
        }
    }

    fn is_known_by_likeness(&self) -> bool {
        true
    }

    fn is_leap(&self, [from, _]: Values, [to, _]: Values) -> bool {
        from.abs_diff(to) > GREATEST_CHANGE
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
