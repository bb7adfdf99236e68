//! HoDoKu's library lines: `:technique:digits:grid:removed:…`. The later fields describe a step.

use super::{Code, Record, digits};
use crate::formats::ReadError;
use crate::formats::error::quoted;
use crate::model::{Digit, Layout, Puzzle};

pub(super) const CODE: Code = Code { name: "HoDoKu line", claims, read };

fn claims(text: &str) -> bool {
    matches!(text.as_bytes(), [b':', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b':' | b'-', ..])
}

fn read(text: &str) -> Record {
    let [_, _, _, grid, removed, _] = text.splitn(6, ':').collect::<Vec<_>>()[..] else {
        return Err(ReadError::malformed("it ends before the removed candidates do"));
    };
    let position = Puzzle::new(Layout::classic(), &digits(&grid.replace('+', ""))?)?;
    // A digit after `+` is an entry: it holds in this position, but is no given.
    let mut givens = Vec::new();
    for (index, run) in grid.split('+').enumerate() {
        givens
            .extend((0..).zip(digits(run)?).map(|(at, value)| if index > 0 && at == 0 { 0 } else { value }));
    }
    if givens == position.givens && removed.trim().is_empty() {
        return Ok(position);
    }
    let mut allowed = position.candidates();
    for triple in removed.split_whitespace() {
        let (digit, cell) = candidate(triple).ok_or_else(|| {
            ReadError::malformed(format!("{} is not a digit, row and column", quoted(triple)))
        })?;
        if position.givens[cell] == 0 {
            allowed[cell].remove(digit);
        }
    }
    Ok(Puzzle::new(Layout::classic(), &givens)?.with_allowed(&allowed)?.pencilled_around(position.givens))
}

fn candidate(triple: &str) -> Option<(Digit, usize)> {
    let [digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = *triple.as_bytes() else {
        return None;
    };
    Some((Digit::new(digit - b'0')?, usize::from(9 * (row - b'1') + (column - b'1'))))
}
