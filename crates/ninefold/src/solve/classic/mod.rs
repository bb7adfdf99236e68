//! Sends classic 9×9 puzzles to the vector path.

#[cfg(test)]
mod tests;

use super::budget::{Budget, Deadline};
use super::search::{Found, Goal, Tally};
use crate::model::{DigitSet, Grid};
use fearless_simd::Level;
use std::collections::BTreeMap;

pub fn search(
    level: Level,
    givens: &Grid,
    allowed: Option<&[DigitSet]>,
    goal: Goal,
    deadline: Deadline,
) -> Found {
    let allowed = allowed.map(|allowed| std::array::from_fn(|cell| allowed[cell].bits()));
    ninefold_vector::search(level, givens, allowed.as_ref(), goal, &mut |_| deadline.has_passed())
}

/// A grid's clock starts when it is first asked about, so that quick grids never look at it.
pub fn search_many(level: Level, grids: &mut [Grid], limit: u64, budget: &Budget, tallies: &mut Vec<Tally>) {
    let mut deadlines: BTreeMap<usize, Deadline> = BTreeMap::new();
    ninefold_vector::search_many(level, grids, limit, tallies, &mut |grid| match deadlines.get(&grid) {
        Some(deadline) => deadline.has_passed(),
        None => deadlines.insert(grid, budget.start()).is_some(),
    });
}
