//! What all commands on puzzles share: read batches, work on all cores, write in input order.

use crate::args::Shared;
use crate::inputs::{Inputs, Source};
use crate::messages::Exit;
use crate::page::{Page, Style};
use crate::printer::Printer;
use ninefold::batch::{Answers, in_order};
use ninefold::{Batch, Solver};
use std::convert::Infallible;
use std::time::Duration;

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
    let has_other_sources = sources.len() > 1;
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
            piece.page.has_other_sources = has_other_sources;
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
