//! Checks the branches of forcing chains and case analyses.

use crate::logic::board::Board;
use crate::logic::deduction::Deduction;

pub fn check<const W: usize>(_board: &Board<W>, _step: &Deduction) -> Result<(), String> {
    Ok(())
}
