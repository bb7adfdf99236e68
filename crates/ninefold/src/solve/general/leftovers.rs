//! The law of leftovers: *k* houses and *k* others hold the same digits, and so do the cells that
//! they do not share.

use super::board::Board;
use super::houses::Houses;
use crate::model::HouseKind;
use std::ops::RangeInclusive;

/// Larger leftovers hardly ever lack a digit.
const MOST_CELLS: usize = 8;

/// Two halves that hold the same digits.
pub struct Twins {
    pub cells: Vec<usize>,
}

impl Twins {
    pub fn apply(&self, board: &mut Board) -> Option<()> {
        let digits = |cells: &[usize]| cells.iter().fold(0, |all, &cell| all | board.words[cell]);
        let (one, other) = self.cells.split_at(self.cells.len() / 2);
        let (one, other) = (digits(one), digits(other));
        if one == other {
            Some(())
        } else {
            self.cells.iter().try_for_each(|&cell| board.keep(cell, one & other))
        }
    }
}

/// Sets each run of neighbouring disjoint houses against the later houses that lie mostly in it.
pub fn derive(houses: &Houses) -> Vec<Vec<usize>> {
    // Boxes and lines leave over nothing that locked candidates do not find.
    if ![HouseKind::Region, HouseKind::Window, HouseKind::Extra]
        .into_iter()
        .any(|kind| houses.layout.has(kind))
    {
        return Vec::new();
    }
    let (size, mut twins) = (houses.size, Vec::new());
    let overlaps: Vec<u8> = houses.overlaps().iter().map(|shared| shared.count_ones() as u8).collect();
    let (mut shared, mut cover) = (vec![0; houses.count], Vec::with_capacity(size));
    for first in 0..houses.count {
        shared.fill(0);
        for last in first..houses.count.min(first + size / 2) {
            if shared[last] > 0 {
                break;
            }
            shared
                .iter_mut()
                .zip(&overlaps[last * houses.count..])
                .for_each(|(shared, more)| *shared += more);
            cover.clear();
            cover.extend((last + 1..houses.count).filter(|&house| 2 * usize::from(shared[house]) > size));
            let outside: usize = cover.iter().map(|&house| size - usize::from(shared[house])).sum();
            if cover.len() == last + 1 - first && (1..=MOST_CELLS).contains(&outside) {
                twins.push(unshared(houses, first..=last, &cover, outside));
            }
        }
    }
    twins
}

/// The cells of the run that the cover lacks, then those of the cover that the run lacks.
/// Counting each cell as often as it occurs keeps the law true where the cover overlaps itself.
fn unshared(houses: &Houses, run: RangeInclusive<usize>, cover: &[usize], count: usize) -> Vec<usize> {
    let mut signs = vec![0i8; houses.cell_count];
    for house in run {
        houses.cells(house).for_each(|cell| signs[cell] += 1);
    }
    let mut beyond = Vec::with_capacity(count);
    for &house in cover {
        for cell in houses.cells(house) {
            signs[cell] -= 1;
            if signs[cell] < 0 {
                beyond.push(cell);
            }
        }
    }
    let mut cells = Vec::with_capacity(2 * beyond.len());
    cells.extend((0..signs.len()).filter(|&cell| signs[cell] > 0));
    cells.append(&mut beyond);
    cells
}
