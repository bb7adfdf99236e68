//! The values of options, spelt the same on the command line and in a request.

use ninefold::{Layout, Symbols};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

/// The one that prints as this name, in either case.
pub fn one_of<T: Copy + Display>(all: &[T], name: &str) -> Result<T, String> {
    let names = || all.iter().map(T::to_string).collect::<Vec<_>>().join(", ");
    let found = all.iter().find(|value| value.to_string().eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| format!("expected one of {}", names()))
}

/// `16` or `16x16`.
pub fn size(text: &str) -> Result<usize, &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    width.parse().ok().filter(|_| width == height).ok_or("expected a size such as 6, 9 or 16")
}

/// A range of SE ratings.
pub fn ratings(text: &str) -> Result<RangeInclusive<f64>, &'static str> {
    range(text, 0.0..=20.0)
}

/// A range of numbers of givens.
pub fn clues(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    range(text, 0..=usize::MAX)
}

/// `2x3`.
pub fn box_shape(text: &str) -> Result<(usize, usize), String> {
    let number = |text: &str| text.trim().parse().ok();
    let shape =
        text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| number(rows).zip(number(columns)));
    let (rows, columns) = shape.ok_or("expected rows and columns, such as 2x3")?;
    Layout::boxes(rows, columns).map_err(|error| error.to_string())?;
    Ok((rows, columns))
}

/// `2` or `0.5`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    let duration = seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    duration.ok_or("expected a number of seconds above 0, such as 2 or 0.5")
}

/// `ABCDEFGHI` or `numbers`.
pub fn symbols(text: &str) -> Result<Symbols, ninefold::PuzzleError> {
    if text.eq_ignore_ascii_case("numbers") { Ok(Symbols::numbers()) } else { Symbols::new(text) }
}

/// `24..28`, `24-28`, `24..`, `..28` or `24`. Both ends count, and a missing one is that of `all`.
fn range<T: FromStr + Copy>(text: &str, all: RangeInclusive<T>) -> Result<RangeInclusive<T>, &'static str> {
    let (low, high) =
        ["..=", "..", "-"].iter().find_map(|between| text.split_once(between)).unwrap_or((text, text));
    let end =
        |text: &str, open: &T| if text.trim().is_empty() { Some(*open) } else { text.trim().parse().ok() };
    let range = end(low, all.start()).zip(end(high, all.end())).map(|(low, high)| low..=high);
    range.ok_or("expected a number, or a range such as 7..9")
}
