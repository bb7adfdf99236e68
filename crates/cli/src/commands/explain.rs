use super::counted;
use crate::board;
use crate::page::{Page, Style};
use crate::run::{Context, Job};
use crate::steps;
use ninefold::batch::Answers;
use ninefold::{Batch, Explanation, Position, Puzzle, Tutor};

pub struct Explain {
    pub tutor: Tutor,
    pub board: bool,
}

impl Job for Explain {
    const BATCH: usize = 32;
    const STEP: usize = 2;

    fn work(&self, context: &Context, batch: &Batch, _: &mut Answers, page: &mut Page) {
        let style = context.style;
        page.each_puzzle(style, batch, |page, line, puzzle| {
            page.title(style, batch, line);
            match self.tutor.explain(&puzzle) {
                Err(refusal) => page.refusal(style, line, refusal),
                Ok(explanation) if style == Style::Json => page.json(&explanation),
                Ok(explanation) => self.tell(&puzzle, &explanation, style, page),
            }
        });
    }
}

impl Explain {
    fn tell(
        &self,
        puzzle: &Puzzle,
        Explanation { level, steps, .. }: &Explanation,
        style: Style,
        page: &mut Page,
    ) {
        if let (Style::Drawn(look), false) = (style, self.board) {
            page.line(board::draw_puzzle(puzzle, None, &[], look).join("\n"));
        }
        steps::list(page, style, steps, self.board.then(|| Position::new(puzzle.clone())), true);
        page.line(format!("Solved in {}. The level is {level}.", counted(steps.len(), "step")));
    }
}
