//! A first pass over 256 grids at a time, one in each bit of a vector.
//!
//! It has the rules of a sweep and needs a third of the operations for each grid, but cannot guess.
//! It settles the grids that need no guess, and fills in the others as far as it came.

use crate::Tally;
use crate::planes::{self, Plane, Values, WIDTH};
use crate::{Grid, bits};
use fearless_simd::prelude::*;

/// With fewer grids on the move, the lanes finish them more cheaply than another pass.
const FEWEST_MOVING: u32 = 40;

/// If it settles fewer of a group, the batch is of a kind that it does not help with.
const FEWEST_SETTLED: usize = 8;

/// Tallies the grids that it settles, and adds the positions of the others to `waiting`.
/// Returns how many grids it looked at.
#[inline(always)]
pub fn sift<S: Simd>(simd: S, grids: &mut [Grid], tallies: &mut [Tally], waiting: &mut Vec<usize>) -> usize {
    let none = Plane::splat(simd, 0);
    let (mut values, mut nibbles) = ([[none; 4]; 81], [[[0; 32]; 4]; 81]);
    let mut sieve = Sieve {
        candidates: [[none; 81]; 9],
        claimed: [[none; 9]; 9],
        placed: [none; 81],
        naked: [none; 81],
        was_placed: [none; 81],
    };
    let mut padded = Vec::new();
    for (first, group) in (0..).step_by(WIDTH).zip(grids.chunks_mut(WIDTH)) {
        let count = group.len();
        if count < WIDTH {
            padded.extend(group.iter().cycle().take(WIDTH));
        }
        let Some(full) = group.first_chunk_mut().or(padded.first_chunk_mut()) else { return first };
        planes::load(simd, full, &mut nibbles, &mut values);
        sieve.start(simd, &values);
        let Passed { solved, alive, .. } = loop {
            let passed = sieve.pass(simd);
            if passed.moving.as_slice().iter().map(|word| word.count_ones()).sum::<u32>() < FEWEST_MOVING {
                break passed;
            }
        };
        sieve.add_claims(&mut values);
        planes::store(simd, &values, &mut nibbles, full);
        if count < WIDTH {
            group.copy_from_slice(&padded[..count]);
        }
        for (tallies, &solved) in tallies[first..][..count].chunks_mut(32).zip(solved.as_slice()) {
            (0..).zip(tallies).for_each(|(bit, tally)| tally.count = (solved >> bit & 1).into());
        }
        let earlier = waiting.len();
        for word in 0..WIDTH / 32 {
            let undecided = bits(alive[word] & !solved[word]).map(|bit| 32 * word + bit);
            waiting.extend(undecided.filter(|&index| index < count).map(|index| first + index));
        }
        if count - (waiting.len() - earlier) < FEWEST_SETTLED {
            return first + count;
        }
    }
    grids.len()
}

struct Sieve<S: Simd> {
    /// By digit and cell. A placed cell leaves the other digits only in their next turn.
    candidates: [[Plane<S>; 81]; 9],
    /// By digit and row: the row has at most one place left, and has claimed it.
    claimed: [[Plane<S>; 9]; 9],
    /// By cell: a digit has claimed it.
    placed: [Plane<S>; 81],
    /// By cell: it has at most one candidate.
    naked: [Plane<S>; 81],
    was_placed: [Plane<S>; 81],
}

/// Sets of grids after a pass.
struct Passed<S: Simd> {
    /// No contradiction was seen.
    alive: Plane<S>,
    solved: Plane<S>,
    /// Neither dead nor solved, and the pass placed something.
    moving: Plane<S>,
}

type Matrix<S> = [[Plane<S>; 3]; 3];

/// For each entry, whether the rest of the matrix can complete it to a permutation.
#[inline(always)]
fn minors<S: Simd>(matrix: Matrix<S>) -> Matrix<S> {
    let mut minors = matrix;
    for (row, column) in (0..9).map(|entry| (entry / 3, entry % 3)) {
        let (above, below) = (matrix[(row + 1) % 3], matrix[(row + 2) % 3]);
        let (left, right) = ((column + 1) % 3, (column + 2) % 3);
        minors[row][column] = above[left] & below[right] | above[right] & below[left];
    }
    minors
}

/// Where at least one, and at least two, of nine planes are set.
#[inline(always)]
fn count<S: Simd>(planes: [Plane<S>; 9]) -> (Plane<S>, Plane<S>) {
    let (mut once, mut twice) = (planes[0] | planes[1], planes[0] & planes[1]);
    for &plane in &planes[2..] {
        twice |= once & plane;
        once |= plane;
    }
    (once, twice)
}

