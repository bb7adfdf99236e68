use super::effort::Effort;
use super::findings::Goal;
use super::rungs::RUNGS;
use super::{Chains, VARIANT_WORK};
use crate::logic::board::{Board, CLASSIC, Topology, with_topology};
use crate::logic::patterns::singles;
use crate::logic::tests::proper_puzzles;
use crate::model::{Digit, Layout, Puzzle};
use crate::solve::budget::{Budget, Deadline};
use std::time::Duration;

/// Checks all that the simple chains and each rung conclude on a way to the solution, and counts it by rung.
fn check_along<const W: usize>(mut board: Board<W>, solution: &[u8], counts: &mut [usize]) {
    let mut chains = Chains::default();
    for round in 0.. {
        singles::fill(&mut board);
        let Some(cell) = board.open().first() else { break };
        if let Some((_, effect)) = chains.simple(&board) {
            assert!(effect.placements.iter().all(|mark| solution[mark.cell] == mark.digit.get()));
            assert!(effect.eliminations.iter().all(|mark| solution[mark.cell] != mark.digit.get()));
            counts[RUNGS.len()] += 1;
            board.apply(&effect);
            if round % 8 != 0 {
                continue;
            }
        }
        chains.forcing.graph.read(&board);
        for (rung, count) in RUNGS.iter().zip(&mut *counts) {
            // A search that is cut short has still found something.
            let mut effort = Effort::new(0, 50_000, Deadline::default());
            chains.forcing.search(&board, rung, Goal::AllUpTo(1000), &mut effort);
            for finding in chains.forcing.findings.sorted() {
                let mark = chains.forcing.graph.mark(finding.conclusion.candidate());
                assert_eq!(solution[mark.cell] == mark.digit.get(), finding.conclusion.is_on());
                *count += 1;
            }
        }
        if board.open().contains(cell) {
            board.place(cell, Digit::new(solution[cell]).unwrap());
        }
    }
}

#[test]
fn chains_agree_with_the_solution_on_every_variant() {
    let count = std::env::var("NINEFOLD_PUZZLES").map_or(24, |count| count.parse().unwrap());
    let mut counts = [0; RUNGS.len() + 1];
    for (puzzle, solution) in proper_puzzles(7).take(count) {
        with_topology!(&puzzle, |topology| check_along(
            Board::new(&puzzle, topology),
            &solution,
            &mut counts
        ));
    }
    assert!(!counts.contains(&0), "{counts:?}");
}

#[test]
fn a_variant_gives_up_when_its_work_is_spent() {
    let puzzle = Puzzle::empty(Layout::classic().with_diagonals());
    let mut chains = Chains { spent: VARIANT_WORK - 100_000, ..Chains::default() };
    assert_eq!(chains.forcing(&Board::new(&puzzle, &Topology::<2>::new(&puzzle)), Deadline::default()), None);
    assert!((VARIANT_WORK..VARIANT_WORK + 50_000).contains(&chains.spent));
}

#[test]
fn no_work_is_done_once_the_time_has_run_out() {
    let (puzzle, mut chains) = (Puzzle::empty(Layout::classic()), Chains::default());
    let budget = Budget { timeout: Some(Duration::ZERO), cancel: None };
    assert_eq!(chains.forcing(&Board::new(&puzzle, &CLASSIC), budget.start()), None);
    assert!(chains.spent < 10_000);
}
