//! The JSON of f-puzzles, which SudokuPad also opens.

use super::fields::Fields;
use crate::formats::parts::{self, Rule};
use crate::formats::{ReadError, ReadErrorKind};
use crate::model::{Cage, Cell, Digit, DigitSet, HouseKind, Layout, Puzzle};
use serde::Deserialize;
use serde_json::{Map, Value, json};

const DETAILS: [&str; 3] = ["title", "author", "ruleset"];
/// In the order of [`parts::diagonals`].
const DIAGONALS: [&str; 2] = ["diagonal-", "diagonal+"];

// The keys that only decorate, describe or record a player's work. Any other may be a rule.
#[rustfmt::skip]
const HARMLESS: &[&str] = &[
    "solution", "text", "line", "circle", "rectangle", "cage", "disabledlogic", "truecandidatesoptions",
    "highlightConflicts", "successMessage",
];
const HARMLESS_IN_CELL: &[&str] =
    &["value", "c", "cArray", "highlight", "centerPencilMarks", "cornerPencilMarks", "candidates"];
const HARMLESS_IN_GROUP: &[&str] = &["outlineC", "fontC", "baseC"];

/// f-puzzles has no key for some rules, so setters state them in prose. These words give them away.
#[rustfmt::skip]
const RULES_IN_PROSE: &[&str] = &[
    "knight", "king's move", "kings move", "antiking", "anti-king", "thermo", "arrow", "kropki", "sandwich",
    "renban", "whisper", "consecutive", "palindrome", "little killer",
];

pub fn claims(object: &Map<String, Value>) -> bool {
    object.get("grid").is_some_and(|grid| grid[0][0].is_object()) && !object.contains_key("givens")
}

/// The box that a cell is in unless it names another region.
fn usual_region(cell: Cell, size: usize) -> usize {
    let rows = Layout::usual_box_rows(size);
    cell.row() / rows * rows + cell.column() / (size / rows)
}

pub fn read(mut fields: Fields) -> Result<Puzzle, ReadError> {
    let stated = fields.take("size")?.map(parts::check_size).transpose()?;
    let rows: Vec<Vec<Fields>> = fields.require("grid")?;
    let size = parts::check_size(stated.unwrap_or(rows.len()))?;
    if rows.len() != size || rows.iter().any(|row| row.len() != size) {
        return Err(ReadError::malformed(format!("\"grid\" is not {size} rows of {size} cells")));
    }
    let mut houses = Vec::new();
    for (key, cells) in DIAGONALS.into_iter().zip(parts::diagonals(size)) {
        houses.extend(fields.take::<bool>(key)?.unwrap_or_default().then_some(cells));
    }
    let (extras, mut cages) = (groups(&mut fields, "extraregion")?, groups(&mut fields, "killercage")?);
    let hidden = hidden_rule(&fields);
    let details = fields.take_details(&DETAILS);
    fields.refuse_others(HARMLESS)?;
    hidden.map_or(Ok(()), Err)?;
    for extra in extras {
        // A region too small to hold every digit only keeps its digits apart, as a cage does.
        if extra.cells().len() < size {
            if let Some(cell) = cages.iter().flat_map(Cage::cells).find(|cell| extra.cells().contains(cell)) {
                let cause = format!(
                    "an extra region of fewer than {size} cells shares {cell} with a cage or its like"
                );
                return Err(ReadError::new(ReadErrorKind::Unsupported, cause));
            }
            cages.push(Cage::new(extra.cells().to_vec(), None));
        } else {
            houses.push(extra.cells().to_vec());
        }
    }
    let value = |cell: &Fields| cell.0.get("value").and_then(|value| digit(value.clone()).ok());
    let values: Vec<u8> = rows.iter().flatten().map(|cell| value(cell).map_or(0, Digit::get)).collect();
    let read = |(index, fields)| {
        let cell = Cell::at(index / size, index % size);
        read_cell(fields, cell, size).map_err(|error| error.within(cell))
    };
    let (givens, regions, allowed): (Vec<_>, Vec<_>, Vec<_>) =
        rows.into_iter().flatten().enumerate().map(read).collect::<Result<_, _>>()?;
    let layout = parts::with_houses(parts::regions(&regions)?, houses)?;
    let mut puzzle = Puzzle::new(layout, &givens)?.with_allowed(&allowed)?.with_cages(cages)?;
    puzzle.details = details;
    // Setters leave whole solutions in `value`, which are no player's work.
    if values.contains(&0) {
        parts::keep_entries(&mut puzzle, &values);
    }
    Ok(puzzle)
}

/// A rule that only a drawing or the prose shows.
fn hidden_rule(fields: &Fields) -> Option<ReadError> {
    let mut drawings = fields.0.values().filter_map(Value::as_array).flatten();
    if let Some(name) = drawings.find_map(|drawing| drawing["fromConstraint"].as_str()) {
        return Some(ReadError::unknown("rule", name));
    }
    let prose = fields.0.get("ruleset")?.as_str()?.to_lowercase().replace('’', "'");
    let starts_a_word =
        |(at, _): (usize, &str)| !prose[..at].trim_end_matches("anti").ends_with(char::is_alphabetic);
    let word = RULES_IN_PROSE.iter().find(|word| prose.match_indices(**word).any(starts_a_word))?;
    Some(ReadError::unknown("rule", word).within("in the puzzle's written rules"))
}

