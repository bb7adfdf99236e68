//! Gathers lines, and finds out which of them make a grid.
//!
//! A title may look like a row, and an empty row like a border. What follows decides: the reading
//! that ends where the rows end wins.

use super::cells::{self, Shape};
use super::row::{Kind, Row};
use super::style::{self, Style};
use crate::formats::{Format, ReadError, ReadOptions};
use crate::model::Puzzle;
use std::collections::VecDeque;

/// Enough for the largest grid with a border after each row, and a look at what follows.
const LOOK_AHEAD: usize = 96;

type Record = Result<Puzzle, ReadError>;

pub enum Piece {
    Grid(Record),
    Prose(String),
    Gap,
}

#[derive(Default)]
pub struct Block {
    rows: VecDeque<Row>,
}

/// One way to read the first lines as a grid.
struct Reading {
    record: Record,
    /// How many lines it uses up.
    length: usize,
    /// No further row follows at once.
    is_closed: bool,
}

impl Block {
    pub fn push(&mut self, row: Row) {
        self.rows.push_back(row);
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.rows.len() >= LOOK_AHEAD
    }

    /// Takes what the first lines are. Unless it `must`, it leaves lines that more input may yet
    /// make a grid of.
    pub fn take(&mut self, must: bool, options: &ReadOptions) -> Option<(u64, Piece)> {
        let rows = &*self.rows.make_contiguous();
        let number = rows.first()?.number;
        let (piece, length) = match rows[0].kind {
            Kind::Blank | Kind::Border => (Piece::Gap, 1),
            _ if !rows.iter().any(Row::has_cells) => must.then_some((Piece::Gap, rows.len()))?,
            _ => next_piece(rows, must, options)?,
        };
        self.rows.drain(..length);
        Some((number, piece))
    }
}

fn next_piece(rows: &[Row], must: bool, options: &ReadOptions) -> Option<(Piece, usize)> {
    let here = best_reading(rows, options);
    let first = rows.iter().position(Row::has_cells)?;
    let may_be_title = rows[first].kind == Kind::Doubtful;
    // With its column and row labels, a 9×9 passes for a 10×10.
    let is_labelled = may_be_title && has_row_labels(&rows[first + 1..]);
    if !is_labelled && let Some(Reading { record: record @ Ok(_), length, is_closed: true }) = here {
        return Some((Piece::Grid(record), length));
    }
    let title = (Piece::Prose(rows[first].text.clone()), first + 1);
    let rest = &rows[first + 1..];
    let later = best_reading(rest, options).filter(|later| later.record.is_ok() && later.is_closed);
    match here {
        Some(_) if later.is_some() && may_be_title => Some(title),
        Some(Reading { record: Ok(puzzle), length, .. }) if is_lone_extra_row(&rows[length..]) => {
            let size = puzzle.layout.size();
            let error =
                ReadError::malformed(format!("{} rows, but a {size}×{size} grid has {size}", size + 1));
            must.then(|| (Piece::Grid(Err(error.at(rows[first].number))), length + 1))
        }
        Some(reading) if reading.record.is_ok() || !may_be_title || is_among_equals(&rows[first..]) => {
            Some((Piece::Grid(reading.record), reading.length))
        }
        _ if later.is_some() && may_be_title => Some(title),
        _ => match lone_small_puzzle(&rows[first..], options) {
            Some(puzzle) => Some((Piece::Grid(Ok(puzzle)), first + 1)),
            None if !must => None,
            None if may_be_title && !is_among_equals(&rows[first..]) => Some(title),
            None => {
                let (error, length) = diagnose(&rows[first..]);
                Some((Piece::Grid(Err(error.at(rows[first].number))), first + length))
            }
        },
    }
}

fn has_row_labels(rows: &[Row]) -> bool {
    let texts: Vec<&str> =
        rows.iter().filter(|row| row.has_cells()).take(9).map(|row| row.text.as_str()).collect();
    texts.len() == 9 && style::without_labels(&texts).is_some()
}

fn is_lone_extra_row(rest: &[Row]) -> bool {
    rest.first().is_some_and(|row| row.kind == Kind::Cells) && !rest.get(1).is_some_and(Row::has_cells)
}

