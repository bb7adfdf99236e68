//! A total over cells that need not all differ, or that has too many combinations to list.

use super::board::Board;
use super::is_settled;
use crate::model::{Digit, bits};

const MOST_CELLS: usize = Digit::MAX as usize;

/// Cells whose digits differ, and are all added or all subtracted.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Group {
    pub is_subtracted: bool,
    pub cells: Vec<usize>,
}

/// A subtracted digit *d* is mirrored to size + 1 − *d*, so that every term adds.
pub struct Sum {
    pub cells: Vec<usize>,
    groups: Vec<Group>,
    total: i32,
    size: i32,
}

/// A cell with several digits left.
#[derive(Clone, Copy, Default)]
struct Term {
    cell: u16,
    group: u16,
    digits: u32,
}

fn lowest(digits: u32) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

fn highest(digits: u32) -> i32 {
    32 - digits.leading_zeros() as i32
}

/// The lowest digit that is not `used`, from the lowest of `digits` up.
fn next_up(used: u32, digits: u32) -> i32 {
    lowest(!used & (digits | digits.wrapping_neg()))
}

/// The same from the highest down; 0 if there is none.
fn next_down(used: u32, digits: u32) -> i32 {
    highest(!used & (!0 >> digits.leading_zeros()))
}

impl Sum {
    pub fn new(total: i32, groups: Vec<Group>, size: usize) -> Self {
        let subtracted = groups.iter().filter(|group| group.is_subtracted).map(|group| group.cells.len());
        let total = total + (subtracted.sum::<usize>() * (size + 1)) as i32;
        let cells = groups.iter().flat_map(|group| &group.cells).copied().collect();
        Self { cells, groups, total, size: size as i32 }
    }

    #[inline]
    fn mirror(&self, digits: u32, group: &Group) -> u32 {
        if group.is_subtracted { digits.reverse_bits() >> (32 - self.size) } else { digits }
    }

    pub fn apply(&self, board: &mut Board) -> Option<()> {
        let (mut terms, mut count, mut total) = ([Term::default(); MOST_CELLS], 0, self.total);
        // Each group's lowest and highest sets of different digits bound the total.
        let (mut extremes, mut least, mut greatest) = ([(0, 0); 8], 0, 0);
        for (index, (group, (lows, highs))) in self.groups.iter().zip(&mut extremes).enumerate() {
            for &cell in &group.cells {
                let digits = self.mirror(board.words[cell], group);
                if is_settled(digits) {
                    total -= lowest(digits);
                    continue;
                }
                let (up, down) = (next_up(*lows, digits), next_down(*highs, digits));
                (up <= self.size && down > 0).then_some(())?;
                (*lows, *highs) = (*lows | 1 << (up - 1), *highs | 1 << (down - 1));
                terms[count] = Term { cell: cell as u16, group: index as u16, digits };
                (count, least, greatest) = (count + 1, least + up, greatest + down);
            }
        }
        (least..=greatest).contains(&total).then_some(())?;
        let (terms, is_exact) = (&terms[..count], count <= 3 && total < 64);
        if !is_exact && total - least >= self.size && greatest - total >= self.size {
            return Some(());
        }
        for (index, term) in terms.iter().enumerate() {
            let allowed = if is_exact {
                completing(terms, index, total)
            } else {
                let (lows, highs) = extremes[usize::from(term.group)];
                let top = next_up(lows, term.digits) - 1 + total - least;
                let bottom = next_down(highs, term.digits) - (greatest - total);
                ((1 << top.min(self.size)) - 1) & !0 << bottom.max(0)
            };
            if term.digits & !allowed != 0 {
                board.keep(
                    term.cell.into(),
                    self.mirror(allowed & term.digits, &self.groups[usize::from(term.group)]),
                )?;
            }
        }
        Some(())
    }
}

/// The digits for one of at most three terms that the others can bring to the total.
fn completing(terms: &[Term], index: usize, total: i32) -> u32 {
    let others: u64 = match *terms {
        [first, second] => {
            let other = if index == 0 { second } else { first };
            let halves = u64::from(first.group == second.group && total % 2 == 0) << (total / 2);
            u64::from(other.digits) << 1 & !halves
        }
        [_, _, _] => {
            let (one, other) = (terms[(index + 1) % 3], terms[(index + 2) % 3]);
            let differ = u32::from(one.group == other.group);
            bits(other.digits)
                .fold(0, |sums, digit| sums | u64::from(one.digits & !(differ << digit)) << (digit + 2))
        }
        _ => 1,
    };
    (others.reverse_bits() >> (64 - total)) as u32
}
