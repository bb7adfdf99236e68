use super::files::{self, Kind};
use super::{Failure, at};
use crate::args::PrintArgs;
use crate::messages;
use crate::progress::Progress;
use ninefold::ReadOptions;
use ninefold_print::{Book, Edition, Fonts, Recipe};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

pub(super) fn print(args: &PrintArgs, path: &Path, kind: Kind) -> Result<(), Failure> {
    let others = [
        (args.inputs.len() > 1, "further input"),
        (args.step.is_some() || args.explain, "--step or --explain"),
        (args.pencil_marks, "--pencil-marks"),
        (args.shapes, "--shapes; a section can have shapes = true"),
        (args.without.is_given(), "--without"),
        (
            args.read.options() != ReadOptions::new(),
            "options for reading; a section can have variant and symbols",
        ),
    ];
    if let Some((_, other)) = others.iter().find(|(is_given, _)| *is_given) {
        return Err(messages::error(path.display(), format_args!("a book takes no {other}"), None).into());
    }
    let mut recipe = Recipe::read(&files::read_text(path)?).map_err(at(path.display()))?;
    recipe.title = args.title.clone().unwrap_or(recipe.title);
    recipe.paper = args.paper.or(recipe.paper);
    recipe.set_densities(args.per_page, args.answers_per_page);
    recipe.qr = args.qr.clone().or(recipe.qr);
    recipe.may_be_thicker = args.force || args.screen;
    recipe.large_print |= args.large_print;
    let font_path = args.font.clone().or(recipe.font.as_ref().map(|font| path.with_file_name("").join(font)));
    let font = font_path.as_deref().map(files::read_font).transpose()?;
    let fonts = Fonts::new(font.as_deref()).map_err(at(font_path.unwrap_or_default().display()))?;

    // Named after the recipe, so that the editions for press and screen share them.
    let beside_recipe = path.with_extension("puzzles.jsonl");
    let saved_path = args.output.with_file_name(beside_recipe.file_name().unwrap_or_default());
    let earlier = [&saved_path, &beside_recipe].into_iter().find(|path| path.exists());
    let saved = earlier.map(|path| files::read_text(path)).transpose()?.unwrap_or_default();
    let (progress, done) = (Progress::making(recipe.puzzle_count() as u64, || 0), AtomicU64::new(0));
    let advance = |count: usize| {
        progress.advance(count, done.fetch_add(count as u64, Ordering::Relaxed) + count as u64)
    };
    let work = (&args.solver(), args.threads.into(), RandomState::new().hash_one(()));
    let book = Book::make(&recipe, saved.clone(), &fonts, work, &advance);
    progress.finish();
    let book = book.map_err(at(path.display()))?;

    let edition =
        Edition { title: Some(&recipe.title), author: recipe.author.as_deref(), is_for_screen: args.screen };
    let outputs = kind.files(args, &book.pages, &fonts, edition)?;
    let grown =
        (book.saved != saved || !saved_path.exists()).then(|| (saved_path.clone(), book.saved.into_bytes()));
    files::write_all(args, grown, outputs)?;
    let (saved_path, pages, puzzles) = (saved_path.display(), book.pages.len(), recipe.puzzle_count());
    book.warnings.iter().for_each(|warning| messages::warn(format_args!("{saved_path}: {warning}")));
    messages::show(&format!(
        "The book has {pages} pages and {puzzles} puzzles, {} of them new. Keep {saved_path} for later editions.\n",
        book.new_puzzles
    ));
    Ok(())
}
