//! A player's work in puzzle JSON: `entries` and `candidates`, which a puzzle carries as details.

use super::fields::Fields;
use super::puzzle::{object, take_digit_sets, take_values, within};
use crate::formats::ReadError;
use crate::model::{Position, Puzzle, Symbols};
use serde::{Serialize, Serializer};
use std::str::FromStr;

/// Takes the work that was read with the puzzle: JSON's `entries` and `candidates`, or the entries
/// among pencil marks.
impl TryFrom<Puzzle> for Position {
    type Error = ReadError;

    fn try_from(mut puzzle: Puzzle) -> Result<Self, ReadError> {
        let mut fields = Fields(std::mem::take(&mut puzzle.details).into_iter().collect());
        let entries = take_values(&mut fields, "entries")?.or_else(|| puzzle.pencilled.clone());
        let notes = take_digit_sets(&mut fields, "candidates")?;
        puzzle.details = fields.0.into_iter().collect();
        let mut position = Self::new(puzzle);
        if let Some(entries) = entries.filter(|entries| !entries.is_empty()) {
            position.set_all_entries(&entries).map_err(within("entries"))?;
        }
        if let Some(notes) = notes.filter(|notes| !notes.is_empty()) {
            position.set_all_notes(&notes).map_err(within("candidates"))?;
        }
        Ok(position)
    }
}

/// Reads one position, in any format.
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse::<Puzzle>()?.try_into()
    }
}

/// As puzzle JSON.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut object, symbols) = (object(&self.puzzle), Symbols::default());
        if self.values != self.puzzle.givens {
            let entries: Vec<u8> =
                self.values.iter().zip(&self.puzzle.givens).map(|(value, given)| value - given).collect();
            object["entries"] = symbols.line(&entries).into();
        }
        if self.notes.iter().any(|notes| !notes.is_empty()) {
            object["candidates"] = self.notes.iter().map(|&notes| symbols.show_all(notes)).collect();
        }
        object.serialize(serializer)
    }
}
