//! Almost locked sets: some cells of a house that have one candidate more than they are cells. If such
//! a set loses a digit, it holds all its others.

mod sets;

pub use sets::{Als, Holding, Sets};
