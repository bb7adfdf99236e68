use super::PuzzleError;
use std::str::FromStr;

/// Which cells of a board are to have givens, as someone drew them.
///
/// `.`, `0`, `_` and `·` are empty cells, and so is `-` where none of those occurs. Blanks, commas and
/// borders are skipped, and every other character is a given. So a puzzle serves as a pattern too.
///
/// ```
/// let corners: ninefold::Pattern = "x..x .xx. .xx. x..x".parse()?;
/// # Ok::<(), ninefold::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<bool>);

impl Pattern {
    pub(crate) fn cell_count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn indices(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&cell| self.0[cell])
    }
}

impl FromStr for Pattern {
    type Err = PuzzleError;

    fn from_str(drawing: &str) -> Result<Self, PuzzleError> {
        const EMPTY: [char; 4] = ['.', '0', '_', '·'];
        let are_dashes_borders = drawing.contains(EMPTY);
        let is_border = |mark: char| {
            mark.is_whitespace()
                || "|+=,;\u{feff}".contains(mark)
                || ('─'..='╿').contains(&mark)
                || mark == '-' && are_dashes_borders
        };
        let marks = drawing.chars().filter(|&mark| !is_border(mark));
        let cells: Vec<bool> = marks.map(|mark| !EMPTY.contains(&mark) && mark != '-').collect();
        let is_a_board = cells.len() == 369 || (4..=25).any(|size| size * size == cells.len());
        if is_a_board { Ok(Self(cells)) } else { Err(PuzzleError::PatternSize { found: cells.len() }) }
    }
}