/// Its given, its region and the digits that it may hold.
fn read_cell(mut fields: Fields, cell: Cell, size: usize) -> Result<(u8, usize, DigitSet), ReadError> {
    if fields.0.get("region").is_some_and(Value::is_null) {
        return Err(ReadError::new(ReadErrorKind::Unsupported, "Ninefold does not know cells in no region"));
    }
    let region = fields.take("region")?.unwrap_or(usual_region(cell, size));
    let given = match fields.take("given")? {
        Some(true) => fields.take("value")?.map(digit).transpose()?,
        _ => None,
    };
    let marks: Vec<Value> = fields.take("givenPencilMarks")?.unwrap_or_default();
    let marks: DigitSet = marks.into_iter().map(digit).collect::<Result<_, _>>()?;
    fields.refuse_others(HARMLESS_IN_CELL)?;
    Ok((given.map_or(0, Digit::get), region, if marks.is_empty() { DigitSet::all(size) } else { marks }))
}

fn digit(value: Value) -> Result<Digit, ReadError> {
    let number = u8::deserialize(&value).ok().or_else(|| value.as_str()?.trim().parse().ok());
    number.and_then(Digit::new).ok_or_else(|| super::not_a("digit", &value))
}

/// The cages or extra regions under a key.
fn groups(fields: &mut Fields, key: &str) -> Result<Vec<Cage>, ReadError> {
    let group = |mut fields: Fields| {
        let names: Vec<String> = fields.take("cells")?.unwrap_or_default();
        let cells: Vec<Cell> = names.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
        let label = match fields.take::<Value>("value")? {
            Some(Value::String(label)) => label.trim().to_owned(),
            other => other.unwrap_or_default().to_string(),
        };
        // A label with no number, such as `?`, leaves the sum open. One such as `<5` is another rule.
        let sum = match label.parse::<f64>().ok().filter(|number| number.is_finite()) {
            Some(sum) if f64::from(sum as u32) != sum => return Err(super::not_a("sum", &label.into())),
            None if label.contains(|character: char| character.is_ascii_digit()) => {
                return Err(ReadError::unknown("cage label", &label));
            }
            sum => sum.map(|sum| sum as u32),
        };
        if fields.take("unique")? == Some(false) {
            return Err(ReadError::new(
                ReadErrorKind::Unsupported,
                "Ninefold does not know cages with repeats",
            ));
        }
        fields.refuse_others(HARMLESS_IN_GROUP)?;
        Ok(Cage::new(cells, sum))
    };
    let groups = fields.take::<Vec<Fields>>(key)?.into_iter().flatten().map(group);
    let groups = groups.filter(|group| !group.as_ref().is_ok_and(|cage| cage.cells().is_empty()));
    groups.collect::<Result<_, _>>().map_err(|error| error.within(key))
}

pub fn write(puzzle: &Puzzle) -> Result<String, &'static str> {
    use Rule::*;
    parts::has_only(puzzle, &[Size, Regions, Diagonals, Windows, Houses, Cages, Limits])?;
    let (layout, size) = (puzzle.layout(), puzzle.layout().size());
    let cells: Vec<Value> =
        (0..size * size).map(|index| write_cell(puzzle, index)).collect::<Result<_, _>>()?;
    let mut object = json!({ "size": size, "grid": cells.chunks(size).collect::<Vec<_>>() });
    for key in DETAILS {
        puzzle.detail(key).into_iter().for_each(|text| object[key] = text.into());
    }
    let group = |cells: &[Cell]| json!({ "cells": cells.iter().map(|cell| cell.to_string().to_uppercase()).collect::<Vec<_>>() });
    let (diagonals, mut extras) = (parts::diagonals(size), Vec::new());
    for house in [HouseKind::Diagonal, HouseKind::Window, HouseKind::Extra]
        .map(|kind| layout.houses_of_kind(kind))
        .into_iter()
        .flatten()
    {
        match diagonals.iter().position(|cells| cells == house.cells()) {
            Some(diagonal) => object[DIAGONALS[diagonal]] = true.into(),
            None => extras.push(group(house.cells())),
        }
    }
    let cages = puzzle.cages().iter().map(|cage| {
        let mut fields = group(cage.cells());
        cage.sum().into_iter().for_each(|sum| fields["value"] = sum.to_string().into());
        fields
    });
    for (key, groups) in [("extraregion", extras), ("killercage", cages.collect())] {
        if !groups.is_empty() {
            object[key] = groups.into();
        }
    }
    Ok(object.to_string())
}

fn write_cell(puzzle: &Puzzle, index: usize) -> Result<Value, &'static str> {
    let (layout, allowed) = (puzzle.layout(), puzzle.allowed_at(index));
    let cell = layout.cells()[index];
    let mut fields = puzzle.given(cell).map_or(json!({}), |digit| json!({ "value": digit, "given": true }));
    if let Some(region) = layout.region(cell).filter(|&region| region != usual_region(cell, layout.size())) {
        fields["region"] = region.into();
    }
    if allowed.is_empty() {
        // An empty list of marks means no limit.
        return Err("cells with no candidate");
    } else if allowed.len() < layout.size() {
        fields["givenPencilMarks"] = allowed.iter().map(Digit::get).collect();
    }
    Ok(fields)
}
