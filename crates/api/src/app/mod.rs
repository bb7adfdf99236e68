//! The calls that only the pages need. They change with the pages, and are no public interface.

mod board;
mod learning;
mod review;
mod sheets;

pub use board::{board, read};
pub use learning::{catalogue, practice};
pub use review::{review, verdict};
pub use sheets::sheets;

use ninefold::DigitSet;

/// Pages hold a set of digits as a number, with bit 0 for 1.
fn bits(digits: DigitSet) -> u32 {
    digits.iter().map(|digit| 1 << (digit.get() - 1)).sum()
}
