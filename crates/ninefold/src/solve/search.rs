//! The one question that every exact solver answers, and the choice of solver for it.

use super::budget::Deadline;
use super::{oracle, vector};
use crate::model::Puzzle;
use fearless_simd::Level;

/// Count solutions up to `limit`, which is at least 1, and keep the first `keep` of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal {
    pub limit: u64,
    pub keep: usize,
}

impl Goal {
    pub const ANY: Self = Self { limit: 1, keep: 1 };
    pub const UNIQUE: Self = Self { limit: 2, keep: 1 };

    pub const fn count(limit: u64) -> Self {
        Self { limit, keep: 0 }
    }

    pub const fn list(limit: usize) -> Self {
        Self { limit: limit as u64, keep: limit }
    }
}

/// How far a search came. Below its limit and in time, it has seen every solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub count: u64,
    pub out_of_time: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Found {
    pub tally: Tally,
    /// The kept solutions, end to end.
    pub digits: Vec<u8>,
}

/// Which solutions are kept depends on the puzzle and the goal alone, never on the CPU.
pub(crate) fn search(puzzle: &Puzzle, goal: Goal, deadline: Deadline) -> Found {
    match puzzle.givens.as_slice().try_into() {
        Ok(givens) if puzzle.layout.is_classic() && puzzle.cages.is_empty() => {
            vector::search(Level::new(), givens, puzzle.allowed(), goal, deadline)
        }
        _ => oracle::search(puzzle, goal, deadline),
    }
}
