//! A samurai in one piece: on a canvas of 21×21 places, or with the gaps between its grids left out.

use super::cells::{self, is_empty_mark};
use super::shape::Shape;
use super::style::Style;
use crate::formats::error::quoted;
use crate::formats::{ReadError, ReadOptions};
use crate::model::{Cell, Layout, Puzzle, Variant};
use std::collections::BTreeSet;
use std::sync::LazyLock;

pub const SIDE: usize = 21;
pub const CELLS: usize = 369;
/// A middle row without the gap on its right.
const TRIMMED: usize = 15;
/// How many places a line may have.
pub const WIDTHS: [usize; 4] = [9, TRIMMED, 18, SIDE];

/// With more marks out of place in its gaps, a canvas is no damaged samurai but a 21×21 grid.
const MOST_STRAYS: usize = 4;
/// With fewer givens, a 21×21 grid may have none in the gaps by chance.
const FEWEST_GIVENS: usize = 40;

/// An error comes with the row at fault.
type Outcome = Result<Puzzle, (usize, ReadError)>;

pub fn layout() -> &'static Layout {
    static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::samurai);
    &LAYOUT
}

/// How many real cells a row of the canvas has.
pub fn cells_in(row: usize) -> usize {
    match row {
        6..9 | 12..15 => SIDE,
        9..12 => 9,
        _ => 18,
    }
}

pub fn spans_canvas(row: usize, width: usize) -> bool {
    width == SIDE || width == TRIMMED && cells_in(row) == 9
}

/// Nine cells after six marks of a gap, which might otherwise pass for a border or a comment.
pub fn is_middle_row(places: &[&str]) -> bool {
    let is_cell =
        |place: &&str| place.starts_with(|first: char| first.is_ascii_digit() || is_empty_mark(first));
    let is_as_drawn = |(at, place): (usize, &&str)| match at {
        6..TRIMMED => *place != places[0] && is_cell(place),
        _ => *place == places[0],
    };
    spans_canvas(9, places.len()) && places.iter().enumerate().all(is_as_drawn)
}

/// Reads 21 rows, if some way to cut them gives a samurai's outline.
pub fn read_rows(rows: &[&str], options: &ReadOptions) -> Option<Outcome> {
    let styles = [Style::Characters, Style::Words, Style::Groups, Style::Fields];
    let cuttings = styles.into_iter().filter_map(|style| cut(rows, style)).chain(by_place(rows));
    cuttings.filter_map(|cells| read(&cells, options)).min_by_key(Result::is_err)
}

/// Reads the real cells, or all places of the canvas.
pub fn read(places: &[&str], options: &ReadOptions) -> Option<Outcome> {
    let read_cells = |cells: &[&str]| {
        cells::read(cells, Shape::SAMURAI, options).map_err(|(at, error)| (layout().cells()[at].row(), error))
    };
    if places.len() == CELLS {
        return Some(read_cells(places));
    }
    let canvas = Canvas::new(places).filter(|canvas| canvas.is_samurai(options))?;
    Some(match canvas.strays.first() {
        Some(&(cell, text)) => {
            let cause = format!("{cell} lies between the grids of a samurai, but has {}", quoted(text));
            Err((cell.row(), ReadError::malformed(cause)))
        }
        None => read_cells(&canvas.cells),
    })
}

fn cut<'a>(rows: &[&'a str], style: Style) -> Option<Vec<&'a str>> {
    // Editors trim trailing tabs.
    let may_be_short = style == Style::Fields && rows.iter().any(|row| row.contains('\t'));
    let (mut places, mut is_packed) = (Vec::new(), None);
    for (index, row) in rows.iter().enumerate() {
        let mut cut = style.cut(row);
        if *is_packed.get_or_insert(cut.len() == cells_in(0) && !may_be_short) {
            (cut.len() == cells_in(index)).then_some(())?;
        } else {
            (spans_canvas(index, cut.len()) || may_be_short && cut.len() < SIDE).then_some(())?;
            cut.resize(SIDE, if cells_in(index) == 9 { cut.first().copied()? } else { "" });
        }
        places.extend(cut);
    }
    Some(places)
}

/// Blanks as empty cells, where only the place on the line tells the column.
fn by_place<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let marks = |row: &'a str| row.match_indices(|mark: char| mark != '|' && !mark.is_whitespace());
    let columns: BTreeSet<usize> = rows.iter().flat_map(|row| marks(row)).map(|(at, _)| at).collect();
    (columns.len() == SIDE).then_some(())?;
    let mut places = vec![""; SIDE * SIDE];
    for (index, row) in rows.iter().enumerate() {
        for (at, mark) in marks(row) {
            places[index * SIDE + columns.range(..at).count()] = mark;
        }
    }
    Some(places)
}

struct Canvas<'a> {
    cells: Vec<&'a str>,
    gap_mark: &'a str,
    /// The gaps that have something else.
    strays: Vec<(Cell, &'a str)>,
}

impl<'a> Canvas<'a> {
    fn new(places: &[&'a str]) -> Option<Self> {
        (places.len() == SIDE * SIDE).then_some(())?;
        let places = places.iter().enumerate().map(|(at, &text)| (Cell::at(at / SIDE, at % SIDE), text));
        let (cells, mut gaps): (Vec<_>, Vec<_>) =
            places.partition(|&(cell, _)| layout().index(cell).is_some());
        let count = |mark: &&str| gaps.iter().filter(|(_, text)| text == mark).count();
        let gap_mark = gaps.iter().map(|&(_, text)| text).take(MOST_STRAYS + 1).max_by_key(count)?;
        gaps.retain(|&(_, text)| text != gap_mark);
        Some(Self { cells: cells.into_iter().map(|(_, text)| text).collect(), gap_mark, strays: gaps })
    }

    fn is_samurai(&self, options: &ReadOptions) -> bool {
        let has_gaps = self.strays.len() <= MOST_STRAYS && self.gap_mark.chars().count() <= 1;
        let is_told_square = options.box_shape.is_some_and(|shape| shape != (3, 3));
        let givens =
            || self.cells.iter().filter(|text| **text != self.gap_mark && !text.chars().all(is_empty_mark));
        // One symbol more than nine may be a slip.
        let has_nine_digits =
            || givens().count() >= FEWEST_GIVENS && givens().collect::<BTreeSet<_>>().len() <= 10;
        let has_own_mark = !self.cells.contains(&self.gap_mark);
        has_gaps && !is_told_square && (options.has(Variant::Samurai) || has_own_mark || has_nine_digits())
    }
}
