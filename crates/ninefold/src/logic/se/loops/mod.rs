//! Rung 16: unique rectangles and loops. This file walks the loops, and `types` draws the conclusions.

mod types;

use super::{Tenths, orders};
use crate::logic::board::{Board, CellSet};
use crate::logic::deduction::Effect;
use crate::logic::patterns::swap;
use crate::model::DigitSet;
use crate::solve::budget::Deadline;
use types::{Cheapest, Loop};

/// How many hops the walks from one cell may take in all. It takes a larger board than 9×9 to get near.
const MOST_HOPS: usize = 20_000;

pub fn cheapest<const W: usize>(board: &Board<W>, deadline: Deadline) -> Option<(Tenths, Effect)> {
    let mut cheapest = Cheapest::default();
    for start in board.cells_with(2) {
        let digits = board.candidates(start);
        let holders = digits.iter().fold(board.open(), |holders, digit| holders & board.places(digit));
        let Some(partnered) = partnered(board, holders, start) else { continue };
        if deadline.has_passed() {
            return None;
        }
        let cheapest = &mut cheapest;
        Walk { board, start, digits, holders, partnered, cheapest, hops: 0 }.visit(
            start,
            None,
            Path::default(),
        );
    }
    cheapest.into_step()
}

/// The cells that could be in a loop: each has another of them in every one of its houses.
/// `None` if `start` is not among them.
fn partnered<const W: usize>(board: &Board<W>, mut cells: CellSet<W>, start: usize) -> Option<CellSet<W>> {
    let topology = board.topology;
    let has_partners = |cell: usize, cells: CellSet<W>| {
        let others = cells.without(cell);
        topology.seats(cell).iter().all(|seat| others.meets(topology.cells(seat.house())))
    };
    while has_partners(start, cells) {
        let before = cells;
        for cell in before {
            cells.set(cell, has_partners(cell, cells));
        }
        if cells == before {
            return Some(cells);
        }
    }
    None
}

/// The search for the loops through one bivalue cell.
struct Walk<'a, const W: usize> {
    board: &'a Board<'a, W>,
    start: usize,
    digits: DigitSet,
    /// The cells that have both digits.
    holders: CellSet<W>,
    partnered: CellSet<W>,
    cheapest: &'a mut Cheapest,
    hops: usize,
}

#[derive(Clone, Copy, Default)]
struct Path<const W: usize> {
    length: usize,
    /// The cells at even and at odd positions.
    sides: [CellSet<W>; 2],
    /// The cells that have extras, and how many they are.
    roof: CellSet<W>,
    roof_size: usize,
    /// SE also keeps the extras of the neighbours that it has backed out of, and so misses some loops.
    extras_seen: DigitSet,
}

impl<const W: usize> Walk<'_, W> {
    fn visit(&mut self, cell: usize, came_by: Option<usize>, mut path: Path<W>) {
        let (board, topology) = (self.board, self.board.topology);
        path.sides[path.length % 2].insert(cell);
        path.length += 1;
        if board.candidates(cell) != self.digits {
            path.roof.insert(cell);
            path.roof_size += 1;
        }
        self.hops += 1;
        if self.hops > MOST_HOPS || !self.cheapest.could_yield_to(path.length) {
            return;
        }
        let (visited, next_side) = (path.sides[0] | path.sides[1], path.sides[path.length % 2]);
        for house in orders::houses_of(topology, cell).filter(|&house| Some(house) != came_by) {
            for next in self.holders & topology.cells(house) {
                if next == self.start && path.length >= 4 && path.length.is_multiple_of(2) {
                    self.close(&path);
                } else if !visited.contains(next) {
                    let extras = board.candidates(next) - self.digits;
                    path.extras_seen = path.extras_seen | extras;
                    let may_join = extras.is_empty() || path.roof_size < 2 || !path.extras_seen.has_several();
                    if may_join && self.partnered.contains(next) && !next_side.meets(topology.peers(next)) {
                        self.visit(next, Some(house), path);
                    }
                }
            }
        }
    }

    fn close(&mut self, path: &Path<W>) {
        let (board, digits) = (self.board, self.digits);
        if swap::is_possible(board, path.sides[0], path.sides[1], digits) {
            Loop { board, digits, length: path.length, roof: path.roof }.conclude(self.cheapest);
        }
    }
}
