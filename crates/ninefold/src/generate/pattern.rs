//! Givens in a set shape. A random grid hardly ever makes a sparse shape proper, so the digits of
//! the givens are changed, a few at a time, towards fewer candidates left after singles.

use super::attempt::Attempt;
use crate::logic::board::{Board, Topology};
use crate::logic::fill_singles;
use crate::model::Puzzle;
use crate::solve::search::{Goal, search};
use std::cmp::Ordering;

const MOST_CHANGES: usize = 4000;
const MOST_SOLVER_STEPS: u64 = 1000;

impl Attempt<'_> {
    /// Replaces `solution` by that of the puzzle.
    pub fn in_pattern<const W: usize>(
        &mut self,
        blank: &Puzzle,
        topology: &Topology<W>,
        solution: &mut Vec<u8>,
    ) -> Option<Puzzle> {
        let (cells, mut puzzle, mut looseness) = (&self.plan.orbits[0], blank.clone(), usize::MAX);
        cells.iter().for_each(|&cell| puzzle.givens[cell] = solution[cell]);
        let mut changed = puzzle.clone();
        for _ in (0..MOST_CHANGES).take_while(|_| !self.deadline.has_passed()) {
            let mut board = Board::new(&changed, topology);
            fill_singles(&mut board);
            let left: usize = board.digits().iter().map(|digit| board.places(digit).len()).sum();
            // A step back now and then gets out of a dead end.
            if !board.is_broken() && left <= looseness.saturating_add(self.dice.below(topology.size / 2)) {
                let steps = MOST_SOLVER_STEPS.into();
                let found = search(&changed, Goal::UNIQUE, self.deadline.and_steps(&steps));
                if found.tally.count == 1 && !found.tally.out_of_time && self.suits(&changed, topology) {
                    *solution = found.digits;
                    return Some(changed);
                }
                if found.tally.count > 0 {
                    // Around a puzzle that is too easy, look a little further afield.
                    looseness = if left == 0 { solution.len() * 2 } else { left };
                    puzzle.givens.clone_from(&changed.givens);
                }
            }
            changed.givens.clone_from(&puzzle.givens);
            let chosen: Vec<usize> =
                (0..=self.dice.below(2)).map(|_| cells[self.dice.below(cells.len())]).collect();
            chosen.iter().for_each(|&cell| changed.givens[cell] = 0);
            for cell in chosen {
                let taken =
                    topology.peers(cell).iter().fold(0u32, |taken, peer| taken | 1 << changed.givens[peer]);
                let free = (1..=topology.size as u8)
                    .filter(|&value| taken >> value & 1 == 0 && value != puzzle.givens[cell]);
                changed.givens[cell] = self.dice.pick(free).unwrap_or(puzzle.givens[cell]);
            }
        }
        None
    }

    fn suits<const W: usize>(&self, puzzle: &Puzzle, topology: &Topology<W>) -> bool {
        self.plan.difficulty.compare(&Board::new(puzzle, topology), self.deadline) == Ordering::Equal
            && self.has_its_form(puzzle)
    }
}
