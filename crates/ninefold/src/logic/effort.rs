//! How long a person takes. Most of a solve is looking for the next single, and that takes longer
//! the more cells are open and the fewer singles are in plain sight. `docs/rating.md` has the method.

use super::Level;
use super::board::{Board, CellSet};
use super::deduction::{Deduction, Mark};
use super::path::Move;
use super::patterns::singles::Single;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// People find singles in different orders, so several solves are played.
const PLAYS: usize = 8;
/// How likely a single is to be seen, in hundredths of a hidden single in a box.
const IN_FULL_HOUSE: u32 = 200;
const IN_AREA: u32 = 100;
const IN_LINE: u32 = 30;
const NAKED: u32 = 5;
/// Stands for all harder ways forward, and so bounds the time for one move.
const FLOOR: u32 = 15;
/// A straight line through the measured times: for writing a digit, and for looking.
const SECONDS_A_CELL: f64 = 3.0;
const SECONDS_A_LOOK: f64 = 0.3;

/// In seconds. `path` is a whole solve from this board.
pub fn seconds<const W: usize>(start: &Board<W>, path: &[Move]) -> f64 {
    let others = path.iter().filter_map(|made| match made {
        Move::Single(_) => None,
        Move::Other(deduction) => Some(&**deduction),
    });
    let (mut random, mut board, mut looks) = (ChaCha8Rng::seed_from_u64(0), start.clone(), 0.0);
    for _ in 0..PLAYS {
        board.clone_from(start);
        looks += play(&mut board, others.clone(), &mut random);
    }
    let scale = start.size() as f64 / 9.0;
    (scale * (SECONDS_A_CELL * start.open().len() as f64 + SECONDS_A_LOOK * looks / PLAYS as f64)).round()
}

/// Places a random single while there is one, and else makes the next of the path's other steps.
fn play<'a, const W: usize>(
    board: &mut Board<W>,
    mut others: impl Iterator<Item = &'a Deduction>,
    random: &mut ChaCha8Rng,
) -> f64 {
    let (mut looks, mut open, mut singles) = (0.0, board.open().len() as f64, Vec::new());
    while !board.is_solved() {
        let visibility = list_singles(board, &mut singles);
        let look = 100.0 * open / f64::from(visibility + FLOOR);
        if visibility > 0 {
            let drawn = random.random_range(0..visibility);
            let (_, Mark { cell, digit }) = singles[singles.partition_point(|&(so_far, _)| so_far <= drawn)];
            board.place(cell, digit);
            (looks, open) = (looks + look, open - 1.0);
            continue;
        }
        let Some((step, effect)) = others.find_map(|step| Some((step, board.left_of(&step.effect)?))) else {
            break;
        };
        board.apply(&effect);
        (looks, open) = (looks + look * weight(step.technique.level()), board.open().len() as f64);
    }
    looks
}

/// Lists the singles, each with the visibility of all up to it, and returns that of all.
fn list_singles<const W: usize>(board: &Board<W>, singles: &mut Vec<(u32, Mark)>) -> u32 {
    let (mut total, mut listed) = (0, CellSet::<W>::EMPTY);
    singles.clear();
    for house in board.topology.houses() {
        for digit in board.hidden_singles(house).iter() {
            let cell = Single::in_house(board, house, digit).cell;
            total += match board.missing(house).has_several() {
                false => IN_FULL_HOUSE,
                true if board.topology.is_line(house) => IN_LINE,
                true => IN_AREA,
            };
            listed.insert(cell);
            singles.push((total, Mark { cell, digit }));
        }
    }
    for cell in board.naked_singles() - listed {
        total += NAKED;
        singles.extend(board.candidates(cell).only().map(|digit| (total, Mark { cell, digit })));
    }
    total
}

/// Not fitted: the measured times are nearly all of easy puzzles.
fn weight(level: Level) -> f64 {
    match level {
        Level::Easy => 0.1,
        Level::Medium => 1.0,
        Level::Hard => 2.0,
        Level::Expert => 4.0,
        Level::Extreme => 10.0,
    }
}
