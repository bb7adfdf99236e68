//! The steps that XY- and XYZ-Wings give.

use super::wings::{self, Wing};
use crate::logic::board::Board;
use crate::logic::deduction::{Effect, Mark};
use crate::logic::grounds::Grounds;
use crate::logic::search::{Flow, Search};
use crate::logic::words::wings::Pivoted;

pub fn find<const W: usize>(board: &Board<W>, pivot_size: usize, search: &mut Search) -> Flow {
    wings::each(board, pivot_size, |Wing { pivot, pincers, digit, victims }| {
        search.offer(Effect::removing(digit, victims), || {
            let options = board.candidates(pivot);
            let mut grounds = Grounds::of([pivot, pincers[0], pincers[1]].map(|cell| board.cell_fact(cell)));
            grounds.groups.push(options.iter().map(|digit| Mark { cell: pivot, digit }).collect());
            let mut pincers =
                pincers.map(|cell| (cell, board.candidates(cell).without(digit).only().unwrap_or(digit)));
            pincers.sort_by_key(|&(_, forcing)| forcing);
            (grounds, Pivoted { pivot, options, pincers, digit })
        })
    })
}
