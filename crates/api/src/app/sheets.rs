//! Sheets for the browser to print.

use crate::request::{Request, wrong};
use crate::{Reply, Work};
use ninefold::Position;
use ninefold_draw::{Estimate, Item, Paper, Sheets, Slots, Style, svg};
use serde_json::json;

const MOST_PUZZLES: usize = 120;
const LONGEST_TITLE: usize = 300;

/// The pages as SVG, and their size in points.
pub fn sheets(request: &mut Request) -> Result<Work, Reply> {
    let (reader, tutor, clock) = (request.reader()?, request.tutor()?, request.clock.clone());
    let title = request.take::<String>("title")?.filter(|title| !title.trim().is_empty());
    if title.as_ref().is_some_and(|title| title.chars().count() > LONGEST_TITLE) {
        return Err(wrong("title", "it is too long"));
    }
    let per_page = request.take("per_page")?.map(Slots::density).transpose();
    let sheets = Sheets {
        paper: request.parsed("paper", str::parse::<Paper>)?.unwrap_or_default(),
        per_page: per_page.map_err(|error| wrong("per_page", error))?,
        has_answers: request.flag("answers")?,
        answers_per_page: None,
        title,
        style: Style {
            is_large: request.flag("large_print")?,
            has_shapes: request.flag("shapes")?,
            has_marks: request.flag("marks")?,
        },
    };
    Ok(Box::new(move || {
        let mut items = Vec::new();
        for (number, puzzle) in (1..).zip(reader) {
            if number > MOST_PUZZLES {
                return Err(wrong("puzzle", format_args!("there are over {MOST_PUZZLES}")));
            }
            let position = Position::try_from(puzzle?)?;
            let level = tutor.clone().solver(clock.solver()).level(position.puzzle());
            let level = level.map_err(|refusal| Reply::bad(format_args!("puzzle {number}: {refusal}")))?;
            let solution = clock.solver().solve(position.puzzle()).solution().cloned();
            items.push(Item { number, position, solution, level: Some(level), code: Vec::new() });
        }
        if items.is_empty() {
            return Err(wrong("puzzle", "it is empty"));
        }
        let pages = sheets
            .pages(&items, &Estimate)
            .map_err(|problem| Reply::error(400, problem.cause, Some(&problem.help)))?;
        let pages: Vec<String> = pages.iter().map(|page| svg(page, None)).collect();
        Ok(Reply::of(&json!({ "size": sheets.paper.0, "pages": pages })))
    }))
}
