//! Other programs' one-line codes and links.

use super::{ReadError, ReadOptions};
use crate::model::Puzzle;

/// Reads the lines that are codes.
#[derive(Default)]
pub struct Codes {}

impl Codes {
    /// Whether the line is a code, or goes on with one.
    pub fn takes(&self, _line: &str, _options: &ReadOptions) -> bool {
        false
    }

    /// The records that this line ends, each with the number of its first line.
    pub fn read(
        &mut self,
        _number: u64,
        _line: &str,
        _options: &ReadOptions,
    ) -> Vec<(u64, Result<Puzzle, ReadError>)> {
        Vec::new()
    }

    /// Whether a code has begun and has not ended.
    pub fn is_inside_record(&self) -> bool {
        false
    }

    /// Gives up on a code that has begun.
    pub fn unfinished(&mut self) -> Option<(u64, ReadError)> {
        None
    }
}
