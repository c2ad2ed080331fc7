//! The whole life of a tower: a log of its first landings, and a cycle that gives the rest.

use thiserror::Error;

use super::cycle::Cycle;
use super::jets::Jets;
use super::moment::Moment;
use super::tower::{Record, Tower};

/// The most work to spend on one pattern. It is counted, not timed, so every machine agrees.
#[derive(Clone, Copy)]
struct Budget {
    /// Bounds the memory.
    rocks: usize,
    /// Pushes simulated and landings compared. Bounds the time.
    steps: u64,
}

/// A few seconds, and at most 1 GB. Vast periods need more, and so do rare patterns such as
/// `><<>><<>><<>><><>>><><><>>`, whose rocks sweep down a shaft in ever longer waves.
const BUDGET: Budget = Budget { rocks: 60_000_000, steps: 2_500_000_000 };

/// The count lies beyond the rocks that were dropped, and those proved no cycle. Either no more
/// were asked for, or the budget of work or the memory ran out.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}, so the height after {wanted} rocks is unknown", self.cause())]
pub struct Unproved {
    wanted: u64,
    simulated: u64,
    is_spent: bool,
}

impl Unproved {
    /// The greatest count of rocks for which the tower is known.
    pub fn simulated(&self) -> u64 {
        self.simulated
    }

    fn cause(&self) -> &'static str {
        match self.is_spent {
            true => "no cycle was proved within the budget of work and memory",
            false => "this history was made for fewer rocks, which proved no cycle",
        }
    }
}

/// What is known for certain about a pattern's tower.
#[derive(Clone, Debug)]
pub struct History {
    /// `log[n]` is the landing of rock `n`. `log[0]` stands for the empty chamber.
    log: Vec<Record>,
    cycle: Option<Cycle>,
    /// The rocks that it was made for.
    asked: u64,
}

impl History {
    /// Drops rocks until `rocks` have fallen, a cycle is proved or the budget of work and
    /// memory is spent. With `u64::MAX`, only the last two end it.
    pub fn new(jets: &Jets, rocks: u64) -> Self {
        Self::within(jets, rocks, BUDGET)
    }

    fn within(jets: &Jets, asked: u64, mut budget: Budget) -> Self {
        let rocks = asked.min(budget.rocks as u64) as usize;
        let mut tower = Tower::new(jets);
        // Enough to prove a real input.
        let mut log = Vec::with_capacity(4096);
        log.push(Record::default());
        let mut cycle = None;
        // Part 1's rocks are usually enough for a proof. Batches then grow with the log, so that
        // all the searches together cost a few times the last.
        let mut batch = 2022;
        while cycle.is_none() && log.len() <= rocks && tower.pushes() < budget.steps {
            let len = (log.len() + batch).min(rocks + 1);
            // Rocks fall five at a time. Memory that runs out is a budget that is spent.
            let room = len - log.len() + 4;
            if log.try_reserve_exact(room).is_err() || tower.make_room(room).is_err() {
                break;
            }
            while log.len() < len && tower.pushes() < budget.steps {
                log.extend(tower.drop_five());
            }
            // A period uses every jet.
            if tower.pushes() >= jets.unit() as u64 {
                cycle = Cycle::find(&log, jets.unit(), &mut budget.steps);
            }
            batch = log.len() / 8;
        }
        Self { log, cycle, asked }
    }

    /// The cycle, if one was proved.
    pub fn cycle(&self) -> Option<&Cycle> {
        self.cycle.as_ref()
    }

    /// The tower when `rocks` rocks have landed.
    ///
    /// # Errors
    ///
    /// If fewer rocks were dropped, and they proved no cycle.
    pub fn after(&self, rocks: u64) -> Result<Moment<'_>, Unproved> {
        let simulated = self.log.len() as u64 - 1;
        if self.cycle.is_none() && rocks > simulated {
            return Err(Unproved { wanted: rocks, simulated, is_spent: simulated < self.asked });
        }
        Ok(Moment { log: &self.log, cycle: self.cycle(), rocks })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its rocks sweep down a shaft in ever longer waves, so its landings never repeat.
    const RESTLESS: &str = "><<>><<>><<>><><>>><><><>>";

    #[test]
    fn either_budget_ends_in_an_error_that_names_a_count_that_works() {
        let jets = Jets::parse(RESTLESS).unwrap();
        for budget in [Budget { rocks: 5000, ..BUDGET }, Budget { steps: 5_000_000, ..BUDGET }] {
            let history = History::within(&jets, u64::MAX, budget);
            let simulated = history.after(u64::MAX).unwrap_err().simulated;
            assert!((5000..20_000).contains(&simulated));
            assert!(history.after(simulated + 1).is_err());

            let again = History::within(&jets, simulated, budget);
            let unbounded = History::new(&jets, simulated);
            assert_eq!(
                again.after(simulated).unwrap().height(),
                unbounded.after(simulated).unwrap().height()
            );
        }
    }
}
