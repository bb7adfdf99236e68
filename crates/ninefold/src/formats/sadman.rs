//! Writes the .sdk files of SadMan Sudoku and SudoCue. The text reader reads them.

use super::parts;
use crate::model::Puzzle;

/// The letter of each header line, and the details that can fill it.
const HEADERS: [(char, &[&str]); 7] = [
    ('A', &["author"]),
    ('D', &["description", "title"]),
    ('C', &["comment"]),
    ('B', &["date"]),
    ('S', &["source"]),
    ('L', &["level"]),
    ('U', &["url"]),
];

pub fn write(puzzle: &Puzzle) -> Result<String, &'static str> {
    let cells = parts::classic_digits(puzzle)?.replace('0', ".");
    let header = |(letter, keys): (char, &[&str])| {
        // A line break would let the text pass for a row or another header.
        let text = keys.iter().find_map(|key| puzzle.detail(key))?.replace(char::is_control, " ");
        let words: Vec<&str> = text.split_whitespace().collect();
        (!words.is_empty()).then(|| format!("#{letter} {}", words.join(" ")))
    };
    let rows = (0..9).map(|row| cells[9 * row..][..9].to_owned());
    Ok(HEADERS.into_iter().filter_map(header).chain(rows).collect::<Vec<_>>().join("\n"))
}
