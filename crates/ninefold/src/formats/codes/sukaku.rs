//! Sukaku: nine characters for each cell, with each allowed digit in its own place.

use super::{Code, Record, digits};
use crate::formats::ReadError;
use crate::model::{Cell, Digit, DigitSet, Layout, Puzzle};

pub(super) const CODE: Code =
    Code { name: "sukaku", claims: |text| text.len() >= SHORTEST && marks(text).is_some(), read };

const LENGTH: usize = 729;
/// Longer than a 25×25 grid on a line.
const SHORTEST: usize = 650;

fn marks(text: &str) -> Option<&str> {
    let is_mostly_marks =
        |field: &str| field.bytes().filter(|byte| b".0123456789".contains(byte)).count() >= SHORTEST;
    text.split([' ', '\t', ',', ';', '"']).find(|field| field.len() <= 800 && is_mostly_marks(field))
}

fn read(text: &str) -> Record {
    let values = digits(marks(text).unwrap_or_default())?;
    if values.len() != LENGTH {
        return Err(ReadError::malformed(format!("{} characters, but it needs {LENGTH}", values.len())));
    }
    if let Some(at) = (0..LENGTH).find(|&at| ![0, at % 9 + 1].contains(&values[at].into())) {
        let (cell, found, expected) = (Cell::at(at / 81, at / 9 % 9), values[at], at % 9 + 1);
        return Err(ReadError::malformed(format!("{cell} has {found} in the place for {expected}")));
    }
    let allowed: Vec<DigitSet> =
        values.chunks(9).map(|cell| cell.iter().copied().filter_map(Digit::new).collect()).collect();
    Ok(Puzzle::empty(Layout::classic()).with_allowed(&allowed)?)
}
