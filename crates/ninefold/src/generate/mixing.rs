//! Evens out the chances of full grids.
//!
//! The cells of two digits fall into knots that see nothing of each other, and in each knot the
//! digits can swap. Tossing a coin for each knot gives all the grids that differ so the same chance.
//! Doing that again and again can only bring the chances of all grids closer together.

use super::dice::Dice;
use crate::logic::board::CellSet;
use crate::model::Digit;

pub fn mix<const W: usize>(
    values: &mut [u8],
    size: usize,
    peers: impl Fn(usize) -> CellSet<W>,
    dice: &mut Dice,
) {
    let mut cells = [CellSet::<W>::EMPTY; Digit::MAX as usize];
    values.iter().enumerate().for_each(|(cell, &value)| cells[usize::from(value) - 1].insert(cell));
    for _ in 0..24.max(2 * size) {
        let one = dice.below(size);
        let other = (one + 1 + dice.below(size - 1)) % size;
        let (both, mut tosses) = (cells[one] | cells[other], dice.bits());
        let (mut rest, mut swapped) = (both, CellSet::EMPTY);
        while let Some(first) = rest.first() {
            let (before, mut edge) = (rest, CellSet::of(first));
            while !edge.is_empty() {
                rest -= edge;
                edge = edge.iter().fold(CellSet::EMPTY, |seen, cell| seen | peers(cell)) & rest;
            }
            tosses = tosses.rotate_right(1);
            if tosses & 1 == 1 {
                swapped |= before - rest;
            }
        }
        cells[one] = (cells[one] - swapped) | (cells[other] & swapped);
        cells[other] = both - cells[one];
    }
    for (value, cells) in (1..).zip(&cells[..size]) {
        cells.iter().for_each(|cell| values[cell] = value);
    }
}
