//! One search, laid out for latency: a vector is two digits, each `[band 0, band 1, band 2, 0]`,
//! so five vectors are a whole state and all digits move at once.

use crate::Grid;
use crate::bytes;
use crate::sweep::LANES;
use crate::word::{
    ALL_STACKS, Board, CELLS, Cells, GUARDS, HOUSES, MINIS, NAKED, ROWS, Words, join, position,
};
use crate::{Found, Goal};
use fearless_simd::{prelude::*, u8x16, u8x32, u32x8};

type Pair<S> = u32x8<S>;

/// The cells that share a house with each cell, by its position in a set of [`Cells`].
static PEERS: [Cells; 128] = {
    let (mut peers, mut cell) = ([0; 128], 0);
    while cell < 81 {
        peers[position(cell)] =
            HOUSES[cell / 9] | HOUSES[9 + cell % 9] | HOUSES[18 + cell / 27 * 3 + cell % 9 / 3];
        cell += 1;
    }
    peers
};

#[derive(Clone, Copy)]
struct State<S: Simd> {
    /// The tenth digit is empty.
    digits: [Pair<S>; 5],
    /// In both halves, as are all sets of cells here.
    naked: Pair<S>,
}

enum Swept<S: Simd> {
    Dead,
    Solved,
    Moving,
    Stuck { open: Pair<S>, bivalue: Pair<S> },
}

#[inline(always)]
fn in_both_halves<S: Simd>(simd: S, cells: Cells) -> Pair<S> {
    let [x, y, z] = [cells as u32, (cells >> 32) as u32, (cells >> 64) as u32];
    Pair::from_slice(simd, &[x, y, z, 0, x, y, z, 0])
}

#[inline(always)]
fn first_half<S: Simd>(pair: Pair<S>) -> Cells {
    join([pair[0], pair[1], pair[2]])
}

#[inline(always)]
fn swap_halves<S: Simd>(pair: Pair<S>) -> Pair<S> {
    let (low, high) = pair.split();
    high.combine(low)
}

#[inline(always)]
fn is_empty<S: Simd>(pair: Pair<S>) -> bool {
    pair.simd_eq(0).all_true()
}

#[inline(always)]
fn next_band<S: Simd>(pair: Pair<S>) -> Pair<S> {
    let order = u8x16::from_slice(pair.simd, &[4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15]);
    pair.bitcast::<u8x32<S>>().swizzle_dyn_within_blocks(order.combine(order)).bitcast()
}

/// Drops the mini-rows that fit no matching of rows to boxes.
#[inline(always)]
fn match_bands<S: Simd>(words: Pair<S>) -> Pair<S> {
    let minis = (words | words >> 1 | words >> 2) & MINIS;
    let (next, previous) = (minis >> 3 | minis << 6, minis >> 6 | minis << 3);
    words & (next & previous.next_row() | previous & next.next_row()).next_row().fill_minis()
}

/// Drops the mini-columns that fit no matching of bands to columns. Also returns those that are left.
#[inline(always)]
fn match_stacks<S: Simd>(words: Pair<S>) -> (Pair<S>, Pair<S>) {
    let columns = words | words >> 10 | words >> 20;
    let next = columns >> 1 & 0o333 | columns << 2 & 0o444;
    let previous = columns >> 2 & 0o111 | columns << 1 & 0o666;
    let fits = next_band(next & next_band(previous) | previous & next_band(next));
    (words & (fits * ROWS), columns & fits)
}

impl<S: Simd> State<S> {
    #[inline(always)]
    fn new(simd: S, board: &Board) -> Self {
        let word =
            |digit: usize, band: usize| if digit < 9 && band < 3 { board[3 * digit + band] } else { 0 };
        let mut digits = [Pair::splat(simd, 0); 5];
        for (index, pair) in digits.iter_mut().enumerate() {
            *pair = Pair::from_fn(simd, |lane| word(2 * index + lane / 4, lane % 4));
        }
        Self { digits, naked: in_both_halves(simd, join([board[NAKED], board[NAKED + 1], board[NAKED + 2]])) }
    }

    #[inline(always)]
    fn board(&self) -> Board {
        let word = |at: usize| self.digits[at / 6][at / 3 % 2 * 4 + at % 3];
        std::array::from_fn(|at| if at < NAKED { word(at) } else { self.naked[at - NAKED] })
    }