/// Whether the first row has the width of a grid, and so have the next: then it is no title.
fn is_among_equals(rows: &[Row]) -> bool {
    let width = |row: &Row| Style::Characters.cut(&row.text).len();
    let mut widths = rows.iter().filter(|row| row.has_cells()).map(width);
    let first = widths.next().unwrap_or(0);
    Shape::SIZES.contains(&first) && widths.take(3).filter(|&width| width == first).count() >= 2
}

/// Sixteen cells that turned out to be no row of a 16×16 grid.
fn lone_small_puzzle(rows: &[Row], options: &ReadOptions) -> Option<Puzzle> {
    let read = |row: &Row| {
        let cells = Some(Style::Characters.cut(&row.text)).filter(|cells| cells.len() == 16)?;
        cells::read(&cells, Shape::square(4), options).ok()
    };
    let next = rows[1..].iter().find(|row| row.has_cells());
    let goes_on = next.is_some_and(|row| read(row).is_none() && is_among_equals(rows));
    read(&rows[0]).filter(|_| !goes_on && options.format != Some(Format::Grid))
}

fn best_reading(rows: &[Row], options: &ReadOptions) -> Option<Reading> {
    let mut fallback = None;
    for reading in Shape::all().filter_map(|shape| reading_as(rows, shape, options)) {
        if reading.record.is_ok() {
            return Some(reading);
        }
        fallback.get_or_insert(reading);
    }
    fallback
}

/// Chooses between hollow lines as padding and as empty rows.
fn reading_as(rows: &[Row], shape: Shape, options: &ReadOptions) -> Option<Reading> {
    let with_cells: Vec<usize> = (0..rows.len()).filter(|&at| rows[at].has_cells()).collect();
    let padded = with_cells.get(..shape.lines).and_then(|chosen| read(rows, chosen, shape, options));
    let is_regular = padded.is_some() && has_regular_gaps(&with_cells[..shape.lines]);
    if is_regular && padded.as_ref().is_some_and(|reading| reading.is_closed) {
        return padded;
    }
    let first = *with_cells.first()?;
    let is_row = |row: &Row| row.has_cells() || is_empty_row(row, &rows[first..], shape);
    let lines: Vec<usize> = (0..rows.len()).filter(|&at| is_row(&rows[at])).collect();
    let windows = lines
        .windows(shape.lines)
        .filter(|window| window.contains(&first) && spans_no_stray_blank(rows, window));
    let (mut closed, open): (Vec<_>, Vec<_>) = windows
        // Else a grid that lacks a row would take one from across the border below it.
        .filter_map(|window| {
            read(rows, window, shape, options).filter(|reading| reading.is_closed || has_regular_gaps(window))
        })
        .partition(|reading| reading.is_closed);
    if closed.len() > 1 {
        let error =
            ReadError::ambiguous("with empty lines above and below, it is unclear which rows make the grid");
        closed[0].record =
            Err(error.with_help("remove the lines around the grid, or write each empty cell as . or 0"));
    }
    let padded = padded.filter(|reading| reading.is_closed || is_regular);
    closed.into_iter().next().or(padded).or(open.into_iter().next())
}

/// Gaps nowhere, everywhere, or between equal bands.
fn has_regular_gaps(chosen: &[usize]) -> bool {
    let gaps: Vec<usize> = (1..chosen.len()).filter(|&row| chosen[row] > chosen[row - 1] + 1).collect();
    gaps.first().is_none_or(|&band| {
        chosen.len().is_multiple_of(band) && gaps.iter().copied().eq((band..chosen.len()).step_by(band))
    })
}

fn spans_no_stray_blank(rows: &[Row], window: &[usize]) -> bool {
    let between = |pair: &[usize]| rows[pair[0]..pair[1]].iter().any(Row::is_blank);
    !window.windows(2).any(between) || has_regular_gaps(window)
}

