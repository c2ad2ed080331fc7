//! Where one rock truly lands, with all that a report shows of it.

use solve::day17::{Jet, Jets, Landing, Moment};

use crate::describe::day17::Top;

/// The most jets and rows to show.
const MOST_SHOWN: u16 = 60;
/// To know a rock's jets, those of all the rocks before it are summed. This bounds that work.
const MOST_ROCKS: u64 = 10_000_000;

pub(super) struct RightLanding {
    pub(super) landing: Landing,
    pub(super) jets: Option<JetsMet>,
    /// The top of the tower, down to just below the rock.
    pub(super) top: Top,
}

/// The jets that push one rock.
pub(super) struct JetsMet {
    /// The number of the first, counted from 1, and the length of the pattern.
    pub(super) first: u128,
    pub(super) of: u128,
    /// The first few of them, if they are many.
    pub(super) shown: Vec<Jet>,
    /// Whether the pattern has just started again for the first time. Many mistakes show there.
    pub(super) has_just_wrapped: bool,
}

impl RightLanding {
    /// The last rock to land by this moment. None for the empty chamber.
    pub(super) fn of(jets: &Jets, moment: Moment<'_>) -> Option<Self> {
        let landing = moment.landings().next_back()?;
        let rows = (landing.height - landing.y + 4).clamp(8, MOST_SHOWN.into());
        let jets = (landing.rock <= MOST_ROCKS).then(|| JetsMet::by(&landing, jets, moment));
        Some(Self { landing, jets, top: Top::of(moment, rows as u16) })
    }
}

impl JetsMet {
    fn by(landing: &Landing, jets: &Jets, moment: Moment<'_>) -> Self {
        let end: u128 = moment.landings().map(|landing| landing.jets).sum();
        let start = end - landing.jets;
        let count = jets.count() as u128;
        Self {
            first: start % count + 1,
            of: count,
            shown: (start..end).take(MOST_SHOWN.into()).map(|jet| jets.get(jet)).collect(),
            // A short pattern starts again all the time, so there it is no clue.
            has_just_wrapped: count > 1000 && (count..count + 150).contains(&end),
        }
    }
}
