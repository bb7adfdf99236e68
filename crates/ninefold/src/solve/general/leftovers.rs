//! The law of leftovers: *k* houses and *k* others hold the same digits, and so do the cells that
//! they do not share.

use super::board::Board;
use super::houses::Houses;
use crate::model::HouseKind;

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
    let (size, mut twins, mut shared) = (houses.size, Vec::new(), vec![0; houses.count]);
    for first in 0..houses.count {
        shared.fill(0);
        for last in first..houses.count.min(first + size / 2) {
            if shared[last] > 0 {
                break;
            }
            houses.cells(last).for_each(|cell| houses.each_link(cell, |link| shared[link.house()] += 1));
            let cover = (last + 1..houses.count).filter(|&house| 2 * shared[house] > size);
            let outside: usize = cover.clone().map(|house| size - shared[house]).sum();
            if cover.clone().count() != last + 1 - first || !(1..=MOST_CELLS).contains(&outside) {
                continue;
            }
            // Counting each cell as often as it occurs keeps the law true where the cover overlaps.
            let mut signs = vec![0; houses.cell_count];
            (first..=last).flat_map(|house| houses.cells(house)).for_each(|cell| signs[cell] += 1);
            cover.flat_map(|house| houses.cells(house)).for_each(|cell| signs[cell] -= 1);
            let side = |sign: i32| {
                signs.iter().enumerate().flat_map(move |(cell, &count)| (0..sign * count).map(move |_| cell))
            };
            twins.push(side(1).chain(side(-1)).collect());
        }
    }
    twins
}
