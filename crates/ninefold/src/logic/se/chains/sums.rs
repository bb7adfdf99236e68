//! Cage sums under an assumption. The scale knows no cages, so this is an extension of it.

use super::graph::cell_group;
use super::instances::Instances;
use crate::logic::board::{Board, CellSet};
use crate::logic::deduction::Mark;
use crate::model::{Digit, DigitSet};

/// A cage that takes more tries than this is too open to say anything.
const TRIES: usize = 600;

/// Removes the digits that are in no way to fill a cage which the assumption has changed. Returns the work done.
pub fn cages<const W: usize>(board: &Board<W>, scratch: &Board<W>, found: &mut Instances<W>) -> usize {
    let changed = board.digits().iter().map(|digit| board.places(digit) - scratch.places(digit));
    let changed = changed.fold(CellSet::EMPTY, |all, cells| all | cells);
    let mut work = 0;
    for cage in board.topology.cages.iter().filter(|cage| cage.cells.meets(changed)) {
        let Some(sum) = cage.sum else { continue };
        let filled: u32 = cage.cells.iter().map(|cell| u32::from(board.values()[cell])).sum();
        let (open, mut filling) = (cage.cells & board.open(), Filling::default());
        open.iter().for_each(|cell| filling.add_cell(scratch.candidates(cell)));
        filling.fill(filling.count, sum.saturating_sub(filled), DigitSet::default());
        work += 4 + 2 * filling.tries;
        if filling.tries <= TRIES {
            let victims = open
                .iter()
                .zip(filling.unproved)
                .flat_map(|(cell, digits)| digits.iter().map(move |digit| Mark { cell, digit }));
            found.add_pattern(victims, open.iter().map(cell_group), CellSet::EMPTY);
        }
    }
    work
}

const MOST_CELLS: usize = Digit::MAX as usize;

/// The latest answers by the digits taken, whose order does not matter. The lowest bit is the answer.
struct Answers([u32; 128]);

impl Default for Answers {
    fn default() -> Self {
        Self([u32::MAX; 128])
    }
}

#[derive(Default)]
struct Filling {
    count: usize,
    candidates: [DigitSet; MOST_CELLS],
    /// The candidates that no filling has used yet.
    unproved: [DigitSet; MOST_CELLS],
    /// Bounds on the sum of the first so many cells.
    least: [u32; MOST_CELLS + 1],
    most: [u32; MOST_CELLS + 1],
    answers: Answers,
    tries: usize,
}

impl Filling {
    fn add_cell(&mut self, digits: DigitSet) {
        let cell = self.count;
        (self.candidates[cell], self.unproved[cell]) = (digits, digits);
        self.least[cell + 1] = self.least[cell] + digits.bits().trailing_zeros() + 1;
        self.most[cell + 1] = self.most[cell] + u32::BITS - digits.bits().leading_zeros();
        self.count += 1;
    }

    /// Whether the first `count` cells can make the sum without the digits that are taken.
    fn fill(&mut self, count: usize, sum: u32, taken: DigitSet) -> bool {
        if !(self.least[count]..=self.most[count]).contains(&sum) {
            return false;
        }
        let Some(cell) = count.checked_sub(1) else { return true };
        let slot = (taken.bits().wrapping_mul(0x9e37_79b1) >> 25) as usize;
        if self.answers.0[slot] >> 1 == taken.bits() {
            return self.answers.0[slot] & 1 == 1;
        }
        self.tries += 1;
        let mut fitting = DigitSet::default();
        for digit in (self.candidates[cell] - taken).iter() {
            let Some(rest) = sum.checked_sub(digit.get().into()) else { break };
            if self.tries <= TRIES && self.fill(cell, rest, taken | digit.into()) {
                fitting.insert(digit);
            }
        }
        self.unproved[cell] = self.unproved[cell] - fitting;
        self.answers.0[slot] = taken.bits() << 1 | u32::from(!fitting.is_empty());
        !fitting.is_empty()
    }
}
