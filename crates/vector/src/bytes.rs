//! From a grid's bytes to words and back.

use crate::Grid;
use crate::word::{Board, CELLS, NAKED};
use fearless_simd::{prelude::*, u8x16, u8x32, u32x8};

/// A band's 27 bytes are moved as two overlapping halves: cells 0..16 and these further 16.
const SECOND_HALF: usize = 11;

/// The start of a search: a given's cell has that one candidate, and an empty cell has all.
#[inline(always)]
pub fn load<S: Simd>(simd: S, grid: &Grid, allowed: Option<&Board>) -> Board {
    // From the two halves to one byte for each bit of a word.
    #[rustfmt::skip]
    let spread = u8x32::from_slice(simd, &[
        0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 9, 10, 11, 12, 13, 14,
        4, 5, 6, 0, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 0, 0,
    ]);
    let mut board = [0; 30];
    for band in 0..3 {
        let low = u8x16::from_slice(simd, &grid[27 * band..][..16]);
        let high = u8x16::from_slice(simd, &grid[27 * band + SECOND_HALF..][..16]);
        let values = low.combine(high).swizzle_dyn_within_blocks(spread);
        let empty = values.simd_eq(0).to_bitmask() as u32;
        for digit in 0..9 {
            let given = values.simd_eq(digit as u8 + 1).to_bitmask() as u32;
            board[3 * digit + band] = (given | empty) & CELLS;
        }
        board[NAKED + band] = !empty & CELLS;
    }
    if let Some(allowed) = allowed {
        board.iter_mut().zip(allowed).for_each(|(word, mask)| *word &= mask);
    }
    board
}

/// Writes a solved search, whose words `word(digit, band)` gives: four bit planes for each band,
/// each widened to bytes.
#[inline(always)]
pub fn store<S: Simd>(simd: S, word: impl Fn(usize, usize) -> u32, grid: &mut Grid) {
    let bit = |byte: usize| {
        let cell = if byte < 16 { byte } else { byte - 16 + SECOND_HALF };
        cell + cell / 9
    };
    let source = u8x32::from_fn(simd, |byte| bit(byte) as u8 / 8);
    let mask = u8x32::from_fn(simd, |byte| 1 << (bit(byte) % 8));
    for band in 0..3 {
        let with = |value: usize| word(value - 1, band);
        let planes = [
            with(8) | with(9),
            with(4) | with(5) | with(6) | with(7),
            with(2) | with(3) | with(6) | with(7),
            with(1) | with(3) | with(5) | with(7) | with(9),
        ];
        let mut values = u8x32::splat(simd, 0);
        for plane in planes {
            let bytes: u8x32<S> = u32x8::splat(simd, plane).bitcast();
            values = values + values + (bytes.swizzle_dyn_within_blocks(source) & mask).min(1);
        }
        let (low, high) = values.split();
        low.store_slice(&mut grid[27 * band..][..16]);
        high.store_slice(&mut grid[27 * band + SECOND_HALF..][..16]);
    }
}
