//! Gathers lines, and finds out which of them make a grid.
//!
//! A title may look like a row, and an empty row like a border. What follows decides: the reading
//! that ends where the rows end wins.

use super::reading::{self, Reading};
use super::row::{Kind, Row};
use super::shape::Shape;
use super::style::{self, Style};
use super::{Record, cells, diagnosis};
use crate::formats::{Format, ReadError, ReadOptions};
use crate::model::Puzzle;
use std::collections::VecDeque;

/// Enough for the largest grid with a border after each row, and a look at what follows.
const LOOK_AHEAD: usize = 96;

pub enum Piece {
    Grid(Record),
    /// A bad record of a list.
    Line(ReadError),
    Prose(String),
    Gap,
}

#[derive(Default)]
pub struct Block {
    rows: VecDeque<Row>,
    is_under_stars: bool,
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

    /// Whether the last grid had stars at the corners of its frame.
    pub fn is_under_stars(&self) -> bool {
        self.is_under_stars
    }

    /// Takes what the first lines are. Unless it `must`, it leaves lines that more input may yet
    /// make a grid of.
    pub fn take(&mut self, must: bool, in_list: bool, options: &ReadOptions) -> Option<(u64, Piece)> {
        let rows = &*self.rows.make_contiguous();
        let number = rows.first()?.number;
        let (piece, length) = match rows[0].kind {
            Kind::Blank | Kind::Border => (Piece::Gap, 1),
            _ if !rows.iter().any(Row::has_cells) => must.then_some((Piece::Gap, rows.len()))?,
            _ => match next_piece(rows, must, options)? {
                (Piece::Grid(Err(_)), length) if in_list && !is_grid(&rows[..length], options) => {
                    bad_line(rows)?
                }
                piece => piece,
            },
        };
        if !matches!(piece, Piece::Grid(_)) {
            self.is_under_stars = rows[0].kind == Kind::Border && rows[0].text.trim_start().starts_with("*-");
        }
        self.rows.drain(..length);
        Some((number, piece))
    }
}

fn is_grid(rows: &[Row], options: &ReadOptions) -> bool {
    diagnosis::is_nearly_a_grid(rows)
        || rows.len() > 4 && reading::best(rows, options).is_some_and(|reading| reading.length > 4)
}

/// Each line of a list is owed its own answer.
fn bad_line(rows: &[Row]) -> Option<(Piece, usize)> {
    let row = rows.first()?;
    let piece = match row.kind {
        Kind::Cells if row.width < 4 => Piece::Line(diagnosis::not_a_puzzle(&row.text)),
        Kind::Cells => Piece::Line(diagnosis::of_rows(&rows[..1]).0),
        Kind::Doubtful => Piece::Prose(row.text.clone()),
        _ => Piece::Gap,
    };
    Some((piece, 1))
}

fn next_piece(rows: &[Row], must: bool, options: &ReadOptions) -> Option<(Piece, usize)> {
    let here = reading::best(rows, options);
    let first = rows.iter().position(Row::has_cells)?;
    let (from_first, rest) = (&rows[first..], &rows[first + 1..]);
    let may_be_title = rows[first].kind == Kind::Doubtful;
    // With its column and row labels, a 9×9 passes for a 10×10.
    let is_labelled = may_be_title && has_row_labels(rest);
    let title = || Some((Piece::Prose(rows[first].text.clone()), first + 1));
    let wreck = |error: ReadError, length| (Piece::Grid(Err(error.at(rows[first].number))), length);
    match here.as_ref().and_then(|here| Some((here.column_labels(rows)?, here.is_closed))) {
        Some((labels, _)) if labels == first => return title(),
        // The grid is short, and these are the labels of the next.
        Some((labels, false)) if !may_be_title => {
            return Some(wreck(diagnosis::of_rows(&rows[first..labels]).0, labels));
        }
        _ => {}
    }
    if !is_labelled && let Some(Reading { record: record @ Ok(_), length, is_closed: true, .. }) = here {
        return Some((Piece::Grid(record), length));
    }
    if may_be_title
        && reading::best(rest, options).is_some_and(|later| later.record.is_ok() && later.is_closed)
    {
        return title();
    }
    let is_row = !may_be_title || is_among_equals(from_first);
    let uneven = here
        .as_ref()
        .filter(|here| here.record.is_ok() && !here.is_closed)
        .map(|here| here.stack(rows, options))
        // A run that fills the look-ahead may yet come out even.
        .filter(|stack| !stack.is_even && stack.end < LOOK_AHEAD);
    match here {
        Some(Reading { record: Ok(puzzle), length, .. }) if is_lone_extra_row(&rows[length..]) => {
            must.then(|| wreck(diagnosis::extra_row(&puzzle.layout), length + 1))
        }
        Some(Reading { record: Ok(puzzle), length, .. }) if uneven.is_some() => {
            if may_be_title
                && reading::best(rest, options)
                    .is_some_and(|later| later.record.is_ok() && later.stack(rest, options).is_even)
            {
                return title();
            }
            let has_ended = must || uneven.is_some_and(|stack| stack.end < rows.len());
            has_ended.then(|| wreck(diagnosis::uneven_stack(&puzzle.layout), length))
        }
        Some(reading) if reading.record.is_ok() || is_row => {
            Some((Piece::Grid(reading.record), reading.length))
        }
        _ => match lone_small_puzzle(from_first, options) {
            Some(puzzle) => Some((Piece::Grid(Ok(puzzle)), first + 1)),
            None if !must && (may_be_title || !diagnosis::has_all_rows(from_first)) => None,
            None if !is_row => title(),
            None => {
                let (error, length) = diagnosis::of_rows(from_first);
                Some(wreck(error, first + length))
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
    let mut widths = rows.iter().filter(|row| row.has_cells()).map(|row| row.width);
    let first = widths.next().unwrap_or(0);
    Shape::SIZES.contains(&first) && widths.take(3).filter(|&width| width == first).count() >= 2
}

/// Sixteen cells that turned out to be no row of a 16×16 grid.
fn lone_small_puzzle(rows: &[Row], options: &ReadOptions) -> Option<Puzzle> {
    let read = |row: &Row| {
        let cells = (row.width == 16).then(|| Style::Characters.cut(&row.text))?;
        cells::read(&cells, Shape::square(4), options).ok()
    };
    let puzzle = read(&rows[0])?;
    let next = rows[1..].iter().find(|row| row.has_cells());
    let goes_on = next.is_some_and(|row| read(row).is_none() && is_among_equals(rows));
    (!goes_on && options.format != Some(Format::Grid)).then_some(puzzle)
}
