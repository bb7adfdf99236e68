//! A rung that has taken all its steps need only look again where the board has changed.

use crate::logic::board::{Board, CellSet};
use crate::model::{Digit, DigitSet};

/// The digits and the cells of some candidates that have gone.
#[derive(Clone, Copy, Default)]
pub struct Changes<const W: usize> {
    pub digits: DigitSet,
    pub cells: CellSet<W>,
}

impl<const W: usize> Changes<W> {
    pub fn add(&mut self, other: Self) {
        self.digits = self.digits | other.digits;
        self.cells |= other.cells;
    }

    pub fn touch(&self, board: &Board<W>, house: usize) -> bool {
        self.cells.meets(board.topology.cells(house))
    }
}

/// The places of each digit, as they last were. At first every candidate counts as a change.
#[derive(Default)]
pub struct Watch<const W: usize>([CellSet<W>; Digit::MAX as usize]);

impl<const W: usize> Watch<W> {
    /// What has changed since the last call.
    pub fn changes(&mut self, board: &Board<W>) -> Changes<W> {
        let (mut digits, mut cells) = (0, CellSet::EMPTY);
        for (index, before) in self.0[..board.size()].iter_mut().enumerate() {
            let now = board.places(Digit::at(index));
            let different = (*before - now) | (now - *before);
            digits |= u32::from(!different.is_empty()) << index;
            cells |= different;
            *before = now;
        }
        Changes { digits: DigitSet::from_bits(digits), cells }
    }
}
