//! ipuz, the open format for crosswords and other puzzles.

use super::fields::Fields;
use super::puzzle::is_rule;
use crate::formats::{ReadError, ReadErrorKind, parts};
use crate::model::{Cage, Cell, Layout, Puzzle, Symbols};
use serde::Deserialize;
use serde_json::{Map, Value};

const DETAILS: [&str; 9] =
    ["title", "author", "editor", "publisher", "copyright", "date", "url", "intro", "notes"];
const KINDS: [&str; 6] =
    ["sudoku", "diagonalsudoku", "hypersudoku", "jigsawsudoku", "killersudoku", "wordoku"];

/// A zone or a cage. A place is a column and a row.
#[derive(Deserialize)]
#[serde(expecting = "an object with \"cells\" or \"rect\"")]
struct Group {
    #[serde(default)]
    cells: Vec<[u8; 2]>,
    rect: Option<[u8; 4]>,
    value: Option<u32>,
    operator: Option<String>,
}

impl Group {
    fn counts_from_zero(&self) -> bool {
        self.cells.iter().flatten().chain(self.rect.iter().flatten()).any(|&number| number == 0)
    }

    fn cells(&self, first: u8, size: usize) -> Result<Vec<Cell>, ReadError> {
        let rect = self.rect.into_iter().flat_map(|[left, top, right, bottom]| {
            (top..=bottom).flat_map(move |row| (left..=right).map(move |column| [column, row]))
        });
        let places = self.cells.iter().copied().chain(rect).take(size + 1);
        let cells: Vec<Cell> = places.map(|[column, row]| Cell::new(row - first, column - first)).collect();
        if cells.len() > size {
            return Err(ReadError::malformed(format!(
                "the zone or cage at {} has more than {size} cells",
                cells[0]
            )));
        }
        Ok(cells)
    }
}

pub fn claims(object: &Map<String, Value>) -> bool {
    let is_ipuz = |value: &Value| value.as_str().is_some_and(|text| text.contains("ipuz.org/"));
    object.get("version").is_some_and(is_ipuz) || object.get("kind").is_some_and(|kind| is_ipuz(&kind[0]))
}

pub fn read(mut fields: Fields) -> Result<Puzzle, ReadError> {
    let kinds: Vec<String> = fields.require("kind")?;
    let kinds: Vec<&str> = kinds.iter().map(|address| kind(address)).collect::<Result<_, _>>()?;
    let rows: Vec<Vec<Value>> = fields.require("puzzle")?;
    let size = parts::check_size(rows.len())?;
    if rows.iter().any(|row| row.len() != size) {
        return Err(ReadError::malformed(format!("\"puzzle\" is not {size} rows of {size} cells")));
    }
    let zones: Vec<Group> = fields.take("zones")?.unwrap_or_default();
    let cages: Vec<Group> = fields.take("cages")?.unwrap_or_default();
    let first = u8::from(!zones.iter().chain(&cages).any(Group::counts_from_zero));
    let mut zones: Vec<Vec<Cell>> =
        zones.iter().map(|zone| zone.cells(first, size)).collect::<Result<_, _>>()?;
    let mut layout = match fields.take("boxes")?.unwrap_or(!kinds.contains(&"jigsawsudoku")) {
        true => Layout::square(size)?,
        false => take_regions(&mut zones, size)?,
    };
    if kinds.contains(&"diagonalsudoku") {
        layout = layout.with_diagonals();
    }
    if kinds.contains(&"hypersudoku") {
        layout = layout.with_windows()?;
    }
    let symbols = fields.take::<String>("charset")?.map(|charset| Symbols::new(&charset)).transpose()?;
    let symbols = symbols.unwrap_or_default();
    if !cages.is_empty() && symbols != Symbols::default() {
        return Err(ReadError::new(
            ReadErrorKind::Unsupported,
            "Ninefold does not know sums of other symbols than digits from 1",
        ));
    } else if cages.is_empty() && kinds.contains(&"killersudoku") {
        return Err(ReadError::malformed("the killer has no \"cages\""));
    }
    let cage = |cage: &Group| match cage.operator.as_deref() {
        None | Some("+" | "") => Ok(Cage::new(cage.cells(first, size)?, cage.value)),
        Some(operator) => Err(ReadError::unknown("cage operator", operator)),
    };
    let cages: Vec<Cage> = cages.iter().map(cage).collect::<Result<_, _>>()?;
    let empty = fields.take::<Value>("empty")?.unwrap_or(0.into());
    let givens: Vec<u8> =
        rows.iter().flatten().map(|cell| given(cell, &empty, &symbols)).collect::<Result<_, _>>()?;
    // An extension's key has its owner's name before a colon.
    if let Some((key, _)) =
        fields.0.iter().find(|(key, value)| is_rule(key.rsplit(':').next().unwrap_or(key), value))
    {
        return Err(ReadError::unknown("rule", key));
    }
    let layout = parts::with_houses(layout, zones)?;
    let mut puzzle = Puzzle::new(layout, &givens)?.with_cages(cages)?.with_symbols(symbols)?;
    puzzle.details = fields.take_details(&DETAILS);
    let saved = fields.0.get("saved").and_then(Value::as_array).into_iter().flatten();
    let entry = |cell: &Value| given(cell.get("value").unwrap_or(cell), &empty, &puzzle.symbols).unwrap_or(0);
    let entries: Vec<u8> = saved.filter_map(Value::as_array).flatten().map(entry).collect();
    parts::keep_entries(&mut puzzle, &entries);
    Ok(puzzle)
}

/// The name in an address such as `http://ipuz.org/sudoku/wordoku#1`.
fn kind(address: &str) -> Result<&str, ReadError> {
    let path = address.split('#').next().unwrap_or_default();
    let name = path.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    KINDS.contains(&name).then_some(name).ok_or_else(|| ReadError::unknown("ipuz kind", name))
}

/// Takes out the run of zones that covers the grid. The others are extra houses.
fn take_regions(zones: &mut Vec<Vec<Cell>>, size: usize) -> Result<Layout, ReadError> {
    if zones.is_empty() {
        return Err(ReadError::unknown("ipuz kind", "latinsquare").within("no boxes and no zones"));
    }
    let labels = |run: &[Vec<Cell>]| -> Option<Vec<usize>> {
        let label = |index| run.iter().position(|zone| zone.contains(&Cell::at(index / size, index % size)));
        (0..size * size).map(label).collect()
    };
    let mut runs = zones.windows(size).enumerate().take(128);
    let (start, labels) = runs.find_map(|(start, run)| Some((start, labels(run)?))).ok_or_else(|| {
        ReadError::malformed(format!("no {size} zones cover the grid, and it has no boxes"))
    })?;
    zones.drain(start..start + size);
    Ok(parts::regions(&labels)?)
}

fn given(cell: &Value, empty: &Value, symbols: &Symbols) -> Result<u8, ReadError> {
    let cell = if cell.is_object() { &cell["given"] } else { cell };
    if cell.is_null() || cell == empty {
        return Ok(0);
    }
    let text = cell.as_str().map_or_else(|| cell.to_string(), |text| text.trim().to_owned());
    let digit = text.parse().ok().and_then(|symbol| symbols.digit(symbol));
    let number = || text.parse().ok().filter(|&number| number == 0 || *symbols == Symbols::default());
    let value = digit.map(|digit| digit.get()).or_else(number).or(text.is_empty().then_some(0));
    value.ok_or_else(|| super::not_a("cell", cell))
}
