//! A plain solver for any puzzle, simple enough to be seen to be right. Tests hold the fast ones to it.

use super::budget::Deadline;
use super::search::{Found, Goal};
use crate::model::{Digit, DigitSet, Puzzle};

pub(crate) fn search(puzzle: &Puzzle, goal: Goal, deadline: Deadline) -> Found {
    let indices = |cells| puzzle.layout.indices(cells).collect::<Vec<_>>();
    let mut peers = vec![Vec::new(); puzzle.givens.len()];
    for group in puzzle.distinct_groups().map(|(cells, _)| indices(cells)) {
        group.iter().for_each(|&cell| peers[cell].extend(&group));
    }
    let mut oracle = Oracle {
        puzzle,
        peers,
        houses: puzzle.layout.houses().iter().map(|house| indices(house.cells())).collect(),
        sums: puzzle.cages.iter().filter_map(|cage| Some((indices(cage.cells()), cage.sum()?))).collect(),
        values: puzzle.givens.clone(),
        goal,
        deadline,
        found: Found::default(),
    };
    let allowed =
        |(index, &value)| Digit::new(value).is_none_or(|given| puzzle.allowed_at(index).contains(given));
    if puzzle.clashes().is_empty() && puzzle.givens.iter().enumerate().all(allowed) {
        oracle.fill();
    }
    oracle.found
}

struct Oracle<'a> {
    puzzle: &'a Puzzle,
    peers: Vec<Vec<usize>>,
    houses: Vec<Vec<usize>>,
    sums: Vec<(Vec<usize>, u32)>,
    values: Vec<u8>,
    goal: Goal,
    deadline: Deadline<'a>,
    found: Found,
}

impl Oracle<'_> {
    fn fill(&mut self) {
        self.found.tally.out_of_time |= self.deadline.has_passed();
        if !self.sums_can_be_met() {
            return;
        }
        let Some(choices) = self.fewest_choices() else {
            assert!(self.puzzle.is_solved_by(&self.values));
            self.found.tally.count += 1;
            if self.found.tally.count <= self.goal.keep as u64 {
                self.found.digits.extend(&self.values);
            }
            return;
        };
        for (cell, digit) in choices {
            if self.found.tally.count < self.goal.limit && !self.found.tally.out_of_time {
                self.values[cell] = digit.get();
                self.fill();
                self.values[cell] = 0;
            }
        }
    }

    fn digits_in(&self, cells: &[usize]) -> DigitSet {
        cells.iter().filter_map(|&cell| Digit::new(self.values[cell])).collect()
    }

    /// The shortest list of placements of which every solution has exactly one: the candidates
    /// of an empty cell, or the places for a digit that a house lacks. `None` if the grid is full.
    fn fewest_choices(&self) -> Option<Vec<(usize, Digit)>> {
        let empty = |cell: &usize| self.values[*cell] == 0;
        let candidates = |cell| self.puzzle.allowed_at(cell) - self.digits_in(&self.peers[cell]);
        let candidates: Vec<DigitSet> = (0..self.values.len()).map(candidates).collect();
        let cell = (0..self.values.len()).filter(empty).min_by_key(|&cell| candidates[cell].len())?;
        let mut fewest: Vec<_> = candidates[cell].iter().map(|digit| (cell, digit)).collect();
        for house in if fewest.len() > 1 { &self.houses[..] } else { &[] } {
            for digit in (DigitSet::all(house.len()) - self.digits_in(house)).iter() {
                let places =
                    house.iter().copied().filter(empty).filter(|&cell| candidates[cell].contains(digit));
                if places.clone().count() < fewest.len() {
                    fewest = places.map(|cell| (cell, digit)).collect();
                }
            }
        }
        Some(fewest)
    }

    fn sums_can_be_met(&self) -> bool {
        self.sums.iter().all(|(cells, sum)| {
            let total: u32 = cells.iter().map(|&cell| u32::from(self.values[cell])).sum();
            let empty = cells.iter().filter(|&&cell| self.values[cell] == 0).count() as u32;
            (total + empty..=total + empty * self.puzzle.layout.size() as u32).contains(sum)
        })
    }
}

/// The first solutions, up to `limit`.
#[cfg(test)]
pub(crate) fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Vec<u8>> {
    let found = search(puzzle, Goal::list(limit), Deadline::default());
    found.digits.chunks(puzzle.givens.len()).map(<[u8]>::to_vec).collect()
}
