//! What a line may be to a grid.

use super::cells::is_empty_mark;
use super::clean;
use super::style::{self, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Blank,
    Border,
    /// No digit, and either an empty row or padding: `,,,,,,,,` or `---------`.
    Hollow,
    /// A row or a title: `SUDOKU`, `2024`, `123456789`.
    Doubtful,
    Cells,
}

pub struct Row {
    pub number: u64,
    pub text: String,
    pub kind: Kind,
}

/// `#` may also mark empty cells, and then a row has nothing but those and digits.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let is_cells = || {
        let cells = Style::Characters.cut(line);
        [9, 81].contains(&cells.len())
            && line.matches('#').count() > 1
            && !line.contains('0')
            && cells.iter().all(|cell| cell.starts_with(|first: char| first == '#' || first.is_ascii_digit()))
    };
    line.starts_with("//") || line.starts_with('#') && !is_cells()
}

impl Row {
    /// `None` for a line that can only be prose.
    pub fn new(number: u64, line: &str) -> Option<Self> {
        let text = clean::without_code(line).into_owned();
        Some(Self { number, kind: kind_of(&text)?, text })
    }

    pub fn is_blank(&self) -> bool {
        self.kind == Kind::Blank
    }

    pub fn has_cells(&self) -> bool {
        matches!(self.kind, Kind::Cells | Kind::Doubtful)
    }
}

fn kind_of(text: &str) -> Option<Kind> {
    let cells = Style::Characters.cut(text);
    if !text.contains(char::is_alphanumeric) {
        let only = |marks: &str| cells.iter().all(|cell| marks.contains(cell));
        return Some(if text.trim().is_empty() && text.matches('\t').count() < 3 && text.len() != 9 {
            Kind::Blank
        } else if !cells.is_empty() && only(".?") && !text.contains('=') {
            Kind::Cells
        } else if text.contains(['+', '=']) || !["-", "_", "*", "#"].into_iter().any(only) {
            Kind::Border
        } else {
            Kind::Hollow
        });
    }
    let content = style::without_label(text).map_or(text, |(_, rest)| rest);
    let is_mark = |letter: char| "xXoO".contains(letter);
    let mut words = content.split(|character: char| !character.is_alphabetic());
    if words.any(|word| word.chars().count() > 1 && !word.chars().all(is_mark)) {
        let has_both_cases = content.contains(char::is_lowercase) && content.contains(char::is_uppercase);
        let is_mostly_cells =
            2 * cells.iter().filter(|cell| !cell.starts_with(char::is_alphabetic)).count() > cells.len();
        return (!has_both_cases || is_mostly_cells && !content.contains(": ")).then_some(Kind::Doubtful);
    }
    let is_short = Style::Fields.cut(text).len().max(cells.len()) <= 4 && !text.contains('|');
    let is_caption =
        is_short && (cells.len() < 4 || !text.contains(|mark| is_empty_mark(mark) && mark != '0'));
    Some(if is_caption || is_date(text) || counts_columns(&cells) { Kind::Doubtful } else { Kind::Cells })
}

fn is_date(text: &str) -> bool {
    let parts = text.trim_matches([' ', ',', ';', '\t', '"']).split(['-', '/', '.']);
    let lengths: Vec<usize> =
        parts.map(|part| if part.parse::<u16>().is_ok() { part.len() } else { 0 }).collect();
    matches!(lengths[..], [4, 2, 2] | [2, 2, 4])
        || text.contains('/') && matches!(lengths[..], [1 | 2, 1 | 2, 2 | 4])
}

/// `1 2 3 …`, `0 1 2 …`, `A B C …` or `c1 c2 c3 …` above a grid.
fn counts_columns(cells: &[&str]) -> bool {
    let names: Vec<u32> = cells.iter().filter_map(|cell| cell.chars().next()).map(u32::from).collect();
    let counts = |step: usize| {
        let names: Vec<&u32> = names.iter().skip(step - 1).step_by(step).take(9).collect();
        names.len() >= 4 && names.windows(2).all(|pair| pair[0] + 1 == *pair[1])
    };
    counts(1) || counts(2)
}
