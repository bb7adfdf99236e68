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
    pub fn take(&mut self, must: bool, options: &ReadOptions) -> Option<(u64, Piece)> {
        let rows = &*self.rows.make_contiguous();
        let number = rows.first()?.number;
        let (piece, length) = match rows[0].kind {
            Kind::Blank | Kind::Border => (Piece::Gap, 1),
            _ if !rows.iter().any(Row::has_cells) => must.then_some((Piece::Gap, rows.len()))?,
            _ => next_piece(rows, must, options)?,
        };
        if !matches!(piece, Piece::Grid(_)) {
            self.is_under_stars = rows[0].kind == Kind::Border && rows[0].text.trim_start().starts_with("*-");
        }
        self.rows.drain(..length);
        Some((number, piece))
    }
}

fn next_piece(rows: &[Row], must: bool, options: &ReadOptions) -> Option<(Piece, usize)> {
    let here = reading::best(rows, options);
    let first = rows.iter().position(Row::has_cells)?;
    let (from_first, rest) = (&rows[first..], &rows[first + 1..]);
    let may_be_title = rows[first].kind == Kind::Doubtful;
    // With its column and row labels, a 9×9 passes for a 10×10.
    let is_labelled = may_be_title && has_row_labels(rest);
    if !is_labelled && let Some(Reading { record: record @ Ok(_), length, is_closed: true }) = here {
        return Some((Piece::Grid(record), length));
    }
    let title = || Some((Piece::Prose(rows[first].text.clone()), first + 1));
    let wreck = |error: ReadError, length| (Piece::Grid(Err(error.at(rows[first].number))), length);
    if may_be_title
        && reading::best(rest, options).is_some_and(|later| later.record.is_ok() && later.is_closed)
    {
        return title();
    }
    let is_row = !may_be_title || is_among_equals(from_first);
    match here {
        Some(Reading { record: Ok(puzzle), length, .. }) if is_lone_extra_row(&rows[length..]) => {
            must.then(|| wreck(diagnosis::extra_row(&puzzle.layout), length + 1))
        }
        Some(reading) if reading.record.is_ok() || is_row => {
            Some((Piece::Grid(reading.record), reading.length))
        }
        _ => match lone_small_puzzle(from_first, options) {
            Some(puzzle) => Some((Piece::Grid(Ok(puzzle)), first + 1)),
            None if !must => None,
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
