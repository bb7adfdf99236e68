//! X-Chain: houses with two places for a digit, each with a place that sees one of the next. One end
//! of the chain holds the digit, so no cell that sees both ends does.

use crate::logic::board::Board;
use crate::logic::patterns::chains::{self, Links, Shape};
use crate::logic::search::{Flow, Search};

pub fn find<const W: usize>(board: &Board<W>, search: &mut Search) -> Flow {
    chains::find(board, Links::OneDigit, Shape::Open, search)
}
