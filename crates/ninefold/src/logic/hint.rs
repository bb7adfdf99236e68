//! Help from a player's position: mistakes first, then steps.

use super::board::{Board, with_topology};
use super::path::{self, Move};
use super::patterns::cages::Caged;
use super::patterns::singles::{Kind, Single};
use super::words::mistakes;
use super::{Level, Refusal, Step, Tutor, way};
use crate::model::{Cage, Cell, Digit, DigitSet, Position, Puzzle, Solution};
use crate::solve::budget::Deadline;
use std::borrow::Cow;

/// What a stuck player is told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// These must be put right first. They are in reading order.
    Mistakes(Vec<Mistake>),
    /// The step that is easiest to see.
    Step(Box<Step>),
    /// The steps on offer, or the way to a cell.
    Steps(Vec<Step>),
    /// Nothing is left to do: the grid is full, or the cell that was asked about is filled.
    Done,
}

impl Hint {
    /// The step, or the first of the steps.
    pub fn step(&self) -> Option<&Step> {
        match self {
            Self::Step(step) => Some(step),
            Self::Steps(steps) => steps.first(),
            _ => None,
        }
    }
}

/// A wrong entry, or a candidate that was wrongly erased.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// Where it is.
    pub cell: Cell,
    /// The digit that was entered, or erased.
    pub digit: Digit,
    /// Whether it is missing from the notes. If not, it is an entry.
    pub erased: bool,
    /// The same in words.
    pub text: String,
}

#[derive(Clone, Copy)]
enum Question {
    Next,
    All,
    Way(Option<usize>),
}

impl Tutor {
    /// The position's mistakes, or else the step that a person would see most easily.
    pub fn hint(&self, position: &Position) -> Result<Hint, Refusal> {
        self.answer(position, Question::Next)
    }

    /// The same, but with all steps on offer: that one, and then the simplest first. Extreme techniques are tried only
    /// if no other has a step, and then only up to the first that has one.
    pub fn all_hints(&self, position: &Position) -> Result<Hint, Refusal> {
        self.answer(position, Question::All)
    }

    /// The same, but with a short run of steps that fills one cell. A cell off the board needs none.
    pub fn way_to(&self, position: &Position, cell: Cell) -> Result<Hint, Refusal> {
        self.answer(position, Question::Way(position.puzzle.layout.index(cell)))
    }

    fn answer(&self, position: &Position, question: Question) -> Result<Hint, Refusal> {
        let deadline = self.start();
        let (position, solution) = with_solution(position, deadline)?;
        let (puzzle, mistakes) = (&position.puzzle, mistakes_in(&position, &solution));
        if !mistakes.is_empty() {
            return Ok(Hint::Mistakes(mistakes));
        }
        let hint = with_topology!(puzzle, |topology| {
            let board = Board::with(puzzle, topology, &position.values, |cell| position.noted_at(cell));
            match question {
                _ if board.is_solved() => Some(Hint::Done),
                Question::Next => self.next(&board, &position, deadline).map(|step| Hint::Step(step.into())),
                Question::All => self.on_offer(&board, &position, deadline).map(Hint::Steps),
                Question::Way(Some(cell)) if board.open().contains(cell) => {
                    let way = way::to(&board, cell, self.repertoire, deadline);
                    way.map(|way| {
                        Hint::Steps(way.iter().map(|deduction| Step::of(puzzle, deduction)).collect())
                    })
                }
                Question::Way(_) => Some(Hint::Done),
            }
        });
        hint.ok_or(Refusal::OutOfTime)
    }

    /// A cell with one note left stands out more than any hidden single.
    fn next<const W: usize>(
        &self,
        board: &Board<W>,
        position: &Position,
        deadline: Deadline,
    ) -> Option<Step> {
        let noted = board.naked_singles().iter().find(|&cell| position.notes[cell].only().is_some());
        let next = match (path::easiest(board, self.repertoire, deadline)?, noted) {
            (Move::Single(Single { kind: Kind::Hidden, .. }), Some(cell)) => {
                Move::Single(Single::in_cell(board, cell))
            }
            (next, _) => next,
        };
        Some(next.step(board.puzzle))
    }

