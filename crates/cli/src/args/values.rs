//! Parsers for the values of options.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs_io::DecodeReaderBytes;
use ninefold::{Format, Pattern, Variant};
use std::fmt::Display;
use std::fs::File;
use std::path::Path;

/// Far more than the drawing of the largest board.
const LARGEST_PATTERN: u64 = 1 << 16;

pub fn formats() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL, Format::name)
}

pub fn variants() -> impl TypedValueParser<Value = Variant> {
    one_of(Variant::ALL, Variant::name)
}

pub fn one_of<T: Copy + Display + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name))
        .try_map(move |text| ninefold_api::values::one_of(all, &text))
}

pub fn pattern(text: &str) -> Result<Pattern, String> {
    let drawing = match Path::new(text).metadata() {
        Ok(file) if file.len() > LARGEST_PATTERN => {
            return Err(format!("the file is over {LARGEST_PATTERN} bytes"));
        }
        Ok(_) => File::open(text)
            .map(DecodeReaderBytes::new)
            .and_then(std::io::read_to_string)
            .map_err(|error| format!("cannot read the file: {error}"))?,
        Err(_) => return text.parse().map_err(|error| format!("no file has that name, and {error}")),
    };
    drawing.parse().map_err(|error: ninefold::PuzzleError| error.to_string())
}
