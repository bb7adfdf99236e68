//! Holds each vector path, at each level that this machine can run, to the oracle.

use super::*;
use crate::model::{Layout, Puzzle};
use crate::solve::oracle;
use crate::specimens::Specimens;
use std::sync::LazyLock;
use std::time::Duration;

/// High enough for the searches to backtrack past solutions, and to hand over to the lanes.
const LIMIT: usize = 40;

/// Two grids with no solution that guessing on cells takes seconds to refute.
/// The second is from Peter Norvig's essay.
const THRASHERS: [&str; 2] = [
    "......1...9.72.....72.9...................8..................................7.15",
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
];

fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best, Level::fallback()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
        ]
        .into_iter()
        .flatten(),
    );
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

/// Proper, sparse and damaged puzzles, each with the oracle's solutions up to the limit.
static CASES: LazyLock<Vec<(Puzzle, Vec<Vec<u8>>)>> = LazyLock::new(|| {
    let (mut make, mut puzzles) = (Specimens::new(1), Vec::new());
    for _ in 0..25 {
        let full = make.full(&Layout::classic()).unwrap();
        let proper = make.minimal(full.clone());
        for count in [0, 5, 12, 17, 22, 26, 30, 35, 45, 80, 81] {
            let thinned = make.thinned(full.clone(), count);
            puzzles.extend([make.damaged(thinned.clone()), thinned]);
        }
        for _ in 0..6 {
            let (disguised, open) = (make.disguised(&proper), make.thinned(proper.clone(), 76));
            puzzles.extend([make.damaged(disguised.clone()), disguised, make.damaged(open.clone()), open]);
        }
    }
    puzzles.into_iter().map(|puzzle| (puzzle.clone(), oracle::solutions(&puzzle, LIMIT))).collect()
});

fn grid(puzzle: &Puzzle) -> Grid {
    *puzzle.givens.first_chunk().unwrap()
}

fn alone(level: Level, puzzle: &Puzzle, goal: Goal) -> Found {
    search(level, &grid(puzzle), puzzle.allowed(), goal, Deadline::default())
}

fn assert_lists(found: &Found, puzzle: &Puzzle, count: usize) {
    let mut solutions: Vec<&[u8]> = found.digits.chunks(81).collect();
    solutions.sort_unstable();
    solutions.dedup();
    assert_eq!((found.tally.count as usize, solutions.len()), (count, count), "{puzzle}");
    assert!(solutions.iter().all(|solution| puzzle.is_solved_by(solution)), "{puzzle}");
}

#[test]
fn the_cases_have_every_verdict() {
    for count in [0, 1, 2, LIMIT] {
        assert!(CASES.iter().filter(|(_, solutions)| solutions.len() == count).count() >= 10, "{count}");
    }
}

#[test]
fn a_lone_puzzle_gets_the_same_solutions_at_every_level() {
    for (puzzle, solutions) in CASES.iter() {
        let found: Vec<Found> =
            levels().into_iter().map(|level| alone(level, puzzle, Goal::list(LIMIT))).collect();
        assert_lists(&found[0], puzzle, solutions.len());
        assert!(found.iter().all(|other| *other == found[0]), "{puzzle}");
    }
}

#[test]
fn limits_on_candidates_are_kept() {
    let mut make = Specimens::new(2);
    for (puzzle, _) in CASES.iter().step_by(5) {
        let puzzle = make.limited(puzzle.clone(), 60);
        let count = oracle::solutions(&puzzle, LIMIT).len();
        for level in levels() {
            assert_lists(&alone(level, &puzzle, Goal::list(LIMIT)), &puzzle, count);
        }
    }
}

#[test]
fn a_batch_of_any_size_and_order_gets_the_oracles_counts() {
    let (mut make, mut tallies) = (Specimens::new(3), Vec::new());
    for level in levels() {
        for (size, limit) in [(1, 2), (17, LIMIT), (63, 1), (64, 2), (256, LIMIT), (300, 2), (CASES.len(), 2)]
        {
            for batch in make.order(CASES.len()).chunks(size) {
                let mut grids: Vec<Grid> = batch.iter().map(|&case| grid(&CASES[case].0)).collect();
                search_many(level, &mut grids, limit as u64, &Budget::default(), &mut tallies);
                for ((&case, tally), grid) in batch.iter().zip(&tallies).zip(&grids) {
                    let (puzzle, solutions) = &CASES[case];
                    assert_eq!(
                        *tally,
                        Tally { count: solutions.len().min(limit) as u64, out_of_time: false },
                        "{puzzle}"
                    );
                    assert!(solutions.is_empty() || puzzle.is_solved_by(grid), "{puzzle}");
                }
            }
        }
    }
}

/// Without its cure for thrashing the solver needs hours for these, so the test would not end.
#[test]
fn grids_that_thrash_are_refuted_in_every_disguise() {
    let (mut make, mut tallies) = (Specimens::new(4), Vec::new());
    let originals = THRASHERS.map(|text| text.parse::<Puzzle>().unwrap());
    let puzzles: Vec<Puzzle> = (0..400).map(|turn| make.disguised(&originals[turn % 2])).collect();
    for (level, puzzles) in levels().into_iter().zip([400, 16, 16, 16, 16].map(|count| &puzzles[..count])) {
        let mut grids: Vec<Grid> = puzzles.iter().map(grid).collect();
        search_many(level, &mut grids, 2, &Budget::default(), &mut tallies);
        assert_eq!(tallies, vec![Tally::default(); puzzles.len()]);
        assert!(puzzles.iter().all(|puzzle| alone(level, puzzle, Goal::UNIQUE) == Found::default()));
    }
}

#[test]
fn a_puzzle_that_runs_out_of_time_takes_no_neighbour_with_it() {
    let (proper, _) = CASES.iter().find(|(_, solutions)| solutions.len() == 1).unwrap();
    let mut grids: Vec<Grid> =
        (0..100).map(|index| if index % 30 == 0 { [0; 81] } else { grid(proper) }).collect();
    let (budget, mut tallies) = (Budget { timeout: Some(Duration::from_nanos(1)), cancel: None }, Vec::new());
    search_many(Level::new(), &mut grids, u64::MAX, &budget, &mut tallies);
    for (index, tally) in tallies.iter().enumerate() {
        assert_eq!(tally.out_of_time, index % 30 == 0);
        assert!(tally.out_of_time || tally.count == 1);
    }
}
