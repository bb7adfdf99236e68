//! The search behind subsets and fish: a few sets whose union is small.

use crate::logic::search::{Flow, GO_ON};
use crate::model::{Digit, bits};

/// A list of bit sets, each known by its position.
pub type Sets = [u32; Digit::MAX as usize];

/// Calls `found` with each choice of `count` sets, from those at the positions in `among`, that have
/// at most `most` bits between them. It gets the positions and the union. Choices come in increasing
/// order of their positions as a bit mask.
#[inline]
pub fn each_choice(
    sets: &[u32],
    among: u32,
    count: usize,
    most: usize,
    found: &mut impl FnMut(u32, u32) -> Flow,
) -> Flow {
    let small = bits(among).fold(0, |small, at| small | u32::from(has_at_most(sets[at], most)) << at);
    if has_at_most(small, count - 1) { GO_ON } else { extend(sets, small, count, most, (0, 0), found) }
}

fn extend(
    sets: &[u32],
    among: u32,
    count: usize,
    most: usize,
    (chosen, union): (u32, u32),
    found: &mut impl FnMut(u32, u32) -> Flow,
) -> Flow {
    // The positions passed so far that could join the choice.
    let mut fitting = 0;
    for at in bits(among) {
        let larger = union | sets[at];
        if !has_at_most(larger, most) {
            continue;
        }
        if count == 1 {
            found(chosen | 1 << at, larger)?;
        } else if !has_at_most(fitting, count - 2) {
            extend(sets, fitting, count - 1, most, (chosen | 1 << at, larger), found)?;
        }
        fitting |= 1 << at;
    }
    GO_ON
}

/// For small counts this is quicker than counting, where the CPU has no instruction for that.
#[inline(always)]
pub fn has_at_most(set: u32, count: usize) -> bool {
    (0..count).fold(set, |rest, _| rest & rest.wrapping_sub(1)) == 0
}
