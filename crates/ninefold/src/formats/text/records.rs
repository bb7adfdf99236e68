//! From grids to records: several grids may be one puzzle, and a grid may be no puzzle at all.

use super::Record;
use super::clipboard::Clipboard;
use super::five::Five;
use crate::formats::Format;
use crate::formats::sink::Sink;
use crate::model::{Puzzle, Variant};

/// How a record stood in the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Line,
    Grid,
    /// A grid with stars at its corners.
    Starred,
}

#[derive(Default)]
pub struct Records {
    clipboard: Clipboard,
    five: Five,
    /// The last puzzle, which the next grid may merely solve.
    previous: Option<Puzzle>,
    /// Of the last puzzle, even if bad records have come since.
    previous_size: Option<usize>,
    has_any: bool,
}

impl Records {
    pub fn has_any(&self) -> bool {
        self.has_any
    }

    /// Whether a record that came now would overtake none.
    pub fn is_clear(&self) -> bool {
        self.clipboard.is_empty()
    }

    pub fn previous_size(&self) -> Option<usize> {
        self.previous_size
    }

    /// For bare lines, which go straight to the batch.
    pub fn note_bare_lines(&mut self, sink: &Sink) {
        (self.previous, self.has_any) = (sink.batch.grids().last().map(Puzzle::from_grid), true);
        self.previous_size = Some(9);
    }

    pub fn push(&mut self, number: u64, record: Record, form: Form, sink: &mut Sink) {
        self.has_any = true;
        let (earlier, record) = match record {
            Ok(grid) if form == Form::Starred => (self.clipboard.push(number, grid), None),
            record => (self.clipboard.release(), Some((number, record))),
        };
        earlier.into_iter().for_each(|record| self.gather(record, Form::Grid, sink));
        record.into_iter().for_each(|record| self.gather(record, form, sink));
    }

    pub fn flush(&mut self, ended: bool, sink: &mut Sink) {
        let held = if ended { self.clipboard.release() } else { Vec::from_iter(self.clipboard.answer()) };
        held.into_iter().for_each(|record| self.gather(record, Form::Grid, sink));
        if ended && let Some(record) = self.five.unfinished() {
            self.hand_over(record, sink);
        }
    }

    fn gather(&mut self, (number, record): (u64, Record), form: Form, sink: &mut Sink) {
        if !sink.options.has(Variant::Samurai) {
            return self.hand_over((number, record), sink);
        }
        for record in self.five.push(number, record, form == Form::Line) {
            self.hand_over(record, sink);
        }
    }

    /// Leaves out a full grid that solves the puzzle before it, as generators print them.
    fn hand_over(&mut self, (number, record): (u64, Record), sink: &mut Sink) {
        if let (Some(previous), Ok(puzzle)) = (self.previous.take(), &record)
            && sink.options.format != Some(Format::Line)
            && !puzzle.givens.contains(&0)
            && (1..previous.givens.len()).contains(&previous.clue_count())
            && previous.is_solved_by(&puzzle.givens)
        {
            return;
        }
        self.previous = record.as_ref().ok().cloned();
        self.previous_size = self.previous.as_ref().map(|puzzle| puzzle.layout.size()).or(self.previous_size);
        sink.push(number, record);
    }
}
