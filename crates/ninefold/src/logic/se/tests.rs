use super::{Scores, Tenths, rate, solve};
use crate::logic::board::{Board, CLASSIC, with_topology};
use crate::logic::tests::{proper_puzzles, shared_file};
use crate::model::{Digit, Layout, Puzzle};
use crate::solve::budget::Deadline;

fn classic(grid: &str) -> Puzzle {
    let givens: Vec<u8> = grid.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
    Puzzle::new(Layout::classic(), &givens).unwrap()
}

/// Our ER, EP and ED for a line `PUZZLE ER EP ED`, and those that the line gives.
fn ours_and_theirs(line: &str) -> ([Tenths; 3], [Option<Tenths>; 3]) {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let Scores { rating, pearl, diamond } =
        rate(Board::new(&classic(fields[0]), &CLASSIC), Deadline::default()).unwrap();
    ([rating, pearl, diamond], [1, 2, 3].map(|at| fields[at].replace('.', "").parse().ok()))
}

/// No step can be undone, so one that went against the solution would still show at the end.
fn assert_agrees(puzzle: &Puzzle, solution: &[u8]) -> Scores {
    with_topology!(puzzle, |topology| {
        let mut board = Board::new(puzzle, topology);
        let scores = solve(&mut board, Deadline::default()).unwrap();
        for (cell, &value) in solution.iter().enumerate() {
            let digit = Digit::new(value).unwrap();
            let is_kept = board.value(cell) == Some(digit) || board.candidates(cell).contains(digit);
            assert!(is_kept, "{}", crate::Format::Json.write(puzzle).unwrap());
        }
        assert!(scores.diamond <= scores.pearl && scores.pearl <= scores.rating);
        scores
    })
}

/// `NINEFOLD_PUZZLES=500` makes the run longer.
#[test]
fn every_step_agrees_with_the_solution_on_every_variant() {
    let count = std::env::var("NINEFOLD_PUZZLES").map_or(24, |count| count.parse().unwrap());
    for (puzzle, solution) in proper_puzzles(2).take(count) {
        assert_agrees(&puzzle, &solution);
    }
}

#[test]
#[ignore = "needs shared data"]
fn ratings_agree_with_serate() {
    // The highest rating of a band, every how many lines to rate, the tolerance, and the least share.
    let bands = [(61, 1, 0, 0.995), (75, 1, 0, 0.99), (90, 1, 0, 0.99), (120, 20, 3, 0.9)];
    let file = shared_file("rated/se-rated.txt");
    let rating = |line: &str| line.split(' ').nth(1).unwrap().replace('.', "").parse::<Tenths>().unwrap();
    let (mut lines, mut is_on_target) = (file.lines().collect::<Vec<_>>(), true);
    for (highest, stride, tolerance, least) in bands {
        let band: Vec<&str> = lines.extract_if(.., |line| rating(line) <= highest).collect();
        let rated: Vec<_> = band.into_iter().step_by(stride).map(ours_and_theirs).collect();
        for (at, name) in ["ER", "EP", "ED"].into_iter().enumerate() {
            let gaps = rated.iter().filter_map(|(ours, theirs)| Some(ours[at].abs_diff(theirs[at]?)));
            let (known, close) = (gaps.clone().count(), gaps.filter(|&gap| gap <= tolerance).count());
            if known > 0 {
                let [highest, tolerance] = [highest, tolerance].map(|tenths| f64::from(tenths) / 10.0);
                println!("up to {highest:>4.1}: {name} within {tolerance:.1} on {close} of {known}");
            }
            is_on_target &= close as f64 >= least * known as f64;
        }
    }
    assert!(is_on_target);
}
