//! A whole puzzle on one line, alone or among other fields.

use super::cells::{self, Shape, is_empty_mark};
use super::style::{self, Style};
use super::{bare, clean, table};
use crate::formats::error::quoted;
use crate::formats::{Format, ReadError, ReadOptions};
use crate::model::Puzzle;

type Record = Result<Puzzle, ReadError>;

/// More cells than a row of any grid has, with its labels.
const LONGER_THAN_A_ROW: usize = 28;

/// The size of the square grid with boxes that has this many cells.
pub fn size_of(cells: usize) -> Option<usize> {
    Shape::SIZES.into_iter().find(|size| size * size == cells)
}

/// The records on a line; none if it may be a row of a grid, or prose.
pub fn read(line: &str, options: &ReadOptions, after_classic: bool) -> Vec<Record> {
    if line.len() < 16 || style::is_row_of_marks(line) {
        return Vec::new();
    }
    let line = match line.split_once(" # ") {
        Some((before, _comment)) if has_long_field(before) => before,
        _ => line,
    };
    if let Some(column) = &options.column
        && has_long_field(line)
    {
        return vec![read_column(line, column, options)];
    }
    let mut found: Vec<Record> =
        long_fields(line).filter_map(|field| whole(field, options, after_classic)).collect();
    if found.is_empty() {
        let plain = clean::without_code(line);
        let damaged =
            || Some(Err(damage(long_fields(line).max_by_key(|field| field.len()).or(cell_heavy(&plain))?)));
        return whole(&plain, options, after_classic)
            .or_else(|| small_field(line, options))
            .or_else(damaged)
            .into_iter()
            .collect();
    }
    if line.trim_start().starts_with('[') && found.len() > 1 {
        return long_fields(line)
            .map(|field| whole(field, options, false).unwrap_or_else(|| Err(damage(field))))
            .collect();
    }
    let is_full = |record: &Record| record.as_ref().is_ok_and(|puzzle| !puzzle.givens.contains(&0));
    found.sort_by_key(|record| (is_full(record), record.is_err()));
    if is_full(&found[0])
        && let Some(field) = long_fields(line).find(|field| whole(field, options, after_classic).is_none())
    {
        // The solution is whole, but the puzzle beside it is not.
        return vec![Err(damage(field))];
    }
    if let [Ok(first), Ok(second), ..] = &found[..]
        && second.givens.contains(&0)
        && first.givens.iter().zip(&second.givens).any(|(&given, &other)| given != 0 && given != other)
    {
        let error = ReadError::ambiguous("the line has two different puzzles");
        return vec![Err(error.with_help("choose a column with --column, or give each puzzle its own line"))];
    }
    found.truncate(1);
    found
}

/// A field that is known to be meant as a puzzle, if it looks at all like one.
pub fn read_field(field: &str, options: &ReadOptions) -> Option<Record> {
    whole(field, options, false).or_else(|| Some(Err(damage(cell_heavy(field)?))))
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
    let cells = Style::Characters.cut(text);
    let count = |test: fn(char) -> bool| cells.iter().filter(|cell| cell.starts_with(test)).count();
    let (digits, marks) =
        (count(|first| first.is_ascii_digit()), count(|first| is_empty_mark(first) || first == 'x'));
    let is_rule =
        digits == 0 && count(|first| first == '.') < cells.len() && !text.contains(char::is_alphabetic);
    let is_row = Style::Words.cut(text).len() <= LONGER_THAN_A_ROW && style::has_short_numbers_only(text);
    let is_capitals = count(char::is_uppercase) + digits + marks == cells.len()
        && !text.trim().contains([' ', ',', ';', '\t']);
    let is_mostly_cells = 2 * (digits + marks) > cells.len() || is_capitals;
    (cells.len() >= LONGER_THAN_A_ROW && is_mostly_cells && !is_rule && !is_row).then_some(text)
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
    [Style::Words, Style::Characters, Style::Fields, Style::Dashed, Style::Blanks].into_iter().find_map(
        |style| {
            let cells = style.cut(text);
            let size = size_of(cells.len())
                .filter(|&size| size == 9 || !matches!(style, Style::Dashed | Style::Blanks))?;
            let record = cells::read(&cells, Shape::square(size), options).map_err(|(_, error)| error);
            let is_meant = match size {
                4 => record.as_ref().is_ok_and(|puzzle| is_no_row(puzzle, options)),
                9 => cell_heavy(text).is_some() || style == Style::Fields && record.is_ok(),
                6 | 12 | 16 | 25 => {
                    record.is_ok() && cell_heavy(text).is_some() || size > 9 && record.is_ok()
                }
                // A damaged 9×9 could have this length too.
                _ => record.is_ok() && !after_classic && cell_heavy(text).is_some(),
            };
            is_meant.then_some(record)
        },
    )
}

/// Sixteen cells may also be a row of a 16×16 grid, but that has no digit twice.
fn is_no_row(puzzle: &Puzzle, options: &ReadOptions) -> bool {
    let repeats = |value| puzzle.givens.iter().filter(|&&given| given == value).count() > 1;
    options.format == Some(Format::Line) || (1..=4).any(repeats)
}

/// Says what is wrong with text that is nearly a puzzle.
fn damage(text: &str) -> ReadError {
    let cells = Style::Characters.cut(text);
    let count =
        if text.matches([',', ';', '\t']).count() > 40 { Style::Fields.cut(text).len() } else { cells.len() };
    let usual = [6, 9, 12, 16, 25].into_iter().min_by_key(|size: &usize| (size * size).abs_diff(count));
    let size = usual.filter(|size| (size * size).abs_diff(count) < *size).unwrap_or(9);
    if size * size == cells.len()
        && let Err((_, error)) = cells::read_square(&cells)
    {
        return error;
    }
    let help =
        if text.bytes().all(|byte| byte.is_ascii_digit()) && !text.starts_with('0') && count < size * size {
            "write each empty cell as . or 0; if this came from a spreadsheet, leading zeros may be lost"
        } else {
            "write each empty cell as . or 0"
        };
    ReadError::malformed(format!("{count} cells, but a {size}×{size} grid has {}", size * size))
        .with_help(help)
}

pub fn not_a_puzzle(text: &str) -> ReadError {
    let error = ReadError::malformed(format!("{} is not a puzzle", quoted(text.trim())));
    if text.to_lowercase().contains("e+") && text.trim().replace(',', ".").parse::<f64>().is_ok() {
        return error.with_help("a spreadsheet has made it a number; import the column as text");
    }
    error.with_help("a puzzle on one line has 81 cells; put # before a title or remark")
}
