//! Simple Sudoku copies one puzzle as two or three grids with stars at their corners: the givens,
//! perhaps the player's state, and the pencil marks. Only the marks prove that they belong together.

use super::Record;
use crate::model::{Digit, Puzzle};

#[derive(Default)]
pub struct Clipboard {
    givens: Option<(u64, Puzzle)>,
    state: Option<(u64, Puzzle)>,
    /// The givens were handed over at a pause, so the rest has nothing to add to.
    is_answered: bool,
}

impl Clipboard {
    pub fn is_empty(&self) -> bool {
        self.givens.is_none()
    }

    /// Takes a grid with stars at its corners, and returns the records that it completes.
    pub fn push(&mut self, number: u64, grid: Puzzle) -> Vec<(u64, Record)> {
        if let Some((first, givens)) = self.givens.as_ref().filter(|(_, givens)| grows_from(givens, &grid)) {
            if let Some(marks) = &grid.allowed {
                let marked = givens
                    .clone()
                    .with_allowed(marks)
                    .map(|puzzle| puzzle.pencilled_around(grid.givens.clone()));
                let record = (*first, marked.map_err(Into::into));
                return if std::mem::take(self).is_answered { Vec::new() } else { vec![record] };
            }
            if self.state.is_none() && grid.clue_count() > givens.clue_count() {
                self.state = Some((number, grid));
                return Vec::new();
            }
        }
        let mut records = self.release();
        if grid.is_classic() && grid.clue_count() > 0 {
            self.givens = Some((number, grid));
        } else {
            records.push((number, Ok(grid)));
        }
        records
    }

    /// The givens alone, for a writer that may be waiting for its answer.
    pub fn answer(&mut self) -> Option<(u64, Record)> {
        let (number, givens) = self.givens.as_ref().filter(|_| !self.is_answered)?;
        self.is_answered = true;
        Some((*number, Ok(givens.clone())))
    }

    /// No marks came, so each grid is a puzzle.
    pub fn release(&mut self) -> Vec<(u64, Record)> {
        let Self { givens, state, is_answered } = std::mem::take(self);
        givens
            .filter(|_| !is_answered)
            .into_iter()
            .chain(state)
            .map(|(line, grid)| (line, Ok(grid)))
            .collect()
    }
}

fn grows_from(givens: &Puzzle, later: &Puzzle) -> bool {
    let is_kept = |(index, &given): (usize, &u8)| {
        given == 0 || later.givens[index] == given || later.allowed_at(index).only() == Digit::new(given)
    };
    givens.layout == later.layout && givens.givens.iter().enumerate().all(is_kept)
}
