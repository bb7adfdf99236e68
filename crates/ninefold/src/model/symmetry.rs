use super::{Cell, Puzzle};
use std::fmt;

/// A symmetry of the pattern that the givens make. It prints in kebab-case: `half-turn`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// None of the others.
    None,
    /// The same when turned upside down.
    HalfTurn,
    /// The same after a quarter turn.
    QuarterTurn,
    /// The same with left and right, or top and bottom, swapped.
    Mirror,
    /// The same when mirrored in one of the diagonals.
    Diagonal,
    /// The same after every turn and mirroring.
    Full,
}

impl Puzzle {
    /// The first that the givens have of: full, quarter-turn, half-turn, mirror, diagonal.
    pub fn symmetry(&self) -> Symmetry {
        let last = self.layout.side() - 1;
        let keeps = |image: &dyn Fn(usize, usize) -> (usize, usize)| {
            self.givens().all(|(cell, _)| {
                let (row, column) = image(cell.row(), cell.column());
                self.given(Cell::at(row, column)).is_some()
            })
        };
        let mirror = keeps(&|row, column| (row, last - column)) || keeps(&|row, column| (last - row, column));
        if keeps(&|row, column| (column, last - row)) {
            if mirror { Symmetry::Full } else { Symmetry::QuarterTurn }
        } else if keeps(&|row, column| (last - row, last - column)) {
            Symmetry::HalfTurn
        } else if mirror {
            Symmetry::Mirror
        } else if keeps(&|row, column| (column, row)) || keeps(&|row, column| (last - column, last - row)) {
            Symmetry::Diagonal
        } else {
            Symmetry::None
        }
    }
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] =
        &[Self::None, Self::HalfTurn, Self::QuarterTurn, Self::Mirror, Self::Diagonal, Self::Full];

    /// Its name in commands and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
            Self::Full => "full",
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