    /// The batch solver's rules. Digits do not wait for each other here, so two may claim one cell.
    #[inline(always)]
    fn sweep(&mut self, simd: S) -> Swept<S> {
        let (zero, cells) = (Pair::splat(simd, 0), in_both_halves(simd, join([CELLS; 3])));
        let tenth_digit = Pair::from_fn(simd, |lane| if lane < 4 { 0 } else { !0 });
        let (mut claims, mut placed, mut stacks) = ([zero; 5], zero, !zero);
        for (index, claims) in claims.iter_mut().enumerate() {
            let (words, columns) = match_stacks(match_bands(self.digits[index].place(self.naked)));
            stacks &= columns.occupied_stacks() | if index == 4 { tenth_digit } else { zero };
            *claims = words.alone_in_row();
            placed |= *claims;
            self.digits[index] = words;
        }
        let open = cells & !(placed | swap_halves(placed));
        let (mut once, mut twice, mut thrice, mut rows) = (zero, zero, zero, !zero);
        for (index, &claims) in claims.iter().enumerate() {
            let candidates = self.digits[index] & open;
            self.digits[index] = candidates | claims;
            rows &= (self.digits[index] + CELLS) | if index == 4 { tenth_digit } else { zero };
            thrice |= twice & candidates;
            twice |= once & self.digits[index];
            once |= self.digits[index];
        }
        let (other_once, other_twice) = (swap_halves(once), swap_halves(twice));
        let thrice = thrice | swap_halves(thrice) | twice & other_once | once & other_twice;
        let (once, twice) = (once | other_once, twice | other_twice | once & other_once);
        let lacking =
            cells & (!stacks & ALL_STACKS | !once) | in_both_halves(simd, join([GUARDS; 3])) & !rows;
        let broken = lacking | open & self.naked | twice & !open;
        self.naked = open & !twice;
        if !is_empty(broken) {
            Swept::Dead
        } else if !is_empty(self.naked) {
            Swept::Moving
        } else if is_empty(open) {
            Swept::Solved
        } else {
            Swept::Stuck { open, bivalue: twice & !thrice }
        }
    }

    #[inline(always)]
    fn fewest_candidates(&self, open: Cells) -> Cells {
        let mut more_than = [0; 10];
        for digit in 0..9 {
            let pair = self.digits[digit / 2];
            let cells = first_half(if digit % 2 == 0 { pair } else { swap_halves(pair) });
            for count in (1..=digit).rev() {
                more_than[count] |= more_than[count - 1] & cells;
            }
            more_than[0] |= cells;
        }
        more_than[3..].iter().map(|more| open & !more).find(|&cells| cells != 0).unwrap_or(open)
    }

    /// Places the first digit of the cell with fewest candidates and then most open peers.
    /// Returns the state without that candidate.
    #[inline(always)]
    fn guess(&mut self, simd: S, open: Cells, bivalue: Cells) -> Self {
        let (mut rest, mut best) = (if bivalue == 0 { self.fewest_candidates(open) } else { bivalue }, 0);
        while rest != 0 {
            let cell = rest.trailing_zeros();
            best = best.max((PEERS[cell as usize % 128] & open).count_ones() << 7 | cell);
            rest &= rest - 1;
        }
        let (zero, cell) = (Pair::splat(simd, 0), in_both_halves(simd, 1 << (best % 128)));
        // One bit for each word of the state that has the cell.
        let mut holders = 0;
        for index in 0..5 {
            holders |= (!(self.digits[index] & cell).simd_eq(0).to_bitmask() & 255) << (8 * index);
        }
        let (first, lanes) = (holders & holders.wrapping_neg(), Pair::from_fn(simd, |lane| 1 << lane));
        let mut other = Self { digits: self.digits, naked: if bivalue == 0 { zero } else { cell } };
        for index in 0..5 {
            let candidate = (lanes & (first >> (8 * index)) as u32).simd_eq(0).select(zero, cell);
            other.digits[index] &= !candidate;
            self.digits[index] = self.digits[index] & !cell | candidate;
        }
        self.naked = cell;
        other
    }
}

/// A puzzle that needs more guesses has enough branches to keep the lanes busy.
const MOST_GUESSES: usize = 12;
const _: () = assert!(MOST_GUESSES < LANES, "each open branch needs a lane");

/// If it runs out of guesses, it also returns the branches that are left.
#[inline(always)]
pub fn search<S: Simd>(simd: S, givens: &Grid, allowed: Option<&Board>, goal: Goal) -> (Found, Vec<Board>) {
    let mut state = State::new(simd, &bytes::load(simd, givens, allowed));
    let (mut found, mut last_open) = (Found::default(), Pair::splat(simd, 0));
    // The stack is made at the first guess, which most puzzles never come to.
    let (mut untried, mut depth, mut guesses) = (None::<[State<S>; MOST_GUESSES]>, 0, 0);
    loop {
        match state.sweep(simd) {
            Swept::Moving => continue,
            // The first guess also waits until a sweep has placed nothing at all.
            Swept::Stuck { open, .. } if guesses == 0 && !is_empty(open ^ last_open) => {
                last_open = open;
                continue;
            }
            Swept::Stuck { .. } if guesses == MOST_GUESSES => {
                let left = [state].into_iter().chain(untried.into_iter().flatten().take(depth));
                return (found, left.map(|state| state.board()).collect());
            }
            Swept::Stuck { open, bivalue } => {
                let other = state.guess(simd, first_half(open), first_half(bivalue));
                match &mut untried {
                    Some(untried) => untried[depth] = other,
                    None => untried = Some([other; MOST_GUESSES]),
                }
                (depth, guesses) = (depth + 1, guesses + 1);
                continue;
            }
            Swept::Solved => {
                found.tally.count += 1;
                if found.tally.count <= goal.keep as u64 {
                    let (mut grid, digits) = ([0; 81], state.digits);
                    bytes::store(simd, |digit, band| digits[digit / 2][digit % 2 * 4 + band], &mut grid);
                    found.digits.extend_from_slice(&grid);
                }
            }
            Swept::Dead => {}
        }
        match &untried {
            Some(untried) if depth > 0 && found.tally.count < goal.limit => {
                depth -= 1;
                state = untried[depth];
            }
            _ => return (found, Vec::new()),
        }
    }
}
