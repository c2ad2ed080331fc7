//! What the reader of logs needs to know of day 17.

use solve::day17::{History, PART_1_ROCKS, PART_2_ROCKS};

use crate::check::day17::EXAMPLE_ANSWERS;
use crate::check::log::{Day, Entry, Subject, Track, VAST};

/// A tower that a run may be of.
type Tower<'a> = (Subject, &'a History);

pub(super) fn day(history: &History) -> Day {
    let own = [PART_1_ROCKS, PART_2_ROCKS].into_iter().filter_map(|rocks| height(history, rocks));
    let line = |rock| Some(format!("\n  rock {rock}: height {}", height(history, rock)?));
    Day {
        value_names: &["height"],
        from_0: [1, 0],
        step: "rock",
        steps: None,
        asked: None,
        answers: own.chain(EXAMPLE_ANSWERS.map(|answer| answer as i64)).collect(),
        what_to_print: format!(
            "for a verdict, print the tower's height after each rock has landed, in just this \
             shape.\nFor this input, the first lines should be:{}\n\
             To compare a drawing of your tower instead, use --draw --rocks N.",
            String::from_iter((1..=3).filter_map(line))
        ),
    }
}

/// None if it is not known, or is too large for a log to show.
pub(super) fn height(history: &History, rocks: u64) -> Option<i64> {
    let height = history.after(rocks).ok()?.height();
    i64::try_from(height).ok().filter(|&height| height < VAST)
}

/// The height after each rock.
pub(super) fn each_rock<'a>(towers: &[Tower<'a>], most_rocks: u64) -> Vec<Track<'a>> {
    let track = |&(subject, history): &Tower<'a>| {
        Track::computed(subject, move |rock| entry(history, rock, most_rocks))
    };
    towers.iter().map(track).collect()
}

/// The same without the rocks that leave it as it was.
pub(super) fn each_rise<'a>(towers: &[Tower<'a>], most_rocks: u64) -> Vec<Track<'a>> {
    let track = |&(subject, history): &Tower<'a>| {
        let entries = (0..).map_while(move |rock| entry(history, rock, most_rocks));
        Track::without_repeats(subject, entries)
    };
    towers.iter().map(track).collect()
}

fn entry(history: &History, rock: u64, most_rocks: u64) -> Option<Entry> {
    let height = height(history, rock).filter(|_| rock <= most_rocks)?;
    Some(Entry { values: [height, 0], step: rock })
}
