//! JSudoku killers: `3x3::k:`, then for each cell 256 × its cage's sum + its cage's label, and a colon.

use super::{Code, Record};
use crate::formats::error::quoted;
use crate::formats::{ReadError, parts};
use crate::model::{Cage, Layout, Puzzle, PuzzleError};

pub(super) const CODE: Code = Code { name: "JSudoku string", claims, read };

/// Twice the length of any real string.
const LONGEST: usize = 1024;

/// The shape of the boxes, the flags and the numbers.
fn split(text: &str) -> Option<(&str, &str, &str)> {
    let (shape, text) = text.split_once(':')?;
    let (flags, text) = text.split_once(':')?;
    Some((shape, flags, text.strip_prefix("k:")?))
}

fn claims(text: &str) -> bool {
    matches!(text.as_bytes(), [b'1'..=b'9', b'x', b'1'..=b'9', b':', ..]) && split(text).is_some()
}

pub fn goes_on(text: &str) -> bool {
    let is_part = |byte: u8| byte.is_ascii_digit() || b": \t".contains(&byte);
    text.is_empty() || text.contains(':') && text.bytes().all(is_part)
}

pub fn is_unfinished(text: &str) -> bool {
    let is_short = |(shape, _, numbers)| shape == "3x3" && fields(numbers).len() < 81;
    text.len() < LONGEST && split(text).is_some_and(is_short)
}

/// A number that no colon ends may be cut short, unless an earlier cell has the same.
fn fields(numbers: &str) -> Vec<String> {
    let mut fields: Vec<String> = numbers.split(':').map(|field| field.replace([' ', '\t'], "")).collect();
    if let Some(last) = fields.pop().filter(|last| last.len() > 3 && fields.contains(last)) {
        fields.push(last);
    }
    fields
}

fn read(text: &str) -> Record {
    let (shape, flags, numbers) = split(text).unwrap_or_default();
    let layout = match (shape, flags) {
        ("3x3", "") => Layout::classic(),
        ("3x3", "d") => Layout::classic().with_diagonals(),
        ("3x3", _) => return Err(ReadError::unknown("rule", flags)),
        _ => return Err(ReadError::unknown("shape", shape)),
    };
    let number = |field: &String| {
        field.parse::<u16>().map_err(|_| ReadError::malformed(format!("{} is not a cell", quoted(field))))
    };
    let numbers: Vec<u16> = fields(numbers).iter().map(number).collect::<Result<_, _>>()?;
    if numbers.len() != 81 {
        let error = ReadError::from(PuzzleError::CellCount { found: numbers.len(), expected: 81 });
        return Err(error.with_help("each cell is a number with a colon after it"));
    }
    let cages = parts::groups(&numbers).into_iter().filter(|&(number, _)| number >= 256);
    let cages = cages.map(|(number, cells)| Cage::new(cells, Some(u32::from(number / 256))));
    Ok(Puzzle::empty(layout).with_cages(cages)?)
}
