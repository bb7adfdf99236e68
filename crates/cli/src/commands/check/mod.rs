mod drawing;

use crate::page::{Page, Style};
use crate::run::{Context, Job};
use ninefold::Batch;
use ninefold::batch::Answers;
use ninefold_api::Wording;

pub struct Check;

impl Job for Check {
    const BATCH: usize = 16;

    fn work(&self, context: &Context, batch: &Batch, _: &mut Answers, page: &mut Page) {
        page.each_puzzle(context.style, batch, |page, line, puzzle| {
            let report = context.solver.check(&puzzle);
            page.worsen(report.verdict.status());
            let wording = Wording { puzzle: &puzzle, report: &report };
            match context.style {
                Style::Json => page.json(&report),
                Style::Lines => page.line(wording.on_a_line()),
                Style::Drawn(look) => {
                    page.heading(batch, line);
                    page.line(drawing::draw(&wording, look).join("\n"));
                }
            }
        });
    }
}
