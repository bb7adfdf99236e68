//! BUG+1: where every open cell has two candidates but for one with three, and every digit has two
//! places in each house but for one digit in that cell's houses, the cell holds that digit. Without
//! it the puzzle would have two solutions or none.

use crate::logic::board::Board;
use crate::logic::deduction::{Effect, Mark};
use crate::logic::grounds::Grounds;
use crate::logic::patterns::grave;
use crate::logic::search::{Flow, GO_ON, Search};
use crate::logic::words::grave::OneSurplus;

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    let Some(&[surplus]) = grave::surplus(board).as_deref() else { return GO_ON };
    search.offer(Effect::placing(surplus.cell, surplus.digit), || {
        let marks = |cell| board.candidates(cell).iter().map(move |digit| Mark { cell, digit });
        let house = board.topology.seats(surplus.cell)[0].house();
        let grounds = Grounds {
            deadly: board.open().iter().flat_map(marks).filter(|&mark| mark != surplus).collect(),
            covers: vec![house],
            groups: vec![vec![surplus]],
            ..Grounds::of(board.open().iter().map(|cell| board.cell_fact(cell)))
        };
        (grounds, OneSurplus { surplus, house })
    })
}
