//! The user's own file and six patterns of ours, with the truth about each.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::{env, iter};

use anyhow::{Context, Result};
use solve::day17::{History, Jets};

use crate::check::day17::ending;
use crate::check::day17::tower::Pattern;
use crate::check::random::Random;
use crate::check::run::report::CANNOT_WRITE;
use crate::check::run::{Case, oddities};
use crate::real_input::JETS;
use crate::request::Part;
use crate::source::Source;

/// Each gives a pattern with a period of one pass through its jets and a false first repeat, as
/// real inputs have. In two, rocks fall far enough to show a floor that is 40 rows down.
const SEEDS: [u64; 6] = [12, 31, 52, 58, 90, 185];

pub(super) struct Input {
    pub(super) text: String,
    pub(super) jets: Jets,
    pub(super) history: History,
    pub(super) pattern: Pattern,
}

/// The user's own comes first. Ours end as it does, as a program may rely on a line end, or on none.
pub(super) fn all(own: &str, part: Part) -> Result<Vec<Input>> {
    let ours = SEEDS.map(|seed| Input::new(generated(seed) + ending(own), Part::Two));
    iter::once(Input::new(own.into(), part)).chain(ours).collect()
}

impl Input {
    /// It is an error if the answer to this part cannot be proved.
    fn new(text: String, part: Part) -> Result<Self> {
        let jets = Jets::parse(&text)?;
        let history = History::new(&jets, part.into());
        history.after(part.into())?;
        Ok(Self { text, pattern: Pattern::new(&jets), jets, history })
    }

    pub(super) fn case(&self) -> Case {
        let height = |part: Part| Some(self.history.after(part.into()).ok()?.height() as i64);
        Case { text: self.text.clone(), answers: [Part::One, Part::Two].map(height) }
    }

    /// Writes it to a temporary file, which is left for the user.
    pub(super) fn save(&self) -> Result<Source> {
        let name = format!("solve-day17-{:08x}.txt", RandomState::new().hash_one(()) as u32);
        let path = env::temp_dir().join(name);
        let written =
            File::create_new(&path).and_then(|mut file| file.write_all(self.text.as_bytes()));
        written.context(CANNOT_WRITE)?;
        Ok(Source::File(path))
    }

    pub(super) fn oddities(&self) -> Vec<String> {
        let has_gaps = self.text.trim().contains([' ', '\n', '\t']);
        let flaws = [(has_gaps, "it has white space among the jets")];
        oddities::list(&self.text, self.jets.warnings(), &flaws)
    }
}

/// Jets in runs of 1 to 4, as in real inputs.
fn generated(seed: u64) -> String {
    let mut random = Random(seed);
    let runs = ['<', '>'].into_iter().cycle().skip(seed as usize % 2);
    runs.flat_map(|jet| iter::repeat_n(jet, random.up_to(4) as usize)).take(JETS).collect()
}
