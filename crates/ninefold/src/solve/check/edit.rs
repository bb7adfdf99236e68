use crate::model::{Cell, Digit, Puzzle, PuzzleError};

/// One change to a puzzle's clues.
///
/// It serialises as `{"cell":"r1c2","digit":5}` or `{"cage":"r1c1","sum":12}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Edit {
    /// Adds, changes or erases a given.
    Given {
        /// Where.
        cell: Cell,
        /// The new given; `None` erases.
        digit: Option<Digit>,
    },
    /// Gives a cage another sum.
    Sum {
        /// The cage's first cell.
        cage: Cell,
        /// The new sum.
        sum: u32,
    },
}

impl Edit {
    /// Makes the change. It fails only on a puzzle that lacks the cell, digit or cage.
    pub fn apply(&self, puzzle: &mut Puzzle) -> Result<(), PuzzleError> {
        match *self {
            Self::Given { cell, digit } => puzzle.set_given(cell, digit),
            Self::Sum { cage: cell, sum } => {
                let cage = puzzle.cages.iter_mut().find(|cage| cage.cells().contains(&cell));
                cage.map(|cage| cage.set_sum(Some(sum))).ok_or(PuzzleError::NoCage { cell })
            }
        }
    }
}
