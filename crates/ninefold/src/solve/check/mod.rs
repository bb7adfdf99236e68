//! Why a puzzle is not proper, and how to mend it.

mod bench;
mod edit;
mod evidence;
mod notes;
mod repairs;

pub use edit::Edit;
pub use evidence::{Ambiguity, Conflict};
pub use notes::Note;

use super::budget::Deadline;
use super::search::{Goal, search};
use super::{Status, Verdict};
use crate::model::{Cell, Puzzle, Symmetry};
use bench::Bench;

/// Without a time limit, the general solver gets this many steps for the evidence, and again for
/// the repairs: about a second each. Classic puzzles spend none.
const STEPS: u64 = 500_000;

/// What [`Puzzle::check`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The same as from [`Puzzle::solve`].
    pub verdict: Verdict,
    /// How many givens there are.
    pub clues: usize,
    /// The symmetry of their pattern.
    pub symmetry: Symmetry,
    /// With one solution: the givens of which any one could go, and leave it unique.
    pub redundant: Vec<Cell>,
    /// With no solution: why not.
    pub conflict: Option<Conflict>,
    /// With several solutions: how they differ.
    pub ambiguity: Option<Ambiguity>,
    /// With none or several: lists of edits, each of which makes the puzzle unique.
    ///
    /// If single edits do, these are all of them. Otherwise there are up to ten pairs of edits,
    /// sought with about 10,000 searches, or else one longer list that need not be the shortest.
    pub repairs: Vec<Vec<Edit>>,
    /// Further facts that help to explain the verdict.
    pub notes: Vec<Note>,
    /// The budget ended before everything was known. All that is reported is still true, but lists
    /// may lack items, and a conflict may have more clues than it needs.
    pub stopped_short: bool,
}

impl Report {
    /// Whether the puzzle is unique and needs every given. `None` if the budget ended too soon to tell.
    pub fn is_minimal(&self) -> Option<bool> {
        match self.verdict.status() {
            Status::OutOfTime => None,
            Status::Unique if self.redundant.is_empty() => (!self.stopped_short).then_some(true),
            _ => Some(false),
        }
    }
}

pub(super) fn report(puzzle: &Puzzle, deadline: Deadline) -> Report {
    let found = search(puzzle, Goal::list(2), deadline);
    let status = Status::of(found.tally);
    let mut bench = Bench::new(puzzle, deadline);
    bench.steps = STEPS;
    let notes = notes::on(&mut bench, status);
    let (mut redundant, mut conflict, mut ambiguity, mut repairs) = (Vec::new(), None, None, Vec::new());
    match status {
        Status::Unique => redundant = evidence::redundant(&mut bench),
        Status::None => {
            let (found, suspects) = evidence::conflict(&mut bench);
            bench.steps = STEPS;
            (conflict, repairs) = (Some(found), repairs::for_none(&mut bench, &suspects));
        }
        Status::Multiple => {
            let (found, additions) = evidence::ambiguity(&mut bench, &found.digits);
            bench.steps = STEPS;
            (ambiguity, repairs) = (Some(found), repairs::for_multiple(&mut bench, additions));
        }
        Status::OutOfTime => {}
    }
    Report {
        verdict: Verdict::of(puzzle, found),
        clues: puzzle.clue_count(),
        symmetry: puzzle.symmetry(),
        redundant,
        conflict,
        ambiguity,
        repairs,
        notes,
        stopped_short: bench.stopped_short || status == Status::OutOfTime,
    }
}
