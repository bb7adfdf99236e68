//! Says what is wrong with text that is nearly a puzzle.

use super::row::Row;
use super::shape::Shape;
use super::style::Style;
use super::{cells, oversize, samurai};
use crate::formats::ReadError;
use crate::formats::error::quoted;
use crate::model::{Digit, Layout, PuzzleError};

const MARK_EMPTY_CELLS: &str = "write each empty cell as . or 0";
const STYLES: [Style; 3] = [Style::Characters, Style::Words, Style::Fields];

pub fn not_a_puzzle(text: &str) -> ReadError {
    let error = ReadError::malformed(format!("{} is not a puzzle", quoted(text.trim())));
    if is_spreadsheet_number(text) {
        return error.with_help("a spreadsheet has made it a number; import the column as text");
    }
    error.with_help("a puzzle on one line has 81 cells; put # before a title or remark")
}

/// Such as `5.3007E+80`.
pub fn is_spreadsheet_number(text: &str) -> bool {
    text.contains('+')
        && text.contains(['e', 'E'])
        && text.trim().trim_matches('"').replace(',', ".").parse::<f64>().is_ok()
}

/// For a puzzle on one line.
pub fn of_line(text: &str, after_classic: bool) -> ReadError {
    let text = Style::Characters.long_fragment(text).unwrap_or(text);
    let (cells, words) = (Style::Characters.cut(text), Style::Words.cut(text));
    let count = if text.matches([',', ';', '\t']).count() > 40 {
        Style::Fields.cut(text).len()
    } else if words.len() > 81 {
        words.len()
    } else {
        cells.len()
    };
    let size = if after_classic && count < 81 { 9 } else { nearest_size(count) };
    let expected = size * size;
    if expected == cells.len()
        && let Err((_, error)) = cells::read_square(&cells)
    {
        return error;
    }
    let may_lack_zeros =
        text.bytes().all(|byte| byte.is_ascii_digit()) && !text.starts_with('0') && count < expected;
    if may_lack_zeros {
        let help = format!("{MARK_EMPTY_CELLS}; if this came from a spreadsheet, leading zeros may be lost");
        return wrong_count_for(count, size).with_help(help);
    }
    wrong_count_for(count, size)
}

pub fn wrong_count(count: usize) -> ReadError {
    wrong_count_for(count, nearest_size(count))
}

fn wrong_count_for(count: usize, size: usize) -> ReadError {
    let root = count.isqrt();
    if root > Digit::MAX.into() && root * root == count {
        return oversize::refusal(root);
    }
    let canvas = samurai::SIDE.pow(2);
    let whole = match count.abs_diff(samurai::CELLS) {
        1..9 => format!("a samurai has {}", samurai::CELLS),
        _ if (1..9).contains(&count.abs_diff(canvas)) => format!("a samurai's canvas has {canvas}"),
        _ => format!("a {size}×{size} grid has {}", size * size),
    };
    ReadError::malformed(format!("{count} cells, but {whole}")).with_help(MARK_EMPTY_CELLS)
}

fn nearest_size(count: usize) -> usize {
    // A 9×9 that was cut short is likelier than a 6×6 that is far off.
    let is_near = |&size: &usize| (size * size).abs_diff(count) < if size < 9 { 3 } else { size };
    [6, 12, 16, 25].into_iter().find(is_near).unwrap_or(9)
}

pub fn extra_row(layout: &Layout) -> ReadError {
    let side = layout.side();
    let whole = if layout.is_samurai() { "samurai".to_owned() } else { format!("{side}×{side} grid") };
    ReadError::malformed(format!("{} rows, but a {whole} has {side}", side + 1))
}

pub fn uneven_stack(layout: &Layout) -> ReadError {
    let cause = format!("the rows from here on are no whole number of grids of {} rows", layout.side());
    ReadError::malformed(cause)
        .with_help("a row is missing or extra; a blank line after each grid shows where")
}

/// Whether the lines are one damaged grid, rather than so many bad lines.
pub fn is_nearly_a_grid(rows: &[Row]) -> bool {
    let (style, size) = likeliest_cut(rows);
    size > 4 && with_cells(rows).count() + 1 >= size && 2 * fitting(rows, style, size) > size
        || of_samurai(rows).is_some()
        || of_size_without_boxes(rows).is_some()
}

/// Whether a damaged grid has all its rows, so that more input cannot mend it.
pub fn has_all_rows(rows: &[Row]) -> bool {
    let (style, size) = likeliest_cut(rows);
    let (length, count) = extent(rows, size);
    let (rows, fitting) = (&rows[..length], fitting(&rows[..length], style, size));
    // With unmarked cells, the first rows of a larger grid may have any width.
    let is_marked = !with_cells(rows).any(|row| row.text.trim().contains("  ") || row.text.contains('\t'));
    // The boxes of a larger grid's packed row pass for a few words.
    let may_be_boxes = size < 9 && style != Style::Characters;
    count == size
        && !may_be_boxes
        && (is_marked && 2 * fitting > size || size >= 9 && fitting + 1 >= size)
        && of_samurai(rows).is_none()
}

fn fitting(rows: &[Row], style: Style, size: usize) -> usize {
    with_cells(rows).filter(|row| style.cut(&row.text).len() == size).count()
}

