//! A book's puzzles: those of earlier editions first, and new ones for the rest.

use super::recipe::Section;
use ninefold::batch::in_order;
use ninefold::{Generator, Position, Puzzle, Reader, Shortfall, Solution, Solver, Symbols, Tutor};
use ninefold_draw::Problem;
use serde_json::json;
use std::collections::{HashSet, VecDeque};
use std::ops::Range;

/// After this many repeats in a row, there are taken to be no more puzzles of a kind.
const MOST_REPEATS: usize = 2000;
const AT_A_TIME: u64 = 8;

pub struct Stock<'a> {
    /// The file of saved puzzles, which only grows.
    pub text: String,
    /// Those of them that no section has taken yet, each with its line.
    unused: VecDeque<(usize, Puzzle)>,
    /// Every puzzle in the file or the book, and those in the book.
    known: HashSet<String>,
    taken: HashSet<String>,
    solver: &'a Solver,
    threads: usize,
}

/// The same for a puzzle and all its disguises.
fn identity(puzzle: &Puzzle) -> String {
    let plain = || {
        let regions: Vec<_> =
            puzzle.layout().cells().iter().map(|&cell| puzzle.layout().region(cell)).collect();
        format!("{puzzle} {regions:?} {:?} {}", puzzle.cages(), puzzle.layout().houses().len())
    };
    puzzle.canonical().map_or_else(|_| plain(), |form| form.to_string())
}

struct Made {
    puzzle: Puzzle,
    identity: String,
    effort: f64,
}

impl<'a> Stock<'a> {
    pub fn read(text: String, solver: &'a Solver, threads: usize) -> Result<Self, Problem> {
        let help = "mend the file of saved puzzles, or move it away to get new ones";
        let mut unused = VecDeque::new();
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            let puzzle = Reader::new(line.as_bytes()).next().transpose();
            let puzzle = puzzle.map_err(|error| {
                Problem::new(error.cause(), help).within(format_args!("saved puzzle on line {number}"))
            })?;
            unused.extend(puzzle.map(|puzzle| (number, puzzle)));
        }
        let known = unused.iter().map(|(_, puzzle)| identity(puzzle)).collect();
        Ok(Self { text, unused, known, taken: HashSet::new(), solver, threads })
    }

    /// A section's puzzles, with their solutions. New ones come after saved ones, the easiest first.
    pub fn take(
        &mut self,
        section: &Section,
        seed: u64,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<Vec<(Puzzle, Solution)>, Problem> {
        let (kind, mut puzzles) = (section.kind(), Vec::new());
        while let Some(at) =
            self.unused.iter().position(|(_, puzzle)| puzzle.detail("section") == Some(&kind))
            && puzzles.len() < section.count
        {
            let (line, puzzle) = self.unused.remove(at).expect("it was just found");
            let fault = |cause: &dyn std::fmt::Display| {
                Problem::new(
                    format_args!("saved puzzle on line {line}: {cause}"),
                    "delete that line to get a new one",
                )
            };
            match Tutor::new().solver(self.solver.clone()).level(&puzzle) {
                Err(refusal) => return Err(fault(&refusal)),
                Ok(_) if !self.taken.insert(identity(&puzzle)) => {
                    return Err(fault(&"it repeats an earlier one"));
                }
                Ok(_) => puzzles.push(puzzle),
            }
        }
        progress(puzzles.len());
        let mut made = self.make(section, section.count - puzzles.len(), seed, progress)?;
        made.sort_by(|one, other| one.effort.total_cmp(&other.effort));
        for Made { puzzle, .. } in made {
            let mut object = json!(Position::new(puzzle.clone()));
            object["section"] = kind.clone().into();
            let gap = if self.text.is_empty() || self.text.ends_with('\n') { "" } else { "\n" };
            self.text += &format!("{gap}{object}\n");
            puzzles.push(puzzle);
        }
        puzzles.into_iter().map(|puzzle| finished(puzzle, &section.symbols)).collect()
    }

    fn make(
        &mut self,
        section: &Section,
        count: usize,
        seed: u64,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<Vec<Made>, Problem> {
        #[derive(Default)]
        struct Piece(Range<u64>, Vec<Result<Made, Shortfall>>);
        let tutor = Tutor::new().solver(self.solver.clone());
        let generator = Generator::new(section.order().tutor(tutor.clone()), seed)
            .map_err(|error| Problem::new(&error, error.help()))?;
        let rated = |made: Result<ninefold::Generated, Shortfall>| {
            let puzzle = made?.puzzle;
            let effort = tutor.rate(&puzzle).map_err(|_| Shortfall::OutOfTime)?.effort;
            Ok(Made { identity: identity(&puzzle), puzzle, effort })
        };
        let (mut all, mut next, mut repeats) = (Vec::new(), 0, 0);
        while all.len() < count {
            let end = next + (count - all.len()) as u64;
            let at_a_time = if section.variant.is_empty() { AT_A_TIME } else { 1 };
            let read = |piece: &mut Piece| {
                piece.0 = next..end.min(next + at_a_time);
                next = piece.0.end;
                Ok(!piece.0.is_empty())
            };
            let work = |piece: &mut Piece| {
                piece.1 = generator.puzzles(piece.0.clone()).into_iter().map(rated).collect()
            };
            in_order(self.threads, read, work, |piece| {
                for made in piece.1.drain(..) {
                    let made =
                        made.map_err(|shortfall| Problem::new(shortfall, "ask for something less rare"))?;
                    repeats = if self.known.insert(made.identity.clone()) { 0 } else { repeats + 1 };
                    match repeats {
                        0 => all.push(made),
                        MOST_REPEATS => {
                            return Err(Problem::new(
                                format_args!("only {} different puzzles of this kind were found", all.len()),
                                "lower its count",
                            ));
                        }
                        _ => continue,
                    }
                    progress(1);
                }
                Ok(())
            })?;
        }
        Ok(all)
    }
}

fn finished(puzzle: Puzzle, symbols: &Symbols) -> Result<(Puzzle, Solution), Problem> {
    let puzzle = puzzle
        .with_symbols(symbols.clone())
        .map_err(|error| Problem::new(error, "give one symbol for each digit"))?;
    let solution = puzzle.solve().solution().cloned().expect("it was proved proper");
    Ok((puzzle, solution))
}
