//! A list printed with one cell on each line, flat or with a list for each row.

use super::shape::{Shape, size_of};
use super::style::Style;
use super::{Record, cells, clean, diagnosis, samurai};
use crate::formats::ReadOptions;
use crate::model::Digit;

/// Cells past this many are only counted.
const MOST_CELLS: usize = (Digit::MAX as usize).pow(2);

#[derive(Default)]
pub struct Tall {
    depth: usize,
    first_line: u64,
    /// The cells so far, with commas between them.
    text: String,
    count: usize,
    /// How many cells have come since the last bracket.
    run: usize,
}

/// `[[5,`, `"3",`, `null],` or `]`.
struct Line<'a> {
    opens: usize,
    cell: &'a str,
    closes: usize,
}

impl<'a> Line<'a> {
    fn new(line: &'a str) -> Option<Self> {
        let line = line.trim().trim_end_matches([',', ';', ')']);
        let (opens, closes) = (line.matches('[').count(), line.matches(']').count());
        // Code may stand before a list: `board = [`.
        let cell =
            if line.ends_with('[') { "" } else { line.trim_start_matches('[').trim_end_matches(']').trim() };
        let is_cell = cell.len() <= 4 && !cell.contains([',', ' ', '[', ']']) && (opens == 0 || closes == 0);
        (is_cell || cell.is_empty()).then_some(Self { opens, cell, closes })
    }
}

impl Tall {
    pub fn is_inside_record(&self) -> bool {
        self.count > 0
    }

    /// Returns whether the line is part of such a list, and the record that it ends.
    pub fn read(&mut self, number: u64, line: &str, options: &ReadOptions) -> (bool, Option<(u64, Record)>) {
        if self.depth == 0 && !line.contains('[') {
            return (false, None);
        }
        let Some(Line { opens, cell, closes }) = Line::new(line) else {
            self.depth = 0;
            return (false, self.finish(options));
        };
        self.depth += opens;
        if !cell.is_empty() {
            self.add(number, cell);
        }
        let is_taken = self.is_inside_record();
        let mut record = None;
        for _ in 0..closes {
            self.depth = self.depth.saturating_sub(1);
            let ends_row = self.depth > 0 && (1..=Digit::MAX.into()).contains(&std::mem::take(&mut self.run));
            if !ends_row {
                record = record.or(self.finish(options));
            }
        }
        (is_taken, record)
    }

    fn add(&mut self, number: u64, cell: &str) {
        if self.count == 0 {
            self.first_line = number;
        }
        if self.count < MOST_CELLS {
            self.text.extend([if self.count == 0 { "" } else { "," }, cell]);
        }
        (self.count, self.run) = (self.count + 1, self.run + 1);
    }

    pub fn finish(&mut self, options: &ReadOptions) -> Option<(u64, Record)> {
        self.is_inside_record().then_some(())?;
        let Self { first_line, text, count, .. } =
            std::mem::replace(self, Self { depth: self.depth, ..Self::default() });
        let text = clean::without_code(&text);
        let cells = Some(Style::Fields.cut(&text)).filter(|cells| cells.len() == count).unwrap_or_default();
        let square = || Some(cells::read(&cells, Shape::square(size_of(cells.len())?), options));
        let record =
            samurai::read(&cells, options).or_else(square).map(|read| read.map_err(|(_, error)| error));
        Some((first_line, record.unwrap_or_else(|| Err(diagnosis::wrong_count(count)))))
    }
}
