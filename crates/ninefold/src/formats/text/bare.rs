//! The way of nearly all big files: 81 digits and dots on a line go straight to the batch.

use crate::formats::input::Input;
use crate::formats::sink::Sink;
use crate::model::Grid;
use fearless_simd::{Level, dispatch, prelude::*, u8x32};

/// Runs of 32 cells that cover a grid.
const RUNS: [usize; 3] = [0, 32, 49];

/// The values of each run, if the text is all digits and dots.
#[inline(always)]
fn values<S: Simd>(simd: S, text: &[u8; 81]) -> Option<[u8x32<S>; 3]> {
    let mut runs = [u8x32::splat(simd, 0); 3];
    for (run, start) in runs.iter_mut().zip(RUNS) {
        let bytes = u8x32::from_slice(simd, &text[start..][..32]);
        *run = bytes.simd_eq(b'.').select(*run, bytes ^ b'0');
    }
    runs[0].max(runs[1]).max(runs[2]).simd_le(9).all_true().then_some(runs)
}

#[inline(always)]
fn store<S: Simd>(runs: [u8x32<S>; 3], grid: &mut Grid) {
    for (run, start) in runs.iter().zip(RUNS) {
        run.store_slice(&mut grid[start..][..32]);
    }
}

/// Reads text that is exactly 81 digits and dots.
pub fn grid(text: &[u8]) -> Option<Grid> {
    let (text, mut grid) = (text.try_into().ok()?, [0; 81]);
    dispatch!(Level::baseline(), simd => values(simd, text).map(|runs| store(runs, &mut grid)))?;
    Some(grid)
}

/// Moves such lines from the front of the input to the batch. Returns whether there were any.
pub fn take_lines(input: &mut Input, sink: &mut Sink) -> bool {
    let first = input.line();
    let text = input.unread_lines();
    let (length, lines) = dispatch!(Level::new(), simd => take(simd, text, first, sink));
    if lines > 0 {
        input.advance_lines(length, lines);
    }
    lines > 0
}

#[inline(always)]
fn take<S: Simd>(simd: S, text: &[u8], first: u64, sink: &mut Sink) -> (usize, u64) {
    let (mut rest, mut lines, room) = (text, 0, sink.room() as u64);
    while lines < room
        && let Some((cells, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) = rest.split_first_chunk()
        && let Some(runs) = values(simd, cells)
        // A full grid may be the solution of the line before.
        && runs[0].min(runs[1]).min(runs[2]).simd_eq(0).any_true()
    {
        store(runs, sink.batch.new_grid(first + lines));
        (rest, lines) = (after, lines + 1);
    }
    (text.len() - rest.len(), lines)
}
