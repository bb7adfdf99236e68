use crate::formats::{Batch, Entry, ReadError};
use crate::model::{Grid, Puzzle, Solution};
use crate::solve::{Count, Solver, Status, Tally, Verdict};

/// The verdicts on a [`Batch`]. Reuse one value, and classic puzzles cost no allocation.
#[derive(Debug, Default)]
pub struct Answers {
    /// For the batch's classic grids.
    grids: Vec<Grid>,
    tallies: Vec<Tally>,
    /// For its other puzzles.
    verdicts: Vec<Verdict>,
}

/// The verdict on one puzzle of a batch.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a>(Kind<'a>);

#[derive(Clone, Copy, Debug)]
enum Kind<'a> {
    Classic(Tally, &'a Grid),
    Other(&'a Verdict),
}

impl Solver {
    /// Solves every puzzle of the batch on this thread, and replaces `answers`.
    pub fn solve_batch(&self, batch: &Batch, answers: &mut Answers) {
        batch.grids().clone_into(&mut answers.grids);
        self.tally_grids(&mut answers.grids, 2, &mut answers.tallies);
        answers.verdicts.clear();
        answers.verdicts.extend(batch.puzzles().iter().map(|puzzle| self.solve(puzzle)));
    }

    /// Counts the solutions of each record of the batch, up to `limit`, on this thread.
    pub fn count_batch<'a>(&self, batch: &'a Batch, limit: u64) -> Vec<Result<Count, &'a ReadError>> {
        let mut tallies = Vec::new();
        self.tally_grids(&mut batch.grids().to_vec(), limit, &mut tallies);
        let count = |entry| match entry {
            Entry::Grid(index) => Ok(Count::of(tallies[index], limit)),
            Entry::Puzzle(index) => Ok(self.count(&batch.puzzles()[index], limit)),
            Entry::Error(index) => Err(&batch.errors()[index]),
        };
        batch.entries().map(count).collect()
    }
}

impl Answers {
    /// For each record of the batch, its answer or why it could not be read.
    ///
    /// # Panics
    ///
    /// May panic if these are the answers to another batch.
    pub fn of<'a>(&'a self, batch: &'a Batch) -> impl Iterator<Item = Result<Answer<'a>, &'a ReadError>> {
        batch.entries().map(|entry| match entry {
            Entry::Grid(index) => Ok(Answer(Kind::Classic(self.tallies[index], &self.grids[index]))),
            Entry::Puzzle(index) => Ok(Answer(Kind::Other(&self.verdicts[index]))),
            Entry::Error(index) => Err(&batch.errors()[index]),
        })
    }
}

impl Answer<'_> {
    /// The verdict without the solution.
    #[inline]
    pub fn status(&self) -> Status {
        match self.0 {
            Kind::Classic(tally, _) => Status::of(tally),
            Kind::Other(verdict) => verdict.status(),
        }
    }

    /// The whole verdict.
    pub fn verdict(&self) -> Verdict {
        match self.0 {
            Kind::Classic(_, grid) => {
                Verdict::with(self.status(), || Solution::of(&Puzzle::from_grid(grid), grid.to_vec()))
            }
            Kind::Other(verdict) => verdict.clone(),
        }
    }

    /// The [values](Solution::values) of the solution, if it is unique.
    #[inline]
    pub fn values(&self) -> Option<&[u8]> {
        match self.0 {
            Kind::Classic(_, grid) => (self.status() == Status::Unique).then_some(grid),
            Kind::Other(verdict) => verdict.solution().map(Solution::values),
        }
    }

    /// Appends the solution if it is unique, or else the status, as UTF-8 with no line end.
    #[inline]
    pub fn write_text(&self, text: &mut Vec<u8>) {
        match (self.0, self.status()) {
            (Kind::Classic(_, &grid), Status::Unique) => {
                // Changing a copy, unlike appending byte by byte, compiles to vector code.
                let mut digits = grid;
                digits.iter_mut().for_each(|digit| *digit |= b'0');
                text.extend_from_slice(&digits);
            }
            (Kind::Other(Verdict::Unique(solution)), _) => text.extend(solution.to_string().bytes()),
            (_, status) => text.extend_from_slice(status.name().as_bytes()),
        }
    }
}
