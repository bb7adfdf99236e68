//! The technique library, and positions to practise on.

use crate::request::Request;
use crate::{Reply, Work};
use ninefold::{Family, Technique};
use serde_json::json;

/// The lessons without their examples, which take a solve each.
pub fn catalogue(_: &mut Request) -> Result<Work, Reply> {
    let entry = |technique: &Technique| {
        let (title, level, family) = (technique.title(), technique.level(), technique.family());
        json!({ "name": technique, "title": title, "level": level, "family": family })
    };
    Ok(Box::new(move || Ok(Reply::of(&Technique::ALL.iter().map(entry).collect::<Vec<_>>()))))
}

/// A position with every candidate noted, unless it is for a single, and the step to find in it.
pub fn practice(request: &mut Request) -> Result<Work, Reply> {
    let technique: Option<Technique> = request.parsed("technique", str::parse)?;
    let technique = technique.ok_or_else(|| Reply::bad("the request has no \"technique\""))?;
    let seed = request.drawn_seed;
    Ok(Box::new(move || {
        let (mut position, step) = technique.lesson().practice(seed);
        let (cells, candidates) = (position.puzzle().layout().cells().to_vec(), position.candidates());
        for (cell, candidates) in
            cells.into_iter().zip(candidates).filter(|_| technique.family() != Family::Singles)
        {
            position.set_notes(cell, candidates).expect("the candidates are this position's");
        }
        Ok(Reply::of(
            &json!({ "solution": position.puzzle().solve().solution(), "puzzle": position, "step": step }),
        ))
    }))
}
