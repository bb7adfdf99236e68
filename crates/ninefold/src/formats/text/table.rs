//! CSV with a header that names the column of puzzles.

use super::bare::Column;
use super::{Record, diagnosis, list};
use crate::formats::error::quoted;
use crate::formats::input::{LONGEST_RECORD, too_long};
use crate::formats::{ReadError, ReadOptions};
use csv_core::{ReadFieldResult, ReaderBuilder};

/// Names for the column of puzzles, the surest first.
const NAMES: [&str; 9] =
    ["puzzle", "quiz", "question", "givens", "problem", "board", "grid", "sudoku", "input"];
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

#[derive(Default)]
pub struct Table {
    header: Option<Header>,
    /// A record whose quoted field goes on in the next line, with its first line's number.
    open: Option<(u64, String)>,
}

struct Header {
    delimiter: char,
    column: usize,
    name: String,
    /// How many columns have a name.
    width: usize,
    /// A line under it has had something like a puzzle, so it was no mere title.
    confirmed: bool,
}

impl Table {
    pub fn is_inside_record(&self) -> bool {
        self.open.is_some()
    }

    pub fn column(&self) -> Option<Column> {
        let header = self.header.as_ref().filter(|header| header.confirmed)?;
        Some(Column { delimiter: header.delimiter as u8, index: header.column })
    }

    pub fn unfinished(&mut self) -> Option<(u64, ReadError)> {
        Some((self.open.take()?.0, ReadError::malformed("a field's opening quote is never closed")))
    }

    /// A quote that is still open when the next puzzle comes was a slip, and must not swallow it.
    pub fn cut_short_by(&mut self, line: &str, options: &ReadOptions) -> Option<(u64, ReadError)> {
        let closes_quote = line.matches('"').count() % 2 == 1;
        let header = self.header.as_ref().filter(|_| self.is_inside_record() && !closes_quote)?;
        let field = line.split(header.delimiter).nth(header.column)?;
        list::read_field(field, options)?.ok()?;
        self.unfinished()
    }

    /// Returns whether the line is a header.
    pub fn take_header(&mut self, line: &str, options: &ReadOptions) -> bool {
        if options.column.is_none() && !line.contains(DELIMITERS) {
            return false;
        }
        let delimiter = delimiter_of(line);
        let names: Vec<String> =
            fields(line, delimiter).iter().flatten().map(|name| name.trim().to_lowercase()).collect();
        let by_name = |wanted: &str| {
            let is_answer = |name: &str| ["sol", "answer"].iter().any(|word| name.contains(word));
            let is_plain = |name: &str| [wanted, &format!("{wanted}s"), "quizzes"].contains(&name);
            let is_compound = |name: &str| name.contains(wanted) && !is_answer(name) && !name.contains("id");
            (names.iter().position(|name| is_plain(name)), names.iter().position(|name| is_compound(name)))
        };
        let column = match &options.column {
            Some(wanted) => names.iter().position(|name| *name == wanted.to_lowercase()),
            None if names.iter().filter(|name| !name.is_empty()).count() < 2 => None,
            None => NAMES
                .iter()
                .find_map(|name| by_name(name).0)
                .or_else(|| NAMES.iter().find_map(|name| by_name(name).1)),
        };
        let Some(column) = column else { return false };
        let width = names.iter().filter(|name| !name.is_empty()).count();
        self.header =
            Some(Header { delimiter, column, name: names[column].clone(), width, confirmed: false });
        true
    }

    /// Takes a line that belongs to the table. The record is `None` if it goes on in the next line.
    pub fn read(&mut self, number: u64, line: &str, options: &ReadOptions) -> Option<(u64, Option<Record>)> {
        self.header.as_ref()?;
        let is_words = !line.starts_with('#') && !line.contains(|character: char| character.is_ascii_digit());
        // Files that were joined end to end may each have their own header.
        if self.open.is_none() && is_words && self.take_header(line, options) {
            return Some((number, None));
        }
        let header = self.header.as_mut()?;
        // Only a quote can close the open field, so the record need not be parsed again.
        if let Some((first, start)) = &mut self.open
            && !line.contains('"')
            && start.len() <= LONGEST_RECORD
        {
            start.extend(["\n", line]);
            return Some((*first, None));
        }
        let joined = self.open.take().map(|(number, start)| (number, format!("{start}\n{line}")));
        let (number, line) = joined.as_ref().map_or((number, line), |(number, line)| (*number, line));
        if joined.is_none() && (line.starts_with('#') || !line.contains(header.delimiter)) {
            return None;
        }
        let quoted_fields;
        let field = if line.contains('"') {
            let Some(fields) = fields(line, header.delimiter) else {
                self.open = (line.len() <= LONGEST_RECORD).then(|| (number, line.to_owned()));
                return Some((number, self.open.is_none().then(|| Err(too_long("the record")))));
            };
            quoted_fields = fields;
            quoted_fields.get(header.column).map(String::as_str)
        } else {
            line.split(header.delimiter).nth(header.column)
        };
        let field = field.unwrap_or_default().trim();
        let record = list::read_field(field, options).or_else(|| {
            let is_padding =
                !line.contains(char::is_alphanumeric) || field.eq_ignore_ascii_case(&header.name);
            // Under a title that only looked like a header, the puzzles are in some other field.
            let is_lost = field.is_empty() || field.contains("E+");
            let fits = line.split(header.delimiter).count() == header.width && !list::has_long_field(line);
            let is_record = header.confirmed
                || is_lost && fits
                || options.column.is_some()
                || list::has_only_full_grids(line);
            (is_record && !is_padding).then(|| {
                Err(diagnosis::not_a_puzzle(field).within(format!("column {}", quoted(&header.name))))
            })
        })?;
        header.confirmed = true;
        Some((number, Some(record)))
    }
}

pub fn delimiter_of(line: &str) -> char {
    DELIMITERS.into_iter().rev().max_by_key(|&delimiter| line.matches(delimiter).count()).unwrap_or(',')
}

/// The fields of a record, or `None` if it ends inside quotes.
pub fn fields(record: &str, delimiter: char) -> Option<Vec<String>> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
    let record = format!("{record}\n");
    let (mut rest, mut field, mut fields) = (record.as_bytes(), vec![0; record.len()], Vec::new());
    loop {
        let (ReadFieldResult::Field { record_end }, read, written) = reader.read_field(rest, &mut field)
        else {
            return None;
        };
        fields.push(String::from_utf8_lossy(&field[..written]).into_owned());
        if record_end {
            return Some(fields);
        }
        rest = &rest[read..];
    }
}
