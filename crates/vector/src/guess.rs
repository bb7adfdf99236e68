//! Where stuck searches branch.

use crate::sweep::{Bands, Lanes, State, Swept, mini_columns, mini_rows, other_columns, zero_lanes};
use crate::word::{Board, Cells, HOUSES, MINIS, NAKED, ROW, Words, join};
use fearless_simd::prelude::*;

/// All ones in the lanes that have no cell.
#[inline(always)]
fn empty<S: Simd>([x, y, z]: Bands<S>) -> Lanes<S> {
    (x | y | z).simd_eq(0).to_vector().bitcast()
}

/// Lane by lane, `cells` if it has any, else `others`, which must include `cells`.
#[inline(always)]
fn prefer<S: Simd>(cells: Bands<S>, others: Bands<S>) -> Bands<S> {
    let none = empty(cells);
    [cells[0] | others[0] & none, cells[1] | others[1] & none, cells[2] | others[2] & none]
}

/// In a stuck lane, the open cells with fewest candidates; four or more count as equal.
#[inline(always)]
fn fewest_candidates<S: Simd>(simd: S, state: &State<S>, swept: &Swept<S>) -> Bands<S> {
    let mut at_most_three = swept.open;
    for band in 0..3 {
        let mut more_than = [Lanes::splat(simd, 0); 4];
        for digit in 0..9 {
            for count in (1..4).rev() {
                more_than[count] |= more_than[count - 1] & state[3 * digit + band];
            }
            more_than[0] |= state[3 * digit + band];
        }
        at_most_three[band] &= !more_than[3];
    }
    prefer(swept.bivalue, prefer(at_most_three, swept.open))
}

/// Adds three bits in every position: (sum, carry).
#[inline(always)]
fn add<S: Simd>(a: Lanes<S>, [b, c]: [Lanes<S>; 2]) -> (Lanes<S>, Lanes<S>) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

#[inline(always)]
fn other_rows<S: Simd>(words: Lanes<S>) -> [Lanes<S>; 2] {
    [words.next_row(), words.previous_row()]
}

/// For each mini-row, how many of `cells` are in its row or box: four bit planes, marked as
/// [`mini_rows`] reads them.
#[inline(always)]
fn count_in_row_and_box<S: Simd>([x, y, z]: Bands<S>) -> [Lanes<S>; 4] {
    let first = x & MINIS | (y & MINIS) << 1 | (z & MINIS) << 2;
    let second = x >> 1 & MINIS | y & (2 * MINIS) | z << 1 & (4 * MINIS);
    let third = x >> 2 & MINIS | y >> 1 & (2 * MINIS) | z & (4 * MINIS);
    let (own_ones, own_twos) = add(first, [second, third]);
    let (row_ones, twos_a) = add(own_ones, other_columns::<3, S>(own_ones));
    let (ones, twos_b) = add(row_ones, other_rows(own_ones));
    let (row_twos, fours_a) = add(own_twos, other_columns::<3, S>(own_twos));
    let (twos_c, fours_b) = add(row_twos, other_rows(own_twos));
    let (twos, fours_c) = add(twos_c, [twos_a, twos_b]);
    let (fours, eights) = add(fours_a, [fours_b, fours_c]);
    [ones, twos, fours, eights]
}

/// For each mini-column, how many of `cells` are in the rest of its column: three bit planes,
/// marked as [`mini_columns`] reads them.
#[inline(always)]
fn count_in_rest_of_column<S: Simd>(simd: S, [x, y, z]: Bands<S>) -> [Lanes<S>; 3] {
    let first = x & ROW | (y & ROW) << 10 | (z & ROW) << 20;
    let second = x >> 10 & ROW | y & (ROW << 10) | z << 10 & (ROW << 20);
    let third = x >> 20 | y >> 10 & (ROW << 10) | z & (ROW << 20);
    let (own_ones, own_twos) = add(first, [second, third]);
    let (ones, carry) = add(Lanes::splat(simd, 0), other_rows(own_ones));
    let (twos, fours) = add(carry, other_rows(own_twos));
    [ones, twos, fours]
}

/// For each cell, how many of `cells` share a house with it: for each band, five bit planes.
#[inline(always)]
fn count_peers<S: Simd>(simd: S, cells: Bands<S>) -> [[Lanes<S>; 5]; 3] {
    let zero = Lanes::splat(simd, 0);
    let (rows, columns) = (count_in_row_and_box(cells), count_in_rest_of_column(simd, cells));
    let mut counts = [[zero; 5]; 3];
    for (band, planes) in (0..).zip(&mut counts) {
        let mut carry = zero;
        for plane in 0..4 {
            let column = if plane < 3 { mini_columns(columns[plane], band) } else { zero };
            (planes[plane], carry) = add(carry, [mini_rows(rows[plane], band), column]);
        }
        planes[4] = carry;
    }
    counts
}

/// Guesses in all of `lanes` at once, on the cell with fewest candidates and then most open peers.
/// Calling the cell naked is enough: the next sweep gives it to its first digit. `saved` becomes
/// `state` without that candidate. Other lanes are just copied.
#[inline(always)]
pub fn on_cells<S: Simd>(simd: S, lanes: u32, swept: &Swept<S>, state: &mut State<S>, saved: &mut State<S>) {
    let no_bivalue = empty(swept.bivalue);
    let mut best = swept.bivalue;
    if lanes & !zero_lanes(no_bivalue) != 0 {
        best = fewest_candidates(simd, state, swept);
    }
    let [x, y, z] = count_peers(simd, swept.open);
    for plane in (0..5).rev() {
        best = prefer([best[0] & x[plane], best[1] & y[plane], best[2] & z[plane]], best);
    }
    let mut choosing = !empty([Lanes::from_fn(simd, |lane| 1 << lane) & lanes; 3]);
    for band in 0..3 {
        let cell = best[band] & !(best[band] - 1) & choosing;
        choosing &= empty([cell; 3]);
        let mut untaken = cell;
        for at in (0..9).map(|digit| 3 * digit + band) {
            saved[at] = state[at] & !untaken;
            untaken &= !state[at];
        }
        state[NAKED + band] |= cell;
        saved[NAKED + band] = cell & !no_bivalue;
    }
}

/// A candidate as (digit, band, bit of the word).
pub type Candidate = (usize, usize, u32);

/// The first place of a digit with fewest places in a house. Digits are tried from `first_digit`.
#[inline(always)]
pub fn scarcest_digit(board: &Board, open: Cells, first_digit: usize) -> Candidate {
    let (mut fewest, mut best) = (u32::MAX, (0, 0));
    for digit in (0..9).map(|turn| (first_digit + turn) % 9) {
        let candidates = join([board[3 * digit], board[3 * digit + 1], board[3 * digit + 2]]) & open;
        for places in HOUSES.iter().map(|house| house & candidates) {
            if (1..fewest).contains(&places.count_ones()) {
                (fewest, best) = (places.count_ones(), (digit, places.trailing_zeros()));
            }
        }
        if fewest <= 2 {
            break;
        }
    }
    (best.0, best.1 as usize / 32, 1 << (best.1 % 32))
}
