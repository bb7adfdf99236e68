//! A grid past the largest size is one refusal, not an error for each of its rows.

use super::cells::is_empty_mark;
use super::style::Style;
use crate::formats::ReadError;
use crate::model::{Digit, PuzzleError};

const LARGEST: usize = Digit::MAX as usize;
/// A row of the largest grid with a label at each end.
const LABELLED: usize = LARGEST + 2;

#[derive(Default)]
pub struct Oversize {
    /// How the refused grid is cut, its size, and how many of its rows have yet to come.
    refused: Option<(Style, usize, usize)>,
}

pub fn refusal(size: usize) -> ReadError {
    ReadError::from(PuzzleError::Size { size }).with_help("the largest grid is 25×25")
}

impl Oversize {
    /// Refuses the grid that this line is the first row of.
    pub fn refuse(&mut self, line: &str) -> Option<ReadError> {
        (line.len() > LARGEST).then_some(())?;
        let (style, size) = [Style::Words, Style::Fields]
            .into_iter()
            .find_map(|style| row_of_numbers(line, style))
            .or_else(|| row_of_letters(line))?;
        self.refused = Some((style, size, size - 1));
        Some(refusal(size))
    }

    /// Whether the line is a further row of the refused grid.
    pub fn skips(&mut self, line: &str) -> bool {
        let Some((style, size, rows)) = self.refused else { return false };
        let is_row = style.cut(line).len() == size;
        if is_row || line.contains(char::is_alphanumeric) {
            self.refused = (is_row && rows > 1).then_some((style, size, rows - 1));
        }
        is_row
    }
}

fn row_of_numbers(line: &str, style: Style) -> Option<(Style, usize)> {
    let cells = style.cut(line);
    (cells.len() > LARGEST).then_some(())?;
    let values = distinct_values(&cells, |cell| cell.parse().ok().filter(|&value| value <= cells.len()))?;
    let above = |limit: usize| values.iter().filter(|&&value| value > limit).count();
    // Empty fields may be a margin.
    let is_too_wide = style == Style::Words && cells.len() > LABELLED && above(9) > 1;
    (above(LARGEST) > 0 || is_too_wide).then_some((style, cells.len()))
}

fn row_of_letters(line: &str) -> Option<(Style, usize)> {
    let cells = Style::Characters.cut(line);
    (cells.len() > LABELLED + 2).then_some(())?;
    let values = distinct_values(&cells, |cell| cell.chars().next().map(|symbol| symbol as usize))?;
    let late_letters = values.iter().filter(|&&value| (b'Q'.into()..=b'Z'.into()).contains(&value)).count();
    (late_letters > 1 && values.len() < cells.len()).then_some((Style::Characters, cells.len()))
}

/// A row has no digit twice, unlike a whole puzzle on one line.
fn distinct_values(cells: &[&str], value: impl Fn(&str) -> Option<usize>) -> Option<Vec<usize>> {
    let givens = cells.iter().filter(|cell| !cell.chars().all(is_empty_mark));
    let mut values: Vec<usize> = givens.map(|cell| value(cell)).collect::<Option<_>>()?;
    values.sort_unstable();
    values.is_sorted_by(|a, b| a < b).then_some(values)
}