/// A hollow line can be a row if it is as wide as one, and marks empty cells as the other rows do.
fn is_empty_row(row: &Row, grid: &[Row], shape: Shape) -> bool {
    let others = || grid.iter().filter(|other| other.has_cells()).take(shape.lines);
    row.kind == Kind::Hollow
        && match Style::Characters.cut(&row.text)[..] {
            [] => others().any(|other| Style::Characters.cut(&other.text).len() < shape.size),
            ref marks @ [mark, ..] => {
                marks.len() == shape.size && others().any(|other| other.text.contains(mark))
            }
        }
}

/// Reads the chosen lines as the rows of one grid, if they can be cut so.
fn read(rows: &[Row], chosen: &[usize], shape: Shape, options: &ReadOptions) -> Option<Reading> {
    let texts: Vec<&str> = chosen.iter().map(|&at| rows[at].text.as_str()).collect();
    let mut record = None;
    for texts in [Some(texts.clone()), style::without_labels(&texts)].into_iter().flatten() {
        let shape = Shape { box_columns: style::box_columns(texts[0], shape.size), ..shape };
        for cells in style::cuttings(&texts, shape) {
            if !matches!(record, Some(Ok(_))) {
                let read = cells::read(&cells, shape, options);
                let read = read
                    .map_err(|(cell, error)| error.at(rows[chosen[cell * shape.lines / cells.len()]].number));
                record = if read.is_ok() { Some(read) } else { record.or(Some(read)) };
                if matches!(record, Some(Ok(_))) {
                    break;
                }
            }
        }
    }
    let length = chosen.last()? + 1;
    let follows = |row: &Row| row.kind == Kind::Cells || row.has_cells() && is_among_equals_of(row, texts[0]);
    Some(Reading { record: record?, length, is_closed: !rows.get(length).is_some_and(follows) })
}

fn is_among_equals_of(row: &Row, other: &str) -> bool {
    Style::Characters.cut(&row.text).len() == Style::Characters.cut(other).len()
}

/// Says what is wrong with rows that make no grid, and how many lines belong to the wreck.
fn diagnose(rows: &[Row]) -> (ReadError, usize) {
    let with_cells = || rows.iter().enumerate().filter(|(_, row)| row.has_cells());
    let fitting = |&(style, size): &(Style, usize)| {
        with_cells().take(9).filter(|(_, row)| style.cut(&row.text).len() == size).count()
    };
    let styles = [Style::Characters, Style::Words, Style::Fields];
    let guesses: Vec<_> =
        Shape::SIZES.into_iter().flat_map(|size| styles.map(|style| (style, size))).collect();
    let likeliest = guesses.into_iter().rev().max_by_key(fitting).filter(|guess| fitting(guess) > 1);
    let (style, size) = likeliest.unwrap_or((Style::Characters, 9));
    // The wreck ends before a run of rows that would make it more than a grid.
    let (mut length, mut count) = (0, 0);
    let unbroken = rows.iter().take_while(|row| !row.is_blank()).filter(|row| row.has_cells()).count();
    let ends_run = |row: &Row| row.is_blank() || unbroken > size + 1 && !row.has_cells();
    for run in rows.split_inclusive(ends_run) {
        let more = run.iter().filter(|row| row.has_cells()).count();
        if count == 0 || count + more <= size {
            (length, count) = (length + run.len(), count + more);
        }
        if count >= size || count + more > size && count != more {
            break;
        }
    }
    if count > size + 1 {
        (length, count) = (with_cells().nth(size).map_or(length, |(at, _)| at), size);
    }
    let widths = with_cells().take(count).map(|(_, row)| (row.number, style.cut(&row.text).len()));
    let error = match widths.enumerate().find(|(_, (_, width))| *width != size) {
        Some((_, (_, width))) if count == 1 => {
            ReadError::malformed(format!("{width} cells, but a 9×9 grid has 81"))
        }
        Some((index, (number, width))) => {
            let cause =
                format!("row {} has {width} cells, but a row of a {size}×{size} grid has {size}", index + 1);
            ReadError::malformed(cause).at(number)
        }
        None if count == 1 => ReadError::malformed(format!("{size} cells, but a 9×9 grid has 81")),
        None => ReadError::malformed(format!("{count} rows, but a {size}×{size} grid has {size}")),
    };
    (error.with_help("write each empty cell as . or 0"), length)
}
