//! Cage sums under an assumption. The scale knows no cages, so this is an extension of it.

use super::graph::cell_group;
use super::instances::Instances;
use crate::logic::board::{Board, CellSet};
use crate::logic::patterns::cages::Caged;

/// Removes the digits that are in no way to fill a cage which the assumption has changed.
/// Returns the work done.
pub fn cages<const W: usize>(board: &Board<W>, scratch: &Board<W>, found: &mut Instances<W>) -> usize {
    let changed = board.digits().iter().map(|digit| board.places(digit) - scratch.places(digit));
    let changed = changed.fold(CellSet::EMPTY, |all, cells| all | cells);
    let mut work = board.topology.cages.len();
    for (index, cage) in board.topology.cages.iter().enumerate() {
        if cage.sum.is_none() || !cage.cells.meets(changed) {
            continue;
        }
        let group = Caged(index).group(scratch);
        let used = group.used();
        work += 4 + group.len * group.len * group.digits.len() / 2;
        if group.exceeds(&used) {
            found.add_pattern(group.keeping(&used).eliminations, group.cells().map(cell_group), CellSet::EMPTY);
        }
    }
    work
}
