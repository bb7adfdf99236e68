//! Seeded random puzzles for the tests, made with the oracle alone.

use crate::model::{Digit, DigitSet, Layout, Puzzle};
use crate::solve::oracle;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub struct Specimens(pub ChaCha8Rng);

impl Specimens {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.0.random_range(0..end as u32) as usize
    }

    pub fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        order.shuffle(&mut self.0);
        order
    }

    pub fn digit(&mut self, layout: &Layout) -> u8 {
        self.below(layout.size()) as u8 + 1
    }

    /// A full grid, if the layout has one.
    pub fn full(&mut self, layout: &Layout) -> Option<Puzzle> {
        let mut puzzle = Puzzle::empty(layout.clone());
        let house = &layout.houses()[self.below(layout.houses().len())];
        for (cell, digit) in layout.indices(house.cells()).zip(self.order(layout.size())) {
            puzzle.givens[cell] = digit as u8 + 1;
        }
        puzzle.givens = oracle::solutions(&puzzle, 1).pop()?;
        Some(puzzle)
    }

    /// Erases givens at random until `count` are left.
    pub fn thinned(&mut self, mut puzzle: Puzzle, count: usize) -> Puzzle {
        self.order(puzzle.givens.len()).into_iter().skip(count).for_each(|cell| puzzle.givens[cell] = 0);
        puzzle
    }

    /// Erases every given that the solution can do without.
    pub fn minimal(&mut self, mut puzzle: Puzzle) -> Puzzle {
        for cell in self.order(puzzle.givens.len()) {
            let given = std::mem::take(&mut puzzle.givens[cell]);
            if oracle::solutions(&puzzle, 2).len() > 1 {
                puzzle.givens[cell] = given;
            }
        }
        puzzle
    }

    /// Puts a digit in a random cell: mostly one that clashes with no given.
    pub fn damaged(&mut self, mut puzzle: Puzzle) -> Puzzle {
        let cell = self.below(puzzle.givens.len());
        puzzle.givens[cell] = 0;
        let quiet: Vec<Digit> = puzzle.candidates_at(cell).iter().filter(|_| self.below(8) > 0).collect();
        puzzle.givens[cell] = match quiet.len() {
            0 => self.digit(&puzzle.layout),
            count => quiet[self.below(count)].get(),
        };
        puzzle
    }

    /// Strikes out about one candidate in `one_in`.
    pub fn limited(&mut self, puzzle: Puzzle, one_in: usize) -> Puzzle {
        let all = DigitSet::all(puzzle.layout.size());
        let allowed: Vec<DigitSet> =
            puzzle.givens.iter().map(|_| all.iter().filter(|_| self.below(one_in) > 0).collect()).collect();
        puzzle.with_allowed(&allowed).unwrap()
    }

    /// A classic puzzle with its digits, bands, stacks and lines permuted, and perhaps transposed.
    pub fn disguised(&mut self, puzzle: &Puzzle) -> Puzzle {
        let mut lines = || {
            self.order(3)
                .into_iter()
                .flat_map(|band| self.order(3).into_iter().map(move |line| 3 * band + line))
                .collect::<Vec<_>>()
        };
        let (rows, columns, digits) = (lines(), lines(), self.order(9));
        let (down, across) = [(9, 1), (1, 9)][self.below(2)];
        let value = |cell: usize| match puzzle.givens[rows[cell / 9] * down + columns[cell % 9] * across] {
            0 => 0,
            given => digits[usize::from(given) - 1] as u8 + 1,
        };
        Puzzle::from_grid(&std::array::from_fn(value))
    }
}
