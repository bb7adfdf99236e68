//! From text to a puzzle, and from a puzzle to all that a page needs for drawing it.

use super::bits;
use crate::request::{Request, wrong};
use crate::{Reply, Work};
use ninefold::{Layout, Position};
use ninefold_draw::{CageFit, Geometry, indices, name};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// As the pages' style sheet has them.
const CAGES: CageFit = CageFit { inset: 0.08, sum_size: 0.22 };

/// The record at `index`, as puzzle JSON, and whether more follow.
pub fn read(request: &mut Request) -> Result<Work, Reply> {
    let (mut reader, index) = (request.reader()?, request.take("index")?.unwrap_or(0));
    Ok(Box::new(move || {
        let puzzle = reader.nth(index).ok_or_else(|| Reply::bad("there is no puzzle in it"))??;
        Ok(Reply::of(&json!({ "puzzle": Position::try_from(puzzle)?, "hasMore": reader.next().is_some() })))
    }))
}

/// `regions` has a number for each cell, and stands in for the layout's while they are being drawn.
pub fn board(request: &mut Request) -> Result<Work, Reply> {
    let (puzzle, regions) = (request.puzzle()?, request.take::<Vec<usize>>("regions")?);
    if regions.as_ref().is_some_and(|regions| regions.len() != puzzle.layout().cells().len()) {
        return Err(wrong("regions", "expected one for each cell"));
    }
    Ok(Box::new(move || {
        let layout = puzzle.layout();
        let geometry = match regions {
            Some(regions) => {
                Geometry::with_regions(&puzzle, CAGES, |cell| Some(regions[layout.index(cell)?]))
            }
            None => Geometry::of(&puzzle, CAGES),
        };
        let cages: Vec<Vec<usize>> =
            puzzle.cages().iter().map(|cage| indices(layout, cage.cells())).collect();
        let mut peers = vec![BTreeSet::new(); layout.cells().len()];
        for group in layout.houses().iter().map(|house| indices(layout, house.cells())).chain(cages.clone()) {
            group
                .iter()
                .for_each(|&cell| peers[cell].extend(group.iter().copied().filter(|&peer| peer != cell)));
        }
        let cell = |&cell: &ninefold::Cell| json!({ "name": cell, "row": cell.row(), "column": cell.column(), "region": layout.region(cell) });
        Ok(Reply::of(&json!({
            "name": name(&puzzle),
            "size": layout.size(),
            "cells": layout.cells().iter().map(cell).collect::<Vec<_>>(),
            "peers": peers,
            "cageCells": cages,
            "candidates": puzzle.candidates().into_iter().map(bits).collect::<Vec<_>>(),
            "parts": parts(layout),
            "geometry": geometry,
        })))
    }))
}

/// The squares that a large board can be zoomed to.
fn parts(layout: &Layout) -> Vec<Value> {
    const NAMES: [&str; 9] =
        ["Top left", "Top", "Top right", "Left", "Centre", "Right", "Bottom left", "Bottom", "Bottom right"];
    let whole = layout.side();
    let (side, places): (usize, &[usize]) = match whole {
        _ if whole > layout.size() => (9, &[0, 2, 4, 6, 8]),
        ..=10 => (whole, &[]),
        11..=18 => (whole.div_ceil(2), &[0, 2, 6, 8]),
        _ => (10, &[0, 1, 2, 3, 4, 5, 6, 7, 8]),
    };
    let start = |third: usize| third * (whole - side) / 2;
    let part = |&at: &usize| json!({ "name": NAMES[at], "row": start(at / 3), "column": start(at % 3), "side": side });
    places.iter().map(part).collect()
}