/// For rows that make no grid. Also returns how many lines belong to the wreck.
pub fn of_rows(rows: &[Row]) -> (ReadError, usize) {
    if let Some(wreck) = of_samurai(rows).or_else(|| of_size_without_boxes(rows)) {
        return wreck;
    }
    let (style, size) = likeliest_cut(rows);
    let (length, count) = extent(rows, size);
    let widths = with_cells(rows).take(count).map(|row| (row.number, style.cut(&row.text).len()));
    let error = match widths.enumerate().find(|(_, (_, width))| *width != size || count == 1) {
        Some((_, (_, width))) if count == 1 => {
            ReadError::malformed(format!("{width} cells, but a 9×9 grid has 81"))
        }
        Some((index, (number, width))) => {
            let cause =
                format!("row {} has {width} cells, but a row of a {size}×{size} grid has {size}", index + 1);
            ReadError::malformed(cause).at(number)
        }
        None => ReadError::malformed(format!("{count} rows, but a {size}×{size} grid has {size}")),
    };
    (error.with_help(MARK_EMPTY_CELLS), length)
}

fn with_cells(rows: &[Row]) -> impl Iterator<Item = &Row> {
    rows.iter().filter(|row| row.has_cells())
}

/// How many lines it takes to have this many rows.
fn lines_for(rows: &[Row], count: usize) -> usize {
    (0..rows.len()).filter(|&at| rows[at].has_cells()).nth(count).unwrap_or(rows.len())
}

/// The style and size that fit most of the first rows.
fn likeliest_cut(rows: &[Row]) -> (Style, usize) {
    let widths =
        STYLES.map(|style| Vec::from_iter(with_cells(rows).take(9).map(|row| style.cut(&row.text).len())));
    let (mut best, mut most) = ((Style::Characters, 9), 1);
    for size in Shape::SIZES {
        for (style, widths) in STYLES.into_iter().zip(&widths) {
            let fitting = widths.iter().filter(|&&width| width == size).count();
            if fitting > most {
                (best, most) = ((style, size), fitting);
            }
        }
    }
    best
}

/// The lines and the rows of the wreck. It ends before a run of rows that would make it more than a grid.
fn extent(rows: &[Row], size: usize) -> (usize, usize) {
    let (mut length, mut count) = (0, 0);
    let unbroken = rows.iter().take_while(|row| !row.is_blank()).filter(|row| row.has_cells());
    let borders_part_grids = unbroken.count() > size + 1;
    for run in rows.split_inclusive(|row| row.is_blank() || borders_part_grids && !row.has_cells()) {
        let more = with_cells(run).count();
        if count == 0 || count + more <= size {
            (length, count) = (length + run.len(), count + more);
        }
        if count >= size || count + more > size && count != more {
            break;
        }
    }
    if count > size + 1 { (lines_for(rows, size), size) } else { (length, count) }
}

fn of_size_without_boxes(rows: &[Row]) -> Option<(ReadError, usize)> {
    let size = rows.first()?.width;
    let is_square = [5, 7, 11, 13, 17, 19, 23].contains(&size)
        && rows.iter().take_while(|row| row.has_cells() && row.width == size).count() == size;
    let error = || {
        ReadError::from(PuzzleError::NoBoxes { size }).with_help("give it as puzzle JSON, with \"regions\"")
    };
    is_square.then(|| (error(), size))
}

/// Rows that mostly follow a samurai's outline. A lost row puts only a few of the others out of step.
fn of_samurai(rows: &[Row]) -> Option<(ReadError, usize)> {
    let first: Vec<&Row> = with_cells(rows).take(samurai::SIDE).collect();
    let is_packed = first.iter().take(6).filter(|row| row.width == samurai::cells_in(0)).count() > 3;
    let fits = |index: usize| match first[index].width {
        width if is_packed => width == samurai::cells_in(index),
        width => samurai::spans_canvas(index, width),
    };
    let has_outline = if is_packed {
        first.iter().filter(|row| row.width == samurai::SIDE).count() > 3
    } else {
        // A 21×21 grid has letters, or numbers that make its rows longer.
        !first.iter().any(|row| row.text.contains(['A', 'B', 'C']))
    };
    if !has_outline || (0..first.len()).filter(|&index| fits(index)).count() < 15 {
        return None;
    }
    let unbroken = rows.iter().take_while(|row| !row.is_blank()).filter(|row| row.has_cells()).count();
    let count = if unbroken.abs_diff(samurai::SIDE) <= 2 { unbroken } else { first.len() };
    let error = match (0..first.len()).find(|&index| !fits(index)) {
        Some(index) if count == samurai::SIDE => {
            let (Row { number, width, .. }, row) = (first[index], index + 1);
            let expected = if is_packed { samurai::cells_in(index) } else { samurai::SIDE };
            ReadError::malformed(format!(
                "row {row} has {width} cells, but that row of a samurai has {expected}"
            ))
            .at(*number)
        }
        None if count == samurai::SIDE => return None,
        _ => ReadError::malformed(format!("{count} rows, but a samurai has {}", samurai::SIDE)),
    };
    Some((error.with_help(MARK_EMPTY_CELLS), lines_for(rows, count)))
}
