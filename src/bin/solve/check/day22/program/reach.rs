//! How far a fault on a way reaches: which tiles show it, and where the user's own path meets it.

use solve::day22::{Pose, Step};

use super::diagnosis::Diagnosis;
use super::finding::{Extent, OwnPath, Probe, Symptom};
use super::input::{Input, Way};
use super::routes::{Passage, edges, entry};
use crate::describe::day22::seam_at;

pub(super) fn extent(input: Input<'_>, probes: &[Probe]) -> Extent {
    let (passed, failed): (Vec<_>, Vec<_>) = probes.iter().partition(|probe| probe.trial.passed());
    let is_at_end = |probe: &&Probe| is_end(input, probe.from);
    let is_blocked = |probe: &&Probe| probe.is_blocked;
    let fails_at_every_wall = failed.iter().all(is_blocked) && !passed.iter().any(is_blocked);
    if fails_at_every_wall {
        if passed.is_empty() { Extent::Any } else { Extent::Blocked }
    } else if failed.iter().all(is_at_end) && !passed.iter().all(is_at_end) {
        Extent::Ends
    } else {
        Extent::Any
    }
}

/// The first instruction that comes to this way as one of its failed probes did.
pub(super) fn own_path(
    input: Input<'_>,
    way: Way,
    probes: &[Probe],
    diagnosis: &Diagnosis,
) -> OwnPath {
    let mut own_path = OwnPath::NeverComes;
    for (number, step) in (1..).zip(input.map.steps()) {
        for (from, passage) in edges(&step).filter(|&(from, _)| input.way(from) == way) {
            let visit = Visit { input, step: &step, from, passage };
            if visit.is_like_a_failure(probes, diagnosis) {
                return OwnPath::Meets(number, passage);
            }
            own_path = OwnPath::Escapes;
        }
    }
    own_path
}

/// One time that the user's path comes to an edge.
struct Visit<'a> {
    input: Input<'a>,
    step: &'a Step,
    from: Pose,
    passage: Passage,
}

impl Visit<'_> {
    fn is_like_a_failure(&self, probes: &[Probe], diagnosis: &Diagnosis) -> bool {
        let entry = entry(self.input.map, self.from);
        let ends_at_entry = self.step.to == entry && self.step.wall.is_none();
        let goes_on = self.passage == Passage::Open && self.step.to != entry;
        let (steps, longer): (Vec<_>, Vec<_>) = probes.iter().partition(|probe| probe.tiles == 1);
        let has_failed = |probe: &&Probe| !probe.trial.passed();

        let fails_onward = goes_on && longer.iter().any(has_failed);
        let fails_at_once = self.probes_like_it(steps).iter().any(has_failed)
            && (ends_at_entry || diagnosis.symptoms != [Symptom::LastStep])
            && !diagnosis.is_hidden_at(self.input, self.from);
        fails_at_once || fails_onward
    }

    /// The probe at this very tile, or else those that are open or blocked as it is. An end tile
    /// speaks only for itself, as rules for two edges may clash there.
    fn probes_like_it<'p>(&self, mut probes: Vec<&'p Probe>) -> Vec<&'p Probe> {
        if probes.iter().any(|probe| probe.from == self.from) {
            probes.retain(|probe| probe.from == self.from);
        } else {
            let is_blocked = self.passage == Passage::Blocked;
            probes
                .retain(|probe| probe.is_blocked == is_blocked && !is_end(self.input, probe.from));
        }
        probes
    }
}

fn is_end(input: Input<'_>, pose: Pose) -> bool {
    let seam = input.notes.net().ok().and_then(|net| seam_at(net, pose));
    seam.is_some_and(|seam| seam.from.ends.contains(&pose.tile))
}
