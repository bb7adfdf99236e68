//! A whole puzzle on one line, alone or among other fields.

use super::cells::{self, is_empty_mark};
use super::diagnosis::{is_spreadsheet_number, not_a_puzzle, of_line as damage};
use super::shape::{Shape, size_of};
use super::style::{self, LONGER_THAN_A_ROW, Style};
use super::{Record, bare, clean, samurai, table};
use crate::formats::error::quoted;
use crate::formats::{Format, ReadError, ReadErrorKind, ReadOptions};
use crate::model::Puzzle;
use std::borrow::Cow;

/// The records on a line; none if it may be a row of a grid, or prose.
pub fn read(line: &str, options: &ReadOptions, after_classic: bool) -> Vec<Record> {
    if is_spreadsheet_number(line) {
        return vec![Err(not_a_puzzle(line))];
    }
    if line.len() < 16 || style::is_row_of_marks(line) {
        return Vec::new();
    }
    let line = match line.split_once(" # ") {
        Some((before, _comment)) if has_long_field(before) => before,
        _ => line,
    };
    let line = &*without_closing_mark(line);
    if let Some(column) = &options.column
        && has_long_field(line)
    {
        return vec![read_column(line, column, options)];
    }
    let found: Vec<Record> =
        long_fields(line).filter_map(|field| whole(field, options, after_classic)).collect();
    let is_list_of_puzzles = found.len() > 1 && line.trim_start().starts_with('[');
    if is_list_of_puzzles {
        let read = |field| whole(field, options, false).unwrap_or_else(|| Err(damage(field, after_classic)));
        return long_fields(line).map(read).collect();
    }
    let is_damaged = |field: &&str| whole(field, options, after_classic).is_none();
    let record = choose(found, || long_fields(line).find(is_damaged));
    record.or_else(|| read_loose(line, options, after_classic)).into_iter().collect()
}

/// The `?` or full stop after a puzzle in a sentence is no cell.
fn without_closing_mark(line: &str) -> Cow<'_, str> {
    let mut words = 0;
    for piece in line.split(' ') {
        let field = piece.trim_end_matches('!');
        if words > 0
            && let Some(cells) = field.strip_suffix(['.', '?'])
            && cell_heavy(cells).is_some()
        {
            let is_whole = size_of(Style::Characters.cut(cells).len()).is_some();
            // Where it also marks empty cells, one word may be just the label of a line too long.
            let is_closing = match cells.contains(&field[cells.len()..]) {
                true => is_whole && words > 1,
                false => is_whole || cells.contains(is_empty_mark),
            };
            if is_closing {
                return line.replacen(piece, cells, 1).into();
            }
        }
        words += usize::from(piece.starts_with(char::is_alphabetic) && piece.len() < LONGER_THAN_A_ROW);
    }
    line.into()
}

/// For a line none of whose long fields is a puzzle: its cells may have separators between them.
fn read_loose(line: &str, options: &ReadOptions, after_classic: bool) -> Option<Record> {
    let plain = clean::without_code(line);
    let damaged = || long_fields(line).max_by_key(|field| field.len()).or_else(|| cell_heavy(&plain));
    whole(&plain, options, after_classic)
        .or_else(|| small_field(line, options))
        .or_else(|| Some(Err(damage(damaged()?, after_classic))))
}

/// Which of a line's grids is the puzzle. The others may be its solution, or a state of play.
fn choose<'a>(mut found: Vec<Record>, damaged: impl Fn() -> Option<&'a str>) -> Option<Record> {
    let is_full = |record: &Record| record.as_ref().is_ok_and(|puzzle| !puzzle.givens.contains(&0));
    found.sort_by_key(|record| (is_full(record), record.is_err()));
    if is_full(found.first()?)
        && let Some(field) = damaged()
    {
        // The solution is whole, but the puzzle beside it is not.
        return Some(Err(damage(field, false)));
    }
    if let [Ok(first), Ok(second), ..] = &found[..]
        && second.givens.contains(&0)
        && first.givens.iter().zip(&second.givens).any(|(&given, &other)| given != 0 && given != other)
    {
        let error = ReadError::ambiguous("the line has two different puzzles");
        return Some(Err(error.with_help("choose a column with --column, or give each puzzle its own line")));
    }
    found.into_iter().next()
}

/// A field that is known to be meant as a puzzle, if it looks at all like one.
pub fn read_field(field: &str, options: &ReadOptions) -> Option<Record> {
    whole(field, options, false).or_else(|| Some(Err(damage(cell_heavy(field)?, false))))
}

pub fn has_long_field(line: &str) -> bool {
    long_fields(line).next().is_some()
}

pub fn has_only_full_grids(line: &str) -> bool {
    has_long_field(line) && long_fields(line).all(|field| !field.contains(is_empty_mark))
}

