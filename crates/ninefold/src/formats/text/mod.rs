//! The one reader for puzzles as people type and paste them.
//!
//! A line is made plain (`clean`). It may then hold a whole puzzle (`list`, `table`); if not, it is
//! sorted into rows, borders and prose (`row`). Rows are gathered until it is clear which of them
//! make a grid (`block`, `reading`), cut into cells in one style (`style`, `samurai`), and read as
//! digits (`cells`). Grids that belong together become one record (`records`), and whatever cannot
//! be read gets a cause (`diagnosis`).

pub mod bare;
mod block;
mod cells;
mod clean;
mod clipboard;
mod diagnosis;
mod five;
mod list;
mod oversize;
mod prose;
mod reading;
mod records;
mod row;
mod samurai;
mod sdk;
mod shape;
mod style;
mod table;
mod tall;
pub mod write;

pub use cells::is_empty_mark;
pub use shape::size_of;

use super::codes::Codes;
use super::input::Input;
use super::sink::Sink;
use super::{Decoder, Format, ReadError, Record, json};
use crate::model::{Puzzle, Variant};
use block::{Block, Piece};
use records::{Form, Records};
use row::{Kind, Row};
use sdk::Sdk;

/// Input with this many lines of prose before any record is taken for junk.
const MOST_LINES_BEFORE_A_RECORD: usize = 10_000;

#[derive(Default)]
pub struct Lines {
    block: Block,
    codes: Codes,
    table: table::Table,
    prose: prose::Prose,
    tall: tall::Tall,
    oversize: oversize::Oversize,
    sdk: Sdk,
    records: Records,
    idle_lines: usize,
}

impl Decoder for Lines {
    fn step(&mut self, input: &mut Input, sink: &mut Sink) -> Result<bool, ReadError> {
        if self.is_between_records() && self.take_bare_lines(input, sink) {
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
        if self.idle_lines > MOST_LINES_BEFORE_A_RECORD && !self.records.has_any() {
            return Err(super::reader::no_puzzle().within("in the first 10,000 lines"));
        }
        Ok(true)
    }

    fn flush(&mut self, ended: bool, sink: &mut Sink) {
        self.take_rows(ended, sink);
        if ended {
            if let Some((number, error)) = self.table.unfinished() {
                self.push_line_record(number, Err(error), sink);
            }
            if let Some((number, record)) = self.tall.finish(sink.options) {
                self.push_line_record(number, record, sink);
            }
            self.end_code(sink);
        }
        self.records.flush(ended, sink);
    }
}

impl Lines {
    fn is_between_records(&self) -> bool {
        let is_inside =
            self.table.is_inside_record() || self.codes.is_inside_record() || self.tall.is_inside_record();
        !is_inside && self.block.is_empty() && self.records.is_clear()
    }

    fn take_bare_lines(&mut self, input: &mut Input, sink: &mut Sink) -> bool {
        if !sink.takes_bare_grids() || !bare::take_lines(input, self.table.column(), sink) {
            return false;
        }
        self.records.note_bare_lines(sink);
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
        while let Some((number, piece)) = self.block.take(must, self.prose.is_in_list(), sink.options) {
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
        if self.take_sdk_line(line, sink) || row::is_comment(line) || self.oversize.skips(line) {
            return;
        }
        let (is_in_list, record) = self.tall.read(number, line, sink.options);
        if let Some((number, record)) = record {
            self.push_line_record(number, record, sink);
        }
        if is_in_list {
            return;
        }
        if let Some(record) = json::read_stray(line) {
            return self.push_line_record(number, record, sink);
        }
        self.idle_lines += 1;
        let records = list::read(line, sink.options, self.records.previous_size() == Some(9));
        if !records.iter().any(Result::is_ok)
            && let Some(error) = self.oversize.refuse(line)
        {
            self.push_line_record(number, Err(error), sink);
        } else if records.is_empty() {
            self.take_row(number, line, sink);
        } else {
            records.into_iter().for_each(|record| self.push_line_record(number, record, sink));
        }
    }

    fn take_sdk_line(&mut self, line: &str, sink: &mut Sink) -> bool {
        if self.sdk.opens_section(line) {
            self.take_rows(true, sink);
            self.sdk.open_section(line, self.records.previous_size().unwrap_or(9));
        } else if let Some(header) = Sdk::header(line) {
            // The header describes the next grid, not one that is still held back.
            self.take_rows(false, sink);
            self.sdk.note(header);
        } else {
            return self.sdk.skips(line);
        }
        true
    }

    fn take_row(&mut self, number: u64, line: &str, sink: &mut Sink) {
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
            && let Some((number, piece)) = self.block.take(true, self.prose.is_in_list(), sink.options)
        {
            self.take_piece(number, piece, sink);
        }
    }

    fn take_piece(&mut self, number: u64, piece: Piece, sink: &mut Sink) {
        match piece {
            Piece::Gap => self.prose.note_gap(),
            Piece::Grid(record) => {
                let details = self.sdk.take_details();
                let form = if self.block.is_under_stars() { Form::Starred } else { Form::Grid };
                self.prose.note_record(false);
                self.records.push(number, record.map(|puzzle| Puzzle { details, ..puzzle }), form, sink);
            }
            Piece::Line(error) => {
                self.prose.note_record(true);
                self.records.push(number, Err(error), Form::Line, sink);
            }
            Piece::Prose(line) => {
                if sink.options.format == Some(Format::Line) || !self.is_heading(&line, sink) {
                    self.records.push(number, Err(diagnosis::not_a_puzzle(&line)), Form::Line, sink);
                }
            }
        }
    }

    fn is_heading(&mut self, line: &str, sink: &Sink) -> bool {
        // The five grids of a samurai may have any labels; a lost one shows in their count.
        self.table.take_header(line, sink.options)
            || self.prose.is_heading(line)
            || sink.options.has(Variant::Samurai)
    }

    fn push_line_record(&mut self, number: u64, record: Record, sink: &mut Sink) {
        // The lines just before a record on one line are in its list too.
        while let Some((number, piece)) = self.block.take(true, true, sink.options) {
            self.take_piece(number, piece, sink);
        }
        self.sdk.take_details();
        self.prose.note_record(true);
        self.records.push(number, record, Form::Line, sink);
    }
}
