//! Alternating Inference Chain: strong links, in cells or houses, joined by weak links. One end is true,
//! so whatever both ends rule out can go. If both ends are the same candidate, it is placed.

use crate::logic::board::Board;
use crate::logic::patterns::chains::{self, Links, Shape};
use crate::logic::search::{Flow, Search};

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    chains::find(board, Links::Mixed, Shape::Open, search)
}
