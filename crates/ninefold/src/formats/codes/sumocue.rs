//! SumoCue jigsaws: `SumoCueV1`, then for each cell `=`, its given, `J` and its region.

use super::{Code, Record};
use crate::formats::error::quoted;
use crate::formats::{ReadError, ReadErrorKind, parts};
use crate::model::{Puzzle, PuzzleError};

pub(super) const CODE: Code =
    Code { name: "SumoCue string", claims: |text| text.starts_with("SumoCueV"), read };

fn read(text: &str) -> Record {
    let text = text.replace([' ', '\t'], "");
    let mut fields = text.split('=');
    let version = fields.next().unwrap_or_default();
    if version != "SumoCueV1" {
        return Err(ReadError::unknown("version", version));
    }
    if text.contains('+') || text.contains('=') && !text.contains('J') {
        let error = ReadError::new(
            ReadErrorKind::Unsupported,
            "Ninefold reads SumoCue's jigsaws, but not its killers",
        );
        return Err(error.with_help("export the killer as a JSudoku string, which starts 3x3::k:"));
    }
    let cell = |field: &str| match *field.as_bytes() {
        [given @ b'0'..=b'9', b'J', region @ b'0'..=b'8'] => Ok((given - b'0', region)),
        _ => Err(ReadError::malformed(format!("{} is not a cell, such as 5J0", quoted(field)))),
    };
    let (givens, regions): (Vec<u8>, Vec<u8>) = fields.map(cell).collect::<Result<_, _>>()?;
    if givens.len() != 81 {
        return Err(PuzzleError::CellCount { found: givens.len(), expected: 81 }.into());
    }
    Ok(Puzzle::new(parts::regions(&regions)?, &givens)?)
}
