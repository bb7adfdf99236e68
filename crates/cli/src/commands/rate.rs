use super::counted;
use crate::page::{Page, Style};
use crate::run::{Context, Job};
use ninefold::batch::Answers;
use ninefold::{Batch, Grade, Puzzle, Rating, Status, Tutor};
use serde_json::json;

pub struct Rate {
    pub tutor: Tutor,
    pub level_only: bool,
}

impl Job for Rate {
    const BATCH: usize = 512;
    const STEP: usize = 2;

    fn work(&self, context: &Context, batch: &Batch, _: &mut Answers, page: &mut Page) {
        let (style, tutor) = (context.style, &self.tutor);
        page.each_puzzle(style, batch, |page, line, puzzle| {
            let answered = match (style, self.level_only) {
                (Style::Json, true) => tutor
                    .level(&puzzle)
                    .map(|level| page.json(&json!({ "status": Status::Unique.name(), "level": level }))),
                (_, true) => tutor.level(&puzzle).map(|level| page.line(level)),
                (Style::Json, _) => tutor.rate(&puzzle).map(|rating| page.json(&rating)),
                (Style::Lines, _) => tutor.grade(&puzzle).map(|grade| page.line(grade)),
                (Style::Drawn(_), _) => {
                    page.heading(batch, line);
                    tutor.rate(&puzzle).map(|rating| tell(&puzzle, &rating, style, page))
                }
            };
            answered.unwrap_or_else(|refusal| page.refusal(style, line, refusal));
        });
    }
}

fn tell(puzzle: &Puzzle, Rating { grade, effort, techniques, .. }: &Rating, style: Style, page: &mut Page) {
    let Grade { level, rating, pearl, diamond, .. } = grade;
    let scale = if puzzle.is_classic() {
        "Sudoku Explainer's scale"
    } else {
        "Ninefold's extension of Sudoku Explainer's scale"
    };
    let used: Vec<String> =
        techniques.iter().rev().map(|(technique, times)| format!("{technique}\u{a0}×{times}")).collect();
    page.prose(style, "Level       ", &style.look().paint(anstyle::Style::new().bold(), level.name()));
    page.prose(
        style,
        "Rating      ",
        &format!("{rating:.1} (pearl {pearl:.1}, diamond {diamond:.1}) on {scale}"),
    );
    page.prose(
        style,
        "Effort      ",
        &format!("about {}", counted((effort / 60.0).round().max(1.0) as usize, "minute")),
    );
    page.prose(
        style,
        "Techniques  ",
        if used.is_empty() { "none".to_owned() } else { used.join(", ") }.as_str(),
    );
}