impl<S: Simd> Sieve<S> {
    #[inline(always)]
    fn start(&mut self, simd: S, values: &Values<S>) {
        for (cell, &[one, two, four, eight]) in values.iter().enumerate() {
            let given = one | two | four | eight;
            let low = [!one & !two, one & !two, !one & two, one & two];
            let high = [!four & !eight, four, eight];
            for value in 1..=9 {
                self.candidates[value - 1][cell] = low[value % 4] & high[value / 4] | !given;
            }
            self.naked[cell] = given;
        }
        let none = Plane::splat(simd, 0);
        (self.claimed, self.placed, self.was_placed) = ([[none; 9]; 9], [none; 81], [none; 81]);
    }

    #[inline(always)]
    fn pass(&mut self, simd: S) -> Passed<S> {
        let none = Plane::splat(simd, 0);
        let (mut alive, mut full, mut moved) = (!none, !none, none);
        for digit in 0..9 {
            let mut columns = [[none; 9]; 3];
            for (band, columns) in columns.iter_mut().enumerate() {
                *columns = self.narrow_band(simd, digit, band);
            }
            // Stacks come last: only then do 81 claimed cells prove a solution.
            for stack in [0, 3, 6] {
                let mut matrix = [[none; 3]; 3];
                for band in 0..3 {
                    matrix[band].copy_from_slice(&columns[band][stack..][..3]);
                }
                let fits = minors(matrix);
                alive &= fits[0][0] & matrix[0][0] | fits[0][1] & matrix[0][1] | fits[0][2] & matrix[0][2];
                for band in 0..3 {
                    columns[band][stack..][..3].copy_from_slice(&fits[band]);
                }
            }
            for row in 0..9 {
                self.claim(digit, row, columns[row / 3]);
            }
        }
        for cell in 0..81 {
            let mut digits = [none; 9];
            for (digit, candidates) in digits.iter_mut().zip(&self.candidates) {
                *digit = candidates[cell];
            }
            let (once, twice) = count(digits);
            self.naked[cell] = !twice;
            alive &= once;
            full &= self.placed[cell];
            moved |= self.placed[cell] ^ self.was_placed[cell];
            self.was_placed[cell] = self.placed[cell];
        }
        Passed { alive, solved: alive & full, moving: alive & !full & moved }
    }

    /// Drops a digit from placed cells, places its naked singles and matches rows to boxes.
    /// Returns the columns in which the band still has it.
    #[inline(always)]
    fn narrow_band(&mut self, simd: S, digit: usize, band: usize) -> [Plane<S>; 9] {
        let none = Plane::splat(simd, 0);
        let cells = &mut self.candidates[digit][27 * band..][..27];
        let (placed, naked) = (&self.placed[27 * band..][..27], &self.naked[27 * band..][..27]);
        let mut minis = [[none; 3]; 3];
        for (row, minis) in minis.iter_mut().enumerate() {
            let (claimed, mut has_naked) = (self.claimed[digit][3 * band + row], none);
            let mut kept = [none; 9];
            for (column, cell) in (9 * row..9 * row + 9).enumerate() {
                kept[column] = cells[cell] & !(placed[cell] & !claimed);
                has_naked |= kept[column] & naked[cell];
            }
            for (column, cell) in (9 * row..9 * row + 9).enumerate() {
                cells[cell] = kept[column] & (naked[cell] | !has_naked);
                minis[column / 3] |= cells[cell];
            }
        }
        let (fits, mut columns) = (minors(minis), [none; 9]);
        for column in 0..9 {
            for row in 0..3 {
                cells[9 * row + column] &= fits[row][column / 3];
                columns[column] |= cells[9 * row + column];
            }
        }
        columns
    }

    /// Keeps a digit in the columns that fit. If the row then has one place, it claims that cell.
    #[inline(always)]
    fn claim(&mut self, digit: usize, row: usize, fits: [Plane<S>; 9]) {
        let (cells, placed) = (&mut self.candidates[digit][9 * row..][..9], &mut self.placed[9 * row..][..9]);
        let mut kept = fits;
        for (kept, cell) in kept.iter_mut().zip(cells) {
            *kept &= *cell;
            *cell = *kept;
        }
        let (_, twice) = count(kept);
        self.claimed[digit][row] = !twice;
        for column in 0..9 {
            placed[column] |= kept[column] & !twice;
        }
    }

    /// Adds each claimed cell's digit to the givens.
    #[inline(always)]
    fn add_claims(&self, values: &mut Values<S>) {
        for (cell, planes) in values.iter_mut().enumerate() {
            for value in 1..=9 {
                let holds = self.candidates[value - 1][cell] & self.claimed[value - 1][cell / 9];
                for (_, plane) in planes.iter_mut().enumerate().filter(|(bit, _)| value >> bit & 1 == 1) {
                    *plane |= holds;
                }
            }
        }
    }
}
