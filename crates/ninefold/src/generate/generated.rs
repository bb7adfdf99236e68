use crate::logic::{Level, Tutor};
use crate::model::{Puzzle, Solution};

/// A new puzzle. It serialises as puzzle JSON with `solution`, `level`, `seed` and `index`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Solution,
    /// The generator's seed.
    pub seed: u64,
    /// Its number, from 0.
    pub index: u64,
    pub(super) level: Option<Level>,
}

impl Generated {
    /// Its level. Unless that was ordered, it is worked out on each call.
    pub fn level(&self) -> Level {
        self.level.or_else(|| Tutor::new().level(&self.puzzle).ok()).expect("a proper puzzle has a level")
    }
}

/// Why an order that may be possible was not met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Shortfall {
    /// The budget of attempts is used up.
    #[error("none of {attempts} attempts met the order")]
    TooRare {
        /// The budget.
        attempts: u64,
    },
    /// The time ran out, or the work was cancelled.
    #[error("the time ran out")]
    OutOfTime,
}
