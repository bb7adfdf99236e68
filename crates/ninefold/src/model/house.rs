use super::Cell;
use std::fmt;

/// Why a house is there. Solvers treat all kinds alike; names and drawings do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// A row of a grid.
    Row,
    /// A column of a grid.
    Column,
    /// A rectangular box.
    Box,
    /// An irregular region of a jigsaw.
    Region,
    /// One of the two long diagonals.
    Diagonal,
    /// One of Windoku's windows.
    Window,
    /// Any further house.
    Extra,
}

/// Cells that hold each digit exactly once. It prints as its name: `row 4`, `box 9`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    pub(super) kind: HouseKind,
    /// From 1, among the houses of its kind in its grid.
    pub(super) number: usize,
    /// Which of a samurai's five grids it is in.
    pub(super) grid: Option<&'static str>,
    pub(super) cells: Vec<Cell>,
}

impl House {
    /// What kind of house it is.
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (noun, number) = match self.kind {
            // Lines take their number from the canvas, as the names of their cells do.
            HouseKind::Row => ("row", self.cells[0].row() + 1),
            HouseKind::Column => ("column", self.cells[0].column() + 1),
            HouseKind::Box => ("box", self.number),
            HouseKind::Region => ("region", self.number),
            HouseKind::Diagonal => ("diagonal", self.number),
            HouseKind::Window => ("window", self.number),
            HouseKind::Extra => ("extra house", self.number),
        };
        write!(f, "{noun} {number}")?;
        self.grid.map_or(Ok(()), |grid| write!(f, " of the {grid} grid"))
    }
}
