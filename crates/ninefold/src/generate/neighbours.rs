//! Which cells share an edge, for the shapes of regions and cages.

use crate::logic::board::CellSet;
use crate::model::{Cell, Layout};

pub struct Neighbours<const W: usize>(Vec<CellSet<W>>);

impl<const W: usize> Neighbours<W> {
    pub fn new(layout: &Layout) -> Self {
        let around = |cell: &Cell| {
            let (row, column) = (cell.row(), cell.column());
            // One before the first wraps to a place that is off the board.
            let places = [
                (row.wrapping_sub(1), column),
                (row + 1, column),
                (row, column.wrapping_sub(1)),
                (row, column + 1),
            ];
            places.into_iter().filter_map(|(row, column)| layout.index(Cell::at(row, column))).collect()
        };
        Self(layout.cells().iter().map(around).collect())
    }

    pub fn of(&self, cell: usize) -> CellSet<W> {
        self.0[cell]
    }

    /// The other cells that touch a shape.
    pub fn around(&self, shape: CellSet<W>) -> CellSet<W> {
        shape.iter().fold(CellSet::EMPTY, |around, cell| around | self.0[cell]) - shape
    }

    pub fn is_joined(&self, shape: CellSet<W>) -> bool {
        let (mut rest, mut edge) = (shape, shape.first().map_or(CellSet::EMPTY, CellSet::of));
        while !edge.is_empty() {
            rest -= edge;
            edge = self.around(edge) & rest;
        }
        rest.is_empty()
    }

    /// The length of a shape's outline, in edges of cells.
    pub fn outline(&self, shape: CellSet<W>) -> usize {
        shape.iter().map(|cell| 4 - (self.0[cell] & shape).len()).sum()
    }
}
