//! A stream of JSON objects: one, an array, or one on each line.

mod fields;
pub mod fpuzzles;
mod ipuz;
mod position;
pub mod puzzle;

use super::error::quoted;
use super::input::{Input, LONGEST_RECORD, too_long};
use super::sink::Sink;
use super::{Decoder, ReadError, ReadErrorKind, ReadOptions, text};
use crate::model::Puzzle;
use fields::Fields;
use serde_json::{Deserializer, Value};

/// An ipuz file may be a call in JavaScript.
const IPUZ_CALL: &[u8] = b"ipuz(";
const NOT_AN_OBJECT: &str = "a puzzle in JSON is an object, with \"givens\"";

/// Reads an object in whichever format its keys show.
fn read(value: Value) -> Result<Puzzle, ReadError> {
    match value {
        Value::Object(object) if ipuz::claims(&object) => ipuz::read(Fields(object)),
        Value::Object(object) if fpuzzles::claims(&object) => fpuzzles::read(Fields(object)),
        Value::Object(object) => puzzle::read(Fields(object)),
        _ => Err(ReadError::malformed(NOT_AN_OBJECT)),
    }
}

/// Whether the input starts like JSON objects, or `None` if it is too short to tell.
/// An array of numbers or strings is a list in the text reader's sense.
pub fn starts(head: &[u8]) -> Option<bool> {
    let head = head.trim_ascii_start();
    if head.iter().zip(IPUZ_CALL).all(|(byte, call)| byte == call) {
        return (head.len() >= IPUZ_CALL.len()).then_some(true);
    }
    let mut marks = head.iter().filter(|byte| !byte.is_ascii_whitespace());
    let mut first = *marks.next()?;
    if first == b'[' {
        first = *marks.next()?;
    }
    Some(first == b'{' && matches!(marks.next()?, b'"' | b'\'' | b'}' | b'a'..=b'z'))
}

/// A JSON object on a line amid text. Reading only its givens would lose its rules.
pub fn read_stray(line: &str) -> Option<Result<Puzzle, ReadError>> {
    let has_key = |key| line.split_once(key).is_some_and(|(_, after)| after.trim_start().starts_with(':'));
    let is_foreign = || line.contains("\"http://ipuz.org/") || has_key("\"grid\"") && line.contains("[{");
    (line.contains('"') && (has_key("\"givens\"") || is_foreign())).then(|| {
        match serde_json::from_str(line.trim().trim_end_matches(',')) {
            Ok(value) => read(value),
            Err(_) => Err(ReadError::malformed("this is part of a JSON object, amid other text")
                .with_help("remove the text before the JSON, or use --from json")),
        }
    })
}

/// A line that is no object, after one that is. Each is a record, so that none is passed over.
fn read_other_line(line: &[u8], options: &ReadOptions) -> Result<Puzzle, ReadError> {
    let may_be_cells = options.format.is_none() && options.symbols.is_none();
    let grid = text::bare::grid(line.trim_ascii()).filter(|_| may_be_cells);
    grid.map(|grid| Puzzle::from_grid(&grid)).ok_or_else(|| {
        ReadError::malformed(NOT_AN_OBJECT)
            .with_help("a line of 81 cells may follow JSON too; put other puzzles in a file of their own")
    })
}

#[derive(Default)]
pub struct Stream {
    /// How many arrays are open around the objects.
    depth: usize,
    /// After bad syntax, lines are passed over up to one that opens an object no deeper than this.
    lost_at: Option<usize>,
    past_first_line: bool,
    indent: usize,
    last_line: u64,
    /// The last object had a line to itself.
    one_per_line: bool,
}

