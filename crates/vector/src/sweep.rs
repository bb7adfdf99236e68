//! One round of propagation in sixteen searches at once, with no tables and no branches.

use crate::word::{ALL_STACKS, CELLS, GUARDS, MINIS, NAKED, ROW, ROWS, Words};
use fearless_simd::{prelude::*, u32x16};

/// The same word of every search. On AVX2 it is two registers, which gives the CPU two
/// independent chains of work.
pub type Lanes<S> = u32x16<S>;
pub const LANES: usize = 16;

/// A [`Board`](crate::word::Board) in each lane.
pub type State<S> = [Lanes<S>; 30];
/// A set of cells in each lane: one word for each band.
pub type Bands<S> = [Lanes<S>; 3];

/// One bit for each lane, set where the lane is zero.
#[inline(always)]
pub fn zero_lanes<S: Simd>(words: Lanes<S>) -> u32 {
    words.simd_eq(0).to_bitmask() as u32
}

/// `matrices` interleaves three 3×3 bit matrices whose columns lie `STEP` bits apart.
/// Returns it with those columns rotated by one and by two.
#[inline(always)]
pub fn other_columns<const STEP: u32, S: Simd>(matrices: Lanes<S>) -> [Lanes<S>; 2] {
    let first = ROWS * if STEP == 1 { 0o111 } else { 0o007 };
    let last = first << (2 * STEP);
    [
        (matrices >> STEP) & (CELLS ^ last) | (matrices << (2 * STEP)) & last,
        (matrices >> (2 * STEP)) & first | (matrices << STEP) & (CELLS ^ first),
    ]
}

/// For each entry of those matrices, whether its 2×2 minor has a full diagonal. An entry is part
/// of a permutation exactly when it and that bit are both set. The answers for a row come in the
/// row after it.
#[inline(always)]
fn minors<const STEP: u32, S: Simd>(matrices: Lanes<S>) -> Lanes<S> {
    let [next, previous] = other_columns::<STEP, S>(matrices);
    next & previous.next_row() | previous & next.next_row()
}

/// A band's cells in the marked mini-rows: bit `band` of each mini-row of `marks`.
#[inline(always)]
pub fn mini_rows<S: Simd>(marks: Lanes<S>, band: u32) -> Lanes<S> {
    (marks >> band).fill_minis()
}

/// A band's cells in the marked mini-columns: row `band` of `marks`.
#[inline(always)]
pub fn mini_columns<S: Simd>(marks: Lanes<S>, band: u32) -> Lanes<S> {
    (marks >> (10 * band) & ROW) * ROWS
}

/// The top bit of each mini-row that is not empty.
#[inline(always)]
fn occupied<S: Simd>(word: Lanes<S>) -> Lanes<S> {
    (((word & (3 * MINIS)) + 3 * MINIS) | word) & (4 * MINIS)
}

/// In each band a digit matches rows to boxes one to one: drops the mini-rows that fit no matching.
#[inline(always)]
fn match_bands<S: Simd>([x, y, z]: Bands<S>) -> Bands<S> {
    let fits = minors::<3, S>(occupied(x) >> 2 | occupied(y) >> 1 | occupied(z)).next_row();
    [x & mini_rows(fits, 0), y & mini_rows(fits, 1), z & mini_rows(fits, 2)]
}

/// In each stack a digit matches bands to columns one to one: drops the mini-columns that fit no
/// matching. Also returns those left in the first band, which is none in a stack with no matching.
#[inline(always)]
fn match_stacks<S: Simd>([x, y, z]: Bands<S>) -> (Bands<S>, Lanes<S>) {
    let columns = (x | x >> 10 | x >> 20) & ROW
        | (y << 10 | y | y >> 10) & (ROW << 10)
        | (z << 20 | z << 10 | z) & (ROW << 20);
    let fits = minors::<1, S>(columns);
    let kept = [x & mini_columns(fits, 1), y & mini_columns(fits, 2), z & mini_columns(fits, 0)];
    (kept, columns & fits >> 10)
}

/// What a sweep found. The masks have one bit for each lane.
pub struct Swept<S: Simd> {
    pub dead: u32,
    pub solved: u32,
    /// Neither, and with no new naked single.
    pub stuck: u32,
    pub open: Bands<S>,
    pub bivalue: Bands<S>,
}

/// Applies naked singles, hidden singles and locked candidates. `claims` is scratch.
#[inline(always)]
pub fn sweep<S: Simd>(simd: S, state: &mut State<S>, claims: &mut State<S>) -> Swept<S> {
    let zero = Lanes::splat(simd, 0);
    let (mut placed, mut stacks) = ([zero; 3], zero | ALL_STACKS);
    for digit in 0..9 {
        let mut words = [zero; 3];
        for band in 0..3 {
            words[band] = (state[3 * digit + band] & !placed[band]).place(state[NAKED + band]);
        }
        // Stacks come last: only then do 81 claimed cells prove a solution.
        let (words, columns) = match_stacks(match_bands(words));
        stacks &= columns.occupied_stacks();
        for band in 0..3 {
            claims[3 * digit + band] = words[band].alone_in_row();
            placed[band] |= claims[3 * digit + band];
            state[3 * digit + band] = words[band];
        }
    }
    // Take the placed cells from the other digits, and count each open cell's candidates.
    let (mut broken, mut open, mut bivalue) = (stacks ^ ALL_STACKS, [zero; 3], [zero; 3]);
    for band in 0..3 {
        open[band] = placed[band] ^ CELLS;
        let (mut once, mut twice, mut thrice, mut rows) = (zero, zero, zero, !zero);
        for digit in 0..9 {
            let word = state[3 * digit + band] & open[band];
            state[3 * digit + band] = word | claims[3 * digit + band];
            rows &= state[3 * digit + band] + CELLS;
            thrice |= twice & word;
            twice |= once & word;
            once |= word;
        }
        // An empty cell, a naked single that could not be placed, or a row that lacks a digit.
        // The next sweep would find the last too, but only after a guess was spent on the lane.
        broken |= open[band] & (!once | state[NAKED + band]) | !rows & GUARDS;
        state[NAKED + band] = once & !twice;
        bivalue[band] = twice & !thrice;
    }
    let alive = zero_lanes(broken);
    let solved = alive & zero_lanes(open[0] | open[1] | open[2]);
    let stuck = alive & !solved & zero_lanes(state[NAKED] | state[NAKED + 1] | state[NAKED + 2]);
    Swept { dead: !alive, solved, stuck, open, bivalue }
}
