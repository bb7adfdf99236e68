//! The one reader for puzzles as people type and paste them.
//!
//! A line is made plain (`clean`). It may then hold a whole puzzle (`list`, `table`); if not, it is
//! sorted into rows, borders and prose (`row`). Rows are gathered until it is clear which of them
//! make a grid (`block`), cut into cells in one style (`style`), and read as digits (`cells`).

pub mod bare;
mod block;
mod cells;
mod clean;
mod list;
mod prose;
mod row;
mod style;
mod table;
pub mod write;

pub use cells::is_empty_mark;
pub use list::size_of;

use super::codes::Codes;
use super::input::Input;
use super::sink::Sink;
use super::{Decoder, Format, ReadError, json};
use crate::model::Puzzle;
use block::{Block, Piece};
use row::{Kind, Row};

/// Input with this many lines of prose before any record is taken for junk.
const MOST_LINES_BEFORE_A_RECORD: usize = 10_000;

#[derive(Default)]
pub struct Lines {
    block: Block,
    codes: Codes,
    table: table::Table,
    prose: prose::Prose,
    /// The last puzzle, which the next grid may merely solve.
    previous: Option<Puzzle>,
    has_records: bool,
    idle_lines: usize,
}

impl Decoder for Lines {
    fn step(&mut self, input: &mut Input, sink: &mut Sink) -> Result<bool, ReadError> {
        let is_inside_record = self.table.is_inside_record() || self.codes.is_inside_record();
        if self.block.is_empty() && !is_inside_record && self.take_bare_lines(input, sink) {
            return Ok(true);
        }
        match input.next_line()? {
            None => return Ok(false),
            Some((number, Err(error))) => {
                self.end_code(sink);
                self.push_line_record(number, Err(error), sink);
            }
            Some((number, Ok(bytes))) if self.take_code(number, bytes, sink) => {}
            Some((number, Ok(bytes))) => {
                for line in clean::line(bytes).split('\n') {
                    self.take_line(number, line, sink);
                }
            }
        }
        if self.idle_lines > MOST_LINES_BEFORE_A_RECORD && !self.has_records {
            return Err(super::reader::no_puzzle().within("in the first 10,000 lines"));
        }
        Ok(true)
    }

    fn flush(&mut self, ended: bool, sink: &mut Sink) {
        self.take_rows(ended, sink);
        if ended && let Some((number, error)) = self.table.unfinished() {
            self.push(number, Err(error), sink);
        }
        if ended && let Some((number, error)) = self.codes.unfinished() {
            self.push(number, Err(error), sink);
        }
    }
}

impl Lines {
    fn take_bare_lines(&mut self, input: &mut Input, sink: &mut Sink) -> bool {
        if !sink.takes_bare_grids() || !bare::take_lines(input, sink) {
            return false;
        }
        self.previous = sink.batch.grids().last().map(Puzzle::from_grid);
        self.has_records = true;
        self.prose.note_record(true);
        true
    }

    /// A code gets its line as it came: cleaning would take parts of it for markup.
    fn take_code(&mut self, number: u64, bytes: &[u8], sink: &mut Sink) -> bool {
        let line = String::from_utf8_lossy(bytes);
        if self.table.is_inside_record() || !self.codes.takes(&line, sink.options) {
            self.end_code(sink);
            return false;
        }
        for (number, record) in self.codes.read(number, &line, sink.options) {
            self.push_line_record(number, record, sink);
        }
        true
    }

    fn end_code(&mut self, sink: &mut Sink) {
        if let Some((number, error)) = self.codes.unfinished() {
            self.push_line_record(number, Err(error), sink);
        }
    }

    fn take_rows(&mut self, must: bool, sink: &mut Sink) {
        while let Some((number, piece)) = self.block.take(must, sink.options) {
            self.take_piece(number, piece, sink);
        }
    }

    fn take_line(&mut self, number: u64, line: &str, sink: &mut Sink) {
        if let Some((number, error)) = self.table.cut_short_by(line, sink.options) {
            self.push_line_record(number, Err(error), sink);
        }
        if let Some((number, record)) = self.table.read(number, line, sink.options) {
            return record.into_iter().for_each(|record| self.push_line_record(number, record, sink));
        }
        if row::is_comment(line) {
            return;
        }
        if let Some(record) = json::read_stray(line) {
            return self.push_line_record(number, record, sink);
        }
        self.idle_lines += 1;
        let after_classic = self.previous.as_ref().is_some_and(|puzzle| puzzle.layout.size() == 9);
        let records = list::read(line, sink.options, after_classic);
        if !records.is_empty() {
            return records.into_iter().for_each(|record| self.push_line_record(number, record, sink));
        }
        // A header in one case may pass for a row of letters.
        let row = Row::new(number, line)
            .filter(|row| row.kind != Kind::Doubtful || !self.table.take_header(line, sink.options));
        match row {
            Some(row) if sink.options.format != Some(Format::Line) || row.is_blank() => self.block.push(row),
            _ => {
                self.take_rows(true, sink);
                self.take_piece(number, Piece::Prose(line.to_owned()), sink);
            }
        }
        while self.block.is_full()
            && let Some((number, piece)) = self.block.take(true, sink.options)
        {
            self.take_piece(number, piece, sink);
        }
    }

    fn take_piece(&mut self, number: u64, piece: Piece, sink: &mut Sink) {
        match piece {
            Piece::Gap => self.prose.note_gap(),
            Piece::Grid(record) => {
                self.prose.note_record(false);
                self.push(number, record, sink);
            }
            Piece::Prose(line) if sink.options.format == Some(Format::Line) => {
                self.push(number, Err(list::not_a_puzzle(&line)), sink);
            }
            Piece::Prose(line) => {
                if !self.table.take_header(&line, sink.options) && !self.prose.is_heading(&line) {
                    self.push(number, Err(list::not_a_puzzle(&line)), sink);
                }
            }
        }
    }

    fn push_line_record(&mut self, number: u64, record: Result<Puzzle, ReadError>, sink: &mut Sink) {
        self.take_rows(true, sink);
        self.prose.note_record(true);
        self.push(number, record, sink);
    }

    /// Leaves out a full grid that solves the puzzle before it, as generators print them.
    fn push(&mut self, number: u64, record: Result<Puzzle, ReadError>, sink: &mut Sink) {
        if let (Some(previous), Ok(puzzle)) = (self.previous.take(), &record)
            && sink.options.format != Some(Format::Line)
            && !puzzle.givens.contains(&0)
            && (1..previous.givens.len()).contains(&previous.clue_count())
            && previous.is_solved_by(&puzzle.givens)
        {
            return;
        }
        (self.previous, self.has_records) = (record.as_ref().ok().cloned(), true);
        sink.push(number, record);
    }
}
