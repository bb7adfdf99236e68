//! Parsers for the values of options.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs_io::DecodeReaderBytes;
use std::fs::File;
use ninefold::{Format, Layout, Pattern, Symbols, Variant};
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

/// Far more than the drawing of the largest board.
const LARGEST_PATTERN: u64 = 1 << 16;

pub fn formats() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL, Format::name)
}

pub fn variants() -> impl TypedValueParser<Value = Variant> {
    one_of(Variant::ALL, Variant::name)
}

pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |text| {
        all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&text)).ok_or("unknown name")
    })
}

pub fn box_shape(text: &str) -> Result<(usize, usize), String> {
    let number = |text: &str| text.trim().parse().ok();
    let shape =
        text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| number(rows).zip(number(columns)));
    let (rows, columns) = shape.ok_or("expected rows and columns, such as 2x3")?;
    Layout::boxes(rows, columns).map_err(|error| error.to_string())?;
    Ok((rows, columns))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    let duration = seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    duration.ok_or("expected a number of seconds above 0, such as 2 or 0.5")
}

pub fn symbols(text: &str) -> Result<Symbols, ninefold::PuzzleError> {
    if text.eq_ignore_ascii_case("numbers") { Ok(Symbols::numbers()) } else { Symbols::new(text) }
}

/// `24..28`, `24-28`, `24..`, `..28` or `24`. Both ends count, and a missing one is that of `all`.
pub fn range<T: FromStr + Copy>(
    text: &str,
    all: RangeInclusive<T>,
) -> Result<RangeInclusive<T>, &'static str> {
    let (low, high) =
        ["..=", "..", "-"].iter().find_map(|between| text.split_once(between)).unwrap_or((text, text));
    let end =
        |text: &str, open: &T| if text.trim().is_empty() { Some(*open) } else { text.trim().parse().ok() };
    let range = end(low, all.start()).zip(end(high, all.end())).map(|(low, high)| low..=high);
    range.ok_or("expected a number, or a range such as 7..9")
}

pub fn pattern(text: &str) -> Result<Pattern, String> {
    let drawing = match Path::new(text).metadata() {
        Ok(file) if file.len() > LARGEST_PATTERN => {
            return Err(format!("the file is over {LARGEST_PATTERN} bytes"));
        }
        Ok(_) => File::open(text).map(DecodeReaderBytes::new).and_then(std::io::read_to_string).map_err(|error| format!("cannot read the file: {error}"))?,
        Err(_) => return text.parse().map_err(|error| format!("no file has that name, and {error}")),
    };
    drawing.parse().map_err(|error: ninefold::PuzzleError| error.to_string())
}
