//! Puzzle JSON, Ninefold's own format.

use super::fields::Fields;
use crate::formats::error::quoted;
use crate::formats::{ReadError, ReadErrorKind, text};
use crate::model::{Cage, Cell, DigitSet, HouseKind, Layout, Puzzle, PuzzleError, Symbols};
use serde::{Deserialize, Serialize};
use serde_json::Value;

const VERSION: u64 = 1;

/// Keys that would be rules if they meant anything, and so cannot pass as a description.
#[rustfmt::skip]
const RULE_KEYS: &[&str] = &[
    "rule", "cage", "region", "house", "boxes", "given", "variant", "variants", "constraint", "constraints",
    "diagonal", "diagonals", "windoku", "jigsaw", "killer", "samurai", "antiknight", "antiking", "disjointgroups",
    "nonconsecutive", "thermo", "thermos", "thermometer", "thermometers", "arrow", "arrows", "kropki", "dots",
    "sandwich", "xv", "odd", "even", "palindrome", "renban", "whispers",
];

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a cage with \"cells\" and perhaps \"sum\"")]
struct CageFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<u32>,
    cells: Vec<String>,
}

pub fn read(mut fields: Fields) -> Result<Puzzle, ReadError> {
    if let Some(version) = fields.take::<u64>("version")?.filter(|&version| version != VERSION) {
        let cause =
            format!("puzzle JSON version {version} is not known; this release reads version {VERSION}");
        return Err(ReadError::new(ReadErrorKind::Unsupported, cause));
    }
    let givens = take_values(&mut fields, "givens")?;
    let allowed = take_digit_sets(&mut fields, "allowed")?;
    let cages = fields.take::<Vec<CageFields>>("cages")?;
    if givens.is_none() && allowed.is_none() && cages.is_none() {
        return Err(ReadError::malformed("the object has no \"givens\""));
    }
    let layout = read_layout(&mut fields, givens.as_ref().map(Vec::len).or(allowed.as_ref().map(Vec::len)))?;
    let mut puzzle = match givens {
        Some(givens) => Puzzle::new(layout, &givens).map_err(within("givens"))?,
        None => Puzzle::empty(layout),
    };
    if let Some(allowed) = allowed {
        puzzle = puzzle.with_allowed(&allowed).map_err(within("allowed"))?;
    }
    let cages = cages.into_iter().flatten().map(|cage| Ok(Cage::new(cells(&cage.cells)?, cage.sum)));
    puzzle = puzzle.with_cages(cages.collect::<Result<Vec<_>, _>>().map_err(within("cages"))?)?;
    if let Some((key, _)) = fields.0.iter().find(|(key, value)| is_rule(key, value)) {
        return Err(ReadError::unknown("rule", key)
            .with_help("the keys for rules are rules, regions, houses, cages, allowed, box and layout"));
    }
    puzzle.details = fields.0.into_iter().collect();
    Ok(puzzle)
}

pub fn within(key: &'static str) -> impl Fn(PuzzleError) -> ReadError {
    move |error| ReadError::from(error).within(quoted(key))
}

fn read_layout(fields: &mut Fields, cell_count: Option<usize>) -> Result<Layout, ReadError> {
    let (size, shape) = (fields.take::<usize>("size")?, fields.take::<(usize, usize)>("box")?);
    let regions = fields.take::<String>("regions")?;
    let mut layout = match (fields.take::<String>("layout")?, regions, shape) {
        (Some(name), ..) if !name.eq_ignore_ascii_case("samurai") => {
            return Err(ReadError::unknown("layout", &name));
        }
        (Some(_), None, None | Some((3, 3))) => Layout::samurai(),
        (Some(_), ..) => return Err(ReadError::malformed("a samurai has 3×3 boxes, and no regions")),
        (None, Some(regions), _) => {
            let labels: Vec<char> = regions.chars().filter(|label| !label.is_whitespace()).collect();
            let expected = size.map_or(labels.len(), |size| size.saturating_mul(size));
            if labels.len() != expected {
                return Err(within("regions")(PuzzleError::CellCount { found: labels.len(), expected }));
            }
            Layout::jigsaw(&labels).map_err(within("regions"))?
        }
        (None, None, Some((rows, columns))) => Layout::boxes(rows, columns)?,
        (None, None, None) => Layout::square(size.or(cell_count.and_then(text::size_of)).unwrap_or(9))?,
    };
    if let Some(size) = size.filter(|&size| size != layout.size()) {
        let (rows, columns) = layout.box_shape().unwrap_or_default();
        return Err(PuzzleError::BoxShape { rows, columns, size }.into());
    }
    for rule in fields.take::<Vec<String>>("rules")?.unwrap_or_default() {
        layout = match rule.to_lowercase().as_str() {
            "diagonal" => layout.with_diagonals(),
            "windoku" => layout.with_windows()?,
            _ => {
                return Err(ReadError::unknown("rule", &rule).with_help("the rules are diagonal and windoku"));
            }
        };
    }
    for house in fields.take::<Vec<Vec<String>>>("houses")?.unwrap_or_default() {
        layout = cells(&house).and_then(|cells| layout.with_house(cells)).map_err(within("houses"))?;
    }
    Ok(layout)
}

