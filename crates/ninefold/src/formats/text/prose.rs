//! Tells headings from bad records.
//!
//! Prose between grids is always a heading. In a list with a puzzle on each line it may as well be
//! a record gone wrong, and passing over that would shift every answer after it.

/// How headings, and the remarks of generators, begin.
#[rustfmt::skip]
const OPENINGS: [&str; 19] = [
    "puzzle", "grid", "sudoku", "solution", "level", "page", "total", "source", "very ", "simple", "easy", "medium",
    "intermediate", "hard", "expert", "extreme", "the solution", "there are", "there is",
];

#[derive(Default)]
pub struct Prose {
    /// The line before was a record of a list.
    in_list: bool,
    after_gap: bool,
    /// The last heading, without its digits.
    pattern: Option<String>,
}

impl Prose {
    pub fn note_record(&mut self, on_one_line: bool) {
        (self.in_list, self.after_gap) = (on_one_line, false);
    }

    pub fn is_in_list(&self) -> bool {
        self.in_list
    }

    pub fn note_gap(&mut self) {
        self.after_gap = true;
    }

    pub fn is_heading(&mut self, line: &str) -> bool {
        let line = line.trim().to_lowercase();
        let pattern = line.replace(|character: char| character.is_ascii_digit(), "");
        let words = line.trim_start_matches(|character: char| !character.is_alphanumeric());
        let is_heading = !self.in_list
            || self.pattern.as_ref() == Some(&pattern)
            || self.after_gap && self.pattern.is_some()
            || line.ends_with(':')
            || line.contains(": ")
            || OPENINGS.iter().any(|opening| words.starts_with(opening));
        if is_heading {
            self.pattern = Some(pattern);
        }
        is_heading
    }
}
