//! Cells whose digits differ.

use super::board::Board;
use super::houses::Houses;
use super::is_settled;
use crate::model::{Digit, bits};

/// A cage's combinations are the bits of one number. A cage of a 9×9 has at most twelve.
const MOST_COMBINATIONS: usize = u64::BITS as usize;
const MOST_CROSSINGS: usize = 8;
const CHUNK: usize = 6;

pub struct Distinct {
    pub cells: Vec<usize>,
}

impl Distinct {
    pub fn apply(&self, board: &mut Board) -> Option<()> {
        let mut placed = 0;
        for digit in self.cells.iter().map(|&cell| board.words[cell]).filter(|&digits| is_settled(digits)) {
            placed = Some(placed ^ digit).filter(|placed| placed & digit != 0)?;
        }
        let mut open = self.cells.iter();
        open.try_for_each(
            |&cell| if is_settled(board.words[cell]) { Some(()) } else { board.keep(cell, !placed) },
        )
    }
}

/// A cage with a sum, by the sets of digits that make it.
///
/// This is the solver's hottest code on killers. Tables and padding give most of its loops a
/// length that the CPU can predict.
pub struct Combinations {
    pub cells: Vec<usize>,
    /// From a set of digits to the combinations that have any of them.
    having: Unions,
    /// From a set of combinations to the digits that any has and, above those, that any lacks.
    digits: Unions,
    crossings: Vec<Crossing>,
    /// For each crossing, the cells of the house that are not in the cage, padded with repeats.
    rests: Vec<u16>,
}

/// A house that has two or more of the cage's cells.
struct Crossing {
    start: usize,
    /// The positions of those cells in the house.
    shared: u32,
    /// The same cells by position in the cage.
    inside: u32,
}

/// Gives the union of any choice from a list of sets, with one look-up for each [`CHUNK`] of them.
struct Unions(Vec<[u64; 1 << CHUNK]>);

impl Unions {
    fn new(sets: &[u64]) -> Self {
        let mut tables = vec![[0; 1 << CHUNK]; sets.len().div_ceil(CHUNK).max(2)];
        for (table, sets) in tables.iter_mut().zip(sets.chunks(CHUNK)) {
            for (index, set) in sets.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << index);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | set);
            }
            // Choices beyond the list add nothing.
            (1 << sets.len()..1 << CHUNK)
                .for_each(|choice| table[choice] = table[choice % (1 << sets.len())]);
        }
        Self(tables)
    }

    #[inline(always)]
    fn of(&self, choice: u64) -> u64 {
        let look_up = |chunk: usize| self.0[chunk][(choice >> (CHUNK * chunk)) as usize % (1 << CHUNK)];
        let mut union = look_up(1) | look_up(0);
        for chunk in 2..self.0.len() {
            union |= look_up(chunk);
        }
        union
    }
}

/// The sets of `count` different digits that make `sum`, unless there are too many.
pub fn sets(size: usize, count: usize, sum: i32) -> Option<Vec<u32>> {
    let mut sets = Vec::with_capacity(12);
    collect(size as i32, count as i32, sum, 0, &mut sets);
    (sets.len() <= MOST_COMBINATIONS).then_some(sets)
}

/// Adds the sets of `count` digits up to `largest` that make `sum`, and stops at too many.
fn collect(largest: i32, count: i32, sum: i32, taken: u32, sets: &mut Vec<u32>) {
    let reach = count * (count + 1) / 2..=count * (2 * largest - count + 1) / 2;
    if count > largest || !reach.contains(&sum) || sets.len() > MOST_COMBINATIONS {
        return;
    }
    if count <= 1 {
        return sets.push(taken | (1 << sum) >> 1);
    }
    collect(largest - 1, count - 1, sum - largest, taken | 1 << (largest - 1), sets);
    collect(largest - 1, count, sum, taken, sets);
}

