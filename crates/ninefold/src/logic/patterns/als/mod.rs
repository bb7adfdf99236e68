//! Almost locked sets: some cells of a house that have one candidate more than they are cells. If such
//! a set loses a digit, it holds all its others.

pub mod chains;
pub mod choices;
mod lists;
mod sets;
mod shortlist;
mod web;

pub use sets::{Als, Holding, Sets};
pub use shortlist::Shortlist;
pub use web::{Label, Web};

use crate::logic::board::Board;
use crate::logic::grounds::Grounds;
use crate::logic::words::als::Set;

/// The candidates of the sets, with a group for each set.
pub fn grounds<const W: usize>(board: &Board<W>, sets: &[&Als<W>]) -> Grounds {
    let mut grounds = Grounds::default();
    for set in sets {
        let facts: Vec<_> = set.facts(board).filter(|fact| !grounds.facts.contains(fact)).collect();
        grounds.facts.extend(facts);
        grounds.groups.push(set.marks(board));
    }
    grounds
}

/// A set as a sentence names it: if it lacks one of these holdings, it has the other.
pub fn told<const W: usize>(set: &Als<W>, unless: &Holding<W>, then: &Holding<W>) -> Set {
    Set { cells: set.cells.to_vec(), digits: set.digits, unless: unless.node(), then: then.node() }
}
