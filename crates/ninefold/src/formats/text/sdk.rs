//! What SadMan and SudoCue put around the grid of an .sdk file.

use serde_json::Value;

/// The letter after `#`, and the detail that it gives.
const HEADERS: [(char, &str); 7] = [
    ('A', "author"),
    ('D', "description"),
    ('C', "comment"),
    ('B', "date"),
    ('S', "source"),
    ('L', "level"),
    ('U', "url"),
];
/// They hold a player's work, though some look like grids.
const OTHER_SECTIONS: [&str; 4] = ["[State]", "[PencilMarks]", "[Colours]", "[Colors]"];

#[derive(Default)]
pub struct Sdk {
    details: Vec<(String, Value)>,
    has_sections: bool,
    rows_to_skip: usize,
}

impl Sdk {
    /// The detail that a header line gives. In `#Sudoku` the letter only starts a word.
    pub fn header(line: &str) -> Option<(&'static str, &str)> {
        let line = line.trim().strip_prefix('#')?;
        let (key, text) =
            HEADERS.iter().find_map(|&(letter, key)| Some((key, line.strip_prefix(letter)?)))?;
        let is_word = text.starts_with(char::is_lowercase) && key != "url";
        (!is_word && !text.is_empty()).then(|| (key, text.trim()))
    }

    pub fn note(&mut self, (key, text): (&str, &str)) {
        self.details.retain(|(known, _)| known != key);
        self.details.push((key.to_owned(), text.into()));
    }

    /// One line alone that looks like a header is more likely a comment.
    pub fn take_details(&mut self) -> Vec<(String, Value)> {
        let details = std::mem::take(&mut self.details);
        if details.len() > 1 || self.has_sections { details } else { Vec::new() }
    }

    pub fn opens_section(&self, line: &str) -> bool {
        is_puzzle_section(line)
            || self.has_sections && OTHER_SECTIONS.iter().any(|name| name.eq_ignore_ascii_case(line.trim()))
    }

    pub fn open_section(&mut self, line: &str, rows: usize) {
        (self.has_sections, self.rows_to_skip) = (true, if is_puzzle_section(line) { 0 } else { rows });
    }

    /// Whether the line is a row of a section that is not the puzzle.
    pub fn skips(&mut self, line: &str) -> bool {
        let skips = self.rows_to_skip > 0 && !line.trim().is_empty();
        self.rows_to_skip -= usize::from(skips);
        skips
    }
}

fn is_puzzle_section(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("[Puzzle]")
}
