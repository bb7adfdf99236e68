//! Turns 256 grids into bit planes and back: bit *g* of a plane belongs to grid *g*.
//!
//! Two grids share a byte, a nibble each. Transposing bytes gathers each cell's values into four
//! vectors, and transposing the 4×4 bits of their nibbles turns those into the four planes.

use crate::Grid;
use fearless_simd::{prelude::*, u8x16, u8x32, u32x8};

/// One bit of each of [`WIDTH`] grids.
pub type Plane<S> = u32x8<S>;
pub const WIDTH: usize = 256;

/// For each cell, the four bits of its value, lowest first.
pub type Values<S> = [[Plane<S>; 4]; 81];
/// Scratch: for each cell, the four vectors in between.
pub type Nibbles = [[[u8; 32]; 4]; 81];

/// Runs of 16 cells that cover a grid.
const RUNS: [usize; 6] = [0, 16, 32, 48, 64, 65];

/// The grid whose values go to the low nibbles of this byte of this vector; the grid four
/// further on has the high nibbles.
#[inline(always)]
const fn grid_of(vector: usize, byte: usize) -> usize {
    8 * byte + vector
}

#[inline(always)]
fn transpose_bytes<S: Simd>(mut rows: [u8x16<S>; 16]) -> [u8x16<S>; 16] {
    for _ in 0..4 {
        let before = rows;
        for row in 0..8 {
            (rows[2 * row], rows[2 * row + 1]) = before[row].interleave(before[row + 8]);
        }
    }
    rows
}

/// In every nibble, bit *i* of vector *j* changes places with bit *j* of vector *i*.
#[inline(always)]
fn transpose_bits<S: Simd>(mut vectors: [Plane<S>; 4]) -> [Plane<S>; 4] {
    for (low, high, mask) in
        [(0, 1, 0x5555_5555), (2, 3, 0x5555_5555), (0, 2, 0x3333_3333), (1, 3, 0x3333_3333)]
    {
        let shift = (high - low) as u32;
        let differences = (vectors[low] >> shift ^ vectors[high]) & mask;
        vectors[high] ^= differences;
        vectors[low] ^= differences << shift;
    }
    vectors
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, grids: &[Grid; WIDTH], nibbles: &mut Nibbles, values: &mut Values<S>) {
    for (vector, half) in (0..8).map(|turn| (turn % 4, turn / 4 * 16)) {
        for run in RUNS {
            let mut rows = [u8x16::splat(simd, 0); 16];
            for (byte, row) in (half..).zip(&mut rows) {
                let low = u8x16::from_slice(simd, &grids[grid_of(vector, byte)][run..][..16]);
                let high = u8x16::from_slice(simd, &grids[grid_of(vector, byte) + 4][run..][..16]);
                *row = low | high << 4;
            }
            for (cell, column) in (run..).zip(transpose_bytes(rows)) {
                column.store_slice(&mut nibbles[cell][vector][half..][..16]);
            }
        }
    }
    for (planes, nibbles) in values.iter_mut().zip(&*nibbles) {
        for (plane, bytes) in planes.iter_mut().zip(nibbles) {
            *plane = u8x32::from_slice(simd, bytes).bitcast();
        }
        *planes = transpose_bits(*planes);
    }
}

#[inline(always)]
pub fn store<S: Simd>(simd: S, values: &Values<S>, nibbles: &mut Nibbles, grids: &mut [Grid; WIDTH]) {
    for (&planes, nibbles) in values.iter().zip(&mut *nibbles) {
        for (vector, bytes) in transpose_bits(planes).into_iter().zip(nibbles) {
            vector.bitcast::<u8x32<S>>().store_slice(bytes);
        }
    }
    for (vector, half) in (0..8).map(|turn| (turn % 4, turn / 4 * 16)) {
        for run in RUNS {
            let mut columns = [u8x16::splat(simd, 0); 16];
            for (cell, column) in (run..).zip(&mut columns) {
                *column = u8x16::from_slice(simd, &nibbles[cell][vector][half..][..16]);
            }
            for (byte, row) in (half..).zip(transpose_bytes(columns)) {
                (row & 15).store_slice(&mut grids[grid_of(vector, byte)][run..][..16]);
                (row >> 4).store_slice(&mut grids[grid_of(vector, byte) + 4][run..][..16]);
            }
        }
    }
}
