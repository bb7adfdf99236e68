//! Where decoders put their records.

use super::{Batch, ReadError, ReadOptions};
use crate::model::Puzzle;
use std::borrow::Cow;

pub struct Sink<'a> {
    pub batch: &'a mut Batch,
    pub options: &'a ReadOptions,
    /// The batch is to stop growing at this weight.
    pub most: usize,
}

impl Sink<'_> {
    /// Applies the options that hold for every format.
    pub fn push(&mut self, line: u64, record: Result<Puzzle, ReadError>) {
        let record = record.and_then(|puzzle| match &self.options.symbols {
            Some(symbols) => Ok(puzzle.with_symbols(symbols.clone())?),
            None => Ok(puzzle),
        });
        self.batch.push_record(line, record.map(Cow::Owned));
    }

    /// Whether the options leave a classic grid as it is, so that it may go straight to the batch.
    pub fn takes_bare_grids(&self) -> bool {
        self.options.symbols.as_ref().is_none_or(|symbols| *symbols == Default::default())
    }

    pub fn room(&self) -> usize {
        self.most.saturating_sub(self.batch.weight())
    }
}
