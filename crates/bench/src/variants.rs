//! Proving uniqueness on corpora of variants, inside one process.

use crate::race::{self, Runner, median, speed_up};
use crate::{Args, Outcome};
use ninefold::{Count, HouseKind, Layout, Puzzle, PuzzleError, Reader};
use nix::sys::time::TimeValLike;
use nix::time::ClockId;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use std::fs::File;
use std::path::PathBuf;

/// A corpus that takes less is solved three times, and the best counts, as it does for the peers.
const QUICK_SECONDS: f64 = 1.0;

pub fn run(args: &Args, sets: &[(String, PathBuf)]) -> Outcome {
    let peers = args.peers.iter().map(|peer| Runner::peer(peer)).collect::<Outcome<Vec<_>>>()?;
    let mut columns = vec!["puzzles".to_owned(), "milliseconds".to_owned()];
    columns.extend(peers.iter().map(|peer| format!("× {}", peer.name)));
    race::table_head(&columns);
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (name, path) in sets {
        let puzzles: Vec<Puzzle> = Reader::new(File::open(path)?).collect::<Result<_, _>>()?;
        let times = race::rounds(1 + peers.len(), args.rounds, &mut random, |runner| match runner {
            0 => best_time(&puzzles),
            peer => peers[peer - 1].reported_seconds(path),
        })?;
        let ratio = |peer: &Vec<f64>| {
            Some(speed_up(&times[0], peer, |&seconds| seconds)).filter(|ratio| !ratio.is_nan())
        };
        let ratios = times[1..]
            .iter()
            .map(ratio)
            .map(|ratio| ratio.map_or(" - |".to_owned(), |ratio| format!(" {ratio:.1} |")));
        let milliseconds = 1e3 * median(times[0].iter().copied());
        println!("| {name} | {} | {milliseconds:.2} |{}", puzzles.len(), ratios.collect::<String>());
    }
    let (empty, start) = (Puzzle::empty(Layout::square(6)?), cpu_seconds()?);
    match empty.count(u64::MAX) {
        Count::Exactly(28_200_960) => {
            println!("\nThe empty 6×6 has 28,200,960 solutions: {:.0} ms", 1e3 * (cpu_seconds()? - start))
        }
        count => return Err(format!("the empty 6×6 has 28,200,960 solutions, not {count}").into()),
    }
    Ok(())
}

fn cpu_seconds() -> Outcome<f64> {
    Ok(ClockId::CLOCK_THREAD_CPUTIME_ID.now()?.num_nanoseconds() as f64 / 1e9)
}

fn best_time(puzzles: &[Puzzle]) -> Outcome<f64> {
    let first = time(puzzles)?;
    if first < QUICK_SECONDS { Ok(first.min(time(puzzles)?).min(time(puzzles)?)) } else { Ok(first) }
}

/// Includes all set-up: a layout is built again wherever it differs from the one before.
fn time(puzzles: &[Puzzle]) -> Outcome<f64> {
    let runs: Vec<&[Puzzle]> = puzzles.chunk_by(|one, next| one.layout() == next.layout()).collect();
    let values = |puzzle: &Puzzle| -> Vec<u8> {
        puzzle
            .layout()
            .cells()
            .iter()
            .map(|&cell| puzzle.given(cell).map_or(0, |digit| digit.get()))
            .collect()
    };
    let givens: Vec<Vec<u8>> = puzzles.iter().map(values).collect();
    // Another layout displaces what the solver has kept from the last pass.
    Puzzle::empty(Layout::boxes(2, 2)?.with_diagonals()).solve();
    let (mut givens, mut verdicts, start) =
        (givens.iter(), Vec::with_capacity(puzzles.len()), cpu_seconds()?);
    for run in runs {
        let layout = rebuilt(run[0].layout())?;
        for (puzzle, givens) in run.iter().zip(&mut givens) {
            let mut fresh = Puzzle::new(layout.clone(), givens)?;
            if !puzzle.cages().is_empty() {
                fresh = fresh.with_cages(puzzle.cages().iter().cloned())?;
            }
            verdicts.push(puzzle.allowed().into_iter().try_fold(fresh, Puzzle::with_allowed)?.solve());
        }
    }
    let seconds = cpu_seconds()? - start;
    for (number, (puzzle, verdict)) in (1..).zip(puzzles.iter().zip(verdicts)) {
        if !verdict.solution().is_some_and(|solution| puzzle.is_solved_by(solution.values())) {
            return Err(format!("puzzle {number} was not solved: {}", verdict.status()).into());
        }
    }
    Ok(seconds)
}

fn rebuilt(layout: &Layout) -> Result<Layout, PuzzleError> {
    let grid = match layout.box_shape() {
        _ if layout.is_samurai() => Layout::samurai(),
        Some((rows, columns)) => Layout::boxes(rows, columns)?,
        None => Layout::jigsaw(&layout.cells().iter().map(|&cell| layout.region(cell)).collect::<Vec<_>>())?,
    };
    layout.houses().iter().try_fold(grid, |grid, house| match house.kind() {
        HouseKind::Diagonal => Ok(grid.with_diagonals()),
        HouseKind::Window => grid.with_windows(),
        HouseKind::Extra => grid.with_house(house.cells().iter().copied()),
        _ => Ok(grid),
    })
}