impl Combinations {
    /// `None` if there are too many.
    pub fn new(houses: &Houses, cells: &[usize], sum: i32) -> Option<Self> {
        let sets = sets(houses.size, cells.len(), sum)?;
        let mut with_digit = [0; Digit::MAX as usize];
        for (index, &set) in sets.iter().enumerate() {
            bits(set).for_each(|digit| with_digit[digit] |= 1 << index);
        }
        let mut crossings: Vec<Crossing> = Vec::with_capacity(3 * cells.len());
        for (position, &cell) in cells.iter().enumerate() {
            houses.each_link(cell, |link| {
                let start = link.start();
                match crossings.iter_mut().find(|crossing| crossing.start == start) {
                    Some(known) => {
                        (known.shared, known.inside) = (known.shared | link.bit, known.inside | 1 << position)
                    }
                    None => crossings.push(Crossing { start, shared: link.bit, inside: 1 << position }),
                }
            });
        }
        crossings.retain(|crossing| {
            !is_settled(crossing.shared) && crossing.shared.count_ones() < houses.size as u32
        });
        crossings.truncate(MOST_CROSSINGS);
        let rest = |crossing: &Crossing| {
            let (start, positions) = (crossing.start, bits(!crossing.shared & ((1 << houses.size) - 1)));
            positions.map(move |position| houses.member(start, position) as u16).cycle().take(houses.size - 2)
        };
        let has_and_lacks: Vec<u64> =
            sets.iter().map(|&set| u64::from(set) | u64::from(!set) << 32).collect();
        Some(Self {
            cells: cells.to_vec(),
            having: Unions::new(&with_digit[..houses.size]),
            digits: Unions::new(&has_and_lacks),
            rests: crossings.iter().flat_map(rest).collect(),
            crossings,
        })
    }

    #[inline(always)]
    fn having(&self, digits: u32) -> u64 {
        self.having.of(digits.into())
    }

    /// The digits that are in any, and in all, of these combinations.
    #[inline(always)]
    fn digits_of(&self, combinations: u64) -> (u32, u32) {
        let digits = self.digits.of(combinations);
        (digits as u32, !(digits >> 32) as u32)
    }

    pub fn apply(&self, board: &mut Board) -> Option<()> {
        let (mut once, mut twice, mut placed, mut repeated, mut live) = (0, 0, 0, 0, !0);
        for &cell in &self.cells {
            let digits = board.words[cell];
            let single = digits & u32::from(is_settled(digits)).wrapping_neg();
            (once, twice) = (once | digits ^ single, twice | once & (digits ^ single));
            (placed, repeated) = (placed | single, repeated | placed & single);
            live &= self.having(digits);
        }
        // A combination lives if it has a digit for every cell, and none that no cell has.
        live &= !self.having(!(once | placed));
        (live != 0 && repeated == 0).then_some(())?;
        if once == 0 {
            return Some(());
        }
        let (mut elsewhere, mut in_every_rest, mut in_a_rest) = ([0; MOST_CROSSINGS], !0, 0);
        for (digits, rest) in elsewhere.iter_mut().zip(self.rests.chunks_exact(board.houses.size - 2)) {
            for &cell in rest {
                *digits |= board.words[usize::from(cell)];
            }
            (in_every_rest, in_a_rest) = (in_every_rest & *digits, in_a_rest | *digits);
        }
        let (mut any, mut all) = self.digits_of(live);
        // A digit that the rest of a house cannot hold must be in the cage.
        if any & !all & !in_every_rest != 0 {
            live = bits(any & !all & !in_every_rest).fold(live, |live, digit| live & self.having(1 << digit));
            (any, all) = self.digits_of(Some(live).filter(|&live| live != 0)?);
        }
        let (any, all) = (any & !placed, all & !placed);
        if once & !any | all & !twice != 0 {
            self.narrow(any, all & !twice, board)?;
        }
        for (crossing, &digits) in
            self.crossings.iter().zip(if all & in_a_rest == 0 { &[][..] } else { &elsewhere })
        {
            if all & digits != 0 {
                self.claim(crossing, all & digits, board)?;
            }
        }
        Some(())
    }

    /// Leaves the open cells `possible` digits, and places those that are needed and have one cell.
    fn narrow(&self, possible: u32, hidden: u32, board: &mut Board) -> Option<()> {
        for &cell in &self.cells {
            let digits = board.words[cell];
            if !is_settled(digits) {
                is_settled(digits & hidden).then_some(())?;
                board.keep(cell, if digits & hidden == 0 { possible } else { digits & hidden })?;
            }
        }
        Some(())
    }

    /// A digit that the cage needs, and has only inside a house, leaves the rest of that house.
    #[inline]
    fn claim(&self, crossing: &Crossing, mut needed: u32, board: &mut Board) -> Option<()> {
        for (position, &cell) in self.cells.iter().enumerate() {
            needed &= !board.words[cell] | (crossing.inside >> position & 1).wrapping_neg();
        }
        for digit in bits(needed) {
            for position in bits(board.places(crossing.start, digit) & !crossing.shared) {
                board.keep(board.houses.member(crossing.start, position), !(1 << digit))?;
            }
        }
        Some(())
    }
}
