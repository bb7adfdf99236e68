//! The cells that a symmetry ties together: all of them have givens, or none has.

use crate::model::{Cell, Layout, Symmetry};

/// Cells by their indices.
pub type Orbit = Vec<usize>;

/// Every cell is in one. The mirror swaps left and right, and the diagonal runs from the top left.
pub fn of(layout: &Layout, symmetry: Symmetry) -> Vec<Orbit> {
    let last = layout.side() - 1;
    let orbit = |(index, cell): (usize, &Cell)| {
        let (row, column, up, left) = (cell.row(), cell.column(), last - cell.row(), last - cell.column());
        let turns = [(row, column), (up, left), (column, up), (left, row)];
        let images = match symmetry {
            Symmetry::None => turns[..1].to_vec(),
            Symmetry::HalfTurn => turns[..2].to_vec(),
            Symmetry::QuarterTurn => turns.to_vec(),
            Symmetry::Mirror => vec![(row, column), (row, left)],
            Symmetry::Diagonal => vec![(row, column), (column, row)],
            Symmetry::Full => [turns, turns.map(|(row, column)| (column, row))].concat(),
        };
        let mut orbit: Orbit =
            images.into_iter().filter_map(|(row, column)| layout.index(Cell::at(row, column))).collect();
        orbit.sort_unstable();
        orbit.dedup();
        (orbit[0] == index).then_some(orbit)
    };
    layout.cells().iter().enumerate().filter_map(orbit).collect()
}
