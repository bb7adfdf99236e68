//! The nouns of the game. Every variant is the same data: cells, houses and cages.

mod cage;
mod cell;
mod digit;
mod error;
mod house;
mod layout;
mod puzzle;
mod rules;
mod solution;
mod symbols;
mod symmetry;

pub use cage::Cage;
pub use cell::Cell;
pub use digit::{Digit, DigitSet};
pub use error::PuzzleError;
pub use house::{House, HouseKind};
pub use layout::Layout;
pub use puzzle::Puzzle;
pub use rules::Clash;
pub use solution::Solution;
pub use symbols::Symbols;
pub(crate) use symbols::capital;
pub use symmetry::Symmetry;

/// The cells of a classic puzzle in reading order, with 0 for an empty one.
pub(crate) type Grid = [u8; 81];

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let position = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        position
    })
}
