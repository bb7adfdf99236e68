//! Where the lines and labels of a board go. Every front draws from this.
//!
//! Lengths are in cells, from the top left corner of the board.

mod outline;
#[cfg(test)]
mod tests;

use ninefold::{Cage, Cell, HouseKind, Layout, Puzzle};
use serde::Serialize;

/// Across, then down.
pub type Point = [f32; 2];
/// Points joined by straight lines.
pub type Path = Vec<Point>;

/// How far inside its cells a cage's outline runs.
const INSET: f32 = 0.08;
/// The room that an outline leaves for each figure of a sum, and for its height.
const FIGURE: Point = [0.15, 0.24];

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
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::with_regions(puzzle, |cell| puzzle.layout().region(cell))
    }

    /// The same with other regions, which may be of any size, as they are while someone draws them.
    pub fn with_regions(puzzle: &Puzzle, region: impl Fn(Cell) -> Option<usize>) -> Self {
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
        let cages = puzzle.cages().iter().map(CageOutline::of).collect();
        Self { side: layout.side(), lines, borders, diagonals, shaded, cages }
    }
}

/// The places of some cells in the layout's list.
pub fn indices(layout: &Layout, cells: &[Cell]) -> Vec<usize> {
    cells.iter().filter_map(|&cell| layout.index(cell)).collect()
}

impl CageOutline {
    fn of(cage: &Cage) -> Self {
        let mut paths = outline::rings(cage.cells(), INSET);
        let [left, top] = paths[0][0];
        if let Some(sum) = cage.sum() {
            let last = paths[0].len() - 1;
            paths[0][0] = [left + FIGURE[0] * sum.to_string().len() as f32, top];
            paths[0][last] = [left, top + FIGURE[1]];
        }
        Self { paths, label: [left - INSET / 3.0, top - INSET / 3.0], sum: cage.sum() }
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
