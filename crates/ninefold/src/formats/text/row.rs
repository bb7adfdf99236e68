//! What a line may be to a grid.

use super::cells::is_empty_mark;
use super::style::{self, Style};
use super::{clean, samurai};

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
    /// How many cells it has if each character is one.
    pub width: usize,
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
    line.starts_with("//")
        || line.starts_with('#') && !is_cells() && !samurai::is_middle_row(&Style::Characters.cut(line))
}

impl Row {
    /// `None` for a line that can only be prose.
    pub fn new(number: u64, line: &str) -> Option<Self> {
        let text = clean::without_code(line).into_owned();
        let cells = Style::Characters.cut(&text);
        Some(Self { number, kind: kind_of(&text, &cells)?, width: cells.len(), text })
    }

    pub fn is_blank(&self) -> bool {
        self.kind == Kind::Blank
    }

    /// Whether it may be the labels of the columns.
    pub fn counts_columns(&self) -> bool {
        self.kind == Kind::Doubtful && self.width > 4 && counts_columns(&Style::Characters.cut(&self.text))
    }

    pub fn has_cells(&self) -> bool {
        matches!(self.kind, Kind::Cells | Kind::Doubtful)
    }
}

fn kind_of(text: &str, cells: &[&str]) -> Option<Kind> {
    if !text.contains(char::is_alphanumeric) {
        let only = |marks: &str| cells.iter().all(|cell| marks.contains(cell));
        return Some(if text.trim().is_empty() && text.matches('\t').count() < 3 && text.len() != 9 {
            Kind::Blank
        } else if !cells.is_empty() && only(".?") && !text.contains('=') || samurai::is_middle_row(cells) {
            Kind::Cells
        } else if text.contains(['+', '=']) || !["-", "_", "*", "#"].into_iter().any(only) {
            Kind::Border
        } else {
            Kind::Hollow
        });
    }
    let has_letters = cells.iter().any(|cell| cell.starts_with(char::is_alphabetic));
    let content = if has_letters { style::without_label(text).map_or(text, |(_, rest)| rest) } else { "" };
    let is_mark = |letter: char| "xXoO".contains(letter);
    let mut words = content.split(|character: char| !character.is_alphabetic());
    if words.any(|word| word.chars().count() > 1 && !word.chars().all(is_mark)) {
        let has_both_cases = content.contains(char::is_lowercase) && content.contains(char::is_uppercase);
        let is_mostly_cells =
            2 * cells.iter().filter(|cell| !cell.starts_with(char::is_alphabetic)).count() > cells.len();
        return (!has_both_cases || is_mostly_cells && !content.contains(": ")).then_some(Kind::Doubtful);
    }
    let is_short = cells.len() <= 4 && Style::Fields.cut(text).len() <= 4 && !text.contains('|');
    let is_caption =
        is_short && (cells.len() < 4 || !text.contains(|mark| is_empty_mark(mark) && mark != '0'));
    Some(if is_caption || is_date(text) || counts_columns(cells) { Kind::Doubtful } else { Kind::Cells })
}

fn is_date(text: &str) -> bool {
    if text.len() < 6 {
        return false;
    }
    let bare = text.trim_matches([' ', ',', ';', '\t', '"']);
    if bare.len() == 8
        && let Ok(date) = bare.parse::<u32>()
    {
        return matches!((date / 10_000, date / 100 % 100, date % 100), (1900..2100, 1..=12, 1..=31));
    }
    let parts = bare.split(['-', '/', '.']);
    let lengths: Vec<usize> =
        parts.map(|part| if part.parse::<u16>().is_ok() { part.len() } else { 0 }).collect();
    matches!(lengths[..], [4, 2, 2] | [2, 2, 4])
        || text.contains('/') && matches!(lengths[..], [1 | 2, 1 | 2, 2 | 4])
}

/// `1 2 3 …`, `0 1 2 …`, `A B C …` or `c1 c2 c3 …` above a grid.
fn counts_columns(cells: &[&str]) -> bool {
    let counts = |step: usize| {
        let name = |column: usize| cells[(column + 1) * step - 1].chars().next().map_or(0, u32::from);
        let columns = (cells.len() / step).min(9);
        columns >= 4 && (1..columns).all(|column| name(column - 1) + 1 == name(column))
    };
    counts(1) || counts(2)
}
