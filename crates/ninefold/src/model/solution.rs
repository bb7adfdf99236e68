use super::{Cell, Digit, Layout, Puzzle, Symbols};
use std::fmt;

/// A full grid that obeys a puzzle. It prints as one line, in the puzzle's symbols.
///
/// It serialises as that line in the default symbols, as puzzle JSON has it.
#[derive(Clone, PartialEq, Eq)]
pub struct Solution {
    layout: Layout,
    symbols: Symbols,
    digits: Vec<u8>,
}

impl Solution {
    pub(crate) fn of(puzzle: &Puzzle, digits: Vec<u8>) -> Self {
        Self { layout: puzzle.layout.clone(), symbols: puzzle.symbols.clone(), digits }
    }

    /// The digit in a cell, or `None` off the board.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.digits[self.layout.index(cell)?])
    }

    /// The value of each cell, in reading order.
    pub fn values(&self) -> &[u8] {
        &self.digits
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.symbols.line(&self.digits))
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}

impl serde::Serialize for Solution {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&Symbols::default().line(&self.digits))
    }
}