fn read_column(line: &str, column: &str, options: &ReadOptions) -> Record {
    let Some(index) = column.parse::<usize>().ok().and_then(|number| number.checked_sub(1)) else {
        return Err(ReadError::malformed(format!(
            "no header above this line has a column {}",
            quoted(column)
        )));
    };
    let mut fields = table::fields(line, table::delimiter_of(line)).unwrap_or_default();
    if fields.len() == 1 {
        fields = line.split_whitespace().map(str::to_owned).collect();
    }
    let field = fields.get(index).map_or("", |field| field.trim());
    read_field(field, options).unwrap_or_else(|| Err(not_a_puzzle(field).within(format!("column {column}"))))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let parts_fields = |character: char| {
        matches!(
            character,
            ' ' | '\t' | ',' | ';' | '#' | '"' | '\'' | '=' | ':' | '&' | '[' | ']' | '(' | ')' | '`'
        )
    };
    line.split(parts_fields).flat_map(|field| {
        // Bars and slashes part the rows of one puzzle, unless a whole one stands between them.
        let has_whole = field.len() > 81 && field.split(['|', '/']).any(|part| part.len() == 81);
        field.trim_matches('|').split(move |character| has_whole && matches!(character, '|' | '/'))
    })
}

fn long_fields(line: &str) -> impl Iterator<Item = &str> {
    fields(line).filter(|field| field.len() >= LONGER_THAN_A_ROW).filter_map(cell_heavy)
}

/// The text, if it is too long for a row and is mostly cells.
fn cell_heavy(text: &str) -> Option<&str> {
    if bare::grid(text.as_bytes()).is_some() {
        return Some(text);
    }
    let cells = Some(Style::Characters.cut(text)).filter(|cells| cells.len() >= LONGER_THAN_A_ROW)?;
    let count = |test: fn(char) -> bool| cells.iter().filter(|cell| cell.starts_with(test)).count();
    let (digits, marks) =
        (count(|first| first.is_ascii_digit()), count(|first| is_empty_mark(first) || first == 'x'));
    let is_rule =
        digits == 0 && count(|first| first == '.') < cells.len() && !text.contains(char::is_alphabetic);
    let is_row = Style::Words.cut(text).len() <= LONGER_THAN_A_ROW && style::has_short_numbers_only(text);
    let is_capitals = count(char::is_uppercase) + digits + marks == cells.len()
        && !text.trim().contains([' ', ',', ';', '\t']);
    let is_mostly_cells = 2 * (digits + marks) > cells.len() || is_capitals;
    (is_mostly_cells && !is_rule && !is_row).then_some(text)
}

/// A 4×4 beside other fields.
fn small_field(line: &str, options: &ReadOptions) -> Option<Record> {
    fields(line)
        .filter(|field| field.len() == 16 && field.contains(is_empty_mark))
        .find_map(|field| whole(field, options, true))
}

/// Reads all of the text as one puzzle, if it has the right number of cells for one.
fn whole(text: &str, options: &ReadOptions, after_classic: bool) -> Option<Record> {
    if let Some(grid) = bare::grid(text.as_bytes()).filter(|_| options.symbols.is_none()) {
        return Some(Ok(Puzzle::from_grid(&grid)));
    }
    let styles = [Style::Words, Style::Characters, Style::Fields, Style::Dashed, Style::Blanks];
    styles.into_iter().find_map(|style| whole_in(style, text, options, after_classic))
}

fn whole_in(style: Style, text: &str, options: &ReadOptions, after_classic: bool) -> Option<Record> {
    let is_rare = matches!(style, Style::Dashed | Style::Blanks);
    if is_rare && text.len() < 81 || style.long_fragment(text).is_some() {
        return None;
    }
    let cells = style.cut(text);
    let is_mostly_cells = || cell_heavy(text).is_some();
    if style != Style::Dashed
        && let Some(record) = samurai::read(&cells, options)
        && (record.is_ok() || !is_rare && is_mostly_cells())
    {
        return Some(record.map_err(|(_, error)| error));
    }
    let size = size_of(cells.len()).filter(|&size| size == 9 || !is_rare)?;
    let record = cells::read(&cells, Shape::square(size), options).map_err(|(_, error)| error);
    // A wrong guess at the symbols is worth reporting at any size.
    let is_readable = !record.as_ref().is_err_and(|error| error.kind() != ReadErrorKind::Ambiguous);
    let is_meant = match size {
        4 => !may_be_row_of_numbers(text) && record.as_ref().is_ok_and(|puzzle| is_no_row(puzzle, options)),
        9 => is_mostly_cells() || style == Style::Fields && record.is_ok(),
        12 | 16 | 25 if record.is_ok() => true,
        // A damaged 9×9 could have this length too.
        8 | 10 if after_classic => false,
        _ => is_readable && is_mostly_cells(),
    };
    is_meant.then_some(record)
}

/// With numbers above 9, a row of fewer cells may have sixteen characters.
fn may_be_row_of_numbers(text: &str) -> bool {
    (9..16).contains(&Style::Words.cut(text).len()) && style::has_short_numbers_only(text)
}

/// Sixteen cells may also be a row of a 16×16 grid, but that has no digit twice.
fn is_no_row(puzzle: &Puzzle, options: &ReadOptions) -> bool {
    let repeats = |value| puzzle.givens.iter().filter(|&&given| given == value).count() > 1;
    options.format == Some(Format::Line) || (1..=4).any(repeats)
}
