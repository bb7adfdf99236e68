//! The vector path for classic 9×9. `docs/solver.md` explains the design and why it is sound.
//!
//! | file | searches at a time | job |
//! |---|--:|---|
//! | `sieve` | 256 | a first pass over a batch, with no guessing |
//! | `lanes` | 16 | the full search, one in each lane |
//! | `single` | 1 | the first guesses of a lone puzzle, all digits at once |
//!
//! Every function between `dispatch!` and a vector operation is `#[inline(always)]`, so that it is
//! compiled for the CPU that was found.

mod branches;
mod bytes;
mod guess;
mod lanes;
mod planes;
mod sieve;
mod single;
mod sweep;
#[cfg(test)]
mod tests;
mod word;

use super::budget::{Budget, Deadline};
use super::search::{Found, Goal, Tally};
use crate::model::{DigitSet, Grid};
use fearless_simd::{Level, dispatch};
use lanes::{Clock, Jobs};
use word::Board;

/// A lone puzzle that needs more guesses has enough branches to keep the lanes busy.
const SINGLE_GUESSES: u32 = 24;
/// The sieve costs the same for one grid as for 256.
const FEWEST_TO_SIEVE: usize = 64;

pub(super) fn search(
    level: Level,
    givens: &Grid,
    allowed: Option<&[DigitSet]>,
    goal: Goal,
    deadline: Deadline,
) -> Found {
    let allowed = allowed.map(word::allowed_board);
    search_alone(level, givens, allowed.as_ref(), goal, SINGLE_GUESSES)
        .unwrap_or_else(|| search_in_lanes(level, givens, allowed.as_ref(), goal, deadline))
}

fn search_alone(
    level: Level,
    givens: &Grid,
    allowed: Option<&Board>,
    goal: Goal,
    guesses: u32,
) -> Option<Found> {
    dispatch!(level, simd => single::search(simd, givens, allowed, goal, guesses))
}

fn search_in_lanes(
    level: Level,
    givens: &Grid,
    allowed: Option<&Board>,
    goal: Goal,
    deadline: Deadline,
) -> Found {
    let (mut grids, mut tally) = (vec![*givens; goal.keep.max(1)], [Tally::default()]);
    let clock = Clock::Running(deadline);
    run_lanes(level, Jobs { grids: &mut grids, tallies: &mut tally, waiting: &[0], allowed, goal, clock });
    grids.truncate(tally[0].count.min(goal.keep as u64) as usize);
    Found { tally: tally[0], digits: grids.into_flattened() }
}

pub(super) fn search_many(
    level: Level,
    grids: &mut [Grid],
    limit: u64,
    budget: &Budget,
    tallies: &mut Vec<Tally>,
) {
    tallies.clear();
    tallies.resize(grids.len(), Tally::default());
    let mut waiting = Vec::with_capacity(grids.len());
    let tail = grids.len() % planes::WIDTH;
    let sieved = if tail < FEWEST_TO_SIEVE { grids.len() - tail } else { grids.len() };
    if sieved > 0 {
        dispatch!(level, simd => sieve::sift(simd, &mut grids[..sieved], tallies, &mut waiting));
    }
    waiting.extend(sieved..grids.len());
    let (goal, clock) = (Goal { limit, keep: 1 }, Clock::Each(budget));
    run_lanes(level, Jobs { grids, tallies, waiting: &waiting, allowed: None, goal, clock });
}

#[inline(never)]
fn run_lanes(level: Level, jobs: Jobs) {
    dispatch!(level, simd => lanes::run(simd, jobs));
}
