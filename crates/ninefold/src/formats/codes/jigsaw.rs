//! A jigsaw as two strings: 81 givens, then 81 labels of regions.

use super::{Code, Record, digits};
use crate::formats::{ReadError, parts};
use crate::model::{Puzzle, PuzzleError};

pub(super) const CODE: Code = Code { name: "jigsaw", claims, read };

/// The givens and the labels. The givens are empty if the labels come first.
fn split(text: &str) -> Option<(&str, &str)> {
    let fields = text.split([' ', '\t', ',', ';', ':', '|', '"']).filter(|field| field.len() >= 72);
    let mut fields = fields
        .flat_map(|field| match field.split_at_checked(81) {
            Some((givens, labels)) if labels.len() >= 72 => [Some(givens), Some(labels)],
            _ => [Some(field), None],
        })
        .flatten();
    match fields.next()? {
        labels if are_labels(labels) => Some(("", labels)),
        givens => Some((givens, fields.find(|field| are_labels(field))?)),
    }
}

/// A solution also has nine each of nine symbols, but never two of them side by side.
/// A puzzle has many side by side, but they are all its mark for empty.
fn are_labels(field: &str) -> bool {
    let labels = field.as_bytes();
    let count = |label: &u8| labels.iter().filter(|&other| other == label).count();
    (72..=90).contains(&labels.len())
        && repeats(labels) >= 16
        && labels.iter().all(|label| count(label) <= 12)
}

/// How often a symbol follows itself. No early exit, so that many bytes are compared at once.
fn repeats(bytes: &[u8]) -> u32 {
    let pairs = bytes.iter().zip(bytes.get(1..).unwrap_or_default());
    pairs.map(|(&one, &next)| u32::from((one == next) & (one != b'0') & (one != b'.'))).sum()
}

fn claims(text: &str) -> bool {
    text.len() >= 81 && repeats(text.as_bytes()) >= 16 && split(text).is_some()
}

fn read(text: &str) -> Record {
    let Some((givens, labels)) = split(text).filter(|(givens, _)| !givens.is_empty()) else {
        return Err(ReadError::malformed(
            "these look like regions, but no givens come before them on the line",
        )
        .with_help("write the 81 givens, a blank and the 81 labels on one line"));
    };
    if labels.len() != 81 {
        return Err(
            ReadError::from(PuzzleError::CellCount { found: labels.len(), expected: 81 }).within("regions")
        );
    }
    Ok(Puzzle::new(parts::regions(labels.as_bytes())?, &digits(givens)?)?)
}
