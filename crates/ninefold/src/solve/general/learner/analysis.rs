//! From a conflict to a clause that prevents it.

use super::order::Order;
use super::trail::{Conflict, Literal, Reason, Trail};

/// How far back the reasons of a literal are followed to find that it is implied.
const DEPTH: u32 = 3;

pub struct Analysis {
    /// By variable: it is in the clause, or follows from what is. All false between conflicts.
    seen: Vec<bool>,
    marked: Vec<usize>,
    /// By variable: how many of the clause's literals its placement ruled out. All 0 between conflicts.
    victims: Vec<u16>,
    /// The first literal is the only one of the conflict's level, and the second is of the next highest.
    pub clause: Vec<Literal>,
}

impl Analysis {
    pub fn new(variables: usize) -> Self {
        Self {
            seen: vec![false; variables],
            marked: Vec::new(),
            victims: vec![0; variables],
            clause: Vec::new(),
        }
    }

    /// Learns a clause, and returns how many levels it spans.
    pub fn learn(&mut self, trail: &Trail, conflict: Conflict, order: &mut Order) -> u32 {
        self.resolve(trail, conflict, order);
        self.drop_implied(trail);
        self.name_placements(trail, order);
        self.marked.drain(..).for_each(|variable| self.seen[variable] = false);
        let level = |literal: &Literal| trail.levels[literal.variable()];
        self.clause[1..].sort_unstable_by_key(|literal| std::cmp::Reverse(level(literal)));
        self.clause.chunk_by(|one, other| level(one) == level(other)).count() as u32
    }

    fn mark(&mut self, variable: usize) -> bool {
        let is_new = !std::mem::replace(&mut self.seen[variable], true);
        self.marked.extend(is_new.then_some(variable));
        is_new
    }

    /// Replaces literals of the latest level by their reasons until one is left.
    fn resolve(&mut self, trail: &Trail, (mut reason, mut extra): Conflict, order: &mut Order) {
        self.clause.clear();
        self.clause.push(Literal::default());
        let (mut pending, mut newest) = (0, trail.assigned.iter().rev());
        loop {
            for &literal in trail.literals(&reason).iter().chain(&extra.take()) {
                let level = trail.levels[literal.variable()] as usize;
                if level > 0 && self.mark(literal.variable()) {
                    order.bump(literal.variable());
                    if level == trail.level() { pending += 1 } else { self.clause.push(literal) }
                }
            }
            let Some(&next) = newest.find(|literal| self.seen[literal.variable()]) else { return };
            (self.clause[0], reason, pending) = (!next, trail.reasons[next.variable()], pending - 1);
            if pending == 0 {
                return;
            }
        }
    }

    /// Drops each literal whose reasons are in the clause, or follow from it in turn.
    fn drop_implied(&mut self, trail: &Trail) {
        let mut clause = std::mem::take(&mut self.clause);
        let first = clause[0];
        clause.retain(|&literal| literal == first || !self.is_implied(trail, literal.variable(), DEPTH));
        self.clause = clause;
    }

    fn is_implied(&mut self, trail: &Trail, variable: usize, depth: u32) -> bool {
        let causes = trail.literals(&trail.reasons[variable]);
        !causes.is_empty()
            && causes.iter().map(|cause| cause.variable()).all(|cause| {
                cause == variable
                    || self.seen[cause]
                    || trail.levels[cause] == 0
                    || depth > 0 && self.is_implied(trail, cause, depth - 1) && self.mark(cause)
            })
    }

    /// Where one placement ruled out several of the clause's candidates, names it instead.
    fn name_placements(&mut self, trail: &Trail, order: &mut Order) {
        let placement = |literal: Literal| match trail.reasons[literal.variable()] {
            Reason::Rival(placement) => Some(placement),
            _ => None,
        };
        let placements = || self.clause[1..].iter().filter_map(|&literal| placement(literal));
        placements().for_each(|placement| self.victims[placement.variable()] += 1);
        let mut kept = 1;
        for index in 1..self.clause.len() {
            let literal = self.clause[index];
            let victims =
                |placement: Literal| (placement, std::mem::take(&mut self.victims[placement.variable()]));
            self.clause[kept] = match placement(literal).map(victims) {
                // The count was cleared where the placement was named.
                Some((_, 0)) => continue,
                Some((placement, 2..)) => {
                    order.bump(placement.variable());
                    placement
                }
                _ => literal,
            };
            kept += 1;
        }
        self.clause.truncate(kept);
    }
}
