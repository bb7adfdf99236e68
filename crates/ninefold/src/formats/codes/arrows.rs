//! Arrow killers: one cell of each cage has the sum, and the others point the way to it.

use super::{Code, Record, first_word};
use crate::formats::{ReadError, parts};
use crate::model::{Cage, Cell, Layout, Puzzle, PuzzleError};

pub(super) const CODE: Code = Code { name: "arrow killer", claims, read };

const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// Rows down and columns to the right.
fn direction(mark: char) -> Option<(isize, isize)> {
    let place = "`^'< >,v.".find(mark)? as isize;
    Some((place / 3 - 1, place % 3 - 1))
}

fn claims(text: &str) -> bool {
    if memchr::memchr2(b'<', b'^', text.as_bytes()).is_none() {
        return false;
    }
    let word = first_word(text);
    (60..=100).contains(&word.len())
        && word.matches(['<', '>', '^', 'v']).count() >= 20
        && word.contains(|mark| SUMS.contains(mark))
        // Not a row of an HTML table.
        && !word.contains("</")
        && !word.contains("<td>")
}

fn read(text: &str) -> Record {
    let marks: Vec<char> = first_word(text).chars().collect();
    if marks.len() != 81 {
        return Err(PuzzleError::CellCount { found: marks.len(), expected: 81 }.into());
    }
    let heads: Vec<(usize, usize)> = (0..81).map(|cell| follow(&marks, cell)).collect::<Result<_, _>>()?;
    let cages = parts::groups(&heads).into_iter().filter(|((_, sum), cells)| *sum > 0 || cells.len() > 1);
    let cages = cages.map(|((_, sum), cells)| Cage::new(cells, (sum > 0).then_some(sum as u32)));
    Ok(Puzzle::empty(Layout::classic()).with_cages(cages)?)
}

/// The cell where the arrows from `start` end, and its sum.
fn follow(marks: &[char], start: usize) -> Result<(usize, usize), ReadError> {
    let fault =
        |cell: usize, what: &str| ReadError::malformed(format!("{} {what}", Cell::at(cell / 9, cell % 9)));
    let step = |line: usize, by| line.checked_add_signed(by).filter(|&line| line < 9);
    let mut cell = start;
    for _ in marks {
        if let Some(sum) = SUMS.find(marks[cell]) {
            return Ok((cell, sum));
        }
        let (down, right) =
            direction(marks[cell]).ok_or_else(|| fault(cell, "has neither a sum nor an arrow"))?;
        let (row, column) = step(cell / 9, down)
            .zip(step(cell % 9, right))
            .ok_or_else(|| fault(cell, "points off the grid"))?;
        cell = 9 * row + column;
    }
    Err(fault(start, "leads to arrows that go round in a circle"))
}
