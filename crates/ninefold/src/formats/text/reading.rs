//! The ways to read the first lines of a block as one grid.

use super::row::{Kind, Row};
use super::shape::Shape;
use super::style::{self, Style};
use super::{Record, cells, samurai};
use crate::formats::{ReadError, ReadOptions};
use crate::model::Puzzle;

/// One way to read the first lines as a grid.
pub struct Reading {
    pub record: Record,
    /// How many lines it uses up.
    pub length: usize,
    /// No further row follows at once.
    pub is_closed: bool,
    shape: Shape,
    /// The lines that are its rows.
    chosen: Vec<usize>,
}

/// The rows that follow a grid without a gap.
pub struct Stack {
    /// They make whole grids.
    pub is_even: bool,
    /// The line after them.
    pub end: usize,
}

impl Reading {
    /// The line of a row that counts the columns and clashes with the others, and so is no row.
    pub fn column_labels(&self, rows: &[Row]) -> Option<usize> {
        let puzzle = self.record.as_ref().ok().filter(|_| self.shape.is_square())?;
        let (size, givens) = (self.shape.size, &puzzle.givens);
        let clashes = |row: usize| {
            puzzle.layout.houses().iter().any(|house| {
                let cells = puzzle.layout.indices(house.cells()).filter(|&cell| givens[cell] != 0);
                let repeats =
                    |cell: usize| cells.clone().any(|other| other != cell && givens[other] == givens[cell]);
                cells.clone().any(|cell| cell / size == row && repeats(cell))
            })
        };
        (0..size)
            .find(|&row| rows[self.chosen[row]].counts_columns() && clashes(row))
            .map(|row| self.chosen[row])
    }

    pub fn stack(&self, rows: &[Row], options: &ReadOptions) -> Stack {
        let (chosen, rest) = (&self.chosen, &rows[self.length..]);
        // In a grid with gaps between its bands, the run goes on only to the first of them.
        let band = (1..chosen.len()).find(|&row| chosen[row] > chosen[row - 1] + 1).unwrap_or(chosen.len());
        let first = &rows[chosen[0]];
        let is_row = |row: &&Row| {
            is_further_row(row, first)
                || row.has_cells() && row.width == first.width
                || is_empty_row(row, rows, self.shape)
        };
        let run = &rest[..rest.iter().take_while(is_row).count()];
        // Empty rows may be padding, and labels may be rows.
        let sure = run.iter().filter(|row| is_further_row(row, first)).count();
        let starts_other_size = |at: usize| {
            rest[at].width != first.width
                && best(&rest[at..], options)
                    .is_some_and(|next| next.record.is_ok() && next.shape.size != self.shape.size)
        };
        let is_even =
            sure.next_multiple_of(band) <= run.len() || (0..run.len()).step_by(band).any(starts_other_size);
        Stack { is_even, end: self.length + run.len() }
    }
}

fn is_further_row(row: &Row, first: &Row) -> bool {
    row.kind == Kind::Cells || row.has_cells() && row.width == first.width && !row.counts_columns()
}

pub fn best(rows: &[Row], options: &ReadOptions) -> Option<Reading> {
    let widths = style::possible_widths(
        &rows.iter().find(|row| row.has_cells())?.text,
        rows.iter().take(9).any(|row| row.text.contains('\t')),
    );
    let may_fit =
        |shape: &Shape| shape.lines <= rows.len() && widths.iter().any(|&width| shape.has_width(width));
    let mut fallback = None;
    for shape in Shape::all().filter(may_fit) {
        match reading_as(rows, shape, options) {
            // A damaged samurai must not come out as a 21×21 grid.
            Some(reading) if reading.record.is_ok() || shape.is_samurai() => return Some(reading),
            reading => fallback = fallback.or(reading),
        }
    }
    fallback
}

/// Chooses between hollow lines as padding and as empty rows.
fn reading_as(rows: &[Row], shape: Shape, options: &ReadOptions) -> Option<Reading> {
    let with_cells: Vec<usize> =
        (0..rows.len()).filter(|&at| rows[at].has_cells()).take(shape.lines).collect();
    let padded = with_cells.get(..shape.lines).and_then(|chosen| read(rows, chosen, shape, options));
    let is_regular = padded.is_some() && has_regular_gaps(&with_cells[..shape.lines]);
    if is_regular && padded.as_ref().is_some_and(|reading| reading.is_closed) {
        return padded;
    }
    let first = *with_cells.first()?;
    let is_row = |row: &Row| row.has_cells() || is_empty_row(row, &rows[first..], shape);
    let lines: Vec<usize> =
        (0..rows.len()).filter(|&at| is_row(&rows[at])).take(first + shape.lines).collect();
    if lines == with_cells {
        return padded.filter(|reading| is_regular || reading.is_closed);
    }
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
            [] => others().any(|other| other.width < shape.size),
            ref marks @ [mark, ..] => {
                (marks.len() == shape.size || shape.is_samurai() && shape.has_width(marks.len()))
                    && others().any(|other| other.text.contains(mark))
            }
        }
}

/// Reads the chosen lines as the rows of one grid, if they can be cut so.
fn read(rows: &[Row], chosen: &[usize], shape: Shape, options: &ReadOptions) -> Option<Reading> {
    let texts: Vec<&str> = chosen.iter().map(|&at| rows[at].text.as_str()).collect();
    let read_texts = |texts: &[&str]| match shape.is_samurai() {
        true => samurai::read_rows(texts, options),
        false => {
            read_square(texts, Shape { box_columns: box_columns(texts[0], chosen, shape), ..shape }, options)
        }
    };
    let unlabelled = std::iter::once_with(|| read_texts(&style::without_labels(&texts)?));
    let outcome = first_success([read_texts(&texts)].into_iter().chain(unlabelled).flatten())?;
    let record = outcome.map_err(|(row, error)| error.at(rows[chosen[row]].number));
    let length = chosen.last()? + 1;
    let is_closed = !rows.get(length).is_some_and(|row| is_further_row(row, &rows[chosen[0]]));
    Some(Reading { record, length, is_closed, shape, chosen: chosen.to_vec() })
}

/// An error comes with the row at fault.
type Outcome = Result<Puzzle, (usize, ReadError)>;

fn read_square(texts: &[&str], shape: Shape, options: &ReadOptions) -> Option<Outcome> {
    first_success(style::cuttings(texts, shape).map(|cells| {
        cells::read(&cells, shape, options).map_err(|(cell, error)| (cell * shape.lines / cells.len(), error))
    }))
}

/// Or else the first failure.
fn first_success(mut outcomes: impl Iterator<Item = Outcome>) -> Option<Outcome> {
    let first = outcomes.next()?;
    Some(if first.is_ok() { first } else { outcomes.find(Result::is_ok).unwrap_or(first) })
}

/// How many columns a box has, going by the bars in a row and the gaps between bands.
fn box_columns(first_row: &str, chosen: &[usize], shape: Shape) -> Option<usize> {
    let size = shape.size;
    let divides = |parts: &usize| (2..size).contains(parts) && size.is_multiple_of(*parts);
    let stacks = Some(first_row.trim().trim_matches('|').matches('|').count() + 1).filter(divides);
    let band = (1..chosen.len()).find(|&row| chosen[row] > chosen[row - 1] + 1);
    let band = band.filter(|band| divides(band) && has_regular_gaps(chosen));
    // Square boxes are so usual that it takes both signs to show others.
    let rows = if size.isqrt().pow(2) == size { stacks.filter(|_| stacks == band) } else { stacks.or(band) };
    rows.map(|rows| size / rows)
}
