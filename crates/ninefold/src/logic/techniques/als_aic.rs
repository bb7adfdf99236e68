//! Chain with Almost Locked Sets: a chain or loop that also passes through sets of cells with one
//! candidate to spare. Such a set lacks only one of its digits, so any two of them are strongly linked.

use crate::logic::board::Board;
use crate::logic::patterns::chains::{self, Links, Shape};
use crate::logic::search::{Flow, Search};

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    chains::find(board, Links::Sets, Shape::Either, search)
}
