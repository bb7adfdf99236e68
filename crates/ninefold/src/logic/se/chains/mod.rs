//! The rungs that are chains.

use super::Tenths;
use crate::logic::board::Board;
use crate::logic::deduction::Effect;
use crate::solve::budget::Deadline;

/// What the chain rungs keep from one step of a rating to the next. Making it costs nothing.
#[derive(Default)]
pub struct Chains<const W: usize> {}

impl<const W: usize> Chains<W> {
    /// Rung 22: the cheapest cycle or forcing chain.
    pub fn simple(&mut self, _board: &Board<W>) -> Option<(Tenths, Effect)> {
        None
    }

    /// Rungs 24 to 31: the cheapest step of the first that has one. `None` also if the time ran out.
    pub fn forcing(&mut self, _board: &Board<W>, _deadline: Deadline) -> Option<(Tenths, Effect)> {
        None
    }
}
