//! What all commands on puzzles share: read batches, work on all cores, write in input order.

use crate::args::Shared;
use crate::board::Look;
use crate::inputs::{Inputs, Source};
use crate::messages::{self, Exit};
use crate::output::Output;
use crate::progress::Progress;
use ninefold::batch::{Answers, in_order};
use ninefold::{Batch, ReadError, Solver};
use same_file::Handle;
use serde::Serialize;
use std::convert::Infallible;
use std::io::IsTerminal;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Lines,
    Json,
    Drawn(Look),
}

pub struct Context {
    pub solver: Solver,
    pub timeout: Option<Duration>,
    pub style: Style,
}

pub trait Job: Sync {
    /// How many classic puzzles are a good piece of work for a thread.
    const BATCH: usize;

    /// Runs on any thread, and answers on the page.
    fn work(&self, _context: &Context, _batch: &Batch, _answers: &mut Answers, _page: &mut Page) {}

    /// Runs in input order, for answers too long to hold: `flush` writes the page and empties it.
    fn stream(
        &self,
        _context: &Context,
        _batch: &Batch,
        _page: &mut Page,
        _flush: &mut dyn FnMut(&mut Page),
    ) {
    }

    /// Runs once, at the end.
    fn close(&self, _page: &mut Page) {}
}

/// What there is to say about a batch.
#[derive(Default)]
pub struct Page {
    pub source: Arc<str>,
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
        if batch.len() > 1 || line > 1 {
            let dim = anstyle::Style::new().dimmed();
            self.line(format!("\n{dim}{}:{line}{dim:#}", self.source));
        }
    }
}

#[derive(Default)]
struct Piece {
    batch: Batch,
    answers: Answers,
    page: Page,
    bytes_read: u64,
}

pub fn run<J: Job>(args: &Shared, job: &J) -> Exit {
    let sources = Source::all(&args.inputs);
    let mut printer = match Printer::open(args, &sources) {
        Ok(printer) => printer,
        Err(exit) => return exit,
    };
    let context = Context { solver: args.solver(), timeout: args.timeout, style: printer.style(args) };
    let progress = printer.progress.clone();
    let mut inputs = Inputs::new(sources, args.read_options(), progress.clone());
    let mut has_unreadable_source = false;
    let Ok(()) = in_order::<Piece, Infallible>(
        args.threads.into(),
        |piece| {
            match inputs.read(&mut piece.batch, J::BATCH) {
                Ok(None) => return Ok(false),
                Ok(Some(source)) => piece.page.source = source,
                Err(message) => {
                    piece.page.complain(&message);
                    has_unreadable_source = true;
                }
            }
            piece.bytes_read = progress.bytes_read();
            Ok(true)
        },
        |piece| job.work(&context, &piece.batch, &mut piece.answers, &mut piece.page),
        |piece| {
            job.stream(&context, &piece.batch, &mut piece.page, &mut |page| printer.print(page));
            printer.print(&mut piece.page);
            progress.advance(piece.batch.len(), piece.bytes_read);
            Ok(())
        },
    );
    let mut last = Page::default();
    job.close(&mut last);
    printer.print(&mut last);
    printer.close(has_unreadable_source)
}

struct Printer {
    output: Output,
    name: String,
    progress: Progress,
    exit: Exit,
}

impl Printer {
    fn open(args: &Shared, sources: &[Source]) -> Result<Self, Exit> {
        let path = args.output.as_ref().filter(|path| path.as_os_str() != "-");
        let name = path.map_or("standard output".to_owned(), |path| path.display().to_string());
        let target = path.map_or_else(|| Handle::stdout().ok(), |path| Source::File(path.clone()).handle());
        if target.is_some() && sources.iter().any(|source| source.handle() == target) {
            messages::show(&messages::error(
                name,
                "the output is also an input",
                Some("write to another file"),
            ));
            return Err(Exit::Failed);
        }
        let output = path.map_or_else(|| Ok(Output::standard()), |path| Output::file(path));
        let output = output.map_err(|error| messages::write_failed(&name, &error, Exit::Failed))?;
        let is_typing =
            sources.iter().any(|source| matches!(source, Source::Standard)) && std::io::stdin().is_terminal();
        if is_typing {
            messages::show("Type or paste a puzzle, with . or 0 for an empty cell. Ctrl-D ends.\n");
        }
        let progress = if is_typing {
            Progress::default()
        } else {
            Progress::start(sources.iter().map(Source::bytes).sum())
        };
        Ok(Self { output, name, progress, exit: Exit::Fine })
    }

    fn style(&self, args: &Shared) -> Style {
        match (args.json, self.output.is_terminal()) {
            (true, _) => Style::Json,
            (false, true) => {
                Style::Drawn(if self.output.has_colour() { Look::Coloured } else { Look::Plain })
            }
            (false, false) => Style::Lines,
        }
    }

    /// A failed write ends the process here: another thread may be waiting for input for ever.
    fn print(&mut self, page: &mut Page) {
        self.exit = self.exit.max(page.exit);
        let written = if self.output.is_terminal() {
            self.progress.suspend(|| self.output.write(&page.text))
        } else {
            self.output.write(&page.text)
        };
        if let Err(error) = written {
            self.progress.finish();
            self.output = Output::standard();
            std::process::exit(messages::write_failed(&self.name, &error, self.exit) as i32);
        }
        if !page.messages.is_empty() {
            self.progress.suspend(|| messages::show(&page.messages));
        }
        page.text.clear();
        page.messages.clear();
    }

    fn close(self, has_unreadable_source: bool) -> Exit {
        self.progress.finish();
        if has_unreadable_source && self.output.is_replacing() {
            messages::show(&messages::error(self.name, "not written, as an input could not be read", None));
            return self.exit;
        }
        self.output
            .commit()
            .map_or_else(|error| messages::write_failed(self.name, &error, self.exit), |()| self.exit)
    }
}