    fn on_offer<const W: usize>(
        &self,
        board: &Board<W>,
        position: &Position,
        deadline: Deadline,
    ) -> Option<Vec<Step>> {
        let (next, mut steps) = (self.next(board, position, deadline)?, Vec::new());
        for technique in self.repertoire.iter() {
            if technique.level() == Level::Extreme && !steps.is_empty() {
                break;
            }
            steps.extend(
                technique.all(board, deadline).iter().map(|deduction| Step::of(board.puzzle, deduction)),
            );
        }
        steps.retain(|step| {
            (step.technique, &step.placements, &step.eliminations)
                != (next.technique, &next.placements, &next.eliminations)
        });
        steps.insert(0, next);
        (!deadline.has_passed()).then_some(steps)
    }
}

impl Position {
    /// The position's mistakes, or else the step that a person would see most easily.
    ///
    /// ```
    /// use ninefold::{Hint, Position};
    ///
    /// let mut position: Position =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// while let Hint::Step(step) = position.hint()? {
    ///     println!("{}\n{}\n{step}", step.look, step.nudge);
    ///     position.apply(&step)?;
    /// }
    /// assert_eq!(position.hint()?, Hint::Done);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self) -> Result<Hint, Refusal> {
        Tutor::new().hint(self)
    }

    /// For each cage, the sets of digits that make its sum and that the filled cells still allow.
    /// Notes play no part. The list is empty if the cage has no sum, and stops after about 2,000 tries.
    pub fn combinations(&self) -> Vec<Vec<DigitSet>> {
        let puzzle = &self.puzzle;
        with_topology!(puzzle, |topology| {
            let board = Board::with(puzzle, topology, &self.values, |cell| puzzle.allowed_at(cell));
            let of_cage = |(index, cage): (usize, &Cage)| {
                let cells = puzzle.layout.indices(cage.cells());
                let filled: DigitSet = cells.filter_map(|cell| board.value(cell)).collect();
                let rests = Caged(index).group(&board).combinations_with(DigitSet::default());
                rests.into_iter().filter(|_| cage.sum().is_some()).map(|rest| rest | filled).collect()
            };
            puzzle.cages.iter().enumerate().map(of_cage).collect()
        })
    }
}

/// Pencil marks are a player's notes if the puzzle is proper without them, and else part of it.
fn with_solution<'a>(
    position: &'a Position,
    deadline: Deadline,
) -> Result<(Cow<'a, Position>, Solution), Refusal> {
    if position.puzzle.pencilled.is_some() {
        let puzzle = Puzzle { allowed: None, pencilled: None, ..position.puzzle.clone() };
        if let Ok(solution) = Refusal::unless_proper(&puzzle, deadline) {
            let notes = (0..position.notes.len()).map(|cell| position.noted_at(cell)).collect();
            return Ok((Cow::Owned(Position { puzzle, notes, values: position.values.clone() }), solution));
        }
    }
    Ok((Cow::Borrowed(position), Refusal::unless_proper(&position.puzzle, deadline)?))
}

/// A player who made a wrong entry was right to erase its digit from the peers, so that is no further mistake.
fn mistakes_in(position: &Position, solution: &Solution) -> Vec<Mistake> {
    let puzzle = &position.puzzle;
    let is_explained = |cell: Cell, digit: Digit| {
        let mut peers =
            puzzle.distinct_groups().map(|(cells, _)| cells).filter(|cells| cells.contains(&cell)).flatten();
        peers.any(|&peer| position.entry(peer) == Some(digit))
    };
    let mistake = |(index, &cell): (usize, &Cell)| {
        let right = solution.digit(cell)?;
        let (digit, erased) = match Digit::new(position.values[index]) {
            Some(digit) => (digit != right).then_some((digit, false))?,
            None => (!position.noted_at(index).contains(right) && !is_explained(cell, right))
                .then_some((right, true))?,
        };
        Some(Mistake { cell, digit, erased, text: mistakes::say(position, cell, digit, erased) })
    };
    puzzle.layout.cells().iter().enumerate().filter_map(mistake).collect()
}
