//! Decodes lz-string's Base64 form. The lz-str crate has no bound on its output, which can grow
//! with the square of the input.

use crate::formats::ReadError;
use crate::formats::input::{LONGEST_RECORD, too_long};
use std::ops::Range;
use std::str::Chars;

const NARROW_LITERAL: usize = 0;
const WIDE_LITERAL: usize = 1;
const END: usize = 2;
const FIRST_ENTRY: usize = 3;

struct Bits<'a> {
    text: Chars<'a>,
    sextet: u8,
    left: u8,
}

impl Bits<'_> {
    /// Characters give their highest bit first, and numbers take their lowest first.
    fn number(&mut self, width: u32) -> Result<usize, ReadError> {
        let mut number = 0;
        for place in 0..width {
            if self.left == 0 {
                (self.sextet, self.left) = (sextet(self.text.next())?, 6);
            }
            self.left -= 1;
            number |= usize::from(self.sextet >> self.left & 1) << place;
        }
        Ok(number)
    }
}

fn sextet(character: Option<char>) -> Result<u8, ReadError> {
    match character {
        Some(letter @ 'A'..='Z') => Ok(letter as u8 - b'A'),
        Some(letter @ 'a'..='z') => Ok(letter as u8 - b'a' + 26),
        Some(digit @ '0'..='9') => Ok(digit as u8 - b'0' + 52),
        // Forms and mail turn a plus into a blank.
        Some('+' | ' ') => Ok(62),
        Some('/') => Ok(63),
        None | Some('=') => Err(ReadError::malformed("it is cut short or damaged")),
        Some(other) => Err(ReadError::malformed(format!("it is cut short or damaged at {other:?}"))),
    }
}

/// Whatever follows the code for the end is not looked at.
pub fn decode(payload: &str) -> Result<String, ReadError> {
    let mut bits = Bits { text: payload.chars(), sextet: 0, left: 0 };
    let mut output: Vec<u16> = Vec::new();
    // Every entry has been written out once, so it is kept as its place in the output.
    let mut entries: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    loop {
        // A code is as wide as the next unused number, which is the highest that may come.
        let highest = if previous.is_some() { FIRST_ENTRY + entries.len() } else { END };
        let start = output.len();
        match (bits.number(highest.ilog2() + 1)?, &previous) {
            (END, _) => return Ok(String::from_utf16_lossy(&output)),
            (code @ (NARROW_LITERAL | WIDE_LITERAL), _) => {
                output.push(bits.number(if code == WIDE_LITERAL { 16 } else { 8 })? as u16);
                entries.push(start..start + 1);
            }
            (code, _) if code < highest => output.extend_from_within(entries[code - FIRST_ENTRY].clone()),
            (code, Some(previous)) if code == highest => {
                output.extend_from_within(previous.clone());
                output.push(output[start]);
            }
            _ => return Err(ReadError::malformed("it is damaged")),
        }
        if output.len() > LONGEST_RECORD {
            return Err(too_long("what it unpacks to"));
        }
        entries.extend(previous.map(|previous| previous.start..start + 1));
        previous = Some(start..output.len());
    }
}
