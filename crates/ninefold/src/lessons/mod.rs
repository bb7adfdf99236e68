//! The lesson of each technique, with its worked example.

use crate::logic::first_use;
use crate::{Position, Puzzle, Step, Technique};

/// A line for each technique: its name, and a generated puzzle whose solve can use it. No
/// generated puzzle had a unique rectangle of type 5, so that one starts with a candidate erased.
const EXAMPLES: &str = include_str!("examples.txt");

/// What a learner needs to know about a technique. Each part is a paragraph of plain text.
///
/// ```
/// use ninefold::Technique;
///
/// let lesson = Technique::XWing.lesson();
/// let (position, step) = lesson.example();
/// println!("{}\n{}\n{step}", lesson.idea, position.puzzle());
/// assert_eq!(step.technique, Technique::XWing);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// What it is about.
    pub technique: Technique,
    /// The pattern, and what follows from it.
    pub idea: String,
    /// Why that is sound.
    pub why: String,
    /// How to spot it.
    pub spot: String,
}

impl Technique {
    /// Its lesson.
    pub fn lesson(self) -> Lesson {
        let lines: Vec<&str> = self.entry().lesson.lines().collect();
        let mut paragraphs = lines.split(|line| line.is_empty()).map(|lines| lines.join(" "));
        let mut next = || paragraphs.next().unwrap_or_default();
        Lesson { technique: self, idea: next(), why: next(), spot: next() }
    }
}

impl Lesson {
    /// A position from a real solve, and the technique's step in it.
    pub fn example(&self) -> (Position, Step) {
        let text =
            EXAMPLES.lines().find_map(|line| line.strip_prefix(self.technique.name())?.strip_prefix(' '));
        let puzzle = text.and_then(|text| text.parse::<Puzzle>().ok());
        puzzle
            .and_then(|puzzle| first_use(self.technique, &puzzle))
            .expect("a test shows that every example works")
    }
}
