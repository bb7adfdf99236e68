//! Where the lines and labels of a board go. Every front draws from this.
//!
//! Lengths are in cells, from the top left corner of the board.

mod outline;
#[cfg(test)]
mod tests;

use crate::{Path, Point};
use ninefold::{Cage, Cell, HouseKind, Layout, Puzzle};
use serde::Serialize;

/// How wide a figure is, and how high a line of them, for a type size of 1.
const FIGURE: Point = [0.68, 1.05];

/// How cages are drawn, in cells.
#[derive(Clone, Copy, Debug)]
pub struct CageFit {
    /// How far inside its cells the outline runs.
    pub inset: f32,
    /// The type size of a sum.
    pub sum_size: f32,
}

/// A board's drawing, without its digits.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Geometry {
    /// The width and height.
    pub side: usize,
    /// The thin lines between the cells of a box or region.
    pub lines: Vec<Path>,
    /// The heavy lines around boxes or regions.
    pub borders: Vec<Path>,
    /// The diagonals that are houses.
    pub diagonals: Vec<Path>,
    /// The cells of windows and other extra houses, by index.
    pub shaded: Vec<usize>,
    /// In the puzzle's order.
    pub cages: Vec<CageOutline>,
}

/// The dashed line inside a cage.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CageOutline {
    /// One for each piece and each hole. The first leaves a gap for the sum.
    pub paths: Vec<Path>,
    /// The top left corner of the sum.
    pub label: Point,
    /// The sum, if the cage has one.
    pub sum: Option<u32>,
}

impl Geometry {
    /// The geometry of a puzzle.
    pub fn of(puzzle: &Puzzle, fit: CageFit) -> Self {
        Self::with_regions(puzzle, fit, |cell| puzzle.layout().region(cell))
    }

    /// The same with other regions, which may be of any size, as they are while someone draws them.
    pub fn with_regions(puzzle: &Puzzle, fit: CageFit, region: impl Fn(Cell) -> Option<usize>) -> Self {
        let layout = puzzle.layout();
        let (lines, borders) = edges(layout.side(), &region);
        let extras = layout.houses().iter().filter(|house| {
            !matches!(house.kind(), HouseKind::Row | HouseKind::Column | HouseKind::Box | HouseKind::Region)
        });
        let (mut diagonals, mut shaded) = (Vec::new(), Vec::new());
        for cells in extras.map(|house| house.cells()) {
            match diagonal(cells) {
                Some(path) => diagonals.push(path),
                None => shaded.extend(indices(layout, cells)),
            }
        }
        shaded.sort_unstable();
        shaded.dedup();
        let cages = puzzle.cages().iter().map(|cage| CageOutline::of(cage, fit)).collect();
        Self { side: layout.side(), lines, borders, diagonals, shaded, cages }
    }
}

/// The places of some cells in the layout's list.
pub fn indices(layout: &Layout, cells: &[Cell]) -> Vec<usize> {
    cells.iter().filter_map(|&cell| layout.index(cell)).collect()
}

impl CageOutline {
    fn of(cage: &Cage, CageFit { inset, sum_size }: CageFit) -> Self {
        let mut paths = outline::rings(cage.cells(), inset);
        let [left, top] = paths[0][0];
        if let Some(sum) = cage.sum() {
            let last = paths[0].len() - 1;
            paths[0][0] = [left + sum_size * FIGURE[0] * sum.to_string().len() as f32, top];
            paths[0][last] = [left, top + sum_size * FIGURE[1]];
        }
        Self { paths, label: [left - inset / 3.0, top - inset / 3.0], sum: cage.sum() }
    }
}

/// The thin and the heavy edges of cells, each run of one kind as a single line.
fn edges(side: usize, region: &dyn Fn(Cell) -> Option<usize>) -> (Vec<Path>, Vec<Path>) {
    let mut kinds: [Vec<Path>; 2] = Default::default();
    for is_upright in [false, true] {
        let point = |along: usize, across: usize| if is_upright { [across, along] } else { [along, across] };
        let region_at = |along: usize, across: usize| {
            let [column, row] = point(along, across);
            region(Cell::new(row as u8, column as u8)).filter(|_| across < side)
        };
        for (across, along) in (0..=side).flat_map(|across| (0..side).map(move |along| (across, along))) {
            let before = across.checked_sub(1).and_then(|before| region_at(along, before));
            let paths = match (before, region_at(along, across)) {
                (None, None) => continue,
                (before, after) => &mut kinds[usize::from(before != after)],
            };
            let [from, to] = [along, along + 1].map(|along| point(along, across).map(|length| length as f32));
            match paths.last_mut() {
                Some(path) if along > 0 && path[1] == from => path[1] = to,
                _ => paths.push(vec![from, to]),
            }
        }
    }
    kinds.into()
}

/// From corner to corner, if the cells make a slanting line.
fn diagonal(cells: &[Cell]) -> Option<Path> {
    let (first, last) = (cells.first()?, cells.last()?);
    let is_rising = last.column() < first.column();
    let is_in_line = |(step, cell): (usize, &Cell)| {
        cell.row() == first.row() + step
            && if is_rising {
                cell.column() + step == first.column()
            } else {
                cell.column() == first.column() + step
            }
    };
    let corner = |cell: &Cell, right: bool, below: bool| {
        [(cell.column() + usize::from(right)) as f32, (cell.row() + usize::from(below)) as f32]
    };
    let ends = vec![corner(first, is_rising, false), corner(last, !is_rising, true)];
    cells.iter().enumerate().all(is_in_line).then_some(ends)
}