fn cells(names: &[String]) -> Result<Vec<Cell>, PuzzleError> {
    names.iter().map(|name| name.parse()).collect()
}

pub fn take_values(fields: &mut Fields, key: &str) -> Result<Option<Vec<u8>>, ReadError> {
    fields.take::<Value>(key)?.map(values).transpose().map_err(|error| error.within(quoted(key)))
}

/// A string, or the same cells as a list of rows or numbers.
fn values(cells: Value) -> Result<Vec<u8>, ReadError> {
    let not_a_cell = |text: &str| ReadError::malformed(format!("{} is not a cell", quoted(text)));
    match cells {
        Value::String(symbols) => {
            let value = |symbol: char| match Symbols::default().digit(symbol) {
                Some(digit) => Ok(digit.get()),
                None => {
                    text::is_empty_mark(symbol).then_some(0).ok_or_else(|| not_a_cell(&symbol.to_string()))
                }
            };
            symbols.chars().filter(|symbol| !symbol.is_whitespace()).map(value).collect()
        }
        Value::Array(parts) => Ok(parts.into_iter().map(values).collect::<Result<Vec<_>, _>>()?.concat()),
        Value::Null => Ok(vec![0]),
        other => Ok(vec![u8::deserialize(&other).map_err(|_| not_a_cell(&other.to_string()))?]),
    }
}

pub fn take_digit_sets(fields: &mut Fields, key: &str) -> Result<Option<Vec<DigitSet>>, ReadError> {
    let digit_set = |symbols: String| {
        let digits = symbols.chars().map(|symbol| Symbols::default().digit(symbol)).collect::<Option<_>>();
        let cause = || format!("{} is not a list of digits", quoted(&symbols));
        digits.ok_or_else(|| ReadError::malformed(cause()).within(quoted(key)))
    };
    fields.take::<Vec<String>>(key)?.map(|cells| cells.into_iter().map(digit_set).collect()).transpose()
}

pub fn is_rule(key: &str, value: &Value) -> bool {
    fn names_a_cell(value: &Value) -> bool {
        match value {
            Value::String(name) => name.parse::<Cell>().is_ok(),
            Value::Array(items) => items.iter().any(names_a_cell),
            Value::Object(fields) => fields.values().any(names_a_cell),
            _ => false,
        }
    }
    let key: String = key.to_lowercase().chars().filter(char::is_ascii_alphanumeric).collect();
    let is_off =
        matches!(value, Value::Null | Value::Bool(false)) || value.as_array().is_some_and(Vec::is_empty);
    let is_label = key == "variant" && value == "classic";
    RULE_KEYS.contains(&key.as_str()) && !is_off && !is_label || !value.is_string() && names_a_cell(value)
}

pub fn write(puzzle: &Puzzle) -> String {
    object(puzzle).to_string()
}

pub fn object(puzzle: &Puzzle) -> Value {
    let (layout, symbols) = (&puzzle.layout, Symbols::default());
    let names = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>();
    let rules = [(HouseKind::Diagonal, "diagonal"), (HouseKind::Window, "windoku")];
    let rules: Vec<_> =
        rules.into_iter().filter(|&(kind, _)| layout.has(kind)).map(|(_, name)| name).collect();
    let letter = |&cell: &Cell| Some(char::from(b'a' + layout.region(cell)? as u8));
    let cages = puzzle.cages.iter().map(|cage| CageFields { sum: cage.sum(), cells: names(cage.cells()) });
    let allowed = |&digits: &DigitSet| symbols.show_all(digits);
    let mut object = serde_json::json!({
        "version": VERSION,
        "size": layout.size(),
        "box": layout.box_shape(),
        "layout": layout.is_samurai().then_some("samurai"),
        "givens": symbols.line(&puzzle.givens),
        "rules": rules,
        "regions": layout.box_shape().is_none().then(|| layout.cells().iter().filter_map(letter).collect::<String>()),
        "houses": layout.houses_of_kind(HouseKind::Extra).map(|house| names(house.cells())).collect::<Vec<_>>(),
        "cages": cages.collect::<Vec<_>>(),
        "allowed": puzzle.allowed().map(|cells| cells.iter().map(allowed).collect::<Vec<_>>()),
    });
    if let Some(object) = object.as_object_mut() {
        object.retain(|_, value| !value.is_null() && value.as_array().is_none_or(|items| !items.is_empty()));
        object.extend(puzzle.details.iter().cloned());
    }
    object
}
