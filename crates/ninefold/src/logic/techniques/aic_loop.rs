//! Alternating Inference Loop: a chain of strong and weak links whose ends rule each other out. One end
//! of every weak link is then true, so whatever both ends of a weak link rule out can go.

use crate::logic::board::Board;
use crate::logic::patterns::chains::{self, Links, Shape};
use crate::logic::search::{Flow, Search};

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    chains::find(board, Links::Mixed, Shape::Loop, search)
}