impl Decoder for Stream {
    fn step(&mut self, input: &mut Input, sink: &mut Sink) -> Result<bool, ReadError> {
        if let Some(indent) = self.lost_at {
            return self.find_next_object(input, indent);
        }
        let Some(&first) = input.unread().first() else { return Ok(false) };
        self.last_line = input.line();
        match first {
            b'[' => self.depth += 1,
            b']' => self.depth = self.depth.saturating_sub(1),
            b'\n' | b'\r' => self.indent = 0,
            b' ' | b'\t' => self.indent += 1,
            b',' | b')' | b';' => {}
            b'i' if input.unread().starts_with(IPUZ_CALL) => input.advance(IPUZ_CALL.len() - 1),
            b'i' if IPUZ_CALL.starts_with(input.unread()) && !input.has_ended() => return Ok(false),
            b'#' => return Ok(input.next_line()?.is_some()),
            _ if first != b'{' && self.one_per_line && self.depth == 0 => {
                self.indent = 0;
                let Some((number, line)) = input.next_line()? else { return Ok(false) };
                sink.push(number, line.and_then(|line| read_other_line(line, sink.options)));
                return Ok(true);
            }
            _ => return Ok(self.read_value(input, sink)),
        }
        input.advance(1);
        Ok(true)
    }

    fn flush(&mut self, ended: bool, sink: &mut Sink) {
        if ended && self.depth > 0 && self.lost_at.is_none() {
            sink.push(self.last_line, Err(ReadError::malformed("the input ends inside a JSON array")));
        }
    }
}

impl Stream {
    fn read_value(&mut self, input: &mut Input, sink: &mut Sink) -> bool {
        let (line, unread) = (input.line(), input.unread());
        let window = &unread[..unread.len().min(LONGEST_RECORD)];
        let mut values = Deserializer::from_slice(window).into_iter::<Value>();
        let error = match values.next() {
            _ if self.depth == 0 && !window.starts_with(b"{") => ReadError::malformed(NOT_AN_OBJECT),
            Some(Ok(value)) => {
                input.advance(values.byte_offset());
                self.one_per_line = self.depth == 0 && input.line() == line;
                sink.push(line, read(value));
                return true;
            }
            Some(Err(error)) if error.is_eof() && window.len() == LONGEST_RECORD => {
                too_long("the JSON object")
            }
            // The writer may be waiting for its answer.
            Some(Err(error))
                if error.is_eof() && sink.options.live && self.one_per_line && is_finished_line(window) =>
            {
                ReadError::malformed("bad JSON: the line ends inside the object")
            }
            Some(Err(error)) if error.is_eof() && !input.has_ended() => return false,
            Some(Err(error)) => syntax_error(&error, Some(line)),
            None => return false,
        };
        sink.push(line, Err(error));
        (self.lost_at, self.past_first_line) = (Some(self.indent), false);
        true
    }

    fn find_next_object(&mut self, input: &mut Input, indent: usize) -> Result<bool, ReadError> {
        let next = input.unread_lines();
        let first_mark = next.iter().position(|byte| !matches!(byte, b' ' | b'\t'));
        if self.past_first_line && first_mark.is_some_and(|at| at <= indent && next[at] == b'{') {
            (self.lost_at, self.indent) = (None, 0);
            return Ok(true);
        }
        let passed = input.next_line()?.is_some();
        self.past_first_line |= passed;
        Ok(passed)
    }
}

/// One whole line that does not end as the first of an object's several lines would.
fn is_finished_line(bytes: &[u8]) -> bool {
    let line = bytes.trim_ascii_end();
    memchr::memchr2(b'\n', b'\r', bytes).is_some_and(|end| end >= line.len())
        && !matches!(line.last(), Some(b'{' | b'[' | b',' | b':'))
}

/// serde_json counts lines from the start of the object; the user counts from that of the file.
pub fn syntax_error(error: &serde_json::Error, first_line: Option<u64>) -> ReadError {
    let message = error.to_string();
    let cause: String = message.split(" at line ").next().unwrap_or_default().chars().take(160).collect();
    if cause == "recursion limit exceeded" {
        return ReadError::new(ReadErrorKind::TooLarge, "the JSON is nested past the limit of 127 levels");
    }
    let place = match (first_line, error.line() as u64) {
        (Some(first), line @ 2..) => format!(" on line {}", first + line - 1),
        _ => String::new(),
    };
    ReadError::malformed(format!("bad JSON{place}: {cause}"))
}

fn not_a(what: &str, value: &Value) -> ReadError {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    ReadError::malformed(format!("{} is not a {what}", quoted(&text)))
}
