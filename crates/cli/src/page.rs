//! The text and messages about a batch, held until it is that batch's turn to be written.

use crate::board::Look;
use crate::messages::{self, Exit};
use ninefold::{Batch, ReadError};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Lines,
    Json,
    Drawn(Look),
}

/// What there is to say about a batch.
#[derive(Default)]
pub struct Page {
    pub source: Arc<str>,
    pub has_other_sources: bool,
    pub text: Vec<u8>,
    pub messages: String,
    pub exit: Exit,
}

impl Page {
    pub fn line(&mut self, line: impl std::fmt::Display) {
        self.text.extend_from_slice(format!("{line}\n").as_bytes());
    }

    pub fn json(&mut self, object: &impl Serialize) {
        serde_json::to_writer(&mut self.text, object).expect("results have only text keys");
        self.text.push(b'\n');
    }

    pub fn worsen(&mut self, exit: impl Into<Exit>) {
        self.exit = self.exit.max(exit.into());
    }

    pub fn complain(&mut self, message: &str) {
        self.messages.push_str(message);
        self.worsen(Exit::Failed);
    }

    /// Reports a record, and keeps its place in the output.
    pub fn bad_record(&mut self, style: Style, error: &ReadError) {
        self.complain(&messages::read_error(&self.source, error));
        match style {
            Style::Lines => self.line("error"),
            Style::Json => self.json(error),
            Style::Drawn(_) => {}
        }
    }

    /// On a terminal, says which puzzle the next drawing is about, unless it is the only one.
    pub fn heading(&mut self, batch: &Batch, line: u64) {
        if self.has_other_sources || batch.len() > 1 || line > 1 {
            let dim = anstyle::Style::new().dimmed();
            self.line(format!("\n{dim}{}:{line}{dim:#}", self.source));
        }
    }
}
