use crate::logic::board::Board;
use crate::logic::search::{Flow, GO_ON, Search};

pub fn find<const W: usize>(_: &Board<W>, _: &mut Search) -> Flow {
    GO_ON
}
