//! A whole book, from a recipe.

mod recipe;
mod rules;
mod stock;
mod typeset;

pub use recipe::Recipe;

use crate::{Fonts, qr_code};
use ninefold::{Generator, Position, Solver};
use ninefold_draw::{Item, Page, Problem, Style, capitalised, name};
use stock::Stock;

/// A book's pages, and its puzzles to keep.
pub struct Book {
    /// An even number of them.
    pub pages: Vec<Page>,
    /// Puzzle JSON on each line: what was saved before, and then any new puzzles.
    pub saved: String,
}

/// A section with its puzzles.
struct Chapter {
    title: String,
    items: Vec<Item>,
    style: Style,
    per_page: Option<usize>,
    answers_per_page: Option<usize>,
}

impl Recipe {
    /// How many puzzles the book has.
    pub fn puzzle_count(&self) -> usize {
        self.sections.iter().map(|section| section.count).sum()
    }
}

impl Book {
    /// `saved` is that of the last edition. `work` is the solver's limits, a number of threads, and a
    /// seed for a recipe that has none. `progress` is told of further puzzles that are ready.
    pub fn make(
        recipe: &Recipe,
        saved: String,
        fonts: &Fonts,
        (solver, threads, seed): (&Solver, usize, u64),
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<Self, Problem> {
        recipe.texts().try_for_each(|(what, text)| fonts.check(&what, text))?;
        let within = |number: usize| move |problem: Problem| problem.within(format_args!("section {number}"));
        for (number, section) in (1..).zip(&recipe.sections) {
            Generator::new(section.order(), 0)
                .map_err(|error| Problem::new(&error, error.help()))
                .map_err(within(number))?;
        }
        let (mut stock, mut chapters) = (Stock::read(saved, solver, threads)?, Vec::new());
        let mut numbers = 1..;
        for (number, section) in (1..).zip(&recipe.sections) {
            let seed = recipe.seed.unwrap_or(seed).wrapping_add((number as u64) << 32);
            let puzzles = stock.take(section, seed, progress).map_err(within(number))?;
            let style = Style { is_large: recipe.large_print, has_shapes: section.shapes, has_marks: false };
            let first = &puzzles[0].0;
            let symbols = first.symbols().show_all(ninefold::DigitSet::all(first.layout().size()));
            style.check(first).and_then(|()| fonts.check("a symbol", &symbols)).map_err(within(number))?;
            let title = section
                .title
                .clone()
                .unwrap_or_else(|| format!("{} {}", capitalised(section.level), name(first)));
            let items = puzzles.into_iter().zip(&mut numbers).map(|((puzzle, solution), number)| {
                let code = recipe
                    .qr
                    .iter()
                    .map(|address| qr_code(address, &puzzle))
                    .next()
                    .transpose()?
                    .unwrap_or_default();
                Ok(Item {
                    number,
                    position: Position::new(puzzle),
                    solution: Some(solution),
                    level: Some(section.level),
                    code,
                })
            });
            chapters.push(Chapter {
                title,
                items: items.collect::<Result<_, Problem>>().map_err(within(number))?,
                style,
                per_page: section.per_page.or(recipe.per_page),
                answers_per_page: section.answers_per_page.or(recipe.answers_per_page),
            });
        }
        Ok(Self { pages: typeset::pages(recipe, &chapters, fonts)?, saved: stock.text })
    }
}
