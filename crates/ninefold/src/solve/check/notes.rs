use crate::model::Puzzle;
use crate::solve::Status;
use std::fmt;

/// McGuire, Tugemann and Civario showed in 2012 that no classic puzzle with fewer is unique.
const FEWEST_CLASSIC_GIVENS: usize = 17;

/// A fact that helps to explain a verdict. It prints as a sentence without its full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// It is a classic puzzle with fewer than 17 givens.
    TooFewGivens,
}

pub fn on(puzzle: &Puzzle, status: Status) -> Vec<Note> {
    let too_few = status == Status::Multiple && givens_lacking(puzzle) > 0;
    too_few.then_some(Note::TooFewGivens).into_iter().collect()
}

/// How many more givens it is known to need, at least, to be unique.
pub fn givens_lacking(puzzle: &Puzzle) -> usize {
    if puzzle.is_classic() { FEWEST_CLASSIC_GIVENS.saturating_sub(puzzle.clue_count()) } else { 0 }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooFewGivens => {
                write!(
                    f,
                    "no classic puzzle with fewer than {FEWEST_CLASSIC_GIVENS} givens has a unique solution"
                )
            }
        }
    }
}
