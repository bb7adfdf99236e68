//! Grouped Loop: an alternating inference loop in which a digit's places in the crossing of two houses
//! act as one candidate.

use crate::logic::board::Board;
use crate::logic::patterns::chains::{self, Links, Shape};
use crate::logic::search::{Flow, Search};

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    chains::find(board, Links::Grouped, Shape::Loop, search)
}
