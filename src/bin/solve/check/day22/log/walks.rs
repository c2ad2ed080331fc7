//! What the log reader needs to know of day 22.

use solve::day22::Map;

use super::likeness::is_like_a_walk;
use super::tiles::{self, Each};
use crate::check::log::{Day, Ending, Likeness, Place, Places, Rarity, Repeats};
use crate::check::log::{Subject, Track, Unit, Values};
use crate::request::Part;

/// The indices of the two units that the certain shape may have.
pub(super) const EACH_INSTRUCTION: usize = 0;
pub(super) const EACH_MOVE: usize = 1;

const UNITS: [(&str, Each, Repeats, Rarity); 8] = [
    ("instruction", Each::Instruction, Repeats::Count, Rarity::Common),
    ("move", Each::Move, Repeats::Count, Rarity::Common),
    ("tile", Each::TileReached, Repeats::Count, Rarity::Common),
    ("step tried", Each::StepTried, Repeats::Count, Rarity::Common),
    ("step asked for", Each::StepAskedFor, Repeats::Count, Rarity::Common),
    ("tile", Each::TileReached, Repeats::PassOver, Rarity::Rare),
    ("look at the tile ahead", Each::TileAhead, Repeats::PassOver, Rarity::Rare),
    ("look at the place ahead", Each::PlaceAhead, Repeats::PassOver, Rarity::Rare),
];

pub(super) struct Walks<'a> {
    /// One for each subject.
    pub(super) maps: &'a [Map<'a>],
    subjects: Vec<Subject>,
    asked: Option<Part>,
    units: Vec<Unit<'a>>,
    passwords: Vec<i64>,
}

impl<'a> Walks<'a> {
    /// The first `own` maps are of the user's input, and any others of the example.
    pub(super) fn new(maps: &'a [Map<'a>], own: usize, asked: Option<Part>) -> Self {
        let parts = maps[..own].iter().map(|map| Subject::Part(Part::of(map)));
        let subjects = parts.chain(maps[own..].iter().map(|_| Subject::Example)).collect();
        let units = UNITS.map(|(name, each, repeats, rarity)| {
            let track = |map| match repeats {
                Repeats::Count => Track::listed(tiles::entries(map, each)),
                Repeats::PassOver => Track::without_repeats(tiles::entries(map, each)),
            };
            Unit { name, tracks: maps.iter().map(track).collect(), repeats, rarity }
        });
        let passwords = maps.iter().map(|map| map.password() as i64).collect();
        Self { maps, subjects, asked, units: units.into(), passwords }
    }

    /// The map of the part that was asked about, or else of part 1.
    pub(super) fn asked_map(&self) -> &Map<'a> {
        self.maps.iter().find(|map| Some(Part::of(map)) == self.asked).unwrap_or(&self.maps[0])
    }
}

impl Day for Walks<'_> {
    fn subjects(&self) -> &[Subject] {
        &self.subjects
    }

    fn asked_part(&self) -> Option<Part> {
        self.asked
    }

    fn units(&self) -> &[Unit<'_>] {
        &self.units
    }

    fn value_names(&self) -> &'static [&'static str] {
        &["row", "column"]
    }

    fn arrangements(&self, places: &[Place]) -> Vec<Places> {
        let pairs = places.iter().flat_map(|&row| places.iter().map(move |&column| (row, column)));
        pairs
            .filter(|(row, column)| row != column && row.is_from_end() == column.is_from_end())
            .map(|(row, column)| Places::Two(row, column))
            .collect()
    }

    fn offsets(&self) -> &'static [i64] {
        &[0, 1]
    }

    fn score_of_a_line(&self) -> u32 {
        3
    }

    fn likeness(&self, unit: usize, tiles: &[Values]) -> Likeness {
        if is_like_a_walk(tiles, UNITS[unit].1) { Likeness::Like } else { Likeness::Unlike }
    }

    fn rules_out(&self, _: usize, _: &[Values]) -> bool {
        false
    }

    /// A wrong wrap can lead anywhere.
    fn is_leap(&self, _: Values, _: Values) -> bool {
        false
    }

    fn is_fresh_start(&self, _: Values, _: [Values; 2]) -> bool {
        false
    }

    fn is_answer(&self, number: i64) -> bool {
        self.passwords.contains(&number)
    }

    fn ending(&self) -> Ending {
        Ending::WithTrack
    }
}

#[cfg(test)]
mod tests {
    use super::{Each, Map, tiles};
    use crate::check::log::examples::*;

    #[test]
    fn a_log_of_tiles_may_repeat_one_between_moves() {
        let notes = solve::day22::Notes::parse(REAL_NOTES).unwrap();
        let map = Map::flat(&notes);
        let entries = Vec::from_iter(tiles::entries(&map, Each::TileReached).take(300));
        let moves = entries.chunk_by(|a, b| a.cause == b.cause);
        let twice_at_the_end = moves.flat_map(|entries| entries.iter().chain(entries.last()));
        let log = lines(twice_at_the_end.map(|entry| format!("{:?}", entry.values)));
        assert_eq!(day_22(REAL_NOTES, None, &log), Told::Agrees);
    }
}
