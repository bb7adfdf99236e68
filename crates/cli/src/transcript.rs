//! Keeps the text of an input for as long as its records are being read.

use ninefold::Batch;
use std::collections::{BTreeMap, VecDeque};
use std::io::{BufRead, Read, Result};
use std::sync::{Arc, Mutex};

#[derive(Clone, Default)]
pub struct Transcript(Arc<Mutex<Unclaimed>>);

#[derive(Default)]
struct Unclaimed {
    bytes: VecDeque<u8>,
    lines_gone: u64,
}

impl Transcript {
    /// Starts afresh, with all that is read through the result.
    pub fn follow<R: Read>(&mut self, source: R) -> impl Read + use<R> {
        *self = Self::default();
        Followed(source, self.clone())
    }

    /// The lines on which the batch's records start. All up to the last of them are then forgotten.
    pub fn lines_of(&self, batch: &Batch) -> BTreeMap<u64, String> {
        let (mut text, mut lines) = (self.0.lock().expect("a panic ends the process"), BTreeMap::new());
        for (number, _) in batch.records() {
            while text.lines_gone < number {
                let mut line = String::new();
                text.lines_gone += 1;
                // A line that is not UTF-8 stays empty, and so is not used.
                let _ = text.bytes.read_line(&mut line);
                lines.insert(
                    number,
                    line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned(),
                );
            }
        }
        lines
    }
}

struct Followed<R>(R, Transcript);

impl<R: Read> Read for Followed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.0.lock().expect("a panic ends the process").bytes.extend(&buffer[..count]);
        Ok(count)
    }
}
