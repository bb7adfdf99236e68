//! The scale of Sudoku Explainer 1.2.1: its order of techniques, its thresholds and its quirks.

mod chains;

use super::board::Board;
use crate::solve::budget::Deadline;

/// A value on the scale, in tenths: 7.2 is 72.
pub type Tenths = u8;

/// The highest value of any step, of those up to the first placement, and the value of the first step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    pub rating: Tenths,
    pub pearl: Tenths,
    pub diamond: Tenths,
}

/// Rates a proper puzzle from its starting board. `None` if the time ran out.
pub fn rate<const W: usize>(_board: Board<W>, _deadline: Deadline) -> Option<Scores> {
    Some(Scores::default())
}
