//! XY-Chain: cells with two candidates, each forcing the next. If the first is not a digit then the
//! last is, so no cell that sees both holds that digit.

use crate::logic::board::Board;
use crate::logic::patterns::chains::{self, Links, Shape};
use crate::logic::search::{Flow, Search};

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    chains::find(board, Links::Pairs, Shape::Open, search)
}
