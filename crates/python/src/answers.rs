//! An answer that was written as text. It may break any rule, so it cannot be read as a puzzle.

use ninefold::{DigitSet, Puzzle, Symbols};

const EMPTY: [&str; 4] = [".", "0", "_", "null"];
/// No board has it, so it is a fault wherever it stands.
const NO_DIGIT: u8 = u8::MAX;

/// A value for each cell of the text, in whichever alphabet knows most of them: the puzzle's, the usual
/// one, or numbers.
pub fn read(text: &str, puzzle: &Puzzle) -> Vec<u8> {
    let is_separator = |mark: char| !mark.is_alphanumeric() && !"._".contains(mark);
    let mut cells: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    if cells.len() != puzzle.layout().cells().len() {
        cells = text.matches(|mark| !is_separator(mark)).collect();
    }
    let values_in = |symbols: &Symbols| {
        let shown: Vec<String> =
            DigitSet::all(puzzle.layout().size()).iter().map(|digit| symbols.show(digit)).collect();
        let value = |cell: &&str| match shown.iter().position(|symbol| symbol.eq_ignore_ascii_case(cell)) {
            Some(index) => index as u8 + 1,
            None if EMPTY.contains(cell) => 0,
            None => NO_DIGIT,
        };
        cells.iter().map(value).collect::<Vec<u8>>()
    };
    let readings = [puzzle.symbols(), &Symbols::default(), &Symbols::numbers()].map(values_in);
    let unknown = |values: &Vec<u8>| values.iter().filter(|&&value| value == NO_DIGIT).count();
    readings.into_iter().min_by_key(unknown).expect("there are three")
}
